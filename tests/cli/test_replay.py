import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.files.saves.write import write_save
from tests.files.saves.battles import play, skirmish, tamper


@pytest.fixture
def save(tmp_path):
    write_save(tmp_path / "s.json", play(skirmish(), 30))
    return tmp_path / "s.json"


def verify(path):
    return CliRunner().invoke(main, ["replay", str(path), "--verify"])


def test_a_true_record_verifies(save):
    result = verify(save)
    assert result.exit_code == 0
    assert "30 checked" in result.output


def test_the_first_order_that_differs_is_named(save):
    tamper(save, lambda document: document["entries"][2].update(order={"order": "dodge"}))
    result = verify(save)
    assert result.exit_code == 1
    assert 'order 3 (turn 2) {"order":"dodge"}: the result differs: it is refused' in result.output


def test_a_missing_file_is_one_message(tmp_path):
    result = verify(tmp_path / "none.json")
    assert result.exit_code == 1
    assert "there is no such file" in result.output
