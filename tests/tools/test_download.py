from pathlib import Path

from game.files.scenario import load_scenario
from tests.test_manual import ROOT, links
from tools.download.manual import copy_manual


def test_the_download_s_manual_has_all_that_it_links_to_and_its_examples_tiles(tmp_path):
    copy_manual(ROOT, tmp_path)
    for page in tmp_path.rglob("*.md"):
        names = (link.partition("#")[0] for link in links(page))
        assert [name for name in names if not (page.parent / name).exists()] == [], page.name
    assert load_scenario(tmp_path / "docs" / "examples" / "mill-raid.toml").warnings == ()


def test_the_workflow_opens_a_window_on_a_system_that_is_still_offered():
    workflow = Path(ROOT, ".github", "workflows", "downloads.yml").read_text(encoding="utf-8")
    assert "xvfb-run" in workflow and "ubuntu-22" not in workflow and "@v4" not in workflow
