"""The links that a player hands on: an invitation, or his own seat."""

from functools import partial

import pygame

from game.online.error import OnlineError
from game.online.hosting import own_addresses
from game.online.link import Link, read_address
from game.online.tickets import Ticket
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.shell import dialogs
from game.ui.shell.scene import Shell


class LinkForm:
    """A link to copy. If this machine is the referee, the player says where it is reached."""

    def __init__(self, app: Shell, ticket: Ticket, secret: str) -> None:
        self._app, self._link = app, ticket.way_in._replace(secret=secret)
        self._own = own_addresses(app.settings.listen_on) if ticket.invitation else []
        self.address = app.settings.address or "".join(self._own[:1])
        self.height = (4 if self._own else 1) * (theme.ROW + theme.GAP)

    def link(self) -> Link:
        """Raises OnlineError."""
        if not self._own:
            return self._link
        host, port = read_address(self.address, self._app.settings.port)
        return self._link._replace(host=host, port=port)

    def draw(self, ui: Ui, column: Box) -> None:
        if self._own:
            row, change = (
                kit.field(ui, column, "Your address", 110),
                partial(setattr, self, "address"),
            )
            if self._own != [self.address]:
                tip = f"This machine has {', '.join(self._own)}."
                kit.button(ui, row.cut_right(90), "Next", self._next_address, tip=tip)
            kit.text_entry(ui, row, "address", self.address, change, limit=300)
            words = (
                "On one network, or a private one such as WireGuard, give this machine's address "
                f"there. Otherwise forward port {self._app.settings.port} of your router to this "
                "machine, and type the router's public address."
            )
            ui.paragraph(column.cut_top(2 * theme.ROW), words, theme.SMALL, links=False)
        row, shown, fault = column.cut_top(theme.ROW), "", ""
        try:
            shown = str(self.link())
        except OnlineError as error:
            fault = str(error)
        kit.button(ui, row.cut_right(90), "Copy", self._copy, primary=True, disabled=fault)
        kit.text_entry(ui, row, "link", shown, lambda _: None, limit=500, placeholder=fault)

    def _next_address(self) -> None:
        own = self._own
        self.address = own[(own.index(self.address) + 1) % len(own) if self.address in own else 0]

    def _copy(self) -> None:
        pygame.scrap.put_text(str(self.link()))
        if self._own:
            # The first address is looked up afresh each time, since a router may change it.
            self._app.change(address="" if self.address == self._own[0] else self.address)
        self._app.toast("The link is copied.")


class LinkDialog(dialogs.Dialog):
    def __init__(self, app: Shell, title: str, words: str, form: LinkForm) -> None:
        super().__init__(app, title, words, {"Close": None})
        self._form, self.extra_height = form, form.height

    def draw_extra(self, ui: Ui, box: Box) -> None:
        self._form.draw(ui, box)


def show_own_seat(app: Shell, ticket: Ticket) -> None:
    words = "Paste this under Join on your other machine. Whoever has it can play your side."
    app.push(LinkDialog(app, "Carry your seat", words, LinkForm(app, ticket, ticket.key)))


def show_invitation(app: Shell, ticket: Ticket) -> None:
    assert ticket.invitation
    words = "If your address has changed, send this again. Your friend keeps his seat."
    app.push(LinkDialog(app, "The invitation", words, LinkForm(app, ticket, ticket.invitation)))
