"""All that a reader has done with a tool: the values they set, and the answers they gave."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from arkham_rules_core.language.messages import Value

MOST_VALUES, MOST_ANSWERS, LONGEST_TEXT, LONGEST_LIST, DEEPEST = 200, 5000, 2000, 1000, 3


class BadState(ValueError):
    """A link or a saved state that the tool cannot have made."""


class Reply(NamedTuple):
    key: str
    value: Value


@dataclass
class State:
    values: dict[str, Value] = field(default_factory=dict)
    answers: list[Reply] = field(default_factory=list)

    @classmethod
    def read(cls, data: object) -> Self:
        """From JSON that nobody vouches for."""
        match data:
            case {"values": dict(values), "answers": list(answers)}:
                if len(values) <= MOST_VALUES and len(answers) <= MOST_ANSWERS:
                    kept = {name: plain(value) for name, value in values.items()}
                    return cls(kept, [_reply(each) for each in answers])
        raise BadState("A state holds a few values and answers.")

    def as_json(self) -> dict[str, object]:
        return {"values": self.values, "answers": self.answers}


def _reply(data: object) -> Reply:
    match data:
        case [str(key), value]:
            return Reply(key, plain(value))
    raise BadState("An answer is a key and a value.")


def plain(data: object, depth: int = 0) -> Value:
    if data is None or isinstance(data, int) or (isinstance(data, str) and not data[LONGEST_TEXT:]):
        return data
    if isinstance(data, list) and len(data) <= LONGEST_LIST and depth < DEEPEST:
        return tuple(plain(each, depth + 1) for each in data)
    raise BadState("A value is a whole number, a short text or a list of those.")


def same(a: Value, b: Value) -> bool:
    """Like `==`, except that True is not 1."""
    return a == b and type(a) is type(b)
