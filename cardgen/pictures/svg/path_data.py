"""SVG path data to PDF path operators. Most of the time spent on a drawing is spent here."""

import re
from collections.abc import Iterator

from cardgen.base.diagnostics import Problem
from cardgen.graphics.paths import KAPPA, Path
from cardgen.pictures.svg import values
from cardgen.pictures.svg.arcs import arc_curves

_COMMAND = re.compile(r"([MmLlHhVvCcSsQqTtAaZz])")
_TOKEN = re.compile(rf"{values.NUMBER}|[^\s,]")
_NUMBER = re.compile(values.NUMBER)
_ARC = re.compile(
    r"[\s,]*+".join(["", *[f"((?>{values.NUMBER}))"] * 3, "([01])", "([01])", *[f"((?>{values.NUMBER}))"] * 2, ""])
)
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_MOST_REMEMBERED = 100_000
# Coordinates are held in millionths. Whole numbers add up exactly, so the same sums keep coming back.
_UNIT = 1_000_000


class _Numbers(dict[str, float]):
    """Drawings repeat their numbers, and a look-up is several times faster than a checked conversion."""

    def __missing__(self, text: str) -> float:
        if not _NUMBER.fullmatch(text):
            raise ValueError(text)
        value = values.bounded(float(text)) * _UNIT
        self[text] = value = whole if abs(value - (whole := round(value))) < 0.001 else value
        return value


class _Texts(dict[float, str]):
    def __missing__(self, value: float) -> str:
        self[value] = text = f"{values.bounded(value / _UNIT):.6f}".rstrip("0").rstrip(".")
        return text


