"""Finds the slip behind a YAML syntax error.

The parser often notices a slip lines later. So small fixes are tried, and the one that lets it read on names the slip.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

import yaml

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem
from cardgen.read.nodes import ODD_SPACE
from cardgen.read.yaml_parser import QUOTE_IT, Parser

# How many characters may be parsed in all: about a second's work.
_MOST_PARSED = 8_000_000
_LINES_BACK, _LONGEST_LINE = 100, 500
_PLAIN_SLIPS = (
    (r"^ *```", "remove the ``` lines, which came with the pasted text"),
    (r"^ *\t", "indent with spaces, not tabs"),
    (r"^ *[\u3000\xa0]|[:-][\u3000\xa0]", ODD_SPACE),
    (r"^[^:]*：", "this line has a full-width colon; use `:` and a space"),
    (r"^[ -]*[\w.-]+:[^ \t\r]", "put a space after the colon"),
)
_VALUES_THAT_NEED_QUOTES = (
    (r"[:-] +\{\{", f"{QUOTE_IT} when it starts with {{{{"),
    (r"[:-] +\*", f"{QUOTE_IT} when it starts with *"),
    (r'".*\\.*"', "inside double quotes a backslash is special; use single quotes, or / in paths"),
    (r"[:-] +[“”‘’]", 'use straight quotes ("), not curly ones'),
    (r"[{\[].*[:,\[] *=[^,]*[\[{(]", "inside { } or [ ], quote an expression that holds brackets or commas"),
    (r"^[^{\[]*: +[^\s\"'{\[].*: ", f"{QUOTE_IT} when it holds a colon and a space"),
    (r": +(\[.*\] *[^\s,}\]]|[@`%>|!&])", f"{QUOTE_IT} when it starts with punctuation"),
    (r": +[^\s\"'{\[][^,]*(: |[{\[?])", f"inside {{ }} or [ ], {QUOTE_IT} when it holds a colon, a bracket or a ?"),
)
_COMMENT = re.compile(r"\s+#(\s.*)?$|\s*$")
_WORD_ENDS, _VALUE_STARTS = re.compile(r"(?<=\S)(?=[,}\]]|$)"), re.compile(r"(?<=[:,-] )|(?<=[{\[])")
_KEY_WITHOUT_COLON = re.compile(r"(?:^[ -]*|[{,] *)([^\s:,{}\[\]\"'#-][^\s:,{}\[\]]*)(?= |$)")


class _Fix(NamedTuple):
    """`line` and `column` count from 0."""

    line: int
    column: int
    fixed: str
    slip: str
    hint: str


def syntax_problem(error: yaml.MarkedYAMLError, lines: list[str], name: str) -> Problem:
    if error.problem_mark and "nesting depth" in str(error.problem):
        # The scanner looks ahead, and so may meet its own limit before we meet ours.
        limits.NESTING.check(math.inf, Place(name, error.problem_mark.line + 1))
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    noticed = min(marks[0].line if marks else 0, len(lines) - 1)
    # The lines that are neither blank nor a comment, from the error backwards.
    written = [n for n in range(noticed, max(-1, noticed - _LINES_BACK), -1) if lines[n].strip()[:1] not in ("", "#")]
    # The likeliest lines: the last two that hold something, and those that the parser points to.
    near = list(dict.fromkeys([*written[:2], *(mark.line for mark in marks if mark.line < len(lines))]))
    columns = {mark.line: mark.column for mark in reversed(marks)}

    def problem(slip: object, line: int, column: int, hint: str) -> Problem:
        return Problem(f"not valid YAML: {slip}", Place(name, line + 1, column + 1), hint, code="bad-syntax")

    def matching(patterns: tuple[tuple[str, str], ...]) -> Problem | None:
        for number in near:
            for pattern, hint in patterns:
                if re.search(pattern, lines[number][:300]):
                    return problem(error.problem, number, columns.get(number, 0), hint)
        return None

    if found := matching(_PLAIN_SLIPS):
        return found
    if fix := _best(_fixes(lines, near, written), lines, noticed):
        return problem(fix.slip, fix.line, fix.column, fix.hint)
    if found := matching(_VALUES_THAT_NEED_QUOTES):
        return found
    if not marks:
        return problem(error.problem, 0, 0, "check the indentation and the quotes")
    if _is_unclosed(error):
        return problem(error.problem, marks[-1].line, marks[-1].column, "close the quote or bracket that opens here")
    return problem(error.problem, marks[0].line, marks[0].column, "check the indentation and the quotes")


def _is_unclosed(error: yaml.MarkedYAMLError) -> bool:
    return "quoted" in (error.context or "") or "flow" in (error.context or "")


def _best(fixes: Iterator[_Fix], lines: list[str], noticed: int) -> _Fix | None:
    """The first that fixes the file. If it has several slips, the one that gets the parser furthest."""
    best, furthest = None, noticed + 3
    for fix in islice(fixes, _MOST_PARSED // (sum(map(len, lines)) + 1000)):
        reached = _first_error("\n".join([*lines[: fix.line], fix.fixed, *lines[fix.line + 1 :]]))
        if reached is None:
            return fix
        if reached > furthest:
            best, furthest = fix, reached
    return best


def _first_error(text: str) -> int | None:
    """The line where the first thing starts that cannot be read."""
    try:
        for _ in yaml.parse(text, Parser):
            pass
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if _is_unclosed(error) else error.problem_mark
        return mark.line if mark else 0
    except (yaml.YAMLError, UnicodeError):
        return 0
    return None


def _fixes(lines: list[str], near: list[int], written: list[int]) -> Iterator[_Fix]:
    """The likeliest come first."""
    code = {n: _COMMENT.sub("", lines[n], 1) for n in {*near, *written} if len(lines[n]) <= _LONGEST_LINE}
    near, written = ([n for n in numbers if n in code] for numbers in (near, written))
    for number in dict.fromkeys([*near, *written]):
        yield from _unpaired(number, code[number])
    for number in near:
        yield from _punctuation(number, code[number])
    dashes = [pair for number in near for pair in _dashes(number, lines)]
    yield from (fix for fix, is_like_an_item in dashes if is_like_an_item)
    suspects = dict.fromkeys([*near, *_openers(lines, written)])
    step = _usual_step(lines)
    moves = [fix for number in suspects for fix in _indents(number, lines, step)]
    yield from sorted(moves, key=lambda fix: _odd_steps(lines, fix, step))
    yield from (fix for fix, is_like_an_item in dashes if not is_like_an_item)
    for number in near:
        for closer in "}]":
            yield _inserted(number, code[number], len(code[number]), closer, f"a closing `{closer}`")


def _inserted(number: int, line: str, column: int, text: str, what: str, hint: str = "") -> _Fix:
    if not hint:
        word_before = re.search(r"[^\s{\[]+$", line[:column].rstrip())
        if not line[column:]:
            hint = f"add `{text}` at the end of the line"
        elif word_before:
            hint = f"add `{text}` after `{word_before[0][-30:]}`"
        else:
            hint = f"add `{text}` here"
    return _Fix(number, column, line[:column] + text + line[column:], f"this line lacks {what}", hint)


def _unpaired(number: int, line: str) -> Iterator[_Fix]:
    ends = [match.start() for match in _WORD_ENDS.finditer(line)]
    starts = [match.start() for match in _VALUE_STARTS.finditer(line)]
    for quote in "\"'":
        if line.count(quote) % 2:
            hint = f"each {quote} needs a partner: put one at each end of the value"
            for column in sorted({*ends, *starts}):
                if quote not in line[max(0, column - 1) : column + 1]:
                    yield _inserted(number, line, column, quote, f"a quote ({quote})", hint)
            return
    for opener, closer in ("{}", "[]"):
        if line.count(opener) > line.count(closer):
            hint = f"each `{opener}` needs a `{closer}`: add it where the {'list' if opener == '[' else 'mapping'} ends"
            for column in reversed(ends):
                yield _inserted(number, line, column, closer, f"a closing `{closer}`", hint)
        elif line.count(opener) < line.count(closer):
            hint = f"add the `{opener}`, or remove the `{closer}` that is too many"
            for column in starts:
                yield _inserted(number, line, column, opener, f"an opening `{opener}`", hint)


def _punctuation(number: int, line: str) -> Iterator[_Fix]:
    for key in _KEY_WITHOUT_COLON.finditer(line):
        # In `font size: 9`, the first word is no key.
        if not re.match(r" [\w ]+:", line[key.end() :]):
            yield _inserted(number, line, key.end(), ":", "a colon", f"write `{key[1][:30]}:`")
    for gap in re.finditer(r"(?<=[^\s,:{\[-])(?= +([^\s:,]+: |[{\[\"]))", line):
        yield _inserted(number, line, gap.start(), ",", "a comma")
    if dash := re.match(r" *-(?=[^\s-])", line):
        yield _inserted(number, line, dash.end(), " ", "a space after the dash", "start each item with `- `")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _neighbours(lines: list[str], number: int) -> dict[int, str]:
    """The nearest written lines, the nearest first."""
    numbers = (n for step in range(1, 30) for n in (number - step, number + step) if 0 <= n < len(lines))
    return {n: lines[n] for n in numbers if lines[n].strip()[:1] not in ("", "#")}


def _dashes(number: int, lines: list[str]) -> Iterator[tuple[_Fix, bool]]:
    """Each with whether the line starts as another item does."""
    line, own = lines[number].lstrip(" "), _indent(lines[number])
    items = [text for text in _neighbours(lines, number).values() if text.lstrip(" ").startswith("- ")]
    for indent in dict.fromkeys(map(_indent, items)):
        if own - indent in (0, 2) and not line.startswith("- "):
            fixed = f"{' ' * indent}- {line}"
            is_alike = line.startswith("{") or any(text.startswith(fixed.partition(":")[0] + ":") for text in items)
            yield _Fix(number, own, fixed, "this line lacks a dash", "start each item with `- `"), is_alike


def _openers(lines: list[str], written: list[int]) -> Iterator[int]:
    """The lines that open the blocks which end at the error, the innermost first."""
    least = math.inf
    for number in written[1:]:
        if _indent(lines[number]) < least:
            least = _indent(lines[number])
            yield number
            if least < _indent(lines[written[0]]):
                return


def _step(upper: str, lower: str) -> int:
    return _indent(lower) - (len(upper) - len(upper.lstrip(" -")))


def _usual_step(lines: list[str]) -> int:
    steps = Counter(step for pair in pairwise(filter(str.strip, lines)) if (step := _step(*pair)) > 0)
    return steps.most_common(1)[0][0] if steps else 2


def _odd_steps(lines: list[str], fix: _Fix, usual: int) -> int:
    """By how many the fix raises the number of lines that are not indented in the file's usual way."""
    others = _neighbours(lines, fix.line)
    above = next((text for n, text in others.items() if n < fix.line), "")
    below = next((text for n, text in others.items() if n > fix.line), "")

    def is_odd(upper: str, lower: str) -> bool:
        step = _step(upper, lower)
        if upper.rstrip().endswith(":"):
            return step != usual
        return step > 0 or step % usual != 0

    def count(line: str) -> int:
        return is_odd(above, line) + is_odd(line, below)

    return count(fix.fixed) - count(lines[fix.line])


def _indents(number: int, lines: list[str], step: int) -> Iterator[_Fix]:
    line, own = lines[number].lstrip(" "), _indent(lines[number])
    if not re.match(r"- |[{\[]|[^:]+:(\s|$)", line):
        return
    neighbours = _neighbours(lines, number)
    # Each indent in use nearby, with a line that has it. A key may also line up with the one that follows a dash.
    indents: dict[int, int] = {}
    for other, text in neighbours.items():
        if text.lstrip(" ").startswith("- ") == line.startswith("- "):
            indents.setdefault(_indent(text), other)
        elif key := re.match(r" *- +(?=\w)", text):
            indents.setdefault(key.end(), other)
    if (above := next((n for n in neighbours if n < number and lines[n].rstrip().endswith(":")), None)) is not None:
        indents.setdefault(_indent(lines[above]) + step, -1)
    indents.setdefault(0, -1)
    for indent, other in sorted(indents.items(), key=lambda item: abs(item[0] - own)):
        if indent != own:
            slip = f"this line is indented too {'far' if indent < own else 'little'}"
            hint = f"indent it by {indent}, not {own}"
            if other >= 0:
                hint += f", to line it up with line {other + 1}"
            yield _Fix(number, own, " " * indent + line, slip, hint)
