"""A game and templates that show the columns of a spreadsheet's sheets."""

from pathlib import PurePosixPath

from cardgen.base.project import GAME_FILE
from cardgen.base.values import printed
from cardgen.graphics.frame import Drawing
from cardgen.graphics.geometry import CARD_SIZES, Size
from cardgen.new.palette import Emblem, emblems
from cardgen.new.plan import Plan, SourceFlags, safe_stem, unused
from cardgen.new.rendering import marks, rendered
from cardgen.new.spreadsheet.deck import Deck
from cardgen.new.spreadsheet.fields import name_fields, reading_of
from cardgen.new.spreadsheet.fitting import Fit, fit_of
from cardgen.new.spreadsheet.languages import language_of
from cardgen.new.spreadsheet.pictures import NearbyPictures
from cardgen.new.spreadsheet.reading import Spreadsheet
from cardgen.new.spreadsheet.roles import PICTURE_ROLES, UNPRINTED_ROLES
from cardgen.new.themes import Cover, box_template, cover_of

_ROWS_FOR_LANGUAGE = 200
# A deck within these gets its box at once: it is worth one, and the box fits a home printer's paper.
_BOXED_COPIES, _LARGEST_BOXED_MM = range(20, 121), 90
# 200 dpi, below which a picture gets a warning.
_PIXELS_IN_A_MM = 8
_MOST_SWATCHES = 5


def spreadsheet_plan(spreadsheets: list[Spreadsheet], game: str, title: str, flags: SourceFlags) -> Plan:
    plan, nearby = Plan(game, may_run_on=True), NearbyPictures(spreadsheets[0].path, flags.pictures)
    plan.add_pictures(marks())
    decks = _decks(spreadsheets, nearby)
    size = flags.size or CARD_SIZES["standard"]
    for deck in decks:
        deck.leave_out_what_lacks_room(size.width, 0 if Fit(size).is_token else size.height)
    languages = _languages(decks, flags.lang, plan)
    for deck in decks:
        _copy_source(deck, nearby, plan)
        deck.report(plan)
    readings = {deck: reading_of(deck, languages, plan.report) for deck in decks}
    texts = (text for deck in decks for column in deck.printed_columns for text in column.all_texts)
    values: dict[str, object] = {
        "game": game,
        "title": title,
        "languages": languages,
        "readings": readings,
        "picture_tables": [art for deck in decks for art in deck.art.values() if art.table],
        "icons": nearby.copy_icons(texts, plan),
        "unprinted": list(dict.fromkeys(name for reading in readings.values() for name in reading.unprinted)),
    }
    plan.guide = [
        (f"data/{spreadsheets[0].name}", "the cards: change this copy from now on"),
        (GAME_FILE, "their size, colours, checks and language"),
        ("templates/*.yaml", "their look"),
    ]
    _add_design(plan, decks, size, cover_of(title, flags.theme or "light", languages[0], size), values)
    if not flags.size:
        plan.assumptions.append((f"the cards are {CARD_SIZES['standard']}", "--size gives another size"))
    return plan


def _decks(spreadsheets: list[Spreadsheet], nearby: NearbyPictures) -> list[Deck]:
    decks: list[Deck] = []
    is_alone = len(spreadsheets) == 1
    for spreadsheet in spreadsheets:
        stem = "cards" if is_alone else safe_stem(spreadsheet.sheet, "cards").lower().replace(" ", "-")
        decks.append(Deck(spreadsheet, unused(stem, [deck.name for deck in decks]), is_alone, nearby))
    name_fields(decks)
    return decks


