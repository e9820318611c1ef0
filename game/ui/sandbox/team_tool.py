"""The Teams tab. Its form describes the selected team or, with none, the next to be placed."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from game.battle.position import TeamPosition
from game.battle.text.formatting import signed
from game.board.hexes import Hex
from game.board.terrain import Mobility
from game.ui import kit
from game.ui.kit import Box, Callback, Ui
from game.ui.map.marks import Ghost, Marks, Ring
from game.ui.picker.choice_card import Choice, draw_choice_card
from game.ui.picker.companies import look
from game.ui.picker.dialog import words
from game.ui.picker.previews import kind_preview
from game.ui.sandbox import placing
from game.ui.sandbox.edit_history import EditHistory
from game.ui.sandbox.tool import ROW, Tool, field, name_entry
from game.ui.sandbox.turn_tool import side_options
from game.ui.shell.scene import Shell
from game.world.components import State, TeamId
from game.world.kinds import QUALITY_NAMES

_STATES = {state: state.title() for state in State}
_NOBODY = ""


class TeamTool(Tool):
    def __init__(self, app: Shell, history: EditHistory) -> None:
        super().__init__(app, history)
        self._next = TeamPosition("riflemen")
        self._selected: TeamId | None = None
        self._held: TeamId | None = None

    @property
    def selected(self) -> TeamId | None:
        """The selected team, unless an undo or a new map has taken it away."""
        gone = self._selected not in self.position.teams
        gone = gone or self._selected in placing.off_the_table(self.position)
        return None if gone else self._selected

    @property
    def shown(self) -> TeamPosition:
        if team := self.selected:
            laid = self.position.teams[team]
            return replace(laid, platoon=placing.platoon_of(team, laid))
        known = self._next.kind in self.history.work.battlefield.rules.teams
        return self._next if known else replace(self._next, kind="riflemen")

    def prompt(self) -> str:
        if self.selected:
            return "Click a hex to move this team there. Right-click to go back to placing teams."
        return "Click a hex to place a team. Click a team to change it, or drag it."

    def marks(self, pointed: Hex | None) -> Marks:
        marks, team = Marks(selected=self.selected), self._held or self.selected
        if team in self.position.teams and team and pointed:
            if not placing.team_at(self.position, pointed):
                marks.ghosts.append(Ghost(team, pointed))
            elif self._held:
                marks.rings.append(Ring(pointed))
        return marks

    def actions(self) -> Mapping[str, Callback]:
        return {"next_team": partial(self._step, 1), "previous_team": partial(self._step, -1)}

    def click(self, at: Hex) -> None:
        if team := placing.team_at(self.position, at):
            again = team == self.selected and placing.passenger_of(self.position, team)
            self._selected = again or team
        elif self.selected:
            self._change(at=at, aboard=None)
        else:
            self._place(at)

    def grab(self, at: Hex) -> bool:
        self._held = placing.team_at(self.position, at)
        return self._held is not None

    def release(self, at: Hex | None) -> None:
        team, self._held = self._held, None
        there = placing.team_at(self.position, at)
        if at is None or team not in self.position.teams:
            return
        if there == team:
            self.click(at)
            return
        self._selected = team
        if there is None:
            self._change(at=at)
        elif self._has_seats(self.position.teams[there]):
            self._change(at=None, aboard=there)
        else:
            self.app.refuse("A hex holds one team, and its passenger (1.1).")

    def remove(self, pointed: Hex | None) -> None:
        if team := self.selected or placing.team_at(self.position, pointed):
            self._selected = None
            self.edit(placing.without(self.position, [team]))

    def back(self) -> bool:
        had, self._selected = self.selected, None
        return had is not None

    def _step(self, by: int) -> None:
        away = placing.off_the_table(self.position)
        teams = [None, *(team for team in self.position.teams if team not in away)]
        self._selected = teams[(teams.index(self.selected) + by) % len(teams)]

    def _put(self, team: TeamId, laid: TeamPosition) -> bool:
        battlefield = self.history.work.battlefield
        return self.edit(placing.with_team(battlefield, self.position, team, laid))

    def _place(self, at: Hex) -> None:
        team = placing.new_team(self.position, self.shown.kind)
        if self._put(team, replace(self.shown, at=at)):
            platoon = self.position.teams[team].platoon
            self._next = replace(self.shown, platoon=platoon, commander=False)

    def _change(self, **changes: object) -> None:
        laid = replace(self.shown, **changes)
        if team := self.selected:
            self._put(team, laid)
        else:
            self._next = laid

    def _name(self, team: TeamId, name: str) -> None:
        teams = self.position.teams
        named = teams | {team: replace(teams[team], name=name)}
        self.edit(replace(self.position, teams=named), ("name", team))

    def _setter(self, name: str) -> partial[None]:
        return partial(self._set, name)

    def _set(self, name: str, value: object) -> None:
        self._change(**{name: value})

    def _has_seats(self, laid: TeamPosition) -> bool:
        kind = self.history.work.battlefield.rules.teams[laid.kind]
        return kind.carrier or kind.takes_riders

    def _carry(self, kind: str) -> None:
        vehicle = self.selected or ""
        passenger = placing.passenger_of(self.position, vehicle)
        if kind == _NOBODY:
            self.edit(placing.without(self.position, [passenger] if passenger else []))
        elif passenger:
            self._put(passenger, replace(self.position.teams[passenger], kind=kind))
        else:
            laid = TeamPosition(kind, self.shown.side, aboard=vehicle, quality=self.shown.quality)
            self._put(placing.new_team(self.position, kind), laid)

    def _kinds(self, *, on_foot: bool = False) -> list[Choice]:
        rules = self.history.work.battlefield.rules
        return [
            Choice(key, kind.name, f"RAT {kind.rat} · DEF {kind.defence} · CQ {kind.cq}",
                   partial(kind_preview, key, rules), look(rules, key, self.shown.side))
            for key, kind in rules.teams.items()
            if kind.moves is Mobility.FOOT or not on_foot
        ]  # fmt: skip

    def draw(self, ui: Ui, column: Box) -> None:
        laid, team = self.shown, self.selected
        kit.section(ui, column, "The selected team" if team else "The next team to place")
        box, tip = column.cut_top(52, 5), "The kind of team (2.5)."
        kinds, set_kind = self._kinds(), self._setter("kind")
        draw_choice_card(self.app, ui, box, "team", kinds, laid.kind, set_kind, tip)
        box, sides = field(ui, column, "Side"), side_options(self.history.work)
        kit.choice(ui, box, "Side", sides, laid.side, self._setter("side"), tip="Whose team it is.")
        if team:
            naming = partial(self._name, team)
            name_entry(ui, field(ui, column, "Name"), "Team's name", laid.name, naming, "None")
        self._draw_platoon(ui, field(ui, column, "Platoon"))
        follower = team and not placing.leads(self.position, team)
        no_leader = "Only a command team has a leader (2.3)." if follower else ""
        for name, limits, label, tip, why_not in (
            ("quality", (3, 6), f"{QUALITY_NAMES[laid.quality].title()}, Q{laid.quality}",
             "The higher, the more suppression it can bear (7.4).", ""),
            ("leader", (-2, 1), "none" if follower else signed(laid.leader),
             "A command team's modifier: lower is better (2.3).", no_leader),
            ("points", (0, 12), "", "Suppression points, shown on its baby die (7.2).", ""),
        ):  # fmt: skip
            kit.stepper(
                ui, field(ui, column, name.title()), name.title(), getattr(laid, name), limits,
                self._setter(name), label=label, tip=tip, disabled=why_not,
            )  # fmt: skip
        state, tip = self._setter("state"), "What suppression has done to it (7.5)."
        kit.choice(ui, column.cut_top(ROW, 5), "State", _STATES, laid.state, state, tip=tip)
        if self.history.work.battlefield.rules.teams[laid.kind].recce:
            located, tip = self._setter("located"), "Recce that has been hit scores less (11.5)."
            kit.toggle(ui, column.cut_top(ROW, 5), "Located", laid.located, located, tip=tip)
        if team and self._has_seats(laid):
            self._draw_passenger(ui, column.cut_top(52, 5), team)
        if team:
            self._draw_buttons(ui, column.cut_top(ROW, 0), team)

    def _draw_platoon(self, ui: Ui, box: Box) -> None:
        """Draw a stepper from company command, through the platoons on offer, to a new one."""
        laid, position, team = self.shown, self.position, self.selected or ""
        first, battlefield = position.sides[laid.side].first_platoon, self.history.work.battlefield
        open_to_it = {
            key: f"Platoon {number}"
            for number, key in enumerate(placing.platoons(position, laid.side), first)
            if placing.may_join(battlefield, position, team, replace(laid, platoon=key))
        }
        keys = [None, *open_to_it, None]
        labels = ["Company command", *open_to_it.values(), "A new platoon"]
        now = keys.index(laid.platoon) if laid.platoon in open_to_it else len(keys) - 1
        now = 0 if laid.commander else now
        kit.stepper(
            ui, box, "Platoon", now, (0, len(keys) - 1),
            lambda n: self._change(commander=n == 0, platoon=keys[n]), label=labels[now],
            tip="A platoon's first team commands it. Only those with room are offered (2.1).",
        )  # fmt: skip

    def _draw_passenger(self, ui: Ui, box: Box, vehicle: TeamId) -> None:
        passenger = placing.passenger_of(self.position, vehicle)
        kinds = self._kinds(on_foot=True)
        riders = (choice._replace(detail="as its passenger") for choice in kinds)
        title, room = "No passenger", "It has room for one team on foot"
        options = [Choice(_NOBODY, title, room, partial(words, title, f"{room} (4.6).")), *riders]
        chosen = self.position.teams[passenger].kind if passenger else _NOBODY
        tip = "Its passenger (4.6). A second click on the vehicle selects it."
        draw_choice_card(self.app, ui, box, "passenger", options, chosen, self._carry, tip)

    def _draw_buttons(self, ui: Ui, row: Box, team: TeamId) -> None:
        lead, reserve, remove = row.columns(3, 5)
        position, platoon = self.position, self.shown.platoon
        kit.button(
            ui, lead, "Lead", lambda: self.edit(placing.in_command(position, team)),
            tip="Make this its platoon's command team (2.3).",
            disabled="It is a command team already." if placing.leads(position, team) else "",
        )  # fmt: skip
        why_not, members = "", placing.members(position, platoon)
        if not platoon:
            why_not = "Only a platoon can be in reserve (11.1)."
        elif any(placing.passenger_of(position, member) for member in members):
            why_not = "Take its platoon's passengers off first."
        kit.button(
            ui, reserve, "To reserve", lambda: self.edit(placing.to_reserve(position, platoon)),
            tip="Hold its whole platoon back, to arrive as reinforcements (11.3).",
            disabled=why_not,
        )  # fmt: skip
        tip = "Take it off the table.\nKey: Delete"
        kit.button(ui, remove, "Remove", partial(self.remove, None), tip=tip)
