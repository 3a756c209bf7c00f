"""A build leaves one consistent site, and a failed one leaves the site as it was."""

import shutil
from urllib.parse import unquote, urlsplit

import pytest

from support import contents
from support.hosting import hosted
from support.pages import page
from support.small_site import small_site


@pytest.fixture
def docs(tmp_path):
    with small_site(tmp_path, pages=3) as folder:
        yield folder


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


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
    assert cli(*arguments).exit_code == 0
    assert contents(tmp_path / "out") == before


def dead_links(out):
    """To another language or a house page. The small site lacks some pages of the menu."""
    for path in out.rglob("*.html"):
        for element in page(path).select("a[hreflang], a[href*=house]"):
            address = urlsplit(element["href"])
            folder = out if address.path.startswith("/") else path.parent
            target = folder / unquote(address.path).lstrip("/")
            if not address.scheme and not target.exists():
                yield path, element["href"]


def test_a_one_language_build_leaves_one_consistent_site(cli, docs, tmp_path):
    (own := tmp_path / "withdrawn.md").write_text("# Ours\n")
    out = tmp_path / "out"
    build = ("build", "--no-controls", "--report-url", "mailto:a@example.org", "--out", out)
    result = cli(*build, "--language=fr", "--pages", own, "--site-url=https://example.org/été")
    assert result.exit_code == 0, result.output
    assert "https://example.org/%C3%A9t%C3%A9/fr/house/" in (out / "sitemap.xml").read_text()
    result = cli(*build, "--language=en")
    assert result.exit_code == 0, result.output
    assert "Français is already in" in result.stderr
    assert [name for name, content in contents(out).items() if b"withdrawn" in content] == []
    assert list(dead_links(out)) == []
    offered = page(out / "fr/index.html").select(".language-menu a")
    assert [each["hreflang"] for each in offered] == ["en", "fr"]
    # Both need full addresses, which the second build was not given.
    assert not (out / "sitemap.xml").exists()
    assert [path for path in out.rglob("*.html") if page(path).select("link[hreflang]")] == []


def test_with_no_site_url_the_root_still_goes_by_the_browsers_language(cli, docs, tmp_path, phone):
    assert cli("build", "--no-controls", "--out", tmp_path / "out", "--language=fr").exit_code == 0
    phone.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['fr-CA'] })")
    with hosted(tmp_path / "out") as origin:
        phone.goto(f"{origin}/")
        phone.wait_for_url(f"{origin}/fr/index.html")
        phone.goto("about:blank")
