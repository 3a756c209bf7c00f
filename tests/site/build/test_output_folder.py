"""`--out` keeps the files that it did not write, and is changed whole or not at all."""

import errno
import json
from itertools import count
from pathlib import Path

import pytest

from arkham_rules_core.site.build.output_folder import BadDestination, publish
from support import contents

ROOT_FILES = ("index.html", "404.html", "sitemap.xml", "front-door.js")
# What 799dda3 wrote at the top of a small site, with the list of each language's pages.
RELEASED = json.loads(Path(__file__).with_name("released_folders.json").read_text("utf-8"))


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
    assert publish(built(tmp_path, "new", "both", "added"), out, ["en"]) == [out / "en/edited"]
    found = contents(out)
    del found[".arkham-rules-files"], found["en/.arkham-rules-files"]
    assert found == {
        **dict.fromkeys([*ROOT_FILES, "en/both", "en/added"], b"new"),
        **dict.fromkeys(["CNAME", "en/mine", "en/edited"], b"mine"),
    }
    assert not (out / "en/gone").exists()


@pytest.mark.parametrize("name", ["en/added", "en/both", "front-door.js"])
def test_a_users_file_or_edit_that_the_site_cannot_do_with_is_refused(out, tmp_path, name):
    (out / name).write_text("mine")
    before = contents(out)
    new = built(tmp_path, "new", "both", "added")
    with pytest.raises(BadDestination, match=f"{name} was not written by arkham-rules"):
        publish(new, out, ["en"])
    assert contents(out) == before
    (out / name).unlink()
    publish(new, out, ["en"])
    assert (out / name).read_text() == "new"


@pytest.mark.parametrize("name", ["index.html", "404.html", "sitemap.xml"])
def test_a_users_own_page_at_the_top_outlives_every_build(out, tmp_path, name):
    (out / name).write_text("mine")
    for version in ("new", "newer"):
        assert publish(built(tmp_path, version, "both"), out, ["en"]) == [out / name]
        assert (out / name).read_text() == "mine"
        assert (out / "en/both").read_text() == version
    (out / name).unlink()
    assert publish(tmp_path / "newer", out, ["en"]) == []
    assert (out / name).read_text() == "newer"


def test_a_first_build_keeps_the_users_404_page_and_link(tmp_path):
    (out := tmp_path / "out").mkdir()
    (out / "404.html").write_text("mine")
    (out / "sitemap.xml").symlink_to("made-later.xml")
    publish(built(tmp_path, "new", "page"), out, ["en"])
    assert (out / "404.html").read_text() == "mine"
    assert (out / "sitemap.xml").is_symlink()


@pytest.mark.parametrize(("text", "stays"), [("old", False), ("mine", True)])
def test_a_build_with_no_sitemap_removes_only_its_own(out, tmp_path, text, stays):
    (out / "sitemap.xml").write_text(text)
    (built(tmp_path, "new", "both") / "sitemap.xml").unlink()
    publish(tmp_path / "new", out, ["en"])
    assert (out / "sitemap.xml").exists() == stays


def test_line_ends_that_git_changed_are_no_edit(tmp_path):
    publish(built(tmp_path, "two\nlines", "page"), out := tmp_path / "out", ["en"])
    for name, content in contents(out).items():
        (out / name).write_bytes(content.replace(b"\n", b"\r\n"))
    assert publish(built(tmp_path, "new", "page"), out, ["en"]) == []
    assert (out / "en/page").read_text() == "new"


@pytest.fixture(params=RELEASED)
def released(request, tmp_path):
    for name, text in RELEASED[request.param].items():
        (path := tmp_path / "released" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return tmp_path / "released"


def test_a_folder_from_the_first_release_is_updated(released, tmp_path):
    assert publish(built(tmp_path, "new", "page"), released, ["en"]) == []
    assert {(released / name).read_text() for name in ROOT_FILES} == {"new"}


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("index.html", "<h1>Arkham Rules", "<h1>Our club"),
        ("404.html", "</head>", '<link rel="stylesheet" href="/club.css"></head>'),
        ("404.html", "css/root.css", "css/club.css"),
        ("sitemap.xml", "</urlset>", "<url>\n<loc>https://example.org/a</loc>\n</url>\n</urlset>"),
        ("sitemap.xml", "page-0.html", "ours.html"),
    ],
)
def test_an_edit_in_a_folder_from_the_first_release_is_kept(released, tmp_path, name, old, new):
    edited = (released / name).read_text("utf-8").replace(old, new)
    (released / name).write_text(edited, "utf-8")
    assert publish(built(tmp_path, "new", "page"), released, ["en"]) == [released / name]
    assert (released / name).read_text("utf-8") == edited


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
