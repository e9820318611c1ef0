import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.files.demos import catalogue


def demo(*words):
    return CliRunner().invoke(main, ["demo", *map(str, words)])


def test_every_shipped_demonstration_goes_as_written():
    result = demo("--verify")
    assert result.exit_code == 0, result.output
    assert result.output.count("ok  ") == len(catalogue.shipped_demos()) >= 24


@pytest.mark.parametrize("flags", [["--verify"], []])
def test_a_wrong_expected_result_fails(tmp_path, flags):
    wrong = tmp_path / "wrong.toml"
    text = catalogue.find("pool-runs-dry").read_text(encoding="utf-8")
    wrong.write_text(text.replace("score = [4, 3]", "score = [5, 3]"), encoding="utf-8")
    result = demo(wrong, *flags)
    assert result.exit_code == 1
    assert "wrong.toml, step 3: score: expected 5, 3, but got 4, 3" in result.output


def test_verify_names_the_demonstrations_that_a_house_rule_changes(tmp_path):
    (tmp_path / "ours.toml").write_text("[suppressive_fire]\ncarbine_buff = 0")
    result = demo("--verify", "--rules", tmp_path / "ours.toml")
    assert result.exit_code == 1
    assert [line for line in result.output.splitlines() if "FAILED" in line] == [
        "FAILED  weapon-buffs"
    ]


def test_the_list_has_a_line_for_each_that_starts_with_its_name():
    names = [line.split()[0] for line in demo("--list").output.splitlines()]
    assert names == [listed.name for listed in catalogue.shipped_demos()]


@pytest.mark.parametrize(
    ("words", "status", "told"),
    [
        (["fire-tabel"], 1, 'Did you mean "fire-table"?'),
        (["nowhere.toml"], 1, "there is no such file"),
        (["--rules", "nowhere.toml"], 1, "nowhere.toml: there is no such"),
        (["--list", "--verify"], 2, "--list takes neither"),
        (["Fire Table", "--verify"], 0, "ok"),
    ],
)
def test_names_and_mistakes(words, status, told):
    result = demo(*words)
    assert result.exit_code == status
    assert told in result.output
