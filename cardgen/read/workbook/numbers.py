"""A workbook's numbers as text. Typing 007, +3, 50% or 1/2 stores a number and a format."""

import operator
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import NamedTuple

BUILT_IN_FORMATS = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    37: "#,##0 ;(#,##0)",
    38: "#,##0 ;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    45: "mm:ss",
    46: "[h]:mm:ss",
    56: "m月d日",
}

_LITERAL = r'(?:"[^"]*"|\\.|[-+$€£¥×()%: ]|[^\x00-\x7f])*+'
_SECTION = re.compile(
    rf"(?P<before>{_LITERAL})(?:(?P<general>(?i:general)|G/標準|@)"
    r"|(?P<mixed>[#0][#0,]*\\? )?[?#0]+/(?P<denominator>[?#]+|[1-9][0-9]{0,4})"
    r"|(?P<whole>[#?0](?:[#?0,]*[#?0])?|(?=\.))(?:\.(?P<decimals>[0#?]*))?(?P<scale>,*)(?P<exponent>[Ee][-+]0+)?"
    rf")?(?P<after>{_LITERAL})"
)
_DECORATION = r'("[^"]*"|\\.)|\[\$([^\]-]*)[^\]]*\]|\[[A-Za-z]+\d*\]|[_*].'
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) ?(-?[0-9]{1,15}(?:\.[0-9]{1,15})?)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}


class Formatted(NamedTuple):
    """`text` is what the card gets, and `shown` what the sheet shows: None if the format is not understood.

    They differ where the format only pads or groups digits, so that such a cell stays a number.
    """

    text: str
    shown: str | None


def format_number(number: float, code: str = "") -> Formatted:
    # Excel shows 15 digits, which hides the noise in 0.1 + 0.2. Adding 0 turns -0.0 into 0.
    exact = Decimal(f"{number + 0:.15g}")
    bare = f"{exact:f}" if abs(number) < 1e30 else str(exact)
    if not code or not abs(number) < 1e15:
        return Formatted(bare, bare)
    section, has_sign = _section(number, code)
    parts = _SECTION.fullmatch(section)
    if not parts:
        return Formatted(bare, None)
    before, after = _unquoted(parts["before"]), _unquoted(parts["after"])
    if "%" in re.sub(r'"[^"]*"|\\.', "", section):
        exact *= 100
    is_number = (before + after).strip() in ("", "-", "()")
    if parts["general"]:
        digits = f"{abs(exact).normalize():f}"
    elif parts["denominator"]:
        digits, is_number = _fraction(abs(exact), parts), False
    elif parts["whole"] is None:
        digits = ""
    elif parts["exponent"]:
        digits = f"{abs(float(exact)):.{len(parts['decimals'] or '')}E}"
    else:
        decimals = (parts["decimals"] or "")[:10]
        exact = (exact / 1000 ** len(parts["scale"])).quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP)
        digits = _digits(abs(exact), parts["whole"], decimals)
        is_number = is_number and parts["whole"].count("0") < 2 and not parts["scale"]
    sign = "-" if exact < 0 and digits and not has_sign else ""
    shown = f"{sign}{before}{digits}{after}".strip()
    return Formatted(f"{exact.normalize() + 0:f}" if is_number else shown, shown)


def format_text(text: str, code: str) -> str:
    """A format such as `"Lv. "@` puts words round a text."""
    parts = _SECTION.fullmatch(_sections(code)[-1]) if "@" in code else None
    if not parts or parts["general"] != "@":
        return text
    return _unquoted(parts["before"]) + text + _unquoted(parts["after"])


def _unquoted(literal: str) -> str:
    return re.sub(r'"([^"]*)"|\\(.)', r"\1\2", literal)


def _sections(code: str) -> list[str]:
    plain = re.sub(_DECORATION, lambda m: m[1] or (f'"{m[2]}"' if m[2] else ""), code[:255])
    return re.findall(r'((?:"[^"]*"|\\.|[^;])*+);', plain + ";") or [plain]


def _section(number: float, code: str) -> tuple[str, bool]:
    """The part of the format that applies to this number, and whether that part writes the sign itself."""
    sections = _sections(code)[:3]
    if len(sections) > 1 and "@" in sections[-1]:
        sections.pop()
    if not any(map(_CONDITION.search, sections)):
        if number < 0 and len(sections) > 1:
            return sections[1], True
        return sections[2 if number == 0 and len(sections) > 2 else 0], False
    for section in sections:
        condition = _CONDITION.search(section)
        if not condition or _COMPARISONS[condition[1]](number, float(condition[2])):
            return _CONDITION.sub("", section), False
    return "General", False


def _digits(number: Decimal, whole_code: str, decimals_code: str) -> str:
    whole, _, fraction = f"{number:{',' if ',' in whole_code else ''}f}".partition(".")
    fraction = fraction.rstrip("0").ljust(decimals_code.count("0"), "0")
    return f"{whole.zfill(whole_code.count('0'))}{'.' if fraction else ''}{fraction}"


def _fraction(number: Decimal, parts: re.Match[str]) -> str:
    if parts["denominator"].isdigit():
        denominator = int(parts["denominator"])
        numerator = round(number * denominator)
    else:
        nearest = Fraction(number).limit_denominator(10 ** len(parts["denominator"][:5]) - 1)
        numerator, denominator = nearest.numerator, nearest.denominator
    whole, rest = divmod(numerator, denominator) if parts["mixed"] else (0, numerator)
    if not rest:
        return str(whole)
    return f"{whole} {rest}/{denominator}" if whole else f"{rest}/{denominator}"
