"""`headsdown join`: take a seat in an online battle, in the window or with a bot."""

import asyncio
from contextlib import ExitStack
from pathlib import Path

import click
import msgspec

from game.cli import options
from game.cli.replacing import check_replaceable, force_option
from game.files.problems import printable
from game.online.error import OnlineError
from game.online.link import Link, hashed, read_link
from game.ui.shell import routes


@click.command(epilog="Example: headsdown join headsdown://… --name Ash")
@click.argument("typed", metavar="LINK")
@click.option(
    "--name", default="", metavar="NAME", help="Yours, for the other player and `standings`."
)
@click.option("--player", metavar="PLAYER", help="An AI or a bot takes the seat, with no window.")
@click.option("--record", type=options.PATH, metavar="FILE", help="With --player: write the save.")
@click.option(
    "--trace", type=options.PATH, metavar="FILE",
    help="With --player: append each message received, as a line of JSON.",
)  # fmt: skip
@force_option
@options.json_option
def join(
    typed: str, name: str, player: str | None, record: Path | None, trace: Path | None,
    force: bool, as_json: bool,
) -> None:  # fmt: skip
    """Open an online battle. With the same link and folder, it goes back to the same seat."""
    from game.cli.window import open_window

    link = read_link(typed)
    if player:
        _play(link, name, player, record, trace, force, as_json)
    elif record or trace or as_json:
        raise click.UsageError("--record, --trace and --json go with --player.")
    else:
        open_window(routes.ToInvitation(link, name))


def _play(
    link: Link, name: str, player: str, record: Path | None, trace: Path | None, force: bool,
    as_json: bool,
) -> None:  # fmt: skip
    from game.ai.ai_seats import PlayerError
    from game.ai.roster import UnknownPlayerError, make_player
    from game.files.rules.validate import tidy_name
    from game.files.saves.write import write_save
    from game.online.audit import verdict
    from game.online.bot_seat import play_seat, ticket_for_a_bot

    try:
        bot = make_player(player, int(hashed(link.secret)[:8], 16))
    except UnknownPlayerError as error:
        raise click.BadParameter(str(error), param_hint="--player") from None
    if record and not force:
        check_replaceable(record)
    with ExitStack() as closing:
        file = trace and closing.enter_context(trace.open("a", 1, encoding="utf-8"))
        ticket = asyncio.run(ticket_for_a_bot(link, tidy_name(name)))
        try:
            seat = play_seat(ticket, bot, (lambda text: file.write(f"{text}\n")) if file else None)
        except PlayerError as error:
            raise OnlineError(printable(f"{player} failed {error}")) from None
    match, side, doubt = seat.record, ticket.agreed.side, seat.ticket.doubt
    assert match and match.journal.battle.result
    if record:
        write_save(record, match)
    seat.done_with()
    result = match.journal.battle.result
    if as_json:
        facts: dict[str, object] = {"side": side, "winner": result.winner, "score": result.score}
        facts |= {"digest": match.journal.digest(), "verified": not doubt}
        click.echo(msgspec.json.encode(facts).decode())
    else:
        how = "drew" if result.winner is None else "won" if result.winner == side else "lost"
        click.echo(f"Side {side} {how}, {result.score[side]} to {result.score[1 - side]}.")
    if doubt:
        raise OnlineError(verdict(doubt))
    if not as_json:
        click.echo(verdict(doubt))
