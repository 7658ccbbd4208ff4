"""A game and templates that show the columns of a spreadsheet's sheets."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cardgen.base.diagnostics import Place, Report
from cardgen.base.project import GAME_FILE
from cardgen.graphics.geometry import Size
from cardgen.new.deck import PICTURE_ROLES, Deck
from cardgen.new.fitting import Fit, fits, report_fit
from cardgen.new.palette import PLAIN, Emblem, emblems
from cardgen.new.plan import Plan, marks, rendered, safe_stem, unused
from cardgen.new.sizes import written_size
from cardgen.new.spreadsheet import Spreadsheet
from cardgen.new.spreadsheet_pictures import NearbyPictures
from cardgen.new.symbols import add_icons
from cardgen.read.spreadsheet import Row


def spreadsheet_plans(
    spreadsheets: list[Spreadsheet], game: str, title: str, size: Size | None, theme: str, pictures: Path | None
) -> Iterator[Plan]:
    """Plans with more and more room for text. The caller takes the first that fits."""
    nearby = NearbyPictures(spreadsheets[0].path, pictures)
    decks = _decks(spreadsheets, nearby)
    languages = _languages(decks)
    plan = Plan(game, dict(marks()))
    for deck in decks:
        deck.add_to(plan, languages)
    texts = (text for deck in decks for column in deck.printed_columns for text in column.all_texts)
    values = {
        "game": game,
        "title": title,
        "languages": languages,
        "theme": theme,
        "tables": _color_tables(decks),
        "icons": add_icons(texts, nearby, plan),
        "written_size": written_size,
    }
    language = f"language (guessed: {languages[0]})" if len(languages) == 1 else f"languages ({', '.join(languages)})"
    plan.guide = [
        *((f"data/{name}", "the cards: change this copy from now on") for name in {s.name: s for s in spreadsheets}),
        (GAME_FILE, f"their size, colours, checks and {language}"),
        ("templates/*.yaml", "their look"),
    ]
    # Several decks are told apart by their colours.
    own = emblems([deck.name for deck in decks]) if len(decks) > 1 else {}
    steps = {deck: fits(deck, size) for deck in decks}
    chosen = {deck: next(steps[deck]) for deck in decks}
    while True:
        trial = replace(plan, files=dict(plan.files), report=Report())
        trial.report.extend(plan.report.diagnostics)
        trial.files[GAME_FILE] = rendered("spreadsheet/cards.yaml.jinja", fits=chosen, **values)
        for deck, fit in chosen.items():
            trial.files |= _templates(deck, fit, own.get(deck.name, PLAIN), values)
            report_fit(fit, deck, size, trial.report)
        yield trial
        long = {deck: rows for deck in decks if (rows := _rows_at(trial.too_long, deck))}
        try:
            chosen |= {deck: steps[deck].send(rows) for deck, rows in long.items()}
        except StopIteration:
            return
        if not long:
            return


def _decks(spreadsheets: list[Spreadsheet], nearby: NearbyPictures) -> list[Deck]:
    decks: list[Deck] = []
    is_alone = len(spreadsheets) == 1
    for spreadsheet in spreadsheets:
        stem = "cards" if is_alone else safe_stem(spreadsheet.sheet, "cards").lower().replace(" ", "-")
        taken = [name for deck in decks for name in (deck.name, f"{deck.name}-long")]
        decks.append(Deck(spreadsheet, unused(stem, taken), is_alone, nearby))
    _separate_fields(decks)
    return decks


def _separate_fields(decks: list[Deck]) -> None:
    """Ids and tables belong to the whole game, so one sheet's columns must not get in the way of another's."""
    ids = [text for deck in decks for column in deck.of["id"] for text in column.texts]
    taken = {column.name for deck in decks for column in deck.fields}
    kinds = {deck.kind.name for deck in decks if deck.kind}
    seen = set(kinds)
    pictures = {c.name for deck in decks for c in deck.columns if c.role in PICTURE_ROLES}
    for deck in decks if len(decks) > 1 else ():
        for column in deck.fields:
            if column.role == "id" and len(set(ids)) < len(ids):
                column.role = "footer"
                column.name = unused("number", kinds | pictures | {c.name for c in deck.fields}, "_")
            elif column is not deck.kind and column.name in kinds | pictures:
                if column.name in seen or column.role not in PICTURE_ROLES:
                    column.name = unused(column.name, taken, "_")
                    taken.add(column.name)
                seen.add(column.name)


def _languages(decks: list[Deck]) -> list[str]:
    """Sheets with no translations are in one language, whatever was guessed for each."""
    translated = [deck for deck in decks if len(deck.languages) > 1]
    guessed = sorted(decks, key=lambda deck: deck.languages == ["en"])[:1]
    return list(dict.fromkeys(lang for deck in translated or guessed for lang in deck.languages))


def _color_tables(decks: list[Deck]) -> dict[str, dict[str, Emblem]]:
    kinds: dict[str, list[str]] = {}
    for deck in decks:
        if deck.kind:
            kinds.setdefault(deck.kind.name, []).extend(deck.kind.keys)
    return {name: emblems(keys) for name, keys in kinds.items()}


def _templates(deck: Deck, fit: Fit, plain: Emblem, shared: dict[str, object]) -> dict[str, str]:
    values = shared | deck.arrangement | {"fit": fit, "plain": plain}
    look = "token" if fit.is_token else shared["theme"]
    back = next(iter(deck.of["back"]), None)
    return {
        f"templates/{deck.front}.yaml": rendered(f"spreadsheet/{look}.yaml.jinja", **values),
        f"templates/{deck.back}.yaml": rendered(
            "back.yaml.jinja", column=back, label=deck.label, roomy=not fit.is_token, **values
        ),
    }


def _rows_at(places: list[Place], deck: Deck) -> tuple[Row, ...]:
    sheet = deck.spreadsheet
    own = {place._replace(file="") for place in places if place.file == f"data/{sheet.name}"}
    if sheet.is_rewritten:
        lines = {place.line for place in own}
        return tuple(row for line, row in enumerate(sheet.table.rows, 2) if line in lines)
    return tuple(row for row in deck.rows if row.place._replace(file="") in own)
