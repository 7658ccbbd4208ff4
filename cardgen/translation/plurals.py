"""The forms that `plural` needs in another language, which may count in more ways or fewer than the source."""

from typing import NamedTuple

from cardgen.base.diagnostics import Problem, listing
from cardgen.expressions.plurals import plural_rules
from cardgen.translation.printing import Plural


class Form(NamedTuple):
    """`category` is Unicode's, such as `few`. `numbers` tells the translator what it is for."""

    category: str
    source: str
    numbers: str


def forms_to_translate(plural: Plural, source_lang: str, lang: str) -> tuple[str, list[Form]]:
    """The language whose rules apply, and its forms. There are none if `plural` is wrong as it is written."""
    named = dict(plural.named)
    source_lang = named.pop("lang", source_lang)
    own = _categories(source_lang)
    sources = dict(zip(own, plural.listed, strict=False)) | named
    if not own or len(plural.listed) > len(own) or not own.keys() <= sources.keys():
        return source_lang, []
    counting = lang if _categories(lang) else source_lang
    wanted = _categories(counting)
    if "zero" in named:
        wanted = {"zero": [0]} | wanted
    # A form that the source lacks starts from its form for large numbers.
    for_many = sources[list(own)[-1]]
    return counting, [
        Form(category, sources.get(category, for_many), f"for {listing(numbers)}")
        for category, numbers in wanted.items()
    ]


def _categories(lang: str) -> dict[str, list[int]]:
    """Each with its first few numbers. Empty if the language's rules are not known."""
    try:
        return plural_rules(lang).examples
    except Problem:
        return {}
