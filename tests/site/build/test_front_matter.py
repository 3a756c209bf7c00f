import pytest

from arkham_rules_core.scenarios.markdown.text_files import UnreadablePage
from arkham_rules_core.site.build.house_pages import read_house_pages


@pytest.fixture
def published(tmp_path):
    def published(top, encoding="utf-8"):
        (path := tmp_path / "p.md").write_text(f"{top}\n# Title\n", encoding, newline="\r\n")
        return read_house_pages([path])

    return published


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "top",
    [
        "---\ndraft: true\n---",
        "---\npublished: false\n---",
        "---\npublish: no\n---",
        "---\nStatus: Draft\n---",
        "---\nDraft: Yes # For now.\n---",
        '---\n"draft": "true"\n---',
        "---\n{title: A, draft: true}\n---",
        "---\ndraft:\n  true\n...",
        "---\ndraft\xa0:\ttrue\n--- ",
        "---\ndraft: false\npublished: false\n---",
        "\n\n---\ndraft: true\n---",
        "ï»¿---\ndraft: true\n---",
        "+++\ndraft = true\n+++",
    ],
)
def test_a_draft_is_left_out(published, top, encoding):
    assert published(top, encoding) == []


@pytest.mark.parametrize(
    "top",
    [
        "",
        "---\n---",
        "---\nstatus: published\n---",
        "---\nstatus: [agreed, old]\n---",
        "---\ndraft: false\npublished: true\n---",
        "---\npublished: 2024-03-01\n---",
        "---\nnotes: |\n  draft: true\n  ---\ncover:\n  draft: true\n---",
        "Text.\n\n---\ndraft: true\n---",
    ],
)
def test_any_other_page_is_published(published, top):
    assert len(published(top)) == 1


def test_a_folder_of_drafts_is_left_out(tmp_path):
    for name in ("_drafts/a.md", "_drafts/old/b.md", "_posts/c.md", "drafts.md"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("# Title")
    assert [page.name for page in read_house_pages([tmp_path])] == ["c", "drafts"]


@pytest.mark.parametrize(
    ("written", "title"),
    [("'Ada''s: FAQ' # Ours.", "Ada's: FAQ"), (">\n  Two\n  lines", "Two lines"), ("1.10", "1.10")],
)
def test_a_title_and_a_language_are_text(published, written, title):
    [page] = published(f"---\ntitle: {written}\nlang: no\n---")
    assert (page.matter.title, page.matter.lang) == (title, "no")


@pytest.mark.parametrize(
    ("top", "message"),
    [
        ("---\ndraft: true", ":1: .* never closed"),
        ("---\ndraft:true\n---", ":2: .* name: value"),
        ("---\ndraft: true\ntitle: A: B\n---", ":3: .* not valid YAML"),
        ("---\ndraft: oui\n---", ':2: .* "oui". Write true or false'),
        ("---\npublished: not yet\n---", ":2: .* true or false"),
        ("---\npublished: not before 2031\n---", ":2: .* true or false"),
        ("---\ndraft: true\ndraft: false\n---", ":3: .* two values"),
        ("---\ntitle: [A]\n---", ":2: .* a list"),
        ("+++\ndraft: true\n+++", ":1: .* not valid TOML"),
        pytest.param(f"---\na: {'[' * 1000}\n---", ":1: .* too deeply", id="deep"),
    ],
)
def test_front_matter_in_doubt_is_refused_at_its_line(published, top, message):
    with pytest.raises(UnreadablePage, match=rf"p\.md{message}"):
        published(top)
