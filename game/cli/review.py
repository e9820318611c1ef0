"""`headsdown review`: a finished battle's course, and the moments on which it turned."""

import json
from pathlib import Path

import click

from game.cli.options import PATH
from game.files.problems import FileError, printable


@click.command(epilog="Example: headsdown review games/game-7.json")
@click.argument("save", type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print it as JSON.")
def review(save: Path, as_json: bool) -> None:
    """Tell how a finished battle went, and where it turned."""
    from game.ai.review.review import review_of
    from game.battle.text.formatting import side_names
    from game.files.saves.read import read_save

    journal = read_save(save, picture=False).journal
    if not journal.battle.result:
        raise FileError(save, "", "the battle isn't over", "Play it to its end first.")
    told, names = review_of(journal), side_names(journal.battle.world)
    if as_json:
        points = [
            {"order": moment.given + 1, "turn": moment.turn, "side": moment.side}
            | {"change": round(moment.change, 3), "text": text}
            for moment, _, text in told.turning_points
        ]
        chances = [round(turn.chance, 3) for turn in told.course.turns]
        click.echo(json.dumps({"chances": chances, "turning_points": points}))
        return
    lines = [f"The chance that {names[0]} wins, as each side's turn began:"]
    lines += (
        f"  Turn {point.turn}, {names[point.side]}: {point.chance:.0%}"
        for point in told.course.turns
    )
    lines.append("It turned on:")
    lines += (
        f"  Turn {moment.turn}, order {moment.given + 1} "
        f"({moment.before:.0%} to {moment.after:.0%}). {text}"
        for moment, _, text in told.turning_points
    )
    lines += (f"{name}: {words}" for name, words in zip(names, told.did_most, strict=True))
    click.echo("\n".join(map(printable, (*lines, told.dice))))
