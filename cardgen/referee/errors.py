"""A referee's errors, worded in English and in Japanese."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardgen.base.diagnostics import Diagnostic, Place, Problem
from cardgen.base.voice import Voice

# English, then Japanese.
Wording = tuple[str, str]


class RefereeError(Problem):
    """It reads as English until `errors_in` picks the language."""

    def __init__(self, english: str, japanese: str, place: Place | None = None, hint: Wording = ("", "")) -> None:
        super().__init__(english, place, hint[0])
        self.message, self.place, self.hint = (english, japanese), place, hint


class _JapaneseDiagnostic(Diagnostic):
    """Its labels are in the language of its message."""

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}エラー：{self.message}" + (f"\n  ヒント：{self.hint}" if self.hint else "")


@contextmanager
def errors_in(say: Voice) -> Iterator[None]:
    try:
        yield
    except RefereeError as error:
        kind = _JapaneseDiagnostic if say("en", "ja") == "ja" else Diagnostic
        raise Problem.of([kind(say(*error.message), error.place, say(*error.hint))]) from None


def did_you_mean(english: str, japanese: str) -> Wording:
    return f"did you mean `{english}`?", f"`{japanese}` の間違いではありませんか"
