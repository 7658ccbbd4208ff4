"""JSON as located values. `json.loads` loses places and hides repeated keys, so it reads only the scalars."""

import json
import re

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem
from cardgen.base.values import printed
from cardgen.read.decoding import composed
from cardgen.read.nodes import Mapping, Node, Scalar, Sequence

# Files that are edited by hand have comments.
_SPACE = re.compile(r"(?:\s++|//[^\n]*+|/\*(?s:.*?)\*/)*+")
_NOT_TEXT = re.compile("[\0-\x08\x0c\x0e-\x1f\ud800-\udfff]")
_HINTS = {
    "“”‘’": 'use straight quotes ("), not curly ones',
    "'": 'JSON needs double quotes ("), not single ones',
    "：，、": "this is a full-width character; use the ordinary one",
}


def parse_json(text: str, name: str) -> Node:
    """Values that follow one another, as in JSON Lines, are a list. Comments and a last comma are allowed."""
    parser = _Parser(text, name)
    values = [parser.value(1)]
    while parser.peek():
        if parser.peek() not in ("{", "["):
            raise parser.invalid("this follows the end of the data", "look for a bracket that closes too early")
        values.append(parser.value(1))
    return values[0] if len(values) == 1 else Sequence(values[0].place, values)


class _Parser:
    def __init__(self, text: str, name: str) -> None:
        self._text, self._name = text, name
        self._at = self._values = 0
        self._line, self._line_start, self._counted = 1, 0, 0
        self._decode = json.JSONDecoder(strict=False, parse_int=_number, parse_float=_number).raw_decode

    def peek(self) -> str:
        """The next character that is not space, or nothing at the end."""
        found = self._text[self._at : self._at + 1]
        if found != "/" and not found.isspace():
            return found
        space = _SPACE.match(self._text, self._at)
        assert space
        self._at = space.end()
        return self._text[self._at : self._at + 1]

    def invalid(self, reason: str, hint: str) -> Problem:
        found = self.peek()
        hint = next((better for marks, better in _HINTS.items() if found and found in marks), hint)
        return Problem(f"not valid JSON: {reason}", self._place(), hint)

    def value(self, depth: int) -> Node:
        first, place = self.peek(), self._place()
        self._values += 1
        limits.YAML_VALUES.check(self._values, place)
        limits.NESTING.check(depth, place)
        if first not in ("[", "{"):
            return self._scalar(place)
        self._at += 1
        node = Sequence(place) if first == "[" else Mapping(place)
        end = "]" if first == "[" else "}"
        while self.peek() != end:
            if not self.peek():
                raise Problem(f"not valid JSON: this `{first}` is never closed", place, f"add the missing `{end}`")
            if isinstance(node, Sequence):
                node.children.append(self.value(depth + 1))
            else:
                self._entry(node, depth + 1)
            if self.peek() == ",":
                self._at += 1
            elif self.peek() not in (end, ""):
                hint = 'add the comma before this, or write \\" for a quote inside a text'
                raise self.invalid(f"expected `,` or `{end}`", hint)
        self._at += 1
        return node

    def _entry(self, mapping: Mapping, depth: int) -> None:
        if self.peek() != '"':
            raise self.invalid("expected a key", 'write each key in double quotes, as in {"name": "Owl"}')
        key = self._scalar(self._place())
        if key.source in mapping.entries:
            hint = f"it is also on line {mapping.key_places[key.source].line}; keep one"
            raise Problem(f"`{key.source}` is given twice", key.place, hint)
        if self.peek() != ":":
            raise self.invalid("expected `:`", "put a colon between a key and its value")
        self._at += 1
        mapping.entries[key.source], mapping.key_places[key.source] = self.value(depth), key.place

    def _scalar(self, place: Place) -> Scalar:
        is_text = self.peek() == '"'
        try:
            value, self._at = self._decode(self._text, self._at)
        except json.JSONDecodeError as error:
            self._at = error.pos
            if is_text:
                hint = 'end the text with ", and write \\\\ for a backslash'
                raise self.invalid(error.msg.lower().removesuffix(" at").removesuffix(" starting"), hint) from None
            raise self.invalid("expected a value", "put text in double quotes") from None
        if not isinstance(value, str):
            # Data tools write NaN for a blank.
            return Scalar(place, json.dumps(value).replace("NaN", "null"))
        limits.TEXT_LENGTH.check(len(value), place)
        if odd := _NOT_TEXT.search(value):
            what = "the control character" if odd[0] < " " else "half of a character,"
            raise Problem(f"this text holds {what} U+{ord(odd[0]):04X}", place, "type it again; a backslash is \\\\")
        return Scalar(place, composed(value.replace("\r\n", "\n")), is_text)

    def _place(self) -> Place:
        if lines := self._text.count("\n", self._counted, self._at):
            self._line += lines
            self._line_start = self._text.rindex("\n", self._counted, self._at) + 1
        self._counted = self._at
        return Place(self._name, self._line, self._at - self._line_start + 1)


def _number(text: str) -> str:
    """3.0 is 3. A long whole number is an id, and keeps its digits."""
    return text if text.lstrip("-").isdigit() else printed(float(text))
