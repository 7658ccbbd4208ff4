"""A game and templates that show the columns of a spreadsheet's sheets."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.base.diagnostics import Report
from cardgen.base.project import GAME_FILE
from cardgen.base.values import printed
from cardgen.graphics.geometry import CARD_SIZES
from cardgen.new.palette import PLAIN, Emblem, emblems
from cardgen.new.plan import Plan, SourceFlags, safe_stem, unused
from cardgen.new.rendering import marks, rendered
from cardgen.new.spreadsheet.deck import Deck
from cardgen.new.spreadsheet.fields import name_fields, reading_of
from cardgen.new.spreadsheet.fitting import Fit, fits, report_fit, rows_at
from cardgen.new.spreadsheet.languages import language_of
from cardgen.new.spreadsheet.pictures import NearbyPictures
from cardgen.new.spreadsheet.reading import Spreadsheet
from cardgen.new.spreadsheet.roles import PICTURE_ROLES, UNPRINTED_ROLES

_ROWS_FOR_LANGUAGE = 200


def spreadsheet_plans(spreadsheets: list[Spreadsheet], game: str, title: str, flags: SourceFlags) -> Iterator[Plan]:
    """Plans with more and more room for text. The caller takes the first that fits."""
    plan, nearby = Plan(game), NearbyPictures(spreadsheets[0].path, flags.pictures)
    plan.add_pictures(marks())
    decks = _decks(spreadsheets, nearby)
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
    steps = {deck: fits(deck, readings[deck], flags.size) for deck in decks}
    chosen = {deck: next(steps[deck]) for deck in decks}
    while True:
        trial = _trial(plan, chosen, values, flags)
        yield trial
        too_long = {deck: rows for deck in decks if (rows := rows_at(trial.too_long, deck, plan.origins))}
        if not too_long:
            return
        try:
            chosen |= {deck: steps[deck].send(rows) for deck, rows in too_long.items()}
        except StopIteration:
            return


def _decks(spreadsheets: list[Spreadsheet], nearby: NearbyPictures) -> list[Deck]:
    decks: list[Deck] = []
    is_alone = len(spreadsheets) == 1
    for spreadsheet in spreadsheets:
        stem = "cards" if is_alone else safe_stem(spreadsheet.sheet, "cards").lower().replace(" ", "-")
        taken = [name for deck in decks for name in (deck.name, f"{deck.name}-long")]
        decks.append(Deck(spreadsheet, unused(stem, taken), is_alone, nearby))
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


def _trial(plan: Plan, chosen: dict[Deck, Fit], shared: dict[str, object], flags: SourceFlags) -> Plan:
    """The plan, with the game file and the templates for these fits."""
    trial = replace(plan, files=dict(plan.files), assumptions=list(plan.assumptions), report=Report())
    trial.report.extend(plan.report.diagnostics)
    trial.files[GAME_FILE] = rendered("spreadsheet/cards.yaml.jinja", fits=chosen, **shared)
    # Several decks are told apart by their colours.
    own_emblems = emblems([deck.name for deck in chosen]) if len(chosen) > 1 else {}
    for deck, fit in chosen.items():
        values = shared | deck.arrangement | {"fit": fit, "plain": own_emblems.get(deck.name, PLAIN)}
        look = "token" if fit.is_token else shared["theme"]
        answer = next(iter(deck.of["back"]), None)
        trial.files[f"templates/{deck.front}.yaml"] = rendered(f"spreadsheet/{look}.yaml.jinja", **values)
        trial.files[f"templates/{deck.back}.yaml"] = rendered(
            "back.yaml.jinja", column=answer, label=deck.label, roomy=not fit.is_token, **values
        )
        report_fit(fit, deck, flags.size, trial.report)
    if not flags.size and all(fit.size == CARD_SIZES["standard"] for fit in chosen.values()):
        trial.assumptions.append((f"the cards are {CARD_SIZES['standard']}", "--size gives another size"))
    return trial
