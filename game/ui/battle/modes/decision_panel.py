"""The side panel of a person who must decide: the team, and the cards."""

from collections.abc import Mapping
from concurrent.futures import Future
from functools import partial

from game.ai.hints import Hint, hint
from game.battle import decisions as d
from game.battle.orders import TeamOrder
from game.battle.state_machine import Battle
from game.battle.text.formatting import Voice, capitalised
from game.board.hexes import Hex
from game.referee.standing_orders import Standing, StandingOrders
from game.ui import kit
from game.ui.art.counters import counter
from game.ui.battle.modes import arrival, attack, move, pick_hex, set_up, support
from game.ui.battle.modes import counter as answering
from game.ui.battle.modes.mode import Mode, ModeHost, stepped
from game.ui.battle.modes.threats import THREAT_KEY
from game.ui.battle.panels.cards import Card, colour_key, draw_cards, fitted, height_of, with_keys
from game.ui.battle.table.map_controls import MapControls
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.map import counter_looks
from game.ui.map.marks import Marks, Ring, SightLine, Trail
from game.ui.shell.background import in_background
from game.world.components import Phase, TeamId

_MODES: dict[type[d.Step], type[Mode]] = {
    d.PickEdge: set_up.EdgeMode,
    d.PickReserves: set_up.ReserveMode,
    d.PickPlatoon: arrival.PlatoonMode,
    d.PlaceTeams: arrival.PlaceMode,
    d.PlaceWorks: arrival.WorksMode,
    d.OfferAmbush: arrival.AmbushMode,
    d.MoveTeams: move.MoveMode,
    d.FireTeams: support.SupportMode,
    d.ChargeTeams: attack.ChargeMode,
    d.OfferCounter: answering.CounterMode,
    d.OfferDodge: answering.DodgeMode,
    d.OfferDodgeMove: pick_hex.FreeMoveMode,
    d.OfferFreeMoves: pick_hex.FreeMoveMode,
}
_KEY_HEIGHT = 42
_RATINGS = (
    "Q is quality: the higher, the more fire it stands. RAT is ranged attack and DEF defence, "
    "which suppressive fire sets against each other. CQ is close quarters, for a charge (2.2)."
)
_RANGES = "Each weapon's least and greatest range, in hexes (2.5)."
_STANDINGS: dict[Standing | None, str] = {
    None: "Same", Standing.ASK: "Ask", Standing.WORTH_IT: "Worth it",
    Standing.AUTOMATIC: "Auto", Standing.HOLD_FIRE: "Hold",
}  # fmt: skip
_STANDING_TIPS: dict[Standing | None, str] = {
    None: "Follow the company's standing order, which is set with no team selected.",
    Standing.ASK: "Ask me whenever a counter is legal and affordable (3.5).",
    Standing.WORTH_IT: "Ask me when a counter is well worth its AP, and let the rest pass (3.5).",
    Standing.AUTOMATIC: "Make good counters and free moves without asking (3.5).",
    Standing.HOLD_FIRE: "Never counter or dodge (3.5).",
}


