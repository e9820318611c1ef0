"""Online battles: each with whose turn it is, and the ways to a new one."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from game.files.problems import FileError, printable
from game.files.saves import retention
from game.files.saves.read import read_save
from game.online.audit import verdict
from game.online.error import OnlineError
from game.online.link import read_link
from game.online.messages import Conditions, Stage
from game.online.terms import terms_in_words
from game.online.tickets import Ticket, read_ticket, ticket_files
from game.ui import kit
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.online.lookout import lookout_of
from game.ui.online.terms_scene import draw_terms
from game.ui.shell import dialogs, routes
from game.ui.shell.scene import Scene, Shell

_STAGES: dict[Stage, str] = {
    "yours": "Your turn",
    "open": "Not seated yet",
    "theirs": "Their turn",
    "waiting": "Waiting for a player",
    "over": "Over",
}
_NONE_YET = (
    "You have no online battles yet.\n\nTo host one, set it up as usual and send your friend the "
    "invitation. To join one, paste the invitation that you were sent.\n\nPlay live, or a turn "
    "at a time over weeks. A referee holds the dice and the hidden teams, and at the end your game "
    "checks every roll."
)


class OnlineBattlesScene(Scene):
    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._lookout, self._selected = lookout_of(app), 0
        self.ui.focus = "battles"

    def shown(self) -> None:
        self._rows: list[tuple[Path, Ticket | FileError]] = []
        tickets = []
        for path in ticket_files():
            try:
                tickets.append((path, read_ticket(path)))
            except FileError as error:
                self._rows.append((path, error))
        self._rows[:0] = sorted(tickets, key=lambda row: list(_STAGES).index(row[1].stage))
        self._selected = max(0, min(self._selected, len(self._rows) - 1))
        self._terms: dict[Path, dict[str, list[str]]] = {}
        self._lookout.look()

    def actions(self) -> Mapping[str, Callback]:
        return {"confirm": partial(self._open, self._selected)} if self._rows else {}

    def draw(self, ui: Ui) -> None:
        body = kit.page(ui, "Online battles", self.back, width=1240)
        left = body.cut_left(480, 12)
        host, join = left.cut_top(theme.ROW, 12).columns(2)
        press, tip = (
            partial(self.app.push, routes.ToLobby("online")),
            "Set one up, and invite a friend.",
        )
        kit.button(ui, host, "Host a battle", press, tip=tip)
        kit.button(ui, join, "Join", self._ask_for_link, tip="Paste an invitation.")
        if not self._rows:
            ui.panel(left, theme.PANEL, 10)
            ui.paragraph(kit.group(ui, body), _NONE_YET)
            return
        kit.scroll_list(
            ui, left, "battles", [path.stem for path, _ in self._rows], self._selected,
            partial(setattr, self, "_selected"), choose=self._open, row_height=56,
            draw_row=partial(self._draw_row, ui),
        )  # fmt: skip
        self._draw_details(ui, body, *self._rows[self._selected])

    def _draw_row(self, ui: Ui, box: Box, index: int) -> None:
        (path, ticket), (first, second) = self._rows[index], box.inset(0, 6).rows(2, 0)
        if isinstance(ticket, FileError):
            ui.text(first, "Can't be opened", theme.STRONG.tinted(ui.palette.bad))
            return
        news, stage, opponent = self._lookout.news.get(path), ticket.stage, ticket.opponent
        if isinstance(news, Conditions):
            stage, opponent = news.stage, news.names[1 - news.side]
        style = theme.STRONG.tinted(theme.ACCENT if stage == "yours" else theme.QUIET)
        ui.text(first.cut_right(ui.width(_STAGES[stage], style)), _STAGES[stage], style)
        ui.text(first, printable(ticket.agreed.title), theme.STRONG, may_shorten=True)
        facts = [
            f"Against {printable(opponent)}" if opponent else "",
            "You host" * bool(ticket.invitation),
        ]
        facts.append("No answer from the referee" if isinstance(news, str) else "")
        ui.text(second, " · ".join(filter(None, facts)), theme.SMALL, may_shorten=True)

    def _draw_details(self, ui: Ui, box: Box, path: Path, ticket: Ticket | FileError) -> None:
        buttons, damaged = box.cut_bottom(theme.ROW, 12), isinstance(ticket, FileError)
        kit.button(
            ui, buttons.cut_right(150), "Open", partial(self._open, self._selected), primary=True,
            disabled="This seat's ticket can't be read." if damaged else "",
        )  # fmt: skip
        forget, tip = (
            partial(self._ask_to_forget, path),
            "Take it off this list. You are asked first.",
        )
        kit.button(ui, buttons.cut_left(110), "Forget", forget, tip=tip)
        if isinstance(ticket, FileError):
            ui.paragraph(kit.group(ui, box), str(ticket), links=False)
            return
        if path not in self._terms:
            self._terms[path] = terms_in_words(ticket.agreed, ticket.way_in)
        terms = self._terms[path]
        if ticket.stage == "over" or ticket.doubt:
            terms = {"The check": [verdict(ticket.doubt)]} | terms
        elif isinstance(news := self._lookout.news.get(path), str):
            terms = {"Just now": [news]} | terms
        draw_terms(ui, box, terms)

    def _open(self, index: int) -> None:
        if isinstance(ticket := self._rows[index][1], FileError):
            return
        if (
            ticket.stage == "over"
            and (kept := retention.record_path(ticket.agreed.battle)).exists()
        ):
            self.app.push(routes.ToSavedBattle(read_save(kept)))
        else:
            self.app.push(routes.ToInvitation(ticket.way_in))

    def _ask_for_link(self, typed: str = "") -> None:
        words = "Paste the link that you were sent. You see the terms before you accept."
        self.app.push(
            dialogs.AskText(
                self.app, "Join a battle", words, self._join, value=typed, verb="Go on", limit=500
            )
        )

    def _join(self, typed: str) -> None:
        try:
            self.app.push(routes.ToInvitation(read_link(typed)))
        except OnlineError as error:
            self._ask_for_link(typed)  # beneath the message, so that a slip can be mended
            self.app.tell("That link can't be read", str(error))

    def _ask_to_forget(self, path: Path) -> None:
        def forget() -> None:
            retention.delete(path)
            self.shown()

        words = (
            "This deletes your key to the seat. If the battle isn't over, you can never play it "
            "again. A finished battle stays in your service record."
        )
        buttons = {"Forget it": forget, "Keep it": None}
        self.app.push(dialogs.Dialog(self.app, "Forget this battle?", words, buttons))
