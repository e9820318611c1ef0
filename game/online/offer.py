"""A battle as its organiser sets it up: plain data that names no file, and has no dice yet."""

from collections.abc import Sequence
from dataclasses import replace as with_changes
from functools import lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.battle.text.formatting import side_names
from game.board.hex_map import HexMap
from game.files.forces import checked
from game.files.problems import FileError
from game.files.rules.validate import check_rules
from game.files.saves import validate
from game.files.saves.read import match_from
from game.files.saves.write import Encoder
from game.files.scenario import Scenario
from game.files.toml.typed import KeyPath
from game.online.error import OnlineError
from game.online.messages import Conditions, Count, Days, Line, OneSide, Stage
from game.referee.match import HUMAN, Match
from game.rules.battlefield import Battlefield
from game.rules.data import RulesData
from game.rules.forces import fielding_fault
from game.rules.missions.stock import MissionName
from game.world.components import Side
from game.world.force import Force
from game.world.mission_plan import MissionPlan

DAYS = 7


class FreshStart(Struct, frozen=True, tag="fresh", forbid_unknown_fields=True):
    map: HexMap
    forces: tuple[Force, Force]
    briefings: tuple[str, str]
    mission: MissionName
    plan: MissionPlan | None
    turns: Count | None


class SavedStart(Struct, frozen=True, tag="saved", forbid_unknown_fields=True):
    save: str


class Offer(Struct, frozen=True, forbid_unknown_fields=True):
    start: FreshStart | SavedStart
    title: Line
    mission: Line
    map_name: Line
    companies: tuple[Line, Line]
    budgets: tuple[Count | None, Count | None]
    rules: RulesData
    edition: int
    settings: tuple[Line, ...]
    fog: bool
    old_dice: Count = 0
    hints: bool = False
    days: Days = DAYS
    host: OneSide | None = None


def offer_of(scenario: Scenario, budget: int | None = None) -> Offer:
    """`budget` takes the place of the scenario's own."""
    start = FreshStart(
        scenario.hex_map, scenario.forces, scenario.briefings, scenario.mission, scenario.own_plan,
        scenario.own_turns,
    )  # fmt: skip
    budgets = (budget, budget) if budget else scenario.budgets
    return Offer(
        start, scenario.name, scenario.mission.label, scenario.hex_map.name[:200],
        (scenario.forces[0].name, scenario.forces[1].name),
        (None, None) if scenario.own_plan else budgets,
        without_pictures(scenario.rules), scenario.edition, scenario.settings, scenario.fog,
    )  # fmt: skip


def offer_to_go_on(match: Match) -> Offer:
    """Of a battle between two people that is under way. Raises OnlineError."""
    battle = match.journal.battle
    if battle.result or not match.between_people:
        raise OnlineError("Only an unfinished battle between two people can be hosted.")
    save = Encoder(with_changes(match, map_file=None, legend=None)).draft().sealed().decode()
    return Offer(
        SavedStart(save), match.title[:200], "Under way", battle.tabletop.board.map.name[:200],
        side_names(battle.world), (None, None), battle.tabletop.rules, match.edition,
        match.scenario_settings, bool(battle.world.fog),
        old_dice=match.journal.count_dice(),
    )  # fmt: skip


def without_pictures(rules: RulesData) -> RulesData:
    """House rules may name a picture's file, which means nothing on another machine."""
    return replace(
        rules, teams={key: replace(kind, picture="") for key, kind in rules.teams.items()}
    )


def check_shared_rules(rules: RulesData) -> None:
    try:
        check_rules(rules, "The battle's rules")
    except FileError as error:
        raise OnlineError(str(error)) from None
    if rules != without_pictures(rules):
        raise OnlineError("The battle's rules name a picture's file, which can't be sent.")


def read_offer(data: bytes) -> Offer:
    """It is tried out, so that no player is invited to a battle that can't begin."""
    try:
        with validate.trying("it can't be begun"):
            offer = msgspec.json.decode(data, type=Offer)
            msgspec.json.decode(msgspec.json.encode(conditions_of(offer)), type=Conditions)
            if isinstance(offer.start, FreshStart):
                validate.check_map(offer.start.map, offer.rules.terrain)
            check_shared_rules(offer.rules)
            match_from(Encoder(begun(offer, (None, None), 0)).draft().sealed().decode(), "offer")
    except validate.InvalidSaveError as error:
        raise OnlineError(f"The battle is refused, as {str(error)[:600]}.") from None
    return offer


def conditions_of(
    offer: Offer,
    battle: str = "0" * 8,
    side: Side = 0,
    stage: Stage = "open",
    commitment: str = "0" * 64,
    names: tuple[str, str] = ("", ""),
) -> Conditions:
    return Conditions(
        battle, side, stage, commitment, offer.title, offer.mission, offer.map_name,
        offer.companies, names, offer.budgets[side], offer.rules, offer.edition, offer.settings,
        offer.fog, offer.hints, offer.days, offer.host, offer.old_dice,
    )  # fmt: skip


def brought(force: Force, rules: RulesData, budget: int | None) -> Force:
    """A player's own company, held to this battle's prices whatever edition it was made for."""
    if budget is None:
        raise OnlineError("This battle has its own companies.")
    try:
        force = checked(force, rules, KeyPath("Your company"))
    except FileError as error:
        raise OnlineError(str(error)) from None
    if fault := fielding_fault(rules, force, budget):
        raise OnlineError(f'"{force.name}" {fault.cause}. {fault.mend}')
    return force


def begun(offer: Offer, forces: Sequence[Force | None], seed: int) -> Match:
    """`forces` are those that the players have brought."""
    if isinstance(start := offer.start, SavedStart):
        return match_from(start.save, "the save", battlefield_of).with_new_dice(seed)
    first, second = (own or listed for own, listed in zip(forces, start.forces, strict=True))
    scenario = Scenario(
        offer.title, "", offer.rules, start.map, None, (first, second), offer.budgets,
        briefings=start.briefings, mission=start.mission, own_plan=start.plan,
        own_turns=start.turns, fog=offer.fog, settings=offer.settings, edition=offer.edition,
    )  # fmt: skip
    scenario.__dict__["battlefield"] = battlefield_of(offer.rules, start.map)
    return scenario.start(seed, (HUMAN, HUMAN))


def battlefield_of(rules: RulesData, hex_map: HexMap) -> Battlefield:
    """A club's battles are mostly on a few maps, and share what is worked out about each."""
    return _battlefield(msgspec.json.encode((rules, hex_map)))


@lru_cache(8)
def _battlefield(both: bytes) -> Battlefield:
    return Battlefield(*msgspec.json.decode(both, type=tuple[RulesData, HexMap]))
