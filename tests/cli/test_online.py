"""`serve`, `host` and `join`, as a club's scripts would run them."""

import json
import subprocess
import sys
from contextlib import contextmanager

from click.testing import CliRunner

from game.cli.main import main


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)])


@contextmanager
def running(*arguments):
    command = [sys.executable, "-m", "game", *map(str, arguments), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.kill()


def test_two_bots_meet_at_a_referee_and_standings_ranks_them(tmp_path):
    with running("serve", "--port", 0, "--data", tmp_path / "club") as referee:
        organiser = json.loads(referee.stdout.readline())["organiser"]
        assert organiser.startswith("headsdown://127.0.0.1:")
        hosted = json.loads(
            run("host", "brecourt-manor", "--fog", "--at", organiser, "--json").stdout
        )
        first, second = hosted["seats"]
        with running("join", first, "--player", "recruit", "--name", "Ann") as other:
            files = ["--record", tmp_path / "own.json", "--trace", tmp_path / "trace"]
            own = run("join", second, "--player", "random", "--name", "Bo", *files, "--json")
            theirs, facts = json.loads(other.stdout.readline()), json.loads(own.stdout)
        assert theirs == facts | {"side": 0}
        assert (facts["side"], facts["verified"]) == (1, True)
        assert facts.keys() == {"side", "winner", "score", "digest", "verified"}
        with running("serve", "--port", 0, "--data", tmp_path / "club") as second_referee:
            assert second_referee.wait(30) == 1
    traced = [json.loads(line)["type"] for line in (tmp_path / "trace").read_text().splitlines()]
    assert (traced[0], traced[-1]) == ("seated", "ended")
    finished = tmp_path / "club" / "finished" / f"{hosted['battle']}.json"
    table = run("standings", finished, tmp_path / "own.json", "--json")
    rows = [json.loads(line) for line in table.stdout.splitlines()]
    assert [(row["name"], row["played"]) for row in rows] == [
        (name, 1) for name in (("Bo", "Ann") if facts["winner"] else ("Ann", "Bo"))
    ]
    assert table.stderr.count("Warning") == table.stderr.count("so it counts once") == 1


def test_a_refusal_exits_with_1_and_gives_the_cause(club):
    invitation, _ = club.invitations()
    for arguments, cause in (
        (("host", "mirror", "--at", invitation), "Only the organiser's link"),
        (("join", club.organiser, "--player", "random"), "it has no seat"),
        (("join", "headsdown://nowhere", "--player", "random"), "isn't a whole link"),
    ):
        refused = run(*arguments)
        assert (refused.exit_code, cause in refused.stderr) == (1, True), refused.output
