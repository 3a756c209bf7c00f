"""`--out` keeps the files that it did not write, and is changed whole or not at all."""

import errno
from itertools import count
from pathlib import Path

import pytest

from arkham_rules_core.cli.publishing import ROOT_FILES, BadDestination, publish
from support import contents


def built(folder, version, *pages):
    for name in (*ROOT_FILES, *(f"en/{page}" for page in pages)):
        (path := folder / version / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(version)
    return folder / version


@pytest.fixture
def out(tmp_path):
    publish(built(tmp_path, "old", "both", "gone/page", "edited"), tmp_path / "out", ["en"])
    return tmp_path / "out"


def test_a_new_build_removes_only_what_an_earlier_one_wrote(out, tmp_path):
    for name in ("CNAME", "en/mine", "en/edited"):
        (out / name).write_text("mine")
    publish(built(tmp_path, "new", "both", "added"), out, ["en"])
    found = contents(out)
    del found["en/.arkham-rules-files"]
    assert found == {
        **dict.fromkeys([*ROOT_FILES, "en/both", "en/added"], b"new"),
        **dict.fromkeys(["CNAME", "en/mine", "en/edited"], b"mine"),
    }
    assert not (out / "en/gone").exists()


def test_a_file_in_the_way_of_a_new_page_is_refused(out, tmp_path):
    (out / "en/added").write_text("mine")
    before = contents(out)
    with pytest.raises(BadDestination, match="added was not written by arkham-rules"):
        publish(built(tmp_path, "new", "both", "added"), out, ["en"])
    assert contents(out) == before


@pytest.mark.parametrize("name", ["index.html", "fr/notes.txt"])
def test_someone_elses_folder_is_refused_before_any_build(cli, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    result = cli("build", "--out", tmp_path)
    assert (result.exit_code, "Building" in result.stderr) == (2, False)
    assert contents(tmp_path) == {name: b"mine"}


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space")])
@pytest.mark.parametrize("method", ["write_bytes", "replace"])
def test_a_stop_at_any_point_leaves_the_previous_site(out, tmp_path, monkeypatch, method, error):
    before, new = contents(out), built(tmp_path, "new", "both", "added/page")
    real = getattr(Path, method)
    for stop in range(6):

        def failing(*arguments, calls=count(), stop=stop):  # noqa: B008
            if next(calls) == stop:
                raise error
            return real(*arguments)

        monkeypatch.setattr(Path, method, failing)
        with pytest.raises(type(error)):
            publish(new, out, ["en"])
        assert contents(out) == before
