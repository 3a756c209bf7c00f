"""What a rule rests on stays in sight under both rulesets."""

from support.pages import page

from .test_build_failures import build

RULE = """\
# Slots

::::{rule} slots
:source: reference Slots
:basis: open
:text-only:

There are some.

:::{ruleset} 2026
:basis: inference

There is one more.
:::
::::
"""


def test_a_block_for_one_ruleset_leaves_the_others_basis_in_sight(tmp_path):
    build(tmp_path, RULE, game="card-game")
    rule = page(tmp_path / "out/card-game/page.html").select_one("#rule-slots")
    assert [each.text for each in rule.select(".basis")] == [
        "Our inference: no source says it outright",
        "Open: we found no official answer",
    ]
