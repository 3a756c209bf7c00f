"""What a tap can do to a state.

{"set": {NAME: VALUE, …}}    change values; add "forget": true to drop the answers too
{"answer": [KEY, VALUE]}     answer a question
{"chance": KEY}              answer it at random
{"undo": true}               take back the last answer
{"reset": true}              start again; add "new-game": GAME to clear its facts too

Setting a value that is one of the tool's facts changes the reader's table: see `facts.py`.
"""

from collections.abc import Mapping

from .state import Reply, State, plain


def after(state: State, action: Mapping[str, object]) -> State:
    match action:
        case {"set": dict(values)}:
            changed = {name: plain(value) for name, value in values.items()}
            return State(state.values | changed, [] if action.get("forget") else state.answers)
        case {"answer": [str(key), value]}:
            return State(state.values, [*state.answers, Reply(key, plain(value))])
        case {"undo": True}:
            return State(state.values, state.answers[:-1])
        case {"reset": True}:
            return State()
    return state
