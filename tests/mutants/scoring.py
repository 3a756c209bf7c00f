"""How many mutants were caught, and whether that is enough."""

from collections import Counter

from .mutant import Catch, Mutant

TARGET = 85


def count(catches: dict[Mutant, Catch | None]) -> Counter[str]:
    """Each of the "mutants" is "caught" by a wrong result, has merely "crashed", or survives."""
    tried = [catch for mutant, catch in catches.items() if not mutant.wording]
    return Counter(
        mutants=len(tried),
        caught=sum(not each.crashed for each in tried if each),
        crashed=sum(each.crashed for each in tried if each),
        wording=len(catches) - len(tried),
    )


def meets_target(total: Counter[str]) -> bool:
    """The target is for those that fail in either way. A run of no mutant has shown nothing."""
    return 0 < TARGET * total["mutants"] <= 100 * (total["caught"] + total["crashed"])


def score(total: Counter[str]) -> str:
    running = total["mutants"] - total["crashed"]
    return f"{share(total['caught'], running)} caught, and {total['crashed']} more merely crash"


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.1%})" if whole else "0 of 0"
