import codecs

import pytest

from arkham_rules_core.scenarios.decoding import MOST_BYTES, UnreadablePage, read_text

TEXT = "# Règles\n\nL’œil est «\xa0fermé\xa0».\n"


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


def test_files_joined_on_windows(read):
    assert read(TEXT.encode("utf-8-sig") * 2 + b"\x1a") == TEXT * 2


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (TEXT.encode() + "été".encode("cp1252"), r"p\.md:4: this line is not UTF-8"),
        (codecs.BOM_UTF8 + b"a\r\n\xe9", r"p\.md:2: this line is not UTF-8"),
        (b"a\n\x81", r"p\.md:2: this line is neither UTF-8 nor Windows-1252"),
        (TEXT.encode("utf-16") + b"x", r"p\.md:4: this line is not UTF-16"),
        (b"some\ntext\0", r"p\.md:2: this line holds a NUL"),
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
