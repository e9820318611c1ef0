"""The battle screen of an online battle, where the opponent may be away and the line may drop."""

import time
from functools import partial

from game.battle.decisions import AnyOffer
from game.battle.orders import AnyOrder
from game.battle.state_machine import Battle
from game.online.audit import verdict
from game.online.messages import NOTE_LENGTH, SECONDS_TO_ANSWER
from game.referee.updates import Update
from game.ui import kit
from game.ui.battle.panels.cards import Card
from game.ui.battle.scene import BattleScene
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.online.links import show_invitation, show_own_seat
from game.ui.online.venue import OnlineVenue
from game.ui.shell import dialogs
from game.ui.shell.scene import Shell


class OnlineBattleScene(BattleScene):
    def __init__(self, app: Shell, venue: OnlineVenue) -> None:
        super().__init__(app, venue)
        self._venue, self.remote = venue, venue.remote
        self._result_shown = False  # it may have ended while the player was away
        self.replay_last_turn()

    @property
    def _waiting(self) -> bool:
        return not (self.asked or self.over or self.table.playing or self.briefing)

    @property
    def busy(self) -> bool:
        """The wait may be long, and any message wakes the window."""
        return self.table.busy if self._waiting else super().busy

    def update(self, dt: float) -> None:
        if self._waiting:
            self.table.hurry = False  # an idle click mustn't skip the orders that are to come
        super().update(dt)

    def order_unasked(self, question: Battle, update: Update) -> AnyOrder | None:
        return super().order_unasked(question, update) if self.remote.connected else None

    def finish(self) -> None:
        super().finish()
        if doubt := self.remote.ticket.doubt:
            self.app.tell("The referee has been caught out", verdict(doubt))

    def why_no_hint(self) -> str:
        allowed = self.remote.ticket.agreed.hints
        return super().why_no_hint() if allowed else "This battle's terms allow no hints."

    @property
    def _claimable(self) -> bool:
        due = self.remote.claim_at
        return due is not None and due <= time.time() and not self.over

    def prompt(self) -> str:
        opponent, question = self._venue.opponent, self.watched.question
        if self._venue.trouble and not self.over:
            return self._venue.trouble
        if self.decision_panel and question and isinstance(question.decision, AnyOffer):
            return f"Within {SECONDS_TO_ANSWER:.0f} seconds: {super().prompt()}"
        if not self._waiting:
            return super().prompt()
        if self.remote.sending:
            return "Your order is on its way to the referee."
        if self._claimable:
            return f"{opponent}'s time is up. You can claim the battle, from the menu."
        if self.remote.presence:
            return f"{opponent} is here, and playing."
        if self.remote.ticket.invitation:
            return f"{opponent} is away. He can take his turn while your game is open."
        return f"{opponent} is away. The referee has your orders, so you can close the game."

    def main_button(self) -> Card:
        if self._waiting:
            return Card("Waiting", lambda: None, disabled="It isn't your decision.")
        return super().main_button()

    def lesser_buttons(self) -> list[Card]:
        if not self._waiting or self.remote.sending:
            return super().lesser_buttons()
        return [
            Card("Messages", self._show_messages, tip="Leave your opponent a line."),
            Card("Leave for now", self.app.pop, tip="It stays under Online battles."),
        ]

    def menu_entries(self) -> dict[str, Callback]:
        entries, ticket = super().menu_entries(), self.remote.ticket
        del entries["Save"]
        entries["Messages"] = self._show_messages
        if self._claimable:
            entries["Claim the battle"] = self._ask_to_claim
        if not self.over:
            entries["Carry your seat"] = partial(show_own_seat, self.app, ticket)
        if ticket.invitation and not self.over:
            entries["The invitation"] = partial(show_invitation, self.app, ticket)
        return entries | {"Leave for now": self.app.pop}

    def _ask_to_claim(self) -> None:
        def claim(against_ai: bool) -> None:
            with self.refusals():
                self.remote.claim(against_ai=against_ai)

        words = (
            f"{self._venue.opponent}'s time is up. A claim counts as his concession. Or the AI can "
            "take his side. Either is marked in the save."
        )
        buttons = {
            "Claim it": partial(claim, False),
            "Play the AI": partial(claim, True),
            "Keep waiting": None,
        }
        self.app.push(dialogs.Dialog(self.app, "Claim the battle?", words, buttons))

    def _show_messages(self) -> None:
        self.app.push(Messages(self, self._venue))


class Messages(dialogs.Dialog):
    extra_height = 260

    def __init__(self, scene: OnlineBattleScene, venue: OnlineVenue) -> None:
        words = "They wait at the referee for a player who is away."
        super().__init__(scene.app, "Messages", words, {"Close": None})
        self._scene, self._venue, self._typed = scene, venue, ""
        self.ui.focus = "Your message"

    def draw_extra(self, ui: Ui, box: Box) -> None:
        row, remote = box.cut_bottom(theme.ROW), self._venue.remote
        ui.panel(box, theme.TABLE, theme.RADIUS)
        with kit.scroll_area(ui, box.inset(theme.GAP), "messages", follow_end=True) as column:
            for note in remote.notes:
                own = note.side == remote.terms.side
                style = theme.BODY.tinted(theme.QUIET if own else theme.TEXT)
                who = "You" if own else self._venue.opponent
                ui.paragraph(column, f"{who}: {note.text}", style, 4, links=False)
        kit.button(ui, row.cut_right(96), "Send", self._send)
        kit.text_entry(
            ui, row, "Your message", self._typed, partial(setattr, self, "_typed"),
            submit=self._send, limit=NOTE_LENGTH,
        )  # fmt: skip

    def _send(self) -> None:
        if self._typed.strip():
            with self._scene.refusals():
                self._venue.remote.say(self._typed)
                self._typed = ""
