"""Which of a card's fields a face prints. A PDF's record holds these and no others, so in doubt a field is left out."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cardgen.base.values import Value, printed
from cardgen.expressions import Scope
from cardgen.game.fields import expressions_in
from cardgen.graphics.digests import digest
from cardgen.layout.model import Layer, Template, Written

# The layers and templates that have bound names on the way to a layer, the outermost first.
Binders = tuple[Layer | Template, ...]


class LayerText(NamedTuple):
    """What a layer's `text` came to on one face."""

    layer: Layer
    binders: Binders
    text: str


def printed_fields(texts: Iterable[LayerText], scope: Scope) -> tuple[str, ...]:
    """Those that an expression puts into a text, as opposed to testing them, and that stand there in full."""
    fields = scope.get("card", {})
    shown: dict[str, str] = {}
    for layer, binders, text in texts:
        for name in _sources(layer, binders):
            shown[name] = f"{shown[name]}\n{text}" if name in shown else text
    return tuple([name for name, text in shown.items() if name in fields and _stands_in(fields[name], text)])


def wording_of(texts: Iterable[LayerText]) -> str:
    """A digest of the words alone, whatever their order and look."""
    return digest("\0".join(sorted([text for layer, _, text in texts if text and not layer.fixed.get("stamp")])))


@lru_cache(maxsize=1024)
def _sources(layer: Layer, binders: Binders) -> list[str]:
    """The names in the face's own scope that the text can come from."""
    names = _results(layer.varying["text"]) if "text" in layer.varying else set()
    for binder in reversed(binders):
        each = {} if isinstance(binder, Template) else binder.each
        for name, written in reversed([*each.items(), *binder.bindings.items()]):
            if name in names:
                names = names - {name} | _results(written)
        if isinstance(binder, Template):
            names = names.union(*(_results(written) for name, written in binder.defaults.items() if name in names))
    return sorted({name.removeprefix("card.") for name in names})


def _results(written: Written) -> set[str]:
    return {name for expression in expressions_in(written.value) for name in expression.results}


def _stands_in(value: Value, text: str) -> bool:
    if isinstance(value, list):
        return bool(value) and all(_stands_in(item, text) for item in value)
    if isinstance(value, dict) or not (words := printed(value)):
        return False
    if words == text:
        return True
    if words.isdecimal():
        # The 2 of 12 is not a 2.
        return words in re.findall(r"\d+", text)
    return words in text or words.casefold() in text.casefold()
