"""A campaign's battle: its scenario, with the player's company in the place of one side's."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from game.battle.text.formatting import counted
from game.board.hex_map import HexMap
from game.files.campaigns import fitting
from game.files.campaigns.read import campaign_warnings, named_force
from game.files.campaigns.schema import BattleEffect, Campaign
from game.files.catalogue import find
from game.files.demos.sketch import MapEntry, idle_map_keys, read_sketch
from game.files.forces import as_shipped_in
from game.files.kinds import FileKind
from game.files.problems import Problem, as_key
from game.files.rules.read import standard_rules
from game.files.scenario import DEFAULT_SCENARIO, Scenario, load_scenario
from game.files.toml.typed import FORMAT, KeyPath, idle_key_warnings, shown
from game.rules.forces import PLATOONS_IN_A_COMPANY
from game.rules.missions.stock import MissionName
from game.world.components import Side
from game.world.force import EDITION, Force, ListedPlatoon


class CampaignScenario:
    """A battle before the company is put into it. Each method raises FileError at a fault."""

    def __init__(self, campaign: Campaign, path: Path, number: int, edition: int = EDITION) -> None:
        self.number, self.battle, self._scored = number, campaign.battles[number], campaign.scored
        self._place = KeyPath(path) / "battles" / number
        loaded = self._loaded(edition)
        self.scenario = loaded.changed(name=self.battle.name, key="", fog=campaign.fog)
        if self.battle.enemy is not None:
            self._put_enemy_in(named_force(self.battle.enemy, loaded.rules, self._at("enemy")))
        self._quarries = fitting.quarries(self.scenario, self.battle.side)

    def _at(self, key: str) -> KeyPath:
        return self._place / key

    def _loaded(self, edition: int) -> Scenario:
        battle = self.battle
        if battle.mission is MissionName.OWN:
            raise self._at("mission").error('"own" is no stock mission', "Take the key out.")
        file = find(FileKind.SCENARIO, battle.scenario or DEFAULT_SCENARIO, self._at("scenario"))
        ground, legend = self._map()
        return load_scenario(
            as_shipped_in(edition, file), map_file=ground, legend=legend, mission=battle.mission,
            any_cost=edition != EDITION, edition=edition, season=battle.season,
        )  # fmt: skip

    def _map(self) -> tuple[Path | HexMap | None, Path | None]:
        """The battle's own map and legend, where it has them."""
        given, place = self.battle.map, self._at("map")
        if not isinstance(given, MapEntry):
            return find(FileKind.MAP, given, place) if given else None, None
        idle_key_warnings(idle_map_keys(self._place, given, None), FORMAT)
        if not given.file:
            return read_sketch(place, given, standard_rules().terrain), None
        legend = find(FileKind.LEGEND, given.legend, place / "legend") if given.legend else None
        return find(FileKind.MAP, given.file, place / "file"), legend

    def _put_enemy_in(self, enemy: Force) -> None:
        side, place, heirs = 1 - self.battle.side, self._at("enemy"), None
        if self._scored:
            quarries = fitting.quarries(self.scenario, side).items()
            heirs = {key: _namesake(quarry, enemy, place) for key, quarry in quarries}
        self.scenario = fitting.with_force(self.scenario, side, enemy, heirs)
        _check_exits(self.scenario, side, place)

    @property
    def attached(self) -> tuple[ListedPlatoon, ...]:
        """The scenario's own platoons that fight beside the company, as an objective names them."""
        return tuple(self._quarries.values()) if self._scored else ()

    @property
    def most_platoons(self) -> int:
        return min(self.battle.platoons, PLATOONS_IN_A_COMPANY[-1] - len(self.attached))

    @property
    def briefing(self) -> str:
        plan, own = self.scenario.plan, self.battle.briefing
        return own or (self.scenario.briefings[self.battle.side != plan.first] if plan else "")

    def fought_by(
        self, force: Force, effects: Iterable[BattleEffect] = (), platoons: int = 0
    ) -> Scenario:
        """The battle as it will be fought. The company is always side 0, so it keeps its colour.

        `platoons` is how many the company could have brought.
        """
        side, own, effects = self.battle.side, len(force.platoons), list(effects)
        heirs = {key: own + n for n, key in enumerate(self._quarries)} if self._scored else None
        force = replace(force, platoons=force.platoons + self.attached)
        scenario = fitting.with_force(self.scenario, side, force, heirs)
        if self._scored and scenario.mission is MissionName.BREAKOUT and not side and scenario.plan:
            # Its exit is a share of those who come, which a lone jeep would find too easy.
            [way_out] = scenario.plan.objectives
            way_out = replace(way_out, teams=max(way_out.leavers, platoons + 1))
            scenario = fitting.with_plan(scenario, replace(scenario.plan, objectives=(way_out,)))
        for effect in effects:
            scenario = fitting.with_effect(scenario, side, effect, self._at("consequences"))
        briefings, plan = list(scenario.briefings), scenario.plan
        told = [self.briefing, *(effect.text for effect in effects)]
        for role in [side != plan.first] if plan else (0, 1):
            briefings[role] = "\n".join(filter(None, told if plan else [*told, briefings[role]]))
        scenario = scenario.changed(briefings=tuple(briefings))
        return fitting.with_sides_swapped(scenario) if side else scenario

    def problems(self, company: Force) -> list[Problem]:
        """Try the battle with a company's largest platoons and every effect. Give its warnings."""
        if self.most_platoons < 1:
            cause = "its objectives name so many platoons that the company has no room"
            raise self._at("side").error(cause, "Take the other side, or pick another scenario.")
        largest = sorted(company.platoons, key=lambda platoon: -len(platoon.teams))
        force = replace(company, platoons=tuple(largest[: self.most_platoons]))
        scenario = self.fought_by(force)
        _check_exits(scenario, 0, self._at("platoons"))
        for number, consequence in enumerate(self.battle.consequences):
            tried = [
                fitting.with_effect(scenario, 0, effect, self._at("consequences") / number / key)
                for key in ("won", "otherwise")
                if (effect := getattr(consequence, key))
            ]
            scenario = max([scenario, *tried], key=lambda it: len(it.forces[1].platoons))
        warnings = list(scenario.warnings)
        for quarry in () if self._scored else self._quarries.values():
            cause = f"a platoon of the company must stand for {shown(quarry.name)}, an objective"
            mend = "Write format = 3, and the scenario's own platoon is attached for the battle."
            warnings.append(self._at("side").problem(cause, mend))
        return warnings


