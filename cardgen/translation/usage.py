"""Finds the templates that a game uses, and which of its values they print or compare.

Values are followed by name alone, whichever card, table or template holds them. That may offer a text too many,
which costs a translator little.
"""

import fnmatch
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress

from jinja2.nodes import Const, Keyword, Name, Template

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.project import Project
from cardgen.expressions.roles import Part, parts
from cardgen.expressions.sandbox import EVALUATION_ERRORS, sandbox
from cardgen.game.model import Game
from cardgen.game.names import NAME_FIELDS
from cardgen.game.rulesheet_files import find_rulesheet
from cardgen.read import nodes
from cardgen.read.decoding import decode
from cardgen.read.suffixes import YAML_SUFFIXES
from cardgen.read.yaml_reader import read_project_yaml
from cardgen.translation.printing import parts_of
from cardgen.translation.walking import Slot, game_slots, is_translated, template_slots

_CONDITIONS = ("when", "where", "every", "min", "max", "total")


class Usage:
    """`printed` names reach a text. `exact` ones are compared or name a file, so their own value must not change."""

    def __init__(self, game: Game, node: nodes.Mapping, project: Project) -> None:
        self._game = game
        self.printed: set[str] = set(NAME_FIELDS)
        self.exact: set[str] = set(game.tables)
        # Languages in which the game's own files have some text: as a column `name.de`, or as `{de: …}`.
        self.inline_languages = {name.rpartition(".")[2] for name in game.field_names if "." in name}
        # For each name, the names that its value is made of.
        self._made_of: dict[str, set[str]] = defaultdict(set)
        rulesheets = list(rulesheets_of(game, project))
        self.templates = templates_of(game, node, rulesheets, project)
        for text in rulesheets:
            with suppress(*EVALUATION_ERRORS):
                self._read_rulesheet(sandbox(document=True).parse(text))
        game_slots(node, self._read)
        for name, template in self.templates.items():
            template_slots(template, name, self._read)
        self.printed, self.exact = _closure(self.printed, self._made_of), _closure(self.exact, self._made_of)
        made_into = defaultdict(set)
        for whole, names in self._made_of.items():
            for name in names:
                made_into[name].add(whole)
        # These may hold a value that is translated only as it is printed.
        self.late = _closure(self.printed & self.exact, made_into)

    def _read_rulesheet(self, tree: Template) -> None:
        # A bare name is the rulesheet's own variable. It is no field to print, but may hold one that is compared.
        self._add((p for p in parts(tree) if p.role == "compared" or not isinstance(p.node, Name)), self.printed.add)
        for argument in tree.find_all(Keyword):
            if argument.key == "where" and isinstance(argument.value, Const):
                self._add(parts_of(f"={argument.value.value}", "tested"), self.exact.add)

    def _read(self, node: nodes.Node, slot: Slot) -> nodes.Node:
        if is_translated(node, self._game.languages[0]):
            self.inline_languages.update(node.mapping().entries)
        for scalar, names in _scalars(node, slot.names, self._game.languages[0]):
            if slot.kind == "setting" and names[0] in _CONDITIONS:
                source = scalar.source if "{{" in scalar.source else "=" + scalar.source.removeprefix("=")
                self._add(parts_of(source, "tested"), self.exact.add)
            elif slot.kind == "setting" and names[0] == "per":
                self.exact |= {scalar.source} - {*NAME_FIELDS}
            elif slot.kind in ("setting", "text", "message"):
                self._add(parts_of(scalar.source), self.exact.add if slot.kind == "setting" else self.printed.add)
            elif slot.kind != "expected":
                for name in names:
                    self._add(parts_of(scalar.source), self._made_of[name].add)
        return node

    def _add(self, found: Iterable[Part], to_result: Callable[[str], None]) -> None:
        for part in found:
            if part.name and part.name not in self._game.languages and part.role != "tested":
                (self.exact.add if part.role == "compared" else to_result)(part.name)


def _scalars(node: nodes.Node, names: tuple[str, ...], lang: str) -> Iterator[tuple[nodes.Scalar, tuple[str, ...]]]:
    if isinstance(node, nodes.Scalar):
        yield node, names
    elif isinstance(node, nodes.Mapping):
        for key, child in node.entries.items():
            yield from _scalars(child, names if is_translated(node, lang) else (*names, key), lang)
    else:
        for child in node.items():
            yield from _scalars(child, names, lang)


def _closure(start: Iterable[str], leads_to: Mapping[str, set[str]]) -> set[str]:
    found, waiting = set(start), list(start)
    while waiting:
        new = leads_to.get(waiting.pop(), set()) - found
        found |= new
        waiting += new
    return found


def rulesheets_of(game: Game, project: Project) -> Iterator[str]:
    for part in ("shared", *game.languages):
        with suppress(Problem):
            if file := find_rulesheet(game, part, project):
                yield decode(file.read(), file.name, Report())


def templates_of(game: Game, node: nodes.Node, rulesheets: list[str], project: Project) -> dict[str, nodes.Mapping]:
    """A template may be chosen by an option or a field, so any text that could name one counts."""
    known = dict.fromkeys(n.rpartition(".")[0] for n in project.names("templates") if n.endswith(YAML_SUFFIXES))
    cards = game.by_id.values()
    waiting = [side.name for card in cards for side in (card.front, card.back) if side]
    values = {value.lower() for card in cards for value in card.fields.values() if isinstance(value, str)}
    waiting += [name for name in known if name.lower() in values]
    waiting += [name for text in rulesheets for name in re.findall(r"""["']([^"'\n]+)["']""", text)]
    waiting += _mentions(node, known)
    found: dict[str, nodes.Mapping] = {}
    for mention in waiting:
        name = mention.removesuffix(".yaml")
        if name in known and name not in found:
            with suppress(Problem):
                if file := project.find("templates", f"{name}.yaml", f"{name}.yml"):
                    found[name] = read_project_yaml(project, file, Report()).mapping()
                    waiting += _mentions(found[name], known)
    return found


def _mentions(node: nodes.Node, known: Iterable[str]) -> Iterator[str]:
    for scalar, names in _scalars(node, ("",), ""):
        yield scalar.source
        quotes = [str(getattr(part.node, "value", "")) for part in parts_of(scalar.source) if not part.name]
        yield from quotes
        if names[-1] in ("use", "front", "back"):
            starts = [f"{quote}*" for quote in quotes if re.search(f"{re.escape(quote)}. *[~+]", scalar.source)]
            for pattern in (re.sub(r"\{\{.*?\}\}", "*", scalar.source), *starts):
                yield from fnmatch.filter(known, pattern) if "*" in pattern and pattern.strip("*") else ()
