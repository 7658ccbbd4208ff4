"""Reads data/cards.yaml into games."""

from collections.abc import Mapping as Settings
from collections.abc import Sequence
from pathlib import Path

from cardgen.diagnostics import Place, Problem, Report, listing, suggest
from cardgen.game.cards import Finisher
from cardgen.game.check_reader import read_checks
from cardgen.game.entries import Draft, Expander
from cardgen.game.fields import LANGUAGE_CODE, computed, read_value
from cardgen.game.model import Component, FontFamily, Game, Named, TuckBox
from cardgen.game.options import read_option
from cardgen.game.scope import Scopes
from cardgen.geometry import CARD_SIZES, parse_length, parse_size
from cardgen.output import is_safe_name
from cardgen.project import GAME_FILE, Project, is_project
from cardgen.source.nodes import Mapping, Node, plain_key
from cardgen.source.yaml_reader import check_format, read_project_yaml
from cardgen.values import Value

FILE_KEYS = ("format", "games")
GAME_KEYS = (
    *("title", "languages", "about", "options", "tables", "icons", "fonts"),
    *("components", "extras", "checks", "formats", "box", "print", "referee"),
)
COMPONENT_KEYS = ("size", "file", "safe")
FONT_STYLES = ("regular", "bold", "italic", "bold_italic")
FONT_KEYS = (*FONT_STYLES, "weight", "bold_weight", "face")
BOX_PANELS = ("front", "back", "side", "top")
BOX_KEYS = ("holds", *BOX_PANELS)

_DEFAULT_SAFE_MM = 3.0
_TAKEN_FILES = ("rules", "rules-booklet", "playtest")


def load_games(
    project: Project, report: Report, names: Sequence[str] = (), settings: Settings[str, Value] | None = None
) -> list[Game]:
    """The named games, or all. Faults go to `report`; a game whose cards cannot be told is left out."""
    settings = settings or {}
    file = project.find("data", "cards.yaml")
    if file is None:
        raise Problem("the game file is missing", Place(GAME_FILE), "restore it, or start anew with `cardgen new`")
    root = read_project_yaml(project, file, report).mapping()
    check_format(root)
    root = root.only(FILE_KEYS, "the game file", report)
    written = root.section("games")
    if not written.entries:
        raise Problem("the file holds no game", root.place, "add `games:` with a game under it")
    for name in names:
        if name not in written.entries:
            place = None if project.is_bundled else written.place
            raise Problem(f"unknown game `{name}`", place, _game_hint(name, list(written.entries)))
    _check_file_names(written.key_places, "a game", report)
    games, options = [], set[str]()
    for name in dict.fromkeys(names or written.entries):
        with report.catching(written.key_places[name]):
            node = written.entries[name].mapping().only(GAME_KEYS, "a game", report)
            options |= node.section("options").entries.keys()
            games.append(_GameReader(name, written.key_places[name], node, project, report).read(settings))
    for name in settings:
        if name not in options:
            report.error(f"--set names an unknown option `{name}`", None, suggest(name, sorted(options)))
    return games


def _game_hint(name: str, games: Sequence[str]) -> str:
    """A folder or a file is often given where a game belongs."""
    suffix = Path(name).suffix.lower()
    if name and is_project(Path(name)):
        return f"that is a project's folder: write -C {name}"
    if suffix in (".csv", ".tsv", ".xlsx", ".xls", ".ods"):
        return f"make a game of a spreadsheet with `cardgen new DIR --from {name}`; a deck list goes after --deck"
    if suffix in (".txt", ".dek", ".ydk"):
        return f"a deck list goes after --deck; the game is one of: {listing(games)}"
    if suffix in (".yaml", ".yml"):
        return f"give -C the folder that holds {GAME_FILE}"
    return suggest(name, games)


def check_languages(languages: Sequence[str], games: Sequence[Game], report: Report) -> None:
    known = list(dict.fromkeys(lang for game in games for lang in game.languages))
    for lang in languages if games else ():
        if lang not in known:
            names = listing(game.name for game in games)
            report.error(f"no language `{lang}` in {names}", games[0].place, f"choose from: {listing(known)}")


