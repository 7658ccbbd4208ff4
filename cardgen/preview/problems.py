"""Errors and warnings as the page reads them."""

from collections.abc import Sequence

from cardgen.base.diagnostics import Diagnostic, detailed
from cardgen.base.values import Fields

_PROBLEMS_SHOWN = 200
_CARDS_SHOWN = 12


def described(diagnostics: Sequence[Diagnostic]) -> list[Fields]:
    """Errors come first."""
    ordered = sorted(diagnostics, key=lambda diagnostic: diagnostic.severity != "error")
    if len(ordered) > _PROBLEMS_SHOWN:
        more = f"and {len(ordered) - _PROBLEMS_SHOWN} more"
        hint = "`cardgen validate --format json` lists all"
        ordered[_PROBLEMS_SHOWN:] = [Diagnostic(more, hint=hint, severity="note", code="over-limit")]
    return [
        {
            "severity": diagnostic.severity,
            "code": diagnostic.code,
            "message": detailed(diagnostic),
            "place": str(diagnostic.place or ""),
            "hint": diagnostic.hint,
            "cards": [
                {"id": subject.card, "place": str(subject.place or ""), "detail": subject.detail}
                for subject in diagnostic.subjects[:_CARDS_SHOWN]
            ],
            "more_cards": len(diagnostic.subjects[_CARDS_SHOWN:]),
        }
        for diagnostic in ordered
    ]
