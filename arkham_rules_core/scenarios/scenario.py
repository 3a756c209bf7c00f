"""A scenario's text and options, parsed."""

import ast
import json
import re
from collections.abc import Mapping
from dataclasses import astuple, dataclass, replace
from typing import TYPE_CHECKING, Self, TypeAlias

from arkham_rules_core import board_game, card_game
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.names import UnknownName, known
from arkham_rules_core.narration.games import OPEN_POINTS

from .prompts import ScenarioError, examples, parsed

if TYPE_CHECKING:
    import doctest

Setting: TypeAlias = int | str
ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
OPTIONS = ("vary", "compare", "ruleset", "shows", "decides")
_MOST_VALUES = 100


@dataclass(frozen=True)
class Statement:
    source: str
    line: int
    expected: str = ""
    """What a check must print."""
    raises: str = ""
    """The exception that an action must raise, such as "IllegalMove: move-action".

    If the readings differ, each has a line: "classic: allowed", "2026: IllegalMove: massive".
    """
    varies: str = ""
    """The varied name that this line sets."""


@dataclass(frozen=True)
class Scenario:
    id: str
    source: str
    statements: tuple[Statement, ...]
    vary: Mapping[str, tuple[Setting, ...]]
    compare: str | None
    path: str
    line: int
    ruleset: str | None = None
    """The only one of the card game's rulesets that it is for."""
    last_line: int = 0
    """Where its block closes. `line` is where it opens."""
    plain: bool = False
    """It is a `pycon` block: any doctest, with an id that is made up."""
    decides: tuple[str, int] | None = None
    """The deciding step: a rule, and which of the steps that apply it. −1 is the last."""
    about: tuple[str, ...] = ()
    """The rules that it is an example of. Their steps are told even if nothing comes of them."""
    in_ruling: bool = False

    @classmethod
    @checked
    def parse(
        cls,
        id: str,
        source: str,
        options: Mapping[str, str],
        *,
        path: str = "",
        line: int = 1,
        source_line: int = 1,
        last_line: int = 0,
        plain: bool = False,
    ) -> Self:
        """`line` is where the block opens, and `source_line` where `source` starts."""
        if not ID.fullmatch(id):
            raise ScenarioError(line, f'A scenario needs an id such as "full-town", not "{id}".')
        try:
            for name in options:
                known("scenario option", name, OPTIONS)
            if compare := options.get("compare"):
                known("open point", compare, OPEN_POINTS)
            if ruleset := options.get("ruleset"):
                known("ruleset", ruleset, OPEN_POINTS["ruleset"].readings)
        except UnknownName as error:
            raise ScenarioError(line, str(error)) from None
        if ruleset and compare == "ruleset":
            raise ScenarioError(line, "A scenario has one ruleset, or compares them. Not both.")
        if plain and options:
            raise ScenarioError(line, "To give a block options, open it with ```{scenario} an-id")
        vary = _parse_vary(options.get("vary", ""), line)
        statements = tuple(_statement(each, vary, plain) for each in examples(source, source_line))
        for name in vary:
            if [statement.varies for statement in statements].count(name) != 1:
                raise ScenarioError(line, f'To vary "{name}", give it one line: >>> {name} = VALUE')
        compare, ruleset = compare or None, ruleset or None
        decides = _parse_decides(options["decides"], line) if "decides" in options else None
        made = cls(id, source, statements, vary, compare, path, line, ruleset, last_line, plain)
        return replace(made, decides=decides, about=decides[:1] if decides else ())

    def as_json(self) -> str:
        """Without its file's path, which is nobody else's business."""
        return json.dumps(astuple(replace(self, path="", source="")), separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> Self:
        id, source, statements, vary, *rest, decides, about, in_ruling = json.loads(text)
        choices = {name: tuple(values) for name, values in vary.items()}
        made = cls(id, source, tuple(Statement(*each) for each in statements), choices, *rest)
        named = tuple(decides) if decides else None
        return replace(made, decides=named, about=tuple(about), in_ruling=in_ruling)

    @property
    def defaults(self) -> dict[str, Setting]:
        """The value of each varied name, as written."""
        return {
            each.varies: ast.literal_eval(each.source.partition("=")[2].strip())
            for each in self.statements
            if each.varies
        }

    @property
    def game(self) -> str | None:
        return game_of("".join(each.source for each in self.statements if "import" in each.source))

    @property
    def readings(self) -> list[str | None]:
        """One run is made for each."""
        return [*OPEN_POINTS[self.compare].readings] if self.compare else [None]


def parse_setting(text: str) -> Setting:
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    return int(text) if re.fullmatch(r"[+-]?\d{1,9}", text) else text


def is_among(value: object, values: tuple[Setting, ...]) -> bool:
    """Like `in`, except that True is not 1."""
    return any(value == each and type(value) is type(each) for each in values)


def _parse_decides(text: str, line: int) -> tuple[str, int]:
    if not (found := re.fullmatch(r"([\w-]+)(?: +([1-9]\d{0,3}|last))?", text.strip())):
        raise ScenarioError(
            line,
            f'Cannot read ":decides: {text}". Give the rule that the deciding step applies, as in '
            '"one-step". For a later step of that rule, write "one-step 2" or "one-step last".',
        )
    return found[1], -1 if found[2] == "last" else int(found[2] or 1)


def _parse_vary(text: str, line: int) -> dict[str, tuple[Setting, ...]]:
    vary: dict[str, tuple[Setting, ...]] = {}
    for item in filter(str.strip, text.split(",")):
        name, _space, values = item.strip().partition(" ")
        if span := re.fullmatch(r"([+-]?\d{1,9})\.\.([+-]?\d{1,9})", values.strip()):
            vary[name] = tuple(range(int(span[1]), int(span[2]) + 1)[: _MOST_VALUES + 1])
        else:
            vary[name] = tuple(parse_setting(value.strip()) for value in values.split("|"))
        if not name.isidentifier() or not 2 <= len(vary[name]) <= _MOST_VALUES:
            raise ScenarioError(
                line,
                f'Cannot vary "{item.strip()}". Give a name and 2 to {_MOST_VALUES} values, '
                'as in "players 1..4" or "at woods|library".',
            )
    return vary


def _statement(
    example: "doctest.Example", vary: Mapping[str, tuple[Setting, ...]], plain: bool
) -> Statement:
    line, body = example.lineno, parsed(example)
    if len(body) > 1 and not plain:
        raise ScenarioError(line, "Write one statement a line.")
    if example.exc_msg:
        # Python's own prompt writes "arkham_rules_core.engine.steps.IllegalMove".
        raises = re.sub(r"^(\w+\.)+(?=\w)", "", example.exc_msg.strip())
        return Statement(example.source, line, raises=raises)
    if re.search(r"^[\w-]+: IllegalMove: ", example.want, re.MULTILINE):
        return Statement(example.source, line, raises=example.want.strip())
    match body:
        case [ast.Assign(targets=[ast.Name(id=name)], value=value)] if name in vary:
            if not any(ast.unparse(value) == repr(each) for each in vary[name]):
                raise ScenarioError(line, f'Set "{name}" to one of its values: {list(vary[name])}.')
            return Statement(example.source, line, example.want.strip(), varies=name)
    return Statement(example.source, line, example.want.replace("<BLANKLINE>", "").strip())


def game_of(source: str) -> str | None:
    """The game whose package a scenario imports."""
    for package in (board_game, card_game):
        if package.__name__.rpartition(".")[2] in source:
            return str(package.Game.id)
    return None
