"""Reads template files. Whatever does not depend on a card is checked and converted here, once."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from cardgen.base import limits
from cardgen.base.diagnostics import Hints, Place, Problem, Report, listing, suggest
from cardgen.base.project import Lookup, Project
from cardgen.base.setting import Setting
from cardgen.base.values import Translations, Value
from cardgen.expressions import Expression
from cardgen.game.fields import expressions_in, read_game_value
from cardgen.game.model import Game
from cardgen.game.scope import RESERVED_NAMES
from cardgen.layout.idle_keys import check_layer, check_names
from cardgen.layout.kinds import KINDS
from cardgen.layout.model import LEFT_OUT, Layer, Reads, Template, Written
from cardgen.layout.properties import layer_list, named_values
from cardgen.layout.source import Source
from cardgen.read.decoding import decode
from cardgen.read.nodes import Mapping, Node
from cardgen.read.suffixes import YAML_SUFFIXES
from cardgen.read.yaml_reader import FORMAT_KEY, check_format, read_project_yaml

TEMPLATE_KEYS = {
    "format": FORMAT_KEY,
    "layers": Setting(layer_list, "The layers; later ones paint on top."),
    "defaults": Setting(named_values, "Values for names that the card leaves empty, or that a `use` does not pass."),
    "with": Setting(named_values, "Named values for the layers; each sees those before it."),
}
# The key that is likely meant by a word which a layer does not have.
_OTHER_WORDS = {
    "size": "font_size",
    "colour": "color",
    "color": "fill",
    "background": "fill",
    "if": "when",
    "path": "d",
}


class Templates:
    """A game's templates, each read on first use."""

    def __init__(self, project: Project, source: Source) -> None:
        self._project, self._game, self._compiled = project, source.game, source.templates
        self._reading: list[str] = []
        self._hints = Hints("check its spelling")

    def get(self, name: str) -> Template:
        if name in self._reading:
            message = f"templates use each other: {listing([*self._reading, name])}"
            raise Problem(message, hint="remove one `use`", code="circular")
        if name not in self._compiled:
            limits.NESTING.check(len(self._reading) * 2)
            self._reading.append(name)
            lookups: set[Lookup] = set()
            try:
                with self._project.noting(lookups):
                    self._compiled[name] = self._read(name), lookups
            except Problem as problem:
                self._compiled[name] = problem, lookups
            finally:
                self._reading.pop()
        found, lookups = self._compiled[name]
        self._project.note(lookups)
        if isinstance(found, Problem):
            raise Problem.of(found.diagnostics)
        return found

    def may_continue(self, template: Template) -> bool:
        """Whether its text may run on. If it chooses a template card by card, that may be any."""
        return template.reads.continues or (not template.reads.complete and self._any_may_continue)

    @cached_property
    def _any_may_continue(self) -> bool:
        # A face depends on the templates that it uses, and not on these lookups.
        project = self._project.view()
        for name in project.names("templates"):
            with suppress(Problem):
                file = project.find("templates", name) if name.endswith(YAML_SUFFIXES) else None
                if file and "continues" in decode(file.read(), file.name, Report()):
                    return True
        return False

    def _near(self, stem: str) -> str:
        names = self._project.names("templates")
        return suggest(stem, [name.rpartition(".")[0] for name in names if name.endswith(YAML_SUFFIXES)])

    def _read(self, name: str) -> Template:
        stem, report = name.removesuffix(".yaml"), Report()
        file = self._project.find("templates", f"{stem}.yaml", f"{stem}.yml")
        if file is None:
            hint = self._hints.search(self._near, stem)
            raise Problem(f"template `{name}` not found under templates/", hint=hint, code="file-missing")
        try:
            root = read_project_yaml(self._project, file, report).mapping()
            check_format(root)
            if translator := self._game.translator:
                root = translator.template(stem, root, report)
            is_own = file.path == self._project.root / file.name
            return _Compiler(self.get, self._game, is_own, report).template(root)
        except Problem as problem:
            raise Problem.of(report.diagnostics + problem.diagnostics) from None


