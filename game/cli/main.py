"""The `headsdown` command. Each subcommand is imported only when it is asked for."""

import sys
from importlib import import_module
from typing import Any

import click

from game import __version__
from game.cli import streams
from game.files.problems import FileError, printable
from game.online.error import OnlineError

COMMANDS = (
    "play",
    "serve",
    "host",
    "join",
    "scenarios",
    "campaign",
    "demo",
    "odds",
    "simulate",
    "league",
    "compare",
    "standings",
    "replay",
    "review",
    "check",
    "render",
    "sheet",
    "generate",
    "bench",
)


class _Commands(click.Group):
    def main(self, *args: Any, **settings: Any) -> Any:
        streams.prepare()
        try:
            return super().main(*args, **settings)
        except OSError as error:
            # Files have their own messages, so this is another fault, such as a full disk for `>`.
            streams.drop_unwritten()
            click.echo(printable(f"Error: the command couldn't finish ({error})."), err=True)
            sys.exit(1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"game.cli.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (FileError, OnlineError) as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Example: headsdown play --sides human regular",
)
@click.version_option(__version__, prog_name="Heads Down")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Heads Down, a hex wargame about suppression. With no command, opens the main menu."""
    if ctx.invoked_subcommand is None:
        from game.cli.window import open_menu

        open_menu()
