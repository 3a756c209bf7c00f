"""How many mutants were caught, and whether that is enough."""

from collections import Counter

from .mutant import Mutant

TARGET = 85


def count(catchers: dict[Mutant, str | None]) -> Counter[str]:
    """`catchers` gives each mutant the scenario that caught it, if one did."""
    tried = [id for mutant, id in catchers.items() if not mutant.wording]
    caught = [id for id in tried if id]
    return Counter(mutants=len(tried), caught=len(caught), wording=len(catchers) - len(tried))


def meets_target(total: Counter[str]) -> bool:
    """A run that tried no mutant has shown nothing."""
    return 0 < TARGET * total["mutants"] <= 100 * total["caught"]


def score(total: Counter[str]) -> str:
    share = f" ({total['caught'] / total['mutants']:.1%})" if total["mutants"] else ""
    return f"{total['caught']} of {total['mutants']}{share}"
