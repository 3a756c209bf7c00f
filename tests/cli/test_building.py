"""A rebuild gives what a first build would, and a failed one leaves the site as it was."""

import shutil

import pytest

from arkham_rules_core.cli import caching
from support import contents
from support.small_site import small_site


@pytest.fixture
def docs(tmp_path):
    with small_site(tmp_path, pages=3) as folder:
        yield folder


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_rebuild_is_the_same_as_a_first_build(cli, docs, tmp_path):
    def build(name):
        result = cli("build", "--out", tmp_path / name, "--language", "en")
        assert result.exit_code == 0, result.output
        return contents(tmp_path / name)

    first = build("out")
    # Other pages show both of these: in a step's link, and in the menu.
    edit(docs / "board-game/index.md", "doom-track\n", "doom-track\n:title: The track\n")
    second = build("out")
    assert b"The track" in second["en/board-game/page-2.html"]
    edit(docs / "board-game/page-1.md", "# Page 1", "# Renamed")
    build("out")
    edit(docs / "board-game/page-0.md", "players = 3", "players = 2")
    last = build("out")
    caching.archive_of(docs, "en").unlink()
    assert last == build("fresh") != first


def test_a_failed_build_leaves_the_site_and_fails_again(cli, docs, tmp_path):
    arguments = ("build", "--out", tmp_path / "out", "--language", "en")
    assert cli(*arguments).exit_code == 0
    before = contents(tmp_path / "out")
    shutil.copy(docs / "board-game/page-0.md", tmp_path / "sound.md")
    # The page that breaks is not the one that was edited.
    edit(docs / "board-game/page-0.md", "rule-0", "renamed")
    for _twice in range(2):
        result = cli(*arguments)
        assert result.exit_code == 1
        assert 'page-1.md:3: WARNING: A link names the unknown rule "rule-0"' in result.stderr
    assert contents(tmp_path / "out") == before
    shutil.copy(tmp_path / "sound.md", docs / "board-game/page-0.md")
    caching.archive_of(docs, "en").write_bytes(b"damaged")
    assert cli(*arguments).exit_code == 0
    assert contents(tmp_path / "out") == before
