"""The ways into an online battle: by a link, or as its host."""

import asyncio

from game.online.calls import enquire
from game.online.hosting import host_at, own_referee, reachable
from game.online.link import Link
from game.online.messages import Conditions
from game.online.offer import Offer
from game.online.tickets import Ticket, new_ticket, ticket_for
from game.ui.online.errand import Errand
from game.ui.online.terms_scene import TermsScene
from game.ui.online.waiting_scene import WaitingScene
from game.ui.shell import routes
from game.ui.shell.scene import Scene, Shell
from game.world.components import Side

_NOT_OPENED = "The battle can't be opened"


def open_link(app: Shell, link: Link, name: str) -> Scene:
    def sit(ticket: Ticket) -> None:
        ticket.keep()
        app.push(WaitingScene(app, ticket))

    def show(conditions: Conditions) -> None:
        if conditions.stage == "open":
            app.push(TermsScene(app, link, conditions, name or app.settings.name, sit))
        else:
            sit(new_ticket(link, conditions, conditions.names[conditions.side]))

    if ticket := ticket_for(link):
        return Errand(app, _NOT_OPENED, lambda: reachable(ticket, app.settings), sit)
    return Errand(app, _NOT_OPENED, lambda: asyncio.run(enquire(link)), show)


def host(app: Shell, offer: Offer, side: Side, name: str) -> Scene:
    def create() -> Ticket:
        organiser = own_referee.start(app.settings.listen_on, app.settings.port)
        return asyncio.run(host_at(organiser, offer, side, name))

    def sit(ticket: Ticket) -> None:
        app.to_menu(routes.ToOnlineBattles())
        app.push(WaitingScene(app, ticket))

    return Errand(app, "The battle can't be hosted", create, sit)