def _check_file_names(names: dict[str, Place], what: str, report: Report) -> None:
    seen: dict[str, str] = {}
    for name, place in names.items():
        if not is_safe_name(name):
            report.error(f"`{name}` cannot name {what}", place, "it names a file too: use letters, digits, - and _")
        elif seen.setdefault(name.casefold(), name) != name:
            report.error(f"`{name}` and `{seen[name.casefold()]}` differ only in case", place, "rename one")


class _GameReader:
    def __init__(self, name: str, place: Place, node: Mapping, project: Project, report: Report) -> None:
        self._node, self._project, self._report = node, project, report
        self._game = Game(name, place, name, _languages(node.get("languages")))

    def read(self, settings: Settings[str, Value]) -> Game:
        game, node, report = self._game, self._node, self._report
        game.options = {n: read_option(n, o, settings) for n, o in node.section("options").entries.items()}
        self._read_values()
        for token, picture in node.section("icons").entries.items():
            if not token.strip():
                raise Problem("an icon's token cannot be blank", picture.place, "use something like <fire>")
            game.icons[token] = _named(picture)
        game.fonts = {name: self._font(font) for name, font in node.section("fonts").entries.items()}
        game.print = {
            k: (v.value(), node.section("print").key_places[k]) for k, v in node.section("print").entries.items()
        }
        game.referee = _named(referee) if (referee := node.get("referee")) else None
        self._read_components()
        if box := node.get("box"):
            with report.catching(box.place):
                game.box = self._box(box.mapping().only(BOX_KEYS, "`box`", report))
        self._check_files()
        if checks := node.get("checks"):
            game.checks = read_checks(checks, game, report)
        game.formats = {n: read_checks(rules, game, report) for n, rules in node.section("formats").entries.items()}
        return game

    def _read_values(self) -> None:
        """Title, `about` and tables; they may be computed from the options."""
        game, node = self._game, self._node
        options = {name: option.value for name, option in game.options.items()}
        scopes = {lang: {"options": options, "lang": lang} for lang in game.languages}

        def value(child: Node) -> Value:
            with self._report.catching(child.place):
                return computed(read_value(child, game.languages), scopes)
            return ""

        if title := node.get("title"):
            for text in title.entries.values() if isinstance(title, Mapping) else [title]:
                text.text()
            game.title = value(title) or game.name
            if type(game.title) is dict:
                raise Problem("the title is not in the game's languages", title.place, "list them in `languages`")
        game.about = {name: value(child) for name, child in node.section("about").entries.items()}
        for name, table in node.section("tables").entries.items():
            if isinstance(table, Mapping):
                rows = {key: row.mapping().entries for key, row in table.entries.items()}
            else:
                rows = {key.text(): {} for key in table.items()}
            game.tables[name] = {plain_key(k): {c: value(v) for c, v in row.items()} for k, row in rows.items()}

    def _font(self, node: Node) -> FontFamily:
        if not isinstance(node, Mapping):
            return FontFamily({"regular": _named(node)})
        node = node.only(FONT_KEYS, "a font", self._report)
        node.require("regular", "name the font's file, under assets/")
        numbers = {k: node.entries[k].whole_number() for k in ("weight", "bold_weight", "face") if k in node.entries}
        return FontFamily({s: _named(node.entries[s]) for s in FONT_STYLES if s in node.entries}, **numbers)

    def _read_components(self) -> None:
        game = self._game
        if not self._node.section("components").entries:
            raise Problem("the game has no components", game.place, "add `components:` with cards under it")
        scope = {k: v for k, v in Scopes(game, game.languages[0]).base.items() if k != "components"}
        expander = Expander(game, scope, self._project, self._report)
        drafts: list[tuple[Component, list[Draft]]] = []
        for section, target in (("components", game.components), ("extras", game.extras)):
            written = self._node.section(section)
            for name, child in written.entries.items():
                node, place = child.mapping(), written.key_places[name]
                if name in game.components:
                    raise Problem(f"`{name}` is both a component and an extra", place, "rename one")
                target[name] = self._component(name, place, node, "cards" if target is game.components else name)
                entry = Mapping(
                    place, {k: v for k, v in node.entries.items() if k not in COMPONENT_KEYS}, node.key_places
                )
                self._check_spelling(entry)
                drafts.append((target[name], expander.expand(entry, Draft(place))))
        # Only now are all field names known.
        finisher = Finisher(game, self._report)
        for component, found in drafts:
            for draft in found:
                finisher.add(draft, component)
        finisher.name_the_rest()

    def _check_spelling(self, component: Mapping) -> None:
        """Other keys of a component are fields for its cards, so a slip such as `bakc` would pass unseen."""
        structure = {*COMPONENT_KEYS, "id", "count", "each", "cards", "from", "front", "back"}
        for key, place in component.key_places.items():
            for meant in structure - component.key_places.keys() if key not in structure else ():
                if _is_slip(key, meant):
                    hint = f"did you mean `{meant}`? If it is a field, give `{meant}` too, or move it into `cards`"
                    self._report.error(f"unknown key `{key}` in a component", place, hint)

    def _component(self, name: str, place: Place, node: Mapping, default_file: str) -> Component:
        component = Component(name, CARD_SIZES["standard"], default_file, _DEFAULT_SAFE_MM, place)
        options = {"options": {name: option.value for name, option in self._game.options.items()}}
        if size := node.get("size"):
            try:
                component.size = parse_size(computed(read_value(size, ()), {"": options}), CARD_SIZES)
            except Problem as problem:
                raise problem.at(size.place) from None
        if safe := node.get("safe"):
            with self._report.catching(safe.place):
                component.safe = parse_length(safe.text())
                if not 0 <= component.safe < min(component.size) / 2:
                    raise safe.wrong("a margin that leaves some of the card")
        component.safe = min(max(component.safe, 0), min(component.size) * 0.45)
        if file := node.get("file"):
            component.file, component.file_place = file.text().removesuffix(".pdf"), file.place
        return component

    def _box(self, node: Mapping) -> TuckBox:
        components = self._game.components
        first = next(iter(components.values()))
        holds = [name for name, other in components.items() if (other.size, other.file) == (first.size, first.file)]
        if listed := node.get("holds"):
            holds = list(dict.fromkeys(item.text() for item in listed.one_or_more()))
            for name in holds or [""]:
                if name not in components:
                    raise Problem(f"unknown component `{name}`", listed.place, suggest(name, components))
        return TuckBox(tuple(holds), {p: _named(node.entries[p]) for p in BOX_PANELS if p in node.entries}, node.place)

    def _check_files(self) -> None:
        files = {c.file: c.file_place or c.place for c in self._game.printed_components}
        _check_file_names(files, "a PDF", self._report)
        taken = {*_TAKEN_FILES, *(["box"] if self._game.box else [])}
        taken |= {f"{file.casefold()}{end}" for file in files for end in ("-backs", "-selection", "-selection-backs")}
        for file, place in files.items():
            if file.casefold() in taken:
                self._report.error(f"cardgen writes another file called {file}.pdf", place, "choose another `file`")


def _is_slip(typed: str, meant: str) -> bool:
    """Whether two words differ only by case, an added or dropped s, or two swapped letters."""
    swaps = {meant[:i] + meant[i + 1] + meant[i] + meant[i + 2 :] for i in range(len(meant) - 1)}
    return typed.lower() in {meant, f"{meant}s", meant.removesuffix("s"), *swaps} - {"form"}


def _named(node: Node) -> Named:
    return Named(node.text(), node.place)


def _languages(node: Node | None) -> tuple[str, ...]:
    items = node.one_or_more() if node else []
    for item in items:
        if not LANGUAGE_CODE.fullmatch(item.text()) or not is_safe_name(item.text()):
            raise item.wrong("a language code", "write codes such as [en, ja]")
    return tuple(dict.fromkeys(item.text() for item in items)) or ("en",)
