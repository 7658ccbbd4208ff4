"""A loaded game: plain data, with options applied and every entry expanded into cards."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base.diagnostics import Place
from cardgen.base.values import Fields, Value
from cardgen.expressions import Expression
from cardgen.graphics.geometry import Size
from cardgen.graphics.outline import Outline
from cardgen.read.sheet_address import SheetAddress
from cardgen.read.spreadsheet import Row, Table
from cardgen.text.font_family import FontFamily
from cardgen.text.style import TextStyle

if TYPE_CHECKING:
    # It needs Jinja, which is slow to import.
    from cardgen.translation.translator import Translator


class Named(NamedTuple):
    """The name of a file, with the place that names it."""

    name: str
    place: Place


@dataclass(slots=True)
class Draft:
    """A card before its values are computed. `id`, `count`, `front` and `back` are still among the values."""

    place: Place
    values: Fields = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    cells: tuple[Table, Row] | None = None

    def place_of(self, name: str) -> Place:
        if self.cells and name in self.cells[1].values:
            return self.cells[0].place(self.cells[1], name)
        return self.places.get(name, self.place)


@dataclass(slots=True, eq=False)
class Card:
    """One design. A translated field holds `Translations`; a field named after a table holds the plain key."""

    id: str
    component: str
    count: int
    fields: Fields
    front: Named
    back: Named | None
    place: Place
    # Where each field is written, for `preview --edit`.
    draft: Draft | None = field(default=None, repr=False)
    # A card whose text runs on is printed as several, which `Faces.parts` makes: the number of one, and that card.
    part: int = 1
    part_of: "Card | None" = field(default=None, repr=False)

    @property
    def whole(self) -> "Card":
        return self.part_of or self

    def __reduce__(self) -> tuple[Callable[..., "Card"], tuple[object, ...]]:
        """Without the draft, which would bring its whole spreadsheet to workers that edit nothing."""
        return _card, (self.id, self.component, self.count, self.fields, self.front, self.back, *self.place)


def _card(id: str, component: str, count: int, fields: Fields, front: Named, back: Named | None, *place: Value) -> Card:
    """A named tuple is slow to pickle, so the place comes in its parts."""
    return Card(id, component, count, fields, front, back, Place._make(place))


@dataclass(eq=False)
class Component:
    name: str
    outline: Outline
    file: str
    safe: float
    place: Place
    cards: list[Card] = field(default_factory=list)
    file_place: Place | None = None
    # For `preview --edit`: its cards together with those that have 0 copies, as they are written.
    listed: list[Card] = field(default_factory=list)

    @property
    def size(self) -> Size:
        return self.outline.size

    @property
    def copies(self) -> int:
        return sum(card.count for card in self.cards)


class Option(NamedTuple):
    default: Value
    choices: tuple[Value, ...]
    value: Value


@dataclass(frozen=True)
class Check:
    """A rule about a set of copies. A bound is a number, an Expression, or a mapping of those by group."""

    place: Place
    components: tuple[str, ...] = ()
    zones: tuple[str, ...] = ()
    where: Expression | None = None
    per: tuple[str, ...] = ()
    groups: Mapping[str, list[Value]] = field(default_factory=dict)
    sum: str | None = None
    bounds: Mapping[str, Value] = field(default_factory=dict)
    every: Expression | None = None
    expect: Mapping[Value, Fields] = field(default_factory=dict)
    message: Mapping[str, Expression] | None = None


class GameBox(NamedTuple):
    """`panels` names a template for each of front, back, side and top that has one."""

    kind: str
    holds: tuple[str, ...]
    holds_rules: bool
    panels: Mapping[str, Named]
    place: Place


class Pull(NamedTuple):
    address: SheetAddress
    place: Place


@dataclass(eq=False)
class Game:
    name: str
    place: Place
    title: Value
    languages: tuple[str, ...]
    options: dict[str, Option] = field(default_factory=dict)
    # Free values, seen by templates as `game.NAME`.
    about: Fields = field(default_factory=dict)
    tables: dict[str, dict[Value, Fields]] = field(default_factory=dict)
    icons: dict[str, Named] = field(default_factory=dict)
    # By language, and then by name in lower case.
    styles: dict[str, dict[str, TextStyle]] = field(default_factory=dict)
    fonts: dict[str, FontFamily] = field(default_factory=dict)
    components: dict[str, Component] = field(default_factory=dict)
    # Printed with the game, but not among its cards: a score pad, say.
    extras: dict[str, Component] = field(default_factory=dict)
    # Every field that any entry or spreadsheet names, in order of appearance.
    field_names: dict[str, None] = field(default_factory=dict)
    checks: list[Check] = field(default_factory=list)
    formats: dict[str, list[Check]] = field(default_factory=dict)
    # By a file's name without .pdf.
    file_titles: Fields = field(default_factory=dict)
    box: GameBox | None = None
    print: dict[str, tuple[Value, Place]] = field(default_factory=dict)
    referee: Named | None = None
    # Files under data/ that `cardgen pull` downloads.
    pull: dict[str, Pull] = field(default_factory=dict)
    # Patterns for the columns that are not meant to be printed.
    unprinted: tuple[str, ...] = ()
    # Texts whose translations are meant to differ from them in a number, an icon or a tag.
    checked: tuple[str, ...] = ()
    # Only if a language comes from a translator's sheet. Such a language need not be listed in the game file.
    translator: "Translator | None" = None
    unlisted_languages: tuple[str, ...] = ()
    # Those that this run is for. Empty means all.
    wanted_languages: tuple[str, ...] = ()

    def may_lack(self, lang: str) -> bool:
        """Whether this run can do without a text in that language. Ids and checks always need the first."""
        return bool(self.wanted_languages) and lang not in (*self.wanted_languages, self.languages[0])

    @property
    def option_values(self) -> Fields:
        return {name: option.value for name, option in self.options.items()}

    @property
    def written_languages(self) -> tuple[str, ...]:
        """Those that the game's own files must hold."""
        return self.translator.written if self.translator else self.languages

    @property
    def readable_fields(self) -> list[str]:
        """All that an expression can read of a card."""
        return ["id", "component", "count", *self.field_names]

    @property
    def cards(self) -> Iterator[Card]:
        for component in self.components.values():
            yield from component.cards

    @property
    def printed_components(self) -> list[Component]:
        return [*self.components.values(), *self.extras.values()]

    @property
    def boxed(self) -> list[Component]:
        """What the box holds."""
        return [self.component(name) for name in self.box.holds] if self.box else []

    @property
    def files(self) -> dict[str, list[Component]]:
        """The components of each PDF, by its name without .pdf."""
        files: dict[str, list[Component]] = {}
        for component in self.printed_components:
            files.setdefault(component.file, []).append(component)
        return files

    @cached_property
    def by_id(self) -> dict[str, Card]:
        return {card.id: card for component in self.printed_components for card in component.cards}

    @cached_property
    def listed(self) -> dict[str, Card]:
        """As `by_id`, with the cards that have 0 copies."""
        return {card.id: card for component in self.printed_components for card in component.listed}

    def component(self, name: str) -> Component:
        """Be it one of the components or an extra."""
        return self.components.get(name) or self.extras[name]

    def component_of(self, card: Card) -> Component:
        return self.component(card.component)
