"""Runs a rulesheet's Jinja, and reads the Markdown that results."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from cardgen.base.diagnostics import Place, Problem
from cardgen.base.project import File
from cardgen.expressions import Scope
from cardgen.expressions.document import Rendered, render_document
from cardgen.game.used_files import find_rulesheet
from cardgen.layout.supplies import Supplies
from cardgen.read.decoding import code_pages, decode
from cardgen.rulesheet.blocks import Block, Diagram, Heading, Illustration, Prose
from cardgen.rulesheet.reading.functions import Functions
from cardgen.rulesheet.reading.markdown import Reader
from cardgen.rulesheet.references import References
from cardgen.rulesheet.theme import Theme
from cardgen.text.spans import Span
from cardgen.text.typeset import Typesetter
from cardgen.words import Words

_SHARED = "shared"
_FRONT_MATTER = re.compile(r"---\n[\w-]+:.*\n(?:.+\n){0,50}?---\n")
# Jinja would read the `{#name}` after a heading as the start of a comment, and drop the text that follows.
_HEADING_NAME = re.compile(
    r"^(#{1,6} .{1,500}?) ?\{#([\w-]+|[\w-]*\{\{(?:(?!#\}).){1,500}\}\}[\w-]*)\}[ \t]*$", re.MULTILINE
)


class Rulesheet(NamedTuple):
    blocks: list[Block]
    theme: Theme
    references: References
    setter: Typesetter


def read_rulesheet(
    file: File,
    supplies: Supplies,
    words: Words,
    title: str,
    examples: Mapping[str, Callable[..., object]],
    booklet: bool,
) -> Rulesheet:
    """`title` is the game's."""
    functions = Functions(supplies)
    scope = {**supplies.scopes.base, **examples, **functions.by_name(), "booklet": booklet}
    if shared := find_rulesheet(supplies.game, _SHARED, supplies.project):
        rendered = _render(shared, scope, supplies, functions)
        scope |= rendered.names
        if stray := next((number for text, number in rendered.lines if text.strip()), None):
            hint = "this file holds only macros and values; put text in each language's file"
            raise Problem("this text would not be printed", Place(shared.name, stray), hint, code="idle-text")
    references = References(words)
    lines = _render(file, scope, supplies, functions).lines
    remarks_before = supplies.report.additions
    blocks = Reader(file.name, lines, supplies, functions.figures, references).read()
    # Whatever was left out for a fault has its own message.
    if not blocks and supplies.report.additions == remarks_before:
        hint = "write the rules, or delete the file"
        supplies.report.warn("this rulesheet is empty", Place(file.name, 1), hint, code="empty-rulesheet")
    blocks = _with_title(blocks, title, Place(file.name, 1))
    if isinstance(blocks[0], Heading):
        references.unlist(blocks[0])
    references.check(supplies.report)
    return Rulesheet(blocks, functions.theme, references, supplies.setter)


def _render(file: File, scope: Scope, supplies: Supplies, functions: Functions) -> Rendered:
    source = decode(file.read(), file.name, supplies.report, code_pages(supplies.game.languages))
    if front := _FRONT_MATTER.match(source):
        hint = "give the title as `# Title`, and colours and fonts with {{ style(…) }}"
        supplies.report.warn("front matter is not read or printed", Place(file.name, 1), hint, code="idle-text")
        source = "\n" * front[0].count("\n") + source[front.end() :]
    source = _HEADING_NAME.sub(r'\1 <a id="\2"></a>', source)
    return render_document(source, file.name, scope, functions.move_to)


def _with_title(blocks: list[Block], title: str, place: Place) -> list[Block]:
    """A rulesheet opens with its own art, or else with a band that holds its first heading or the game's title."""
    first = blocks[0] if blocks else None
    if isinstance(first, Diagram | Illustration):
        return blocks
    if isinstance(first, Heading) and first.level == 1:
        return [first._replace(level=0), *blocks[1:]]
    return [Heading(0, Prose((Span(title),), place), place), *blocks]
