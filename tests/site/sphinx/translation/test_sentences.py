"""A sentence that skips MyST is one in which MyST would have found no markup."""

import string

from myst_parser.config.main import MdParserConfig
from myst_parser.mdit_to_docutils.base import DocutilsRenderer
from myst_parser.parsers.mdit import create_md_parser

from arkham_rules_core.site.sphinx.translation.sentences import PLAIN


def test_a_plain_sentence_is_a_paragraph_of_that_very_text():
    parser = create_md_parser(MdParserConfig(enable_extensions={"colon_fence"}), DocutilsRenderer)
    marks = [*string.punctuation, "\n", "\t", "\xa0", " ", "1."]
    shapes = ("{0} a", "É {0}b{0} c", "a{0}", "a {0}amp; b", "a {0}b](c)", "a {0}b> c", "a\n{0}")
    texts = [shape.format(mark * count) for shape in shapes for mark in marks for count in (1, 3)]
    plain = list(filter(PLAIN.fullmatch, texts))
    assert "É (b( c" in plain
    for text in plain:
        opening, inline, _closing = parser.parse(text)
        found = [(each.type, each.content) for each in inline.children]
        assert (opening.type, found) == ("paragraph_open", [("text", text)])
