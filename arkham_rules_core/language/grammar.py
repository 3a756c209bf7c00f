"""Gives a name the form that a sentence needs, and makes other words agree with it.

Every language has the forms `bare` and `the`. A glossary entry may spell out any form. Otherwise
the language makes the form from its `base`, by the first of its `rules` whose pattern matches. So
a user's own name, which has no entry, still gets "de Bob" and "d’Ada".
"""

import re
from collections.abc import Mapping, Sequence

from .languages import LANGUAGES


def forms_of(language: str) -> set[str]:
    return {"bare", "the", *LANGUAGES[language].forms}


def inflect(language: str, bare: str, form: str, spelt_out: Mapping[str, str]) -> str:
    if form in spelt_out:
        return spelt_out[form]
    if (recipe := LANGUAGES[language].forms.get(form)) is None:
        return bare
    base = inflect(language, bare, recipe.get("base", "the"), spelt_out)
    for pattern, replacement in recipe.get("rules", ()):
        if re.search(pattern, base):
            return re.sub(pattern, replacement, base, count=1)
    return base


def gender_of_several(genders: Sequence[str]) -> str:
    if len(genders) == 1:
        return genders[0]
    return "fp" if all(each.startswith("f") for each in genders) else "mp"


def agreeing(variants: str, gender: str) -> str:
    """Pick from "vaincu|f=vaincue|p=vaincus|fp=vaincues". The first is the default.

    A gender is m, f or n, with p after it for a plural. That of a user's own name is "?".
    """
    default, *others = variants.split("|")
    named = dict(each.split("=", 1) for each in others)
    keys = (gender, gender[-1:], gender[:1])
    return next((named[key] for key in keys if key in named), default)
