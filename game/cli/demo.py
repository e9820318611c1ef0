"""`headsdown demo`."""

from pathlib import Path

import click

from game.cli.options import rules_option
from game.files.problems import FileError, printable
from game.ui.shell import routes


@click.command(epilog="Example: headsdown demo fire-table --rules our-table.toml")
@click.argument("name", required=False)
@click.option("--list", "listing", is_flag=True, help="List the demonstrations, one a line.")
@click.option(
    "--verify",
    "verifying",
    is_flag=True,
    help="With no window, run NAME or all the shipped ones, and check each expected result.",
)
@rules_option
def demo(name: str | None, listing: bool, verifying: bool, house_rules: Path | None) -> None:
    """Watch a rule demonstration. NAME is one from --list, or the path of your own file."""
    from game.files.catalogue import find
    from game.files.kinds import FileKind
    from game.files.rules.read import load_rules

    if listing and (name is not None or verifying):
        raise click.UsageError("--list takes neither a NAME nor --verify.")
    if house_rules:
        house_rules = find(FileKind.RULES, house_rules)
        load_rules(house_rules)
    if listing:
        _list()
    elif verifying:
        _verify(name, house_rules)
    else:
        _watch(name, house_rules)


def _list() -> None:
    from game.files.demos.catalogue import all_demos, shipped_demos

    width = max(len(listed.name) for listed in shipped_demos())
    for listed in all_demos():
        about = "can't be read" if listed.problem else ", ".join(listed.shows)
        title = f"{listed.title} ({about})" if about else listed.title
        click.echo(printable(f"{listed.name:<{width}}  {title}".replace("\n", " ")))


def _verify(name: str | None, house_rules: Path | None) -> None:
    from game.files.demos.catalogue import find, shipped_demos
    from game.files.demos.playing import verify
    from game.files.demos.read import read_demo

    names = [listed.name for listed in shipped_demos()] if name is None else [name]
    failed = 0
    for each in names:
        try:
            verify(read_demo(find(each), house_rules))
        except FileError as error:
            if name is not None:
                raise
            failed += 1
            click.echo(f"FAILED  {each}")
            click.echo(f"        {error}", err=True)
        else:
            click.echo(printable(f"ok      {each}"))
    if failed:
        raise click.ClickException(f"{failed} of {len(names)} demonstrations don't go as written.")
    if name is None:
        click.echo(f"All {len(names)} demonstrations go as written.")


def _watch(name: str | None, house_rules: Path | None) -> None:
    from game.cli.window import open_window
    from game.files.demos.catalogue import find
    from game.files.demos.playing import verify
    from game.files.demos.read import read_demo

    shown = None if name is None else read_demo(find(name), house_rules)
    if shown and not house_rules:
        verify(shown)
    open_window(routes.ToDemo(shown) if shown else routes.ToDemos(house_rules))
