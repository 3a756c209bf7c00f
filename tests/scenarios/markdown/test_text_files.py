import codecs

import pytest

from arkham_rules_core.scenarios.markdown.text_files import MOST_BYTES, UnreadablePage, read_text

TEXT = "# Règles\n\nL’œil est «\xa0fermé\xa0».\n"
FRENCH = "Le cœur du monstre reste caché derrière la fenêtre, à côté du château.\n"
ROMANIAN = "# Regulile casei\n\nŞi monştrii îşi păstrează ţinta după luptă.\n"


@pytest.fixture
def read(tmp_path):
    def read(data):
        (path := tmp_path / "p.md").write_bytes(data)
        return read_text(path)

    return read


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_way_of_saving_gives_the_same_text(read, encoding, line_end):
    assert read(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


@pytest.mark.parametrize("times", [1, 50])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (ROMANIAN, "cp1250"),
        (ROMANIAN, "iso8859-2"),
        (FRENCH, "cp1252"),
        (FRENCH, "iso8859-15"),
        (FRENCH, "mac-roman"),
        ("It’s Ada’s turn — she draws a “skull”.\n", "cp1252"),
    ],
)
def test_an_old_encoding_is_told_by_its_letters(read, text, encoding, times):
    assert read((text * times).encode(encoding)) == text * times


@pytest.mark.parametrize("before", [0, 1, 30_000])
@pytest.mark.parametrize("word", ["café", "Ada’s", "și", "a\xa0b", "🎲"])
def test_one_accent_is_enough_to_tell_utf8_however_late_it_comes(read, word, before):
    text = "Plain words here.\n" * before + word
    assert read(text.encode()) == text


@pytest.mark.parametrize(("encoding", "lines"), [("cp1250", [3]), ("utf-8", []), ("utf-16", [])])
def test_a_guess_is_noted_with_a_word_to_look_at(tmp_path, encoding, lines):
    (path := tmp_path / "p.md").write_text(ROMANIAN, encoding)
    notes = []
    read_text(path, notes.append)
    assert [each.line for each in notes if '"Şi"' in each.message] == lines


def test_files_joined_on_windows(read):
    assert read(TEXT.encode("utf-8-sig") * 2 + b"\x1a") == TEXT * 2


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (codecs.BOM_UTF8 + b"a\r\n\xe9", r"p\.md:2: this line is not in the same encoding"),
        (TEXT.encode("utf-16") + b"x", r"p\.md:4: this line is not in the same encoding"),
        (b"some text\n" * 30 + b"\0", r"p\.md:31: this line holds a NUL"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", r"p\.md is not text"),
        (b"PK\x03\x04", "word processor's document, not Markdown"),
        (b"{\\rtf1\\ansi", "rich text"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, data, message):
    with pytest.raises(UnreadablePage, match=message):
        read(data)


def test_the_size_limit(read):
    assert len(read(b"a" * MOST_BYTES)) == MOST_BYTES
    with pytest.raises(UnreadablePage, match="limit of 1 MB"):
        read(b"a" * (MOST_BYTES + 1))
