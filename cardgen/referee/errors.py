"""A referee's errors, which are worded once the reader's language is known."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from cardgen.base.diagnostics import Diagnostic, Place, Problem
from cardgen.words import Phrase


class RefereeError(Problem):
    """It reads as English until `errors_in` picks the language. `hint` replaces the message's own."""

    def __init__(self, message: Phrase, place: Place | None = None, hint: Phrase | None = None, *, code: str) -> None:
        self._message, self._place, self._hint, self._code = message, place, hint, code
        english = self.in_language("en")
        super().__init__(english.message, place, english.hint, code=code)

    def in_language(self, lang: str) -> Diagnostic:
        catalogue, key, values = self._message
        worded = catalogue.words(lang).diagnostic("error", key, self._place, code=self._code, **values)
        return replace(worded, hint=self._hint(lang)) if self._hint else worded


@contextmanager
def errors_in(lang: str) -> Iterator[None]:
    try:
        yield
    except RefereeError as error:
        raise Problem.of([error.in_language(lang)]) from None
