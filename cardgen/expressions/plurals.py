"""The form of a word that goes with a number, by Unicode's rules for each language."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from jinja2 import pass_context
from jinja2.runtime import Context

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, counted, suggest
from cardgen.base.languages import resolve_language
from cardgen.base.values import Empty, Value, as_number, printed

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
# Every form of a whole number has appeared by here, apart from those for millions.
_NUMBERS_TRIED = range(121)


class _Rules(NamedTuple):
    category: Callable[[float], str]
    # The categories of whole numbers, in Unicode's order, each with its first few numbers.
    examples: dict[str, list[int]]


@pass_context
def plural(context: Context, amount: Value, *forms: Value, lang: str = "", **named: Value) -> str:
    """`#` in a form stands for the amount. `zero` serves for 0 in every language."""
    lang = printed(lang or context["lang"])
    rules = plural_rules(lang)
    if isinstance(amount, Empty):
        hint = "guard it with `when`, or use `| default(0)`"
        raise Problem("`plural` was given an empty field", hint=hint, code="empty-field")
    if unknown := [name for name in named if name not in _CATEGORIES]:
        hint = suggest(unknown[0], _CATEGORIES)
        raise Problem(f"`plural` has no form `{unknown[0]}`", hint=hint, code="bad-expression")
    listed = forms[0] if len(forms) == 1 and isinstance(forms[0], list | tuple) else forms
    by_category = dict(zip(rules.examples, listed, strict=False)) | named
    # All forms are asked for, so that a missing one does not wait for the card that needs it.
    if len(listed) > len(rules.examples) or not rules.examples.keys() <= by_category.keys():
        raise _wrong_forms(lang, rules)
    number = as_number(amount)
    if number is None:
        # An amount such as X or 2d6 reads as a large number does.
        category = list(rules.examples)[-1]
    else:
        category = "zero" if number == 0 and "zero" in named else rules.category(abs(number))
    if category not in by_category and "other" not in by_category:
        hint = 'add other="…" for fractions'
        raise Problem(f"`plural` has no form for {printed(amount)} in `{lang}`", hint=hint, code="bad-expression")
    form, digits = printed(by_category.get(category, by_category.get("other"))), printed(amount)
    limits.TEXT_LENGTH.check(len(form) + form.count("#") * len(digits))
    return form.replace("#", digits)


@cache
def plural_rules(lang: str) -> _Rules:
    # Babel takes about 20 ms to import, and few games count in words.
    from babel import Locale, localedata

    codes = [code.replace("-", "_") for code in resolve_language(lang).codes]
    known = next((code for code in codes if code and localedata.exists(code)), None)
    if known is None:
        hint = 'name a language that counts in the same way, as in plural("card", "cards", lang="en")'
        raise Problem(f"the plural rules of `{lang}` are not known", hint=hint, code="unknown-language")
    category = Locale.parse(known).plural_form
    found = {name: [number for number in _NUMBERS_TRIED if category(number) == name][:3] for name in _CATEGORIES}
    return _Rules(category, {name: numbers for name, numbers in found.items() if numbers})


def _wrong_forms(lang: str, rules: _Rules) -> Problem:
    forms = "; ".join(f"{name} for {', '.join(map(str, numbers))}" for name, numbers in rules.examples.items())
    message = f"`plural` needs {counted(len(rules.examples), 'form')} in `{lang}`"
    hint = f'give, in this order: {forms}. For words of another language, add lang="en" or the like'
    return Problem(message, hint=hint, code="bad-expression")