class DecisionPanel:
    """The cards, marks and keys for one decision. Each decision gets a new panel."""

    def __init__(
        self,
        host: ModeHost,
        battle: Battle,
        standing: StandingOrders,
        controls: MapControls,
        last: TeamId | None,
        away: bool = False,
    ) -> None:
        """A person who is `away` during the enemy's turn can't be asked about counters."""
        asking = (Standing.ASK, Standing.WORTH_IT) if away else ()
        self._unasked = dict.fromkeys(asking, Standing.AUTOMATIC)
        self.mode = _MODES[type(battle.decision)](host, battle, standing)
        self.mode.begin(last)
        self._steering = controls
        self._aimed = self.mode.picked
        self._hint: Future[Hint] | None = None
        self._advice: Hint | None = None
        self._shown: tuple[object, list[Card], Marks] | None = None

    @property
    def thinking(self) -> bool:
        return self._hint is not None and self._advice is None

    def update(self) -> None:
        """The hint is taken between frames, so that no frame shows only part of it."""
        if self._hint and self._hint.done():
            self._advice = self._hint.result()
        if self.mode.picked != self._aimed:
            self._aimed = self.mode.picked
            self._steering.bring_into_view(self.mode.aiming(), all_of_them=True)

    def offer(self) -> tuple[list[Card], Marks]:
        """The mode's cards and marks, worked out again only when something has changed."""
        mode, advice = self.mode, self._advice
        state = (mode.picked, mode.pointed, mode.host.app.palette, advice)
        if self._shown is None or self._shown[0] != state:
            cards, marks = with_keys(mode.cards()), mode.marks()
            if advice:
                cards.insert(0, self._advise(advice, marks))
            self._shown = state, cards, marks
        return self._shown[1:]

    def actions(self) -> Mapping[str, Callback]:
        actions: dict[str, Callback] = {
            "next_team": partial(self._step_team, 1),
            "previous_team": partial(self._step_team, -1),
            "next_target": partial(self._step_target, 1),
            "previous_target": partial(self._step_target, -1),
            "standing_order": self._step_standing,
            "confirm": self._confirm,
        }
        main = self.mode.main()
        for card in (*self.offer()[0], main):
            if card.action:
                actions[card.action] = partial(self._press, card)
        return {**actions, "end_phase": partial(self._press, main)}

    def ask_for_hint(self) -> None:
        self._hint = self._hint or in_background(partial(hint, self.mode.battle.without_dice()))

    def draw(self, ui: Ui, panel: Box) -> None:
        """Draw the selected team and the cards, in room cut off the top of `panel`."""
        cards = self.offer()[0]
        faces = [(card.title, *card[2:-2], [step.label for step in card.steps]) for card in cards]
        state = self, self.mode.picked, faces, self._standing_options()
        ui.keep("Desk", panel, state, lambda box: self._draw(ui, box))
        if any(card.shares for card in cards):
            ui.keep_clear.append(ui.scrolls["Orders"].viewport)

    def _draw(self, ui: Ui, panel: Box) -> None:
        cards, team = self.offer()[0], self.mode.picked.team
        odds = any(card.shares for card in cards)
        if team:
            self._draw_team(ui, panel, team, brief=odds)
        if team and not self.mode.own(team):
            ui.paragraph(panel, THREAT_KEY, theme.SMALL)
        elif self.mode.world.phase is not Phase.SET_UP and not odds:
            self._draw_standing(ui, panel)
        if cards and (heading := self.mode.heading()):
            ui.text(panel.cut_top(18, 3), heading, theme.SECTION, may_shorten=True)
        key = colour_key(ui, cards)
        # The pages beneath shrink to make room for odds and lists.
        room = panel.h - _KEY_HEIGHT * bool(key)
        cards = list(fitted(ui, Box(panel).cut_top(room), cards))
        wanted = height_of(ui, cards, panel.w)
        with kit.scroll_area(ui, panel.cut_top(min(wanted, room), 2), "Orders") as column:
            column.w = column.w if wanted > room else panel.w  # no scroll bar to leave room for
            draw_cards(ui, column, cards)
        if key:
            kit.legend(ui, panel, key)

    def _draw_team(self, ui: Ui, panel: Box, team: TeamId, *, brief: bool) -> None:
        tabletop, world = self.mode.tabletop, self.mode.world
        box = panel.cut_top(26, 4) if brief else panel.cut_top(62, 10)
        voice = Voice(world, tabletop.rules, self.mode.side)
        ui.tip(box, counter_looks.team_tip(voice, tabletop, team), "Selected team")
        look = counter_looks.plain_look(world, team)._replace(points=world.points(team))
        place = box.cut_left(box.h, 6).move(0, 0 if brief else 4)  # room for a leader's pennant
        ui.image(place, counter(look, ui.px(22 if brief else 46), ui.palette))
        name = capitalised(voice.team(team))
        ui.text(box.cut_top(25, 0), name, theme.Style(18, True), may_shorten=True)
        if brief:
            return
        for line, about in (
            (counter_looks.ratings(world, team), _RATINGS),
            (counter_looks.armament(tabletop, team), _RANGES),
        ):
            ui.text(row := box.cut_top(18, 0), line, theme.SMALL, may_shorten=True)
            ui.tip(row, f"{line}\n{about}")
        if team in world.state:
            words = f"{world.state[team].title()}: {counter_looks.rallying(tabletop, team)}"
            ui.paragraph(panel, words, theme.SMALL.tinted(ui.palette.pinned), 4)

    def _standing_options(self) -> tuple[list[Standing | None], Standing | None]:
        standing, team = self.mode.standing, self.mode.picked.team
        options: list[Standing | None] = [each for each in Standing if each not in self._unasked]
        now: Standing | None = standing.company
        if team and self.mode.own(team):
            options, now = [None, *options], standing.teams.get(team)
        return options, now and self._unasked.get(now, now)

    def _draw_standing(self, ui: Ui, panel: Box) -> None:
        options, now = self._standing_options()
        row = panel.cut_top(28, 6)
        ui.text(row.cut_left(60, 2), "Counters", theme.SMALL)
        key = f"\nKey: {ui.host.keys.label('standing_order')}"
        whose = "This team's" if None in options else "The company's"
        tips = {option: f"{whose} counters. {tip}{key}" for option, tip in _STANDING_TIPS.items()}
        named = {option: _STANDINGS[option] for option in options}
        kit.choice(ui, row, "Standing order", named, now, self._set_standing, tips=tips)

    def _set_standing(self, order: Standing | None) -> None:
        standing, team = self.mode.standing, self.mode.picked.team
        if not (team and self.mode.own(team)):
            standing.company = order or Standing.ASK
        elif order:
            standing.teams[team] = order
        else:
            standing.teams.pop(team, None)
        self.mode.host.set_standing(standing)

    def _step_standing(self) -> None:
        options, now = self._standing_options()
        self._set_standing(after := stepped(options, now, 1))
        self.mode.host.app.toast(f"Standing order: {_STANDING_TIPS[after]}")

    def _advise(self, advice: Hint, marks: Marks) -> Card:
        mode, order = self.mode, advice.order
        if isinstance(order, TeamOrder) and mode.world.on_table(order.team):
            here = mode.world.where(order.team)
            marks.rings.append(Ring(here, theme.LINK))
            marks.trails.append(Trail(mode.battle.checked(order).path, theme.LINK))
            if target := getattr(order, "target", None):
                marks.lines.append(SightLine(here, mode.world.where(target)))
        if isinstance(at := getattr(order, "at", None), Hex):
            marks.rings.append(Ring(at, theme.LINK))
        return mode.card("Hint: click to follow it", order, advice.reason, "hint")._replace(
            chosen=True
        )

    def _press(self, card: Card) -> None:
        if card.disabled:
            self.mode.host.app.refuse(card.disabled)
        else:
            card.press()

    def _confirm(self) -> None:
        if at := self._steering.cursor or self.mode.pointed:
            self.mode.click(at)

    def _step_team(self, by: int) -> None:
        mode = self.mode
        if teams := mode.teams():
            mode.select(team := stepped(teams, mode.picked.team, by))
            if mode.world.on_table(team):
                self._steering.put_cursor(mode.world.where(team))

    def _step_target(self, by: int) -> None:
        if at := self.mode.step_target(by):
            self._steering.put_cursor(at)