class PathReader:
    def __init__(self) -> None:
        self._numbers, self._texts = _Numbers(), _Texts()

    def read(self, data: str) -> Path:
        if len(self._texts) + len(self._numbers) > _MOST_REMEMBERED:
            self._numbers, self._texts = _Numbers(), _Texts()
        parts = _COMMAND.split(data.replace(",", " ").replace("-", " -").replace("e -", "e-").replace("E -", "E-"))
        if parts[0].strip() not in ("", "none") or parts[1:2] not in ([], ["M"], ["m"]):
            raise Problem("the path data does not start with `M`", hint="begin it with M and a point", code="bad-svg")
        text, known = self._texts, self._numbers
        out: list[str] = []
        x = y = start_x = start_y = handle_x = handle_y = known["0"]
        previous = ""
        for command, arguments in zip(parts[1::2], parts[2::2], strict=True):
            if previous == "Z" and command not in "MmZz":
                out.append(f"{text[x]} {text[y]} m")
                previous = "M"
            # The commonest steps, written singly and with spaces between their numbers, take a short cut.
            try:
                if command == "c":
                    a, b, c, d, e, f = arguments.split()
                    x1, y1, x2, y2 = x + known[a], y + known[b], x + known[c], y + known[d]
                    x, y = x + known[e], y + known[f]
                    out.append(f"{text[x1]} {text[y1]} {text[x2]} {text[y2]} {text[x]} {text[y]} c")
                    handle_x, handle_y, previous = x2, y2, "C"
                    continue
                if command == "l":
                    a, b = arguments.split()
                    x, y, previous = x + known[a], y + known[b], "L"
                    out.append(f"{text[x]} {text[y]} l")
                    continue
                if command == "M":
                    a, b = arguments.split()
                    x, y = start_x, start_y = known[a], known[b]
                    out.append(f"{text[x]} {text[y]} m")
                    previous = "M"
                    continue
                if command in "HV":
                    (a,) = arguments.split()
                    x, y, previous = (known[a], y, "L") if command == "H" else (x, known[a], "L")
                    out.append(f"{text[x]} {text[y]} l")
                    continue
            except ValueError:
                pass
            if command in "zZ":
                if arguments.strip():
                    raise _bad_step(command, arguments)
                out.append("h")
                x, y, previous = start_x, start_y, "Z"
                continue
            kind = command.upper()
            relative = kind != command
            for step in self._steps(command, arguments):
                dx, dy = (x, y) if relative else (0, 0)
                from_x, from_y = x, y
                if kind == "H":
                    x = step[0] + dx
                elif kind == "V":
                    y = step[0] + dy
                else:
                    x, y = step[-2] + dx, step[-1] + dy
                if kind == "M":
                    out.append(f"{text[x]} {text[y]} m")
                    start_x, start_y, kind = x, y, "L"
                    previous = "M"
                    continue
                if kind in "LHV":
                    out.append(f"{text[x]} {text[y]} l")
                elif kind == "A":
                    step[2] /= _UNIT  # An angle, not a length.
                    for curve in arc_curves(from_x, from_y, step, x, y):
                        out.append(" ".join([text[v] for v in curve]) + (" c" if len(curve) == 6 else " l"))
                else:
                    if kind in "CQ":
                        x1, y1 = step[0] + dx, step[1] + dy
                    elif previous in ("CS" if kind == "S" else "QT"):
                        x1, y1 = 2 * from_x - handle_x, 2 * from_y - handle_y
                    else:
                        x1, y1 = from_x, from_y
                    if kind in "CS":
                        handle_x, handle_y = x2, y2 = step[-4] + dx, step[-3] + dy
                    else:
                        handle_x, handle_y = x1, y1
                        x2, y2 = (x + 2 * x1) / 3, (y + 2 * y1) / 3
                        x1, y1 = (from_x + 2 * x1) / 3, (from_y + 2 * y1) / 3
                    out.append(f"{text[x1]} {text[y1]} {text[x2]} {text[y2]} {text[x]} {text[y]} c")
                previous = kind
        while out and out[-1][-1] == "m":
            out.pop()
        return Path(" ".join(out))

    def ellipse(self, x: float, y: float, rx: float, ry: float) -> Path:
        """Clockwise from its right-hand end, as SVG draws it."""
        if min(rx, ry) <= 0:
            return Path("")
        x, y, rx, ry = round(x * _UNIT), round(y * _UNIT), round(rx * _UNIT), round(ry * _UNIT)
        text, kx, ky = self._texts, round(rx * KAPPA), round(ry * KAPPA)
        x0, x1, x2, x3, x4 = text[x - rx], text[x - kx], text[x], text[x + kx], text[x + rx]
        y0, y1, y2, y3, y4 = text[y - ry], text[y - ky], text[y], text[y + ky], text[y + ry]
        return Path(
            f"{x4} {y2} m {x4} {y3} {x3} {y4} {x2} {y4} c {x1} {y4} {x0} {y3} {x0} {y2} c "
            f"{x0} {y1} {x1} {y0} {x2} {y0} c {x3} {y0} {x4} {y1} {x4} {y2} c h"
        )

    def _steps(self, command: str, arguments: str) -> list[list[float]]:
        """The command's numbers, in one list for each time that it repeats."""
        number, count = self._numbers.__getitem__, _ARGUMENTS[command.upper()]
        try:
            if count == 7:
                found = list(map(number, _arc_tokens(arguments)))
            else:
                try:
                    found = list(map(number, arguments.split()))
                except ValueError:
                    # Numbers may run together, as in 1.5.5+2.
                    found = list(map(number, _TOKEN.findall(arguments)))
        except ValueError:
            raise _bad_step(command, arguments) from None
        if len(found) == count:
            return [found]
        if not found or len(found) % count:
            raise _bad_step(command, arguments)
        return [found[index : index + count] for index in range(0, len(found), count)]


def _bad_step(command: str, arguments: str) -> Problem:
    count = _ARGUMENTS.get(command.upper())
    return Problem(
        f"cannot read `{command}{' '.join(arguments[:60].split())}` in the path data",
        hint=f"`{command}` takes " + (f"its numbers {count} at a time" if count else "no numbers"),
        code="bad-svg",
    )


def _arc_tokens(arguments: str) -> Iterator[str]:
    """An arc's two flags are single digits that need no separator."""
    position = 0
    while position < len(arguments):
        match = _ARC.match(arguments, position)
        if match is None:
            raise ValueError(arguments)
        yield from match.groups()
        position = match.end()