def _languages(decks: list[Deck], given: str | None, plan: Plan) -> list[str]:
    """That of the columns whose headers name none, and then those that the headers name."""
    columns = [column for deck in decks for column in deck.printed_columns]
    used = [column for deck in decks for column in deck.columns if column.role not in UNPRINTED_ROLES]
    translated = [column for column in used if len(column.variants) > 1]
    named = [lang for column in translated for lang in column.variants if lang]
    originals = [column.variants[""] for column in translated or columns if "" in column.variants]
    first = given
    if not first and (originals or not named):
        cells = [printed(value) for variant in originals for value in variant.values[:_ROWS_FOR_LANGUAGE]]
        first = language_of("".join([*(variant.header for variant in originals), *cells]))
        plan.assumptions.append((f"the language is {first}, by its script", "--lang names another"))
    return list(dict.fromkeys([first, *named] if first else named))


def _copy_source(deck: Deck, nearby: NearbyPictures, plan: Plan) -> None:
    for name, (origin, data) in deck.spreadsheet.files.items():
        plan.files[f"data/{name}"] = data
        plan.origins[f"data/{name}"] = origin
    for column in deck.fields:
        if column.role in PICTURE_ROLES:
            deck.art[column] = nearby.copy(column, deck.spreadsheet, plan)


def _color_tables(decks: list[Deck]) -> dict[str, dict[str, Emblem]]:
    kinds: dict[str, list[str]] = {}
    for deck in decks:
        if deck.kind:
            kinds.setdefault(deck.kind.name, []).extend(deck.kind.keys)
    return {name: emblems(keys) for name, keys in kinds.items()}


def _add_design(plan: Plan, decks: list[Deck], size: Size, cover: Cover, shared: dict[str, object]) -> None:
    """The game file and the templates."""
    is_token, tables = Fit(size).is_token, _color_tables(decks)
    copies = sum(deck.copies for deck in decks)
    is_boxed = not is_token and max(size) <= _LARGEST_BOXED_MM and copies in _BOXED_COPIES
    values = shared | {"decks": decks, "fit": Fit(size), "is_boxed": is_boxed, "color_tables": tables}
    plan.files[GAME_FILE] = rendered("spreadsheet/cards.yaml.jinja", **values)
    # Several decks are told apart by their colours.
    own_emblems = emblems([deck.name for deck in decks]) if len(decks) > 1 else {}
    look = "party" if is_token else cover.theme.name
    for deck in decks:
        picture = "" if is_token else _add_cover_picture(deck, size, plan)
        own = cover._replace(swatches=_swatches(deck, tables), cover_picture=picture)
        if deck is decks[0] and not is_token:
            plan.files["templates/box.yaml"] = box_template(own, deck.name)
        own = own._replace(plain=own_emblems.get(deck.name, cover.plain))
        values = shared | deck.arrangement | own._asdict() | {"fit": fit_of(deck, size)}
        answer = next(iter(deck.of["back"]), None)
        plan.files[f"templates/{deck.front}.yaml"] = rendered(f"spreadsheet/{look}.yaml.jinja", **values)
        plan.files[f"templates/{deck.back}.yaml"] = rendered(
            "back.yaml.jinja", column=answer, roomy=not is_token, **values
        )


def _swatches(deck: Deck, tables: dict[str, dict[str, Emblem]]) -> tuple[Emblem, ...]:
    return tuple(tables[deck.kind.name].values())[:_MOST_SWATCHES] if deck.kind else ()


def _add_cover_picture(deck: Deck, size: Size, plan: Plan) -> str:
    """A copy of the first picture that is sharp on a back or a box. It lies beside it, so an SVG's links hold."""
    least = Size((size.width + 4) * _PIXELS_IN_A_MM, (size.height + 4) * 0.52 * _PIXELS_IN_A_MM)
    arts = [deck.art[column] for column in deck.of["picture"] if not deck.art[column].fit.has_icons]
    for file, picture in (each for art in arts for each in art.pictures.items()):
        copy = str(PurePosixPath(file).with_stem(f"{deck.name}-cover"))
        added = {f"assets/{copy}": plan.files[f"assets/{file}"]}
        is_sharp = isinstance(picture, Drawing) or (picture.width >= least.width and picture.height >= least.height)
        if is_sharp and plan.has_room_for(added):
            plan.add_pictures(added)
            return copy
    return ""
