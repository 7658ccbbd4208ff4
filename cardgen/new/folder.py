"""A deck of ready-made pictures. Each folder that holds some is a component."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Report, listing
from cardgen.base.progress import track
from cardgen.base.project import GAME_FILE
from cardgen.graphics.geometry import Size
from cardgen.new.pairing import leave_out, name_and_count, pair_up
from cardgen.new.pictures import (
    Found,
    files_under,
    folded,
    has_clear_corners,
    is_file_in,
    is_picture_name,
    read_bytes,
    read_with_links,
)
from cardgen.new.plan import Plan, one_line, rendered, safe_stem, unused
from cardgen.new.sizes import guess_size, has_other_shape, is_turned, written_size
from cardgen.pictures.formats import FORMAT_NAMES, SUFFIXES
from cardgen.read.suffixes import SPREADSHEET_SUFFIXES

_CARD_FILES = (*SPREADSHEET_SUFFIXES, ".json")


class _Card(NamedTuple):
    name: str
    copies: int
    picture: str
    back: str


def folder_plan(
    source: Path, game: str, title: str, size: Size | None, bleed: float | None, grid: tuple[int, int] | None = None
) -> Plan:
    """With a `grid`, the pictures are whole sheets, and `source` may be one picture."""
    plan = Plan(game)
    if source.is_dir():
        found = _read(source, plan)
    else:
        found, source = {source: read_with_links(source, source.parent)}, source.parent
    if grid:
        found = _sliced(found, source, grid, size, bleed or 0, plan)
    decks = pair_up(list(found), source, plan.report)
    assets = _copy(found, source, plan)
    components: dict[str, dict[str, object]] = {}
    for folder, pairs in decks.items():
        common = pairs.common
        own_size = size or guess_size([found[front].shape for front in pairs.faces], bleed, folder)
        faces = {front: back or common for front, back in pairs.faces.items()}
        used = {path: found[path].shape for path in [*faces, *faces.values()] if path}
        turned = {path: assets[path] for path, shape in used.items() if is_turned(shape, own_size, bleed or 0)}
        _report_shapes(used, turned, own_size, bleed or 0, plan)
        name = unused(safe_stem(folder.name, "cards") if folder != source else "cards", [*map(folded, components)])
        components[name] = {
            "size": written_size(own_size),
            "sideways": f"[{own_size.height:g}, {own_size.width:g}]",
            "back": common and assets[common],
            "turned": set(turned.values()),
            "cards": [_Card(*_name(front), assets[front], assets[b] if b else "") for front, b in faces.items()],
        }
        how = "" if size else ", guessed from their shape (--size sets it)"
        own = sum(map(bool, pairs.faces.values()))
        backs = [f"{own} with their own backs"] if own else []
        backs += [f"{common.name} is the back" + (" of the others" if own else "")] if common else []
        copies = sum(_name(front)[1] for front in faces)
        counts = [f"{copies} copies, as their names say"] if copies != len(faces) else []
        plan.findings.append((name, "; ".join([f"{len(faces)} at {own_size}{how}", *(backs or ["no back"]), *counts])))
    if not components:
        hint = f"put a {FORMAT_NAMES} of each card in it"
        plan.report.error("the folder holds no picture of a card", Place(str(source)), hint)
        plan.report.raise_errors()
    turning = any(component["turned"] for component in components.values())
    values = {"game": game, "title": title, "components": components, "turning": turning, "bleed": bleed or 0}
    values["corners"] = any(has_clear_corners(f.picture) for f in track(found.values(), "Looking at the corners"))
    plan.files[GAME_FILE] = rendered("pictures/cards.yaml.jinja", **values)
    for side, prefix in (("front", ""), ("back", "back_")):
        plan.files[f"templates/{side}.yaml"] = rendered("pictures/face.yaml.jinja", prefix=prefix, **values)
    plan.guide = [(GAME_FILE, "the cards, their size and their counts"), ("assets/cards/", "copies of the pictures")]
    return plan


def _read(source: Path, plan: Plan) -> dict[Path, Found]:
    """Every picture, except those that are part of an SVG."""
    found, report, others = {}, Report(), []
    for count, path in enumerate(files_under(source)):
        limits.CARDS.check(count, Place(str(source)))
        if not is_picture_name(path.name):
            others.append(path.relative_to(source).as_posix())
        elif not is_file_in(path, source):
            leave_out(path, "it is a link, not a file of the folder", plan.report)
        else:
            with report.catching(Place(str(path))):
                found[path] = read_with_links(path, source)
    report.raise_errors()
    if others:
        message = f"left out, since they are not pictures that can be printed: {listing(others, len(others))}"
        hint = f"a card's file ends in one of {listing(SUFFIXES)}"
        if sheet := next((name for name in others if name.lower().endswith(_CARD_FILES)), None):
            hint = f"if {sheet} holds the cards, start from it: --from {(source / sheet).as_posix()}"
        plan.report.warn(message, Place(str(source)), hint)
    linked = {os.path.realpath(path) for picture in found.values() for path in picture.links.values()}
    if parts := [path for path in found if linked and os.path.realpath(path) in linked]:
        message = f"not cards, since an SVG shows them: {listing(path.name for path in parts)}"
        plan.report.note(message, Place(str(source)))
    return {path: picture for path, picture in found.items() if path not in parts}


def _sliced(
    sheets: dict[Path, Found], source: Path, grid: tuple[int, int], size: Size | None, bleed: float, plan: Plan
) -> dict[Path, Found]:
    """Each sheet's cards, as if they were files beside it: `owls-back.png` gives `owls 1-back.png` and so on."""
    from cardgen.new.grid import slice_sheet

    decks = pair_up(list(sheets), source, plan.report).values()
    commons = {deck.common for deck in decks if deck.common}
    pairs = {front: back for deck in decks for front, back in deck.faces.items()} | dict.fromkeys(sorted(commons))
    cards: dict[Path, Found] = {}
    for front, back in track(pairs.items(), "Slicing"):
        # A picture called `back` is one card, unless it is as large as a sheet.
        if front in commons and sheets[front].shape not in [sheets[o].shape for o in pairs if o not in commons]:
            cards[front] = sheets[front]
            continue
        fronts = slice_sheet(sheets[front].picture, front, grid, size, bleed)
        backs = slice_sheet(sheets[back].picture, back, grid, size, bleed) if back else None
        margins = ", without the margins" if fronts.has_margins else ""
        count = sum(map(bool, fronts.cells))
        plan.findings.append((front.name, f"{count} of {grid[0]} x {grid[1]} cells hold a card{margins}"))
        if back and backs and backs.has_margins:
            plan.findings.append((back.name, "taken for a page to print two-sided, so its rows run from the right"))
        for index, cell in enumerate(fronts.cells):
            if not cell or (front in commons and front.with_suffix(".png") in cards):
                continue
            path = front.with_name(f"{front.stem}.png" if front in commons else f"{front.stem} {index + 1}.png")
            cards[path] = read_bytes(cell, path.name)
            mirrored = index + grid[0] - 1 - 2 * (index % grid[0])
            if backs and (reverse := backs.cells[mirrored if backs.has_margins else index]):
                path = path.with_stem(f"{path.stem}-back")
                cards[path] = read_bytes(reverse, path.name)
        if front in commons and len(set(filter(None, fronts.cells))) > 1:
            hint = "to give each card its own back, name the sheets like owls.png and owls-back.png"
            plan.report.warn("its first card is the back of all", Place(str(front)), hint)
    return cards


def _copy(found: dict[Path, Found], source: Path, plan: Plan) -> dict[Path, str]:
    assets, taken = {}, set[str]()
    for path, picture in found.items():
        parts = (safe_stem(part, "card") for part in path.relative_to(source).with_suffix("").parts)
        stem = unused("/".join(("cards", *parts)), taken)
        taken.add(stem.casefold())
        assets[path] = picture.place_near(stem + path.suffix.lower(), plan.files)
        plan.files |= picture.files_at(assets[path])
    return assets


def _name(path: Path) -> tuple[str, int]:
    name, count = name_and_count(path)
    return one_line(name), count


def _report_shapes(shapes: dict[Path, Size], turned: Collection[Path], size: Size, bleed: float, plan: Plan) -> None:
    if turned:
        hint = "to turn one the other way, give it `turn: -90`"
        plan.report.note(f"turned to fit the card: {listing(path.name for path in turned)}", None, hint)
    if odd := [path.name for path in shapes if path not in turned and has_other_shape(shapes[path], size, bleed)]:
        hint = "they print whole, with white beside them; crop them, or put them in a folder of their own"
        plan.report.warn(f"not the shape of a {size} card: {listing(odd)}", None, hint)
