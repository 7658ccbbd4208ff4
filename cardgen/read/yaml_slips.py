"""Words a YAML syntax error, with a hint for the slips that people often make."""

import math
import re

import yaml

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem
from cardgen.read.nodes import ODD_SPACE, QUOTE_IT

_ODD_SPACE = r"^ *[\u3000\xa0]|[:-][\u3000\xa0]"
# What a line may look like, and what to do about it. The first that matches is shown.
_HINTS = (
    (r"^ *\t", "indent with spaces, not tabs"),
    (_ODD_SPACE, ODD_SPACE),
    (r"^[^:]*：", "this line has a full-width colon; use `:` and a space"),
    (r"^[ -]*[\w.-]+:[^ \t\r]", "put a space after the colon"),
    (r'".*\\.*"', "inside double quotes a backslash is special; use single quotes, or / in paths"),
    (r"^[^{\[]*: +[^\s\"'{\[].*: ", f"{QUOTE_IT} when it holds a colon and a space"),
    (r"[:-] +(\{\{|[*@`%!&])|: +\[.*\] *[^\s,}\]]", f"{QUOTE_IT} when it starts with * or other punctuation"),
)


def syntax_problem(error: yaml.MarkedYAMLError, lines: list[str], name: str) -> Problem:
    noticed = error.problem_mark or error.context_mark
    place = Place(name, noticed.line + 1, noticed.column + 1) if noticed else Place(name, 1)
    if "nesting depth" in str(error.problem):
        # The scanner looks ahead, and so may meet its own limit before we meet ours.
        limits.NESTING.check(math.inf, place)
    hint = "check the indentation, the colons and the quotes, here and in the line above"
    # What is left open is noticed lines later, so it is blamed where it begins.
    if error.context_mark and re.search("flow|quoted|simple key", str(error.context)):
        place = Place(name, error.context_mark.line + 1, error.context_mark.column + 1)
        hint = f"check the commas and colons, and close each quote and bracket; or {QUOTE_IT}"
    own = lines[place.line - 1][:300] if place.line <= len(lines) else ""
    hint = next((better for pattern, better in _HINTS if re.search(pattern, own)), hint)
    if place.line > 1 and re.search(_ODD_SPACE, lines[min(place.line, len(lines)) - 2]):
        hint = f"the line above has a full-width or no-break space; otherwise {hint}"
    # A quote that is left open runs on to the next one, however far below.
    unpaired = [number for number, line in enumerate(lines[: place.line - 1], 1) if line.count('"') % 2]
    if unpaired and '"' in own:
        hint = f'line {unpaired[-1]} has a " with no partner; otherwise {hint}'
    return Problem(f"not valid YAML: {error.problem}", place, hint, code="bad-syntax")
