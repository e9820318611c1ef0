"""The screen before an online battle: until the referee answers, and the other seat is taken."""

from game.online.terms import terms_in_words
from game.online.tickets import Ticket
from game.ui import kit
from game.ui.kit import Ui, theme
from game.ui.online.battle_scene import OnlineBattleScene
from game.ui.online.links import LinkForm
from game.ui.online.terms_scene import draw_terms
from game.ui.online.venue import OnlineVenue
from game.ui.shell.scene import Scene, Shell


class WaitingScene(Scene):
    def __init__(self, app: Shell, ticket: Ticket) -> None:
        super().__init__(app)
        self.venue, self._handed_on = OnlineVenue(app, ticket), False
        self._terms = terms_in_words(ticket.agreed, ticket.way_in)
        self.invitation = LinkForm(app, ticket, ticket.invitation) if ticket.invitation else None

    def update(self, dt: float) -> None:
        if self.venue.remote.begun:
            self._handed_on = True
            self.app.replace(OnlineBattleScene(self.app, self.venue))

    def closed(self) -> None:
        if not self._handed_on:
            self.venue.close()

    def draw(self, ui: Ui) -> None:
        about = "You can leave this screen. The battle stays under Online battles."
        body = kit.page(ui, "Online battle", self.back, about=about, width=1240)
        right, remote = body.cut_right(520, 12), self.venue.remote
        draw_terms(ui, body, self._terms)
        waiting = remote.ticket.stage == "waiting"
        if self.invitation and waiting and not remote.failure:
            inside = kit.group(
                ui, right.cut_top(self.invitation.height + 120, 12), "Invite a friend"
            )
            words = "Send him this link by any means. It works once, while your game is open."
            ui.paragraph(inside.cut_top(2 * theme.BODY.line), words)
            self.invitation.draw(ui, inside)
        usual = "Waiting for the other player to accept." if waiting else "Calling the referee…"
        style = theme.BODY.tinted(ui.palette.bad if remote.failure else theme.TEXT)
        ui.paragraph(kit.group(ui, right, "Now"), self.venue.trouble or usual, style, links=False)
