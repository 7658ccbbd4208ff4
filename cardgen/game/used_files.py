"""Finds the templates and rulesheets that a game uses, from its text alone: no card need have been made."""

import fnmatch
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.project import File, Project
from cardgen.expressions import is_dynamic, is_formula
from cardgen.game.loading import Loading
from cardgen.game.model import Game
from cardgen.read.decoding import code_pages, decode
from cardgen.read.nodes import Mapping, Node, Scalar
from cardgen.read.suffixes import YAML_SUFFIXES
from cardgen.read.yaml_reader import read_project_yaml

_KEYS_THAT_NAME_A_TEMPLATE = ("use", "front", "back")
_QUOTED = r"""["']([^"'\n]+)["']"""


class UsedFiles(NamedTuple):
    """A file that cannot be read is left out here. Its own reader reports why."""

    templates: dict[str, Mapping]
    rulesheets: list[str]


def used_files(loading: Loading) -> UsedFiles:
    """A template may be chosen by an option or a field, so any text that could name one counts."""
    rulesheets = list(_rulesheets(loading))
    search = _Search(loading)
    for table in loading.spreadsheets():
        for side in ("front", "back"):
            if side in table.fields:
                search.follow(list(dict.fromkeys(str(row.values.get(side)) for row in table.rows)))
    search.follow(list(search.mentions(loading.node)))
    search.follow([quote for text in rulesheets for quote in re.findall(_QUOTED, text)])
    if search.has_computed_name or rulesheets:
        values = {_letters(value) for value in _values(loading)}
        search.follow([name for name in search.known if _letters(name) in values])
    return UsedFiles(search.found, rulesheets)


class _Search:
    def __init__(self, loading: Loading) -> None:
        self._project = loading.project
        files = self._project.names("templates")
        self.known = dict.fromkeys(file.rpartition(".")[0] for file in files if file.endswith(YAML_SUFFIXES))
        self.found: dict[str, Mapping] = {}
        self.has_computed_name = False

    def follow(self, waiting: list[str]) -> None:
        """Find the templates that these texts name, and those that they name in turn."""
        for mention in waiting:
            name = mention.removesuffix(".yaml")
            if name in self.known and name not in self.found:
                with suppress(Problem):
                    if file := self._project.find("templates", f"{name}.yaml", f"{name}.yml"):
                        self.found[name] = read_project_yaml(self._project, file, Report()).mapping()
                        waiting.extend(self.mentions(self.found[name]))

    def mentions(self, node: Node) -> Iterator[str]:
        for key, text in _scalars(node):
            if not is_dynamic(text):
                yield text
                continue
            yield from re.findall(_QUOTED, text)
            if key in _KEYS_THAT_NAME_A_TEMPLATE:
                self.has_computed_name = True
                for pattern in _patterns(text):
                    yield from fnmatch.filter(self.known, pattern)


def _patterns(expression: str) -> list[str]:
    """`frame-*` for both `"frame-{{ kind }}"` and `="frame-" ~ kind`."""
    patterns = [f"{start}*" for start in re.findall(rf"{_QUOTED} *[~+]", expression)]
    patterns += [f"*{end}" for end in re.findall(rf"[~+] *{_QUOTED}", expression)]
    if not is_formula(expression):
        patterns.append(re.sub(r"\{\{.*?\}\}", "*", expression))
    return [pattern for pattern in patterns if pattern.strip("*")]


def find_rulesheet(game: Game, part: str, project: Project) -> File | None:
    """`part` is a language, or `shared`."""
    file = project.find("templates", f"{game.name}/rules.{part}.md")
    # The bundled rulebooks need their referee. A game without one merely has the same name.
    return file if file and (game.referee or file.path.is_relative_to(project.roots[0])) else None


def _rulesheets(loading: Loading) -> Iterator[str]:
    for part in ("shared", *loading.game.languages):
        with suppress(Problem):
            if file := find_rulesheet(loading.game, part, loading.project):
                yield decode(file.read(), file.name, Report(), code_pages(loading.game.languages))


def _scalars(node: Node, key: str = "") -> Iterator[tuple[str, str]]:
    """Each text, with the key that it stands under."""
    if isinstance(node, Scalar):
        yield key, node.source
    elif isinstance(node, Mapping):
        for own_key, child in node.entries.items():
            yield from _scalars(child, own_key)
    else:
        for child in node.items():
            yield from _scalars(child, key)


def _values(loading: Loading) -> set[str]:
    """Every text that a card's field might hold."""
    values = {text for _, text in _scalars(loading.node)}
    for rows in loading.node.section("tables").entries.values():
        if isinstance(rows, Mapping):
            values.update(rows.entries)
    for table in loading.spreadsheets():
        values.update(value for row in table.rows for value in row.values.values() if isinstance(value, str))
    return values


def _letters(text: str) -> str:
    """An expression may well make `dark-spell` of `Dark Spell`."""
    return re.sub(r"[\W_]+", "", text.lower())
