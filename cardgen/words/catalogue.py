"""Texts by language and key. A catalogue is a folder with a file LANG.yaml for each language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import yaml

from cardgen.base.diagnostics import Diagnostic, Place, Problem
from cardgen.base.languages import resolve_language

FALLBACK = "en"

Texts = Mapping[str, str]


class Words:
    """The texts of one language, by section and key: `words("margin.sheet", number=1, total=4)`.

    Two endings of a key have a meaning. `KEY_one` stands in for KEY when the value `count` is 1, and `KEY_hint` is
    the hint of the message KEY. A value may be a function, which is called with the language.
    """

    def __init__(self, lang: str, layers: Sequence[Texts], places: Mapping[str, Place] | None = None) -> None:
        self.lang = lang
        # The first layer that has a key gives its text.
        self.layers = layers
        # Where the project wrote each text that it gives.
        self.places = places or {}

    def __contains__(self, key: str) -> bool:
        return any(key in texts for texts in self.layers)

    def __call__(self, key: str, /, **values: object) -> str:
        for texts in self.layers:
            if key in texts:
                text = texts.get(f"{key}_one", texts[key]) if values.get("count") == 1 else texts[key]
                return text.format_map({name: v(self.lang) if callable(v) else v for name, v in values.items()})
        raise KeyError(key)

    def listing(self, names: Iterable[str]) -> str:
        return self("list.separator").join(names)

    def diagnostic(
        self,
        severity: Literal["error", "warning", "note"],
        key: str,
        place: Place | None,
        /,
        *,
        code: str,
        **values: object,
    ) -> Diagnostic:
        hint = self(f"{key}_hint", **values) if f"{key}_hint" in self else ""
        return Diagnostic(self(key, **values), place, hint, severity, code=code)

    def problem(self, key: str, place: Place | None, /, *, code: str, **values: object) -> Problem:
        return Problem.of([self.diagnostic("error", key, place, code=code, **values)])


class Catalogue(NamedTuple):
    """A key that the folder lacks is looked for in `shared`. Nothing is read until a language is asked for."""

    folder: Path
    shared: "Catalogue | None" = None

    def words(self, lang: str) -> Words:
        """The words of the region, failing that of the language, and failing that of English."""
        codes = dict.fromkeys([*resolve_language(lang).codes, FALLBACK])
        return Words(lang, [self.texts(code) for code in codes])

    def texts(self, code: str) -> Texts:
        """Those of exactly this language code."""
        own = _read(self.folder / f"{code}.yaml")
        return {**self.shared.texts(code), **own} if self.shared else own

    def languages(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("*.yaml"))

    def phrase(self, key: str, /, **values: object) -> "Phrase":
        return Phrase(self, key, values)


class Phrase(NamedTuple):
    """A text whose language is not known yet. Call it with the language."""

    catalogue: Catalogue
    key: str
    values: Mapping[str, object]

    def __call__(self, lang: str) -> str:
        return self.catalogue.words(lang)(self.key, **self.values)


# Anything that gives a text for a language, as a Phrase does.
Wording = Callable[[str], str]


@cache
def _read(path: Path) -> Texts:
    """Our own files need none of the checks that a project's get."""
    if not path.is_file():
        return {}
    sections = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {f"{name}.{key}": text for name, section in sections.items() for key, text in section.items()}
