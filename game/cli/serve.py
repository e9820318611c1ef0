"""`headsdown serve`: a referee for a club."""

import asyncio
import gc
import signal
import sys
from contextlib import suppress
from pathlib import Path

import click
import msgspec

from game.cli.options import PATH, json_option
from game.files.folders import home
from game.files.settings import DEFAULT_PORT
from game.online.error import OnlineError
from game.online.link import read_address


@click.command(epilog="Example: headsdown serve --bind 0.0.0.0 --public club.example.org:47474")
@click.option(
    "--bind", default="127.0.0.1", show_default=True, metavar="ADDRESS", help="Listen here."
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True, metavar="N",
    help="0 picks a free one.",
)  # fmt: skip
@click.option(
    "--public", metavar="HOST:PORT", help="The address that links give, if it is another."
)
@click.option(
    "--behind-proxy", is_flag=True, help="Links give no fingerprint: a proxy has the certificate."
)
@click.option(
    "--data", type=PATH, metavar="DIR", help="Keep battles here. Without it: club, in your folder."
)
@json_option
def serve(
    bind: str, port: int, public: str | None, behind_proxy: bool, data: Path | None, as_json: bool
) -> None:
    """Referee online battles until stopped. It prints the organiser's link, which creates them."""
    from game.online.hosting import own_addresses
    from game.online.server import refereeing

    try:
        address = read_address(public, 0) if public else None
    except OnlineError as error:
        raise click.BadParameter(str(error), param_hint="--public") from None

    async def run() -> None:
        stopped, folder = asyncio.Event(), data or home("club")
        if sys.platform != "win32":
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
        async with refereeing(folder, bind, port) as link:
            host, public_port = address or (own_addresses(bind)[0], 0)
            cert = "" if behind_proxy else link.cert
            link = link._replace(host=host, port=public_port or link.port, cert=cert)
            if as_json:
                click.echo(msgspec.json.encode({"organiser": str(link)}).decode())
            else:
                click.echo(f"The organiser's link, which creates battles:\n{link}")
                click.echo(
                    f"Finished battles go to {folder / 'finished'}. Ctrl+C stops the referee."
                )
            await stopped.wait()

    # With hundreds of battles in memory, a full collection holds them all up, so it is made rare.
    gc.set_threshold(700, 10, 5000)
    with suppress(KeyboardInterrupt):
        asyncio.run(run())
