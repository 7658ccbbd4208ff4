"""YAML read from parser events, because `safe_load` loses places and guesses types (`no`, `010`, `1:30`)."""

import re
from collections.abc import Callable
from typing import Any

import yaml

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.base.patterns import lazy
from cardgen.base.project import File, Project
from cardgen.base.setting import Reader, Setting
from cardgen.read.decoding import decode
from cardgen.read.nodes import ODD_SPACE, QUOTE_IT, Mapping, Node, Scalar, Sequence
from cardgen.read.yaml_slips import syntax_problem

# PyYAML is sometimes installed without its parser in C.
_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

FORMAT = 1
FORMAT_KEY = Setting(Reader({"type": "integer", "minimum": 1, "maximum": FORMAT}), "The file format.", 1)
_CONTROL = lazy("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_KEY_WITH_A_VALUE = lazy(r":[\xa0\u3000]| \{[^}]*$")


def read_yaml(file: File, report: Report) -> Node:
    return parse_yaml(decode(file.read(), file.name, report), file.name, report)


def read_project_yaml(project: Project, file: File, report: Report) -> Node:
    """As `read_yaml`, but a file is parsed only once."""
    problems = Report()
    try:
        node, problems = project.parsed(file, "yaml", lambda: (read_yaml(file, problems), problems))
    finally:
        report.extend(problems.diagnostics)
    return node


def parse_yaml(text: str, name: str, report: Report) -> Node:
    return YamlReader(text, name).read(report)


def is_merge_key(key: Node) -> bool:
    return isinstance(key, Scalar) and key.source == "<<" and not key.quoted


def check_format(root: Mapping) -> None:
    """Checked before anything else, since a newer file would give misleading errors."""
    node = root.get("format")
    if node and node.whole_number(least=1) > FORMAT:
        message = f"this file has format {node.text()}, and this cardgen reads formats up to {FORMAT}"
        raise Problem(message, node.place, "upgrade cardgen", code="newer-format")


class YamlReader:
    """For one reading of one text."""

    def __init__(self, text: str, name: str) -> None:
        self.text, self._lines, self._name = text, text.split("\n"), name
        self._report = Report()
        # Each with how many values it holds and how deep it is, which count again wherever it is used.
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0
        self._deepest = 0

    def read(self, report: Report) -> Node:
        """The text's one document. Errors that leave the structure readable go to `report`; others are raised."""
        if bad := _CONTROL.search(self.text):
            place = Place(self._name, self.text.count("\n", 0, bad.start()) + 1)
            hint = "delete it, or type the line again"
            raise Problem(f"control character U+{ord(bad[0]):04X}", place, hint, code="not-text")
        self._next, is_valid = self._events(), True
        try:
            return self._document()
        except yaml.MarkedYAMLError as error:
            is_valid = False
            raise syntax_problem(error, self._lines, self._name) from None
        except (yaml.YAMLError, UnicodeError) as error:
            hint = "look for an odd character or escape"
            raise Problem(f"not valid YAML: {error}", Place(self._name, 1), hint, code="bad-syntax") from None
        finally:
            # After a slip in the syntax, a warning about how a value was read would blame a line that is right.
            report.extend(d for d in self._report.diagnostics if is_valid or d.severity == "error")

    def _events(self) -> Callable[[], Any]:
        """What gives the parser's next event."""
        return _Parser(self.text).get_event

    def _document(self) -> Node:
        self._next()
        root: Node = Scalar(Place(self._name, 1), "")
        while not isinstance(self._next(), yaml.StreamEndEvent):
            node = self._node(self._next(), 1)
            self._next()
            if not node.is_null and not root.is_null:
                hint = "remove the `---` line above"
                raise Problem("a second YAML document starts here", node.place, hint, code="bad-syntax")
            root = root if node.is_null else node
        return root

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark
        place = Place(self._name, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place, depth)
        values_before, deepest_before = self._values, self._deepest
        self._deepest = 0
        self._count(1, depth, place)
        tag = getattr(event, "tag", None)
        if tag and not tag.startswith("tag:yaml.org"):
            self._report.error(f"`{tag}` is read as a YAML tag", place, QUOTE_IT, code="bad-syntax")
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            limits.TEXT_LENGTH.check(len(event.value), place)
            node = Scalar(place, event.value, bool(event.style) or tag == "tag:yaml.org,2002:str")
            if not event.style:
                # Reading on with what was meant spares a second error, about a key with no value.
                if meant := self._check_comment(event, place):
                    node = Scalar(place, meant, True)
                self._check_plain_text(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Sequence(place)
            while not isinstance(child := self._next(), yaml.SequenceEndEvent):
                node.children.append(self._node(child, depth + 1))
        else:
            node = self._mapping(place, depth, bool(getattr(event, "flow_style", False)))
        if event.anchor:
            self._anchors[event.anchor] = (node, self._values - values_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        limits.YAML_VALUES.check(self._values, place)
        limits.NESTING.check(depth, place)

    def _alias(self, anchor: str, place: Place, depth: int) -> Node:
        if anchor not in self._anchors:
            hint = f"{QUOTE_IT} if it is text"
            raise Problem(f"no anchor `&{anchor}` is complete before this", place, hint, code="unknown-name")
        node, values, height = self._anchors[anchor]
        self._count(values, depth + height, place)
        return node

    def _check_comment(self, event: yaml.ScalarEvent, place: Place) -> str:
        """`fill: #fff` and `text: Draw #3` lose their ends to a comment. Gives the value, if all of it was lost."""
        end = event.end_mark
        rest = self._lines[end.line][end.column : end.column + 40] if end and end.line < len(self._lines) else ""
        if "#" not in rest:
            return ""
        if not event.value and (lost := re.match(r"\s*(#[^\s#]+)", rest)):
            hint = f'put it in quotes: "{lost[1]}"'
            self._report.error(f"`{lost[1]}` is read as a comment", place, hint, code="bad-syntax")
            return lost[1]
        if lost := re.match(r"\s+(#(?:\d\S*|[0-9a-fA-F]{6}\b))", rest):
            hint = f"{QUOTE_IT}, or put a space after # if it is a comment"
            message = f"`{lost[1]}` is read as a comment and cut from the value"
            self._report.error(message, place, hint, code="bad-syntax")
        return ""

    def _check_plain_text(self, event: yaml.ScalarEvent, place: Place) -> None:
        """Some slips leave valid YAML, in which a list or a key has become part of a text."""
        text, end = event.value, event.end_mark
        for number in range(place.line, end.line + 1 if end else 0):
            if swallowed := re.match(r"\s*(- \S+|\w+:[\xa0\u3000])", self._lines[number]):
                message = f"`{swallowed[1].strip()[:30]}` is read as more of the text on line {place.line}"
                hint = f"line it up with the other items, or {QUOTE_IT}" if "- " in swallowed[1] else ODD_SPACE
                start = Place(self._name, number + 1, swallowed.start(1) + 1)
                self._report.warn(message, start, hint, code="doubtful-syntax")
                return
        if re.fullmatch(r"[^\[]*,[^\[]*\]", text):
            hint = f"add the opening `[`, or {QUOTE_IT}"
            self._report.warn("this is read as one text, not as a list", place, hint, code="doubtful-syntax")
        elif re.fullmatch(r'[^"]*[^"\d¼-¾]"', text):
            hint = "add the opening quote; to print it, put the whole value in single quotes"
            message = "the quote at the end of this text has no partner, and is printed"
            self._report.warn(message, place, hint, code="doubtful-syntax")

    def _mapping(self, place: Place, depth: int, flow: bool) -> Mapping:
        mapping = Mapping(place)
        merged: list[Node] = []
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            key, value = self._node(event, depth + 1), self._node(self._next(), depth + 1)
            if not isinstance(key, Scalar):
                hint = f"{QUOTE_IT} when it holds {{{{"
                raise Problem("this is read as a mapping, not as text", place, hint, code="bad-syntax")
            if is_merge_key(key):
                merged += value.one_or_more()
            elif self._is_valid_entry(key, value, mapping, flow):
                mapping.entries[key.source], mapping.key_places[key.source] = value, key.place
        for other in (node.mapping() for node in merged):
            mapping.entries = other.entries | mapping.entries
            mapping.key_places = other.key_places | mapping.key_places
        return mapping

    def _is_valid_entry(self, key: Scalar, value: Node, mapping: Mapping, flow: bool) -> bool:
        name = key.source
        if name in mapping.entries:
            hint = f"it is also on line {mapping.key_places[name].line}; keep one, or start a new item with `- `"
            self._report.error(f"`{name}` is given twice", key.place, hint, code="duplicate-key")
        elif name != name.strip() and not key.quoted:
            message = "a full-width or no-break space beside a key"
            self._report.error(message, key.place, "use ordinary spaces", code="bad-syntax")
        elif flow and isinstance(value, Scalar) and not value.source and not value.quoted:
            hint = "write `:` and a space before its value; inside { }, a comma ends the value unless it is in quotes"
            self._report.error(f"`{name}` is read as a key with no value", key.place, hint, code="bad-syntax")
        else:
            if not key.quoted and (slip := _KEY_WITH_A_VALUE.search(name)):
                hint = ODD_SPACE if slip[0][0] == ":" else f"write a colon after `{name[: slip.start()]}`"
                self._report.warn(f"`{name[:40]}` is read as one key", key.place, hint, code="doubtful-syntax")
            return True
        return False