class _Compiler:
    """Compiles one file. `is_own` says whether it is the project's own, rather than a bundled one."""

    def __init__(self, get_template: Callable[[str], Template], game: Game, is_own: bool, report: Report) -> None:
        self._get_template, self._game, self._is_own, self._report = get_template, game, is_own, report

    def template(self, root: Mapping) -> Template:
        root = root.only(TEMPLATE_KEYS, "a template", self._report)
        layers = self._layers(root.require("layers", "start the file with `layers:` and list them under it"))
        defaults, bindings = self._bindings(root.section("defaults")), self._bindings(root.section("with"))
        inner = _reads_with(bindings, [layer.reads for layer in layers])
        inner.add(_reads_of(defaults))
        if not self._report.failed:
            check_names(root.section("defaults"), inner, self._is_own, "this template", self._report)
        # A name that has a default need not be in the scope.
        names = {name: None if name in defaults else needed_by for name, needed_by in inner.names.items()}
        if layers:
            layers[0].lowest = True
        return Template(layers, defaults, bindings, replace(inner, names=names), self._is_own, self._report.diagnostics)

    def _used(self, name: str) -> Template:
        template = self._get_template(name)
        self._report.extend(template.diagnostics)
        return template

    def _layers(self, node: Node, parent: str = "") -> list[Layer]:
        layers = []
        for item in node.items():
            with self._report.catching(item.place):
                if layer := self._layer(_named(item.mapping()), parent):
                    layers.append(layer)
        return layers

    def _written(self, node: Node) -> Written:
        value = read_game_value(node, self._game, self._report)
        return Written(value, node.place, tuple(_reads(value).names))

    def _bindings(self, node: Mapping) -> dict[str, Written]:
        for name, place in node.key_places.items():
            if name in RESERVED_NAMES:
                raise Problem(f"`{name}` is a reserved name", place, "choose another", code="duplicate-name")
        return {name: self._written(child) for name, child in node.entries.items()}

    def _layer(self, node: Mapping, parent: str) -> Layer | None:
        """None if the key that names its kind cannot be read. The error is then in the report."""
        layer = Layer(_kind(node), node.place)
        kind, keys_read = KINDS[layer.kind], set()
        for key, child in node.entries.items():
            with self._report.catching(child.place):
                if key not in kind.keys:
                    raise _unknown_key(key, layer.kind, node.key_places[key])
                if parent and key in ("box", "at"):
                    hint = "size it with `width`, `height` or `grow`, or nudge it with `offset`"
                    raise Problem(
                        f"`{key}` has no meaning inside a stack or row", node.key_places[key], hint, code="idle-key"
                    )
                self._read_key(layer, key, child, node.key_places[key])
                keys_read.add(key)
        if layer.kind not in keys_read and kind.keys[layer.kind].reader is not layer_list:
            return None
        inner = _reads_with({}, [child.reads for child in layer.children])
        inner.continues |= layer.has("continues")
        inner.add(_reads_of(layer.varying))
        inner.add(kind.further_reads(layer, self._used))
        if len(keys_read) == len(node.entries):
            check_layer(kind, layer, node, parent, self._report)
            if "use" in layer.fixed and not self._report.failed:
                self._check_passed(layer, node, inner)
        body = _reads_with(layer.bindings, [inner])
        body.add(_reads(layer.when))
        layer.reads.add(body, {*layer.each, "loop"} if layer.each else None)
        layer.reads.add(_reads_of(layer.each))
        return layer

    def _check_passed(self, layer: Layer, node: Mapping, inner: Reads) -> None:
        reads, name = _reads_of(layer.bindings), layer.fixed["use"]
        reads.add(inner)
        is_own = self._is_own and self._get_template(name).is_own
        check_names(node.section("with"), reads, is_own, f"the template `{name}`", self._report)

    def _read_key(self, layer: Layer, key: str, node: Node, place: Place) -> None:
        kind = KINDS[layer.kind]
        reader = kind.keys[key].reader
        if reader is layer_list:
            layer.children = self._layers(node, layer.kind if kind.places_children else "")
        elif key == "when":
            layer.when = Expression.condition(node.text(), node.place)
        elif key == "with":
            layer.bindings = self._bindings(node.mapping())
        elif key == "each":
            layer.each = self._bindings(node) if isinstance(node, Mapping) else {"item": self._written(node)}
        elif key != "name":
            written = self._written(node)
            if node.is_null:
                raise Problem(f"`{key}` has no value", place, "give it one, or remove the line", code="missing-key")
            kind.check_written(key, node, written.value)
            if _varies(written.value):
                written.read = partial(_read_computed, reader.read, key, key == layer.kind)
                layer.varying[key] = written
            else:
                layer.fixed[key] = reader.read(written.value)


def _read_computed(read: Callable[[Value], Value], key: str, names_the_kind: bool, value: Value) -> Value:
    """An empty field leaves a key at its default. An empty fill or stroke is none."""
    if not names_the_kind and (value is None or (isinstance(value, str) and not value)):
        return None if key in ("fill", "stroke") else LEFT_OUT
    return read(value)


def _named(node: Mapping) -> Mapping:
    """The places in a layer carry its `name`, so that every message about it has the name."""
    if "name" not in node.entries:
        return node
    name = " ".join(node.entries["name"].text().split())
    entries = {key: replace(child, place=child.place._replace(label=name)) for key, child in node.entries.items()}
    key_places = {key: place._replace(label=name) for key, place in node.key_places.items()}
    return Mapping(node.place._replace(label=name), entries, key_places)


def _kind(node: Mapping) -> str:
    kinds = [key for key in node.entries if key in KINDS]
    if len(kinds) > 1:
        raise Problem(
            f"one layer is both `{kinds[0]}` and `{kinds[1]}`",
            node.key_places[kinds[1]],
            "start each layer with `- `",
            code="bad-value",
        )
    if not kinds:
        first = next((key for key in node.entries if key != "name"), "")
        raise Problem(f"unknown kind of layer `{first}`", node.place, suggest(first, KINDS), code="unknown-key")
    return kinds[0]


def _unknown_key(key: str, kind: str, place: Place) -> Problem:
    known = [name for name, setting in KINDS[kind].keys.items() if setting.reader is not layer_list]
    meant = _OTHER_WORDS.get(key, key)
    return Problem(
        f"unknown key `{key}` in a `{kind}` layer",
        place,
        suggest(meant if meant in known else key, known),
        code="unknown-key",
    )


def _varies(value: Value) -> bool:
    if isinstance(value, Expression | Translations):
        return True
    if isinstance(value, dict):
        return any(map(_varies, value.values()))
    return isinstance(value, list) and any(map(_varies, value))


def _reads(value: Value) -> Reads:
    reads = Reads()
    for expression in expressions_in(value):
        for name in sorted(expression.names):
            reads.add(Reads({name: expression if name in expression.required else None}))
    return reads


def _reads_of(values: dict[str, Written]) -> Reads:
    return _reads([written.value for written in values.values()])


def _reads_with(bindings: dict[str, Written], inside: list[Reads]) -> Reads:
    """Each binding sees those before it, and what lies `inside` sees them all."""
    reads, bound = Reads(), set[str]()
    for name, written in bindings.items():
        reads.add(_reads(written.value), bound)
        bound.add(name)
    for inner in inside:
        reads.add(inner, bound)
    return reads