def _namesake(quarry: ListedPlatoon, enemy: Force, place: KeyPath) -> int:
    names = [as_key(platoon.name) for platoon in enemy.platoons]
    if as_key(quarry.name) not in names:
        cause = f"an objective is to destroy {shown(quarry.name)}, which this enemy lacks"
        raise place.error(cause, "Give it a platoon of that name, or pick another scenario.")
    return names.index(as_key(quarry.name))


def _check_exits(scenario: Scenario, side: Side, place: KeyPath) -> None:
    teams = len(scenario.companies().teams_of(side))
    for objective in scenario.objectives:
        if objective.seeker == side and objective.leavers > teams:
            cause = (
                f"{shown(objective.name)} needs {objective.leavers} teams to leave, and "
                f"{scenario.forces[side].name} can bring only {counted(teams, 'team')}"
            )
            raise place.error(cause, "Let more fight, or pick another scenario.")


def shipped_company(campaign: Campaign, path: Path) -> Force:
    return named_force(campaign.company, standard_rules(), KeyPath(path) / "company")


def check_battles(campaign: Campaign, path: Path, company: Force | None = None) -> list[Problem]:
    """Open all that a campaign names, and give its warnings. Raises FileError."""
    company = company or shipped_company(campaign, path)
    warnings = list(campaign_warnings(campaign, path))
    for number in range(len(campaign.battles)):
        warnings += CampaignScenario(campaign, path, number).problems(company)
    return list(dict.fromkeys(warnings))
