"""A draft as the keys of a scenario's file, which needs no other file (12)."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from game.battle.position import TeamPosition, lay_out
from game.board.hex_map import Edge, Season
from game.board.hexes import Hex
from game.files.demos.sketch import sketch_of
from game.files.forces import STANDARD_BUDGET, nation_keys
from game.files.missions.draft import Draft, Start
from game.files.missions.schema import USUAL_DEPLOYMENT
from game.files.rules.read import changes, standard_rules
from game.files.rules.validate import tidy_name
from game.files.scenario_file import IN_ANY_MISSION
from game.files.toml.typed import FORMAT
from game.files.toml.writing import plain_data
from game.rules.forces import force_cost
from game.rules.missions.stock import MissionName
from game.world.components import SIDES, PlatoonId, Side, TeamId
from game.world.force import Force, ListedCommander, ListedPlatoon
from game.world.objectives import COMMANDER, AnyObjective

LEAST_LEADER = 4
UNNAMED = "My scenario"

Table = dict[str, Any]


def tables_of(draft: Draft) -> Table:
    return _ScenarioTables(draft).whole()


def _said(**keys: object) -> Table:
    """Without the keys that hold nothing, since each of those is a default."""
    return {key: value for key, value in keys.items() if value}


def _paragraphs(text: str) -> str:
    return "\n\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))


class _ScenarioTables:
    def __init__(self, draft: Draft) -> None:
        self._draft, (self._battlefield, self._position, self._notes) = draft, draft
        self._companies = lay_out(draft.battlefield, draft.position).companies
        self._units = [draft.units(side) for side in SIDES]

    def whole(self) -> Table:
        notes, position, hex_map = self._notes, self._position, self._battlefield.board.map
        probing = not position.objectives and notes.mission is MissionName.PROBING_ATTACK
        rules = plain_data(changes(standard_rules(), self._battlefield.rules))
        mission = rules.pop("mission", {})
        limit = mission.pop("turn_limit", None)
        mission = {key: it for key, it in mission.items() if probing or key in IN_ANY_MISSION}
        head = _said(
            format=FORMAT,
            name=tidy_name(notes.name) or UNNAMED,
            description=_paragraphs(notes.description),
            difficulty=notes.difficulty,
            season=hex_map.season is not Season.SUMMER and hex_map.season,
            fog=position.fog,
            turns=position.turns if position.objectives else notes.turns or limit,
        )
        battle = self._own_mission() if position.objectives else self._stock_mission(probing)
        ground = replace(hex_map, name="") if hex_map.name == head["name"] else hex_map
        tail = _said(map=sketch_of(ground), rules=rules | _said(mission=mission))
        whole: Table = plain_data(head | battle | tail)
        return whole

    def _stock_mission(self, probing: bool) -> Table:
        attacker, defender = (_paragraphs(side.briefing) for side in self._notes.sides)
        budget = max(self._budget(side, STANDARD_BUDGET) or 0 for side in SIDES)
        return _said(
            mission=not probing and self._notes.mission,
            budget=budget != STANDARD_BUDGET and budget,
            briefings=_said(attacker=attacker, defender=defender),
            forces=[self._force_keys(side) for side in SIDES],
        )

    def _own_mission(self) -> Table:
        objectives = [self._objective(*each) for each in enumerate(self._position.objectives)]
        return {"sides": [self._side(side) for side in SIDES], "objectives": objectives}

    def _budget(self, side: Side, usual: int | None = None) -> int | None:
        """It grows with the company, since the company is what the author has chosen."""
        budget = self._notes.sides[side].budget or usual
        return budget and max(budget, force_cost(self._battlefield.rules, self._force(side)))

    # The companies

    def _name(self, key: PlatoonId) -> str:
        return tidy_name(self._position.platoon_names.get(key, "")) or tidy_name(key)

    def _force(self, side: Side) -> Force:
        own, company, units = self._notes.sides[side], self._companies[side], self._units[side]
        head = next(iter(units.get(COMMANDER, {}).values()), TeamPosition("riflemen"))
        quality, name = max(LEAST_LEADER, head.quality), tidy_name(head.name) or None
        platoons = (self._platoon(key, teams) for key, teams in units.items() if key != COMMANDER)
        return Force(
            tidy_name(company.name), ListedCommander(head.kind, quality, head.leader, name),
            tuple(platoons), _paragraphs(own.description), nation=company.nation,
            nation_name=tidy_name(own.nation_name),
        )  # fmt: skip

    def _platoon(self, key: PlatoonId, members: Mapping[TeamId, TeamPosition]) -> ListedPlatoon:
        teams = list(members.values())
        quality, leaders = teams[-1].quality, max(LEAST_LEADER, teams[0].quality)
        names = "\n".join(tidy_name(laid.name) for laid in teams).rstrip("\n")
        return ListedPlatoon(
            self._name(key), tuple(laid.kind for laid in teams), quality, teams[0].leader,
            None if leaders == max(LEAST_LEADER, quality) else leaders,
            tuple(names.split("\n")) if names else None,
        )  # fmt: skip

    def _force_keys(self, side: Side) -> Table:
        def brief(listed: ListedCommander | ListedPlatoon) -> Table:
            keys = plain_data(listed).items()
            return {key: it for key, it in keys if (key, it) not in (("quality", 4), ("leader", 0))}

        force = self._force(side)
        return _said(
            name=force.name, description=force.description, **nation_keys(force),
            commander=brief(force.commander),
        ) | {"platoons": list(map(brief, force.platoons))}  # fmt: skip

    # A mission of its own

    def _side(self, side: Side) -> Table:
        written, own, edge = self._position.sides[side], self._notes.sides[side], self._edge(side)
        first, *others = (self._set_up(side, number) for number in range(len(own.set_ups)))
        deploy = written.deploy and self._area(written.deploy, edge)
        teams = {team: laid for unit in self._units[side].values() for team, laid in unit.items()}
        keys = _said(
            edge=edge,
            first=side == (self._position.attacker or 0),
            budget=self._budget(side),
            deploy=deploy != USUAL_DEPLOYMENT and deploy,
            dug_in=written.dug_in,
            secret=own.secret,
            support=_said(barrage=written.barrages, smoke=written.smoke),
            **first,
            alternatives=[_said(place=it["place"]) | {"works": it["works"]} for it in others],
            aboard={self._team(it): self._team(on.aboard) for it, on in teams.items() if on.aboard},
            suppressed=self._suppressed(side),
            arrivals=[self._arrival(side, key) for key in self._starting(side, Start.LATE)],
            briefing=_paragraphs(own.briefing),
        )
        return keys | {"force": self._force_keys(side)}

    def _edge(self, side: Side) -> Edge:
        return self._companies[side].edge

    def _starting(self, side: Side, start: Start) -> list[PlatoonId]:
        return [key for key in self._units[side] if self._draft.start_of(side, key) is start]

    def _set_up(self, side: Side, number: int) -> Table:
        set_up = self._draft.showing(side, number).set_up_shown(side)
        places = {
            self._name(key): [
                set_up.at[team] for team in self._units[side][key] if team in set_up.at
            ]
            for key in self._starting(side, Start.FIXED)
        }
        works = {
            feature.value: self._named(hexes) if hexes else set_up.to_place.get(feature)
            for feature, hexes in set_up.laid.items()
        }
        return {"works": _said(**works), "place": {name: at for name, at in places.items() if at}}

    def _suppressed(self, side: Side) -> dict[str, int]:
        found: dict[str, int] = {}
        for key, teams in self._units[side].items():
            alike, *others = {laid.points for laid in teams.values()}
            each = {self._team(team): laid.points for team, laid in teams.items()}
            found |= each if others else {self._name(key): alike}
        return {name: points for name, points in found.items() if points}

    def _team(self, team: TeamId) -> str:
        units = self._units[self._position.teams[team].side].items()
        key, teams = next((key, list(teams)) for key, teams in units if team in teams)
        return COMMANDER if key == COMMANDER else f"{self._name(key)} #{teams.index(team) + 1}"

    def _arrival(self, side: Side, key: PlatoonId) -> Table:
        unit, turn = self._notes.unit(side, key), self._position.sides[side].arrivals.get(key, 1)
        return _said(
            platoon=self._name(key),
            turn=min(max(1, turn), self._position.turns),
            roll=unit.roll > 1 and unit.roll,
            area=unit.area and self._named(unit.area),
        )

    def _objective(self, number: int, objective: AnyObjective) -> Table:
        entry: Table = plain_data(objective)
        entry["name"] = tidy_name(objective.name) or f"Objective {number + 1}"
        if objective.deadline:
            entry["deadline"] = min(objective.deadline, self._position.turns)
        if objective.quarry:
            entry["platoon"] = self._name(objective.quarry)
        elif objective.ground:
            point = self._named((objective.ground,))
            entry["at"] = point if isinstance(point, str) else objective.ground
            if number in self._position.holders:
                entry["held_by"] = self._position.holders[number]
        return entry

    def _area(self, hexes: tuple[Hex, ...], edge: Edge) -> int | str | tuple[Hex, ...]:
        home = self._battlefield.homes[edge]
        depth = 1 + max(home.depth.get(at, 0) for at in hexes)
        return depth if {*home.strip(depth)} == {*hexes} else self._named(hexes)

    def _named(self, hexes: tuple[Hex, ...]) -> str | tuple[Hex, ...]:
        """The name that the map has for just these hexes, if it has one."""
        names: dict[str, set[Hex]] = {}
        for named in self._battlefield.board.map.named:
            names.setdefault(named.name, set()).update(named.hexes)
        return next((name for name, its in names.items() if its == {*hexes}), hexes)
