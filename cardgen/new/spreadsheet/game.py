"""A game and templates that show the columns of a spreadsheet's sheets."""

from cardgen.base.project import GAME_FILE
from cardgen.base.values import printed
from cardgen.graphics.geometry import CARD_SIZES
from cardgen.new.palette import PLAIN, Emblem, emblems
from cardgen.new.plan import Plan, SourceFlags, safe_stem, unused
from cardgen.new.rendering import marks, rendered
from cardgen.new.spreadsheet.deck import Deck
from cardgen.new.spreadsheet.fields import name_fields, reading_of
from cardgen.new.spreadsheet.fitting import Fit
from cardgen.new.spreadsheet.languages import language_of
from cardgen.new.spreadsheet.pictures import NearbyPictures
from cardgen.new.spreadsheet.reading import Spreadsheet
from cardgen.new.spreadsheet.roles import PICTURE_ROLES, UNPRINTED_ROLES

_ROWS_FOR_LANGUAGE = 200


def spreadsheet_plan(spreadsheets: list[Spreadsheet], game: str, title: str, flags: SourceFlags) -> Plan:
    plan, nearby = Plan(game, may_run_on=True), NearbyPictures(spreadsheets[0].path, flags.pictures)
    plan.add_pictures(marks())
    decks = _decks(spreadsheets, nearby)
    fit = Fit(flags.size or CARD_SIZES["standard"])
    for deck in decks:
        deck.leave_out_codes_without_room(0 if fit.is_token else fit.size.height)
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
        "theme": flags.theme or "light",
        "readings": readings,
        "color_tables": _color_tables(decks),
        "picture_tables": [art for deck in decks for art in deck.art.values() if art.table],
        "icons": nearby.copy_icons(texts, plan),
        "unprinted": list(dict.fromkeys(name for reading in readings.values() for name in reading.unprinted)),
    }
    plan.guide = [
        (f"data/{spreadsheets[0].name}", "the cards: change this copy from now on"),
        (GAME_FILE, "their size, colours, checks and language"),
        ("templates/*.yaml", "their look"),
    ]
    _add_design(plan, decks, fit, values)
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


def _add_design(plan: Plan, decks: list[Deck], fit: Fit, shared: dict[str, object]) -> None:
    """The game file and the templates."""
    plan.files[GAME_FILE] = rendered("spreadsheet/cards.yaml.jinja", decks=decks, fit=fit, **shared)
    # Several decks are told apart by their colours.
    own_emblems = emblems([deck.name for deck in decks]) if len(decks) > 1 else {}
    look = "token" if fit.is_token else shared["theme"]
    for deck in decks:
        values = shared | deck.arrangement | {"fit": fit, "plain": own_emblems.get(deck.name, PLAIN)}
        answer = next(iter(deck.of["back"]), None)
        plan.files[f"templates/{deck.front}.yaml"] = rendered(f"spreadsheet/{look}.yaml.jinja", **values)
        plan.files[f"templates/{deck.back}.yaml"] = rendered(
            "back.yaml.jinja", column=answer, label=deck.label, roomy=not fit.is_token, **values
        )
