"""Reads pre-cut papers: cardgen's own, and those in a project's data/papers.yaml."""

from functools import cache
from pathlib import Path

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report, located
from cardgen.base.project import File, Project
from cardgen.graphics.geometry import PAPER_SIZES, Box, Size, parse_length, parse_size
from cardgen.read.nodes import Mapping, Node
from cardgen.read.yaml_reader import check_format, read_yaml
from cardgen.sheets.papers import Paper, paper_key

_KEYS = ("name", "aliases", "sheet", "slot", "grid", "first", "gap", "slots")
_SLACK_MM = 0.01


def precut_papers(project: Project | None) -> dict[str, Paper]:
    """By name and by alias, each name before its aliases."""
    file = project and project.find("data", "papers.yaml")
    return _built_in() | (_read(file) if file else {})


@cache
def _built_in() -> dict[str, Paper]:
    return _read(File(Path(__file__).with_name("papers.yaml"), "papers.yaml"))


def _read(file: File) -> dict[str, Paper]:
    report, papers = Report(), {}
    root = read_yaml(file, report).mapping()
    check_format(root)
    written = root.only(("format", "papers"), "the file of papers", report).section("papers")
    for name, node in written.entries.items():
        with report.catching(written.key_places[name]):
            keys = node.mapping().only(_KEYS, "a paper", report)
            paper = _paper(name, keys)
            aliases = keys.get("aliases")
            other_names = [item.text() for item in aliases.one_or_more()] if aliases else []
            for key in map(paper_key, [name, *other_names]):
                if key in PAPER_SIZES or key in papers:
                    message = f"there is already a paper called `{key}`"
                    raise Problem(message, hint="choose another name", code="duplicate-name")
                papers[key] = paper
    report.raise_errors()
    return papers


def _paper(key: str, node: Mapping) -> Paper:
    sheet = _size(node.require("sheet", "name the whole sheet, as in `sheet: a4`"), PAPER_SIZES)
    slot = _size(node.require("slot", "give the size of one card as it lies on the sheet: [width, height]"), {})
    listed = node.get("slots")
    if listed:
        if others := [name for name in ("grid", "first", "gap") if node.get(name)]:
            message = f"`{others[0]}` has no meaning beside `slots`"
            raise Problem(message, node.key_places[others[0]], "remove one", code="idle-key")
        limits.PRECUT_SLOTS.check(len(listed.items()), listed.place)
        slots = [(Box(*_pair(item), *slot), item.place) for item in listed.items()]
        if not slots:
            raise listed.wrong("a list of [left, top]")
    else:
        grid = node.require("grid", "give [columns, rows], or list each slot's [left, top] under `slots`")
        slots = [(box, grid.place) for box in _grid(grid, node, sheet, slot)]
    for index, (box, place) in enumerate(slots):
        if not Box(0, 0, *sheet).holds(box, _SLACK_MM):
            hint = f"the sheet is {sheet}; positions are in mm from its top left corner"
            raise Problem(f"slot {index + 1} lies outside the sheet", place, hint, code="bad-value")
        # The slots of a grid cannot overlap.
        for earlier, (other, _) in enumerate(slots[:index] if listed else ()):
            if box.overlaps(other, _SLACK_MM):
                message = f"slot {index + 1} overlaps slot {earlier + 1}"
                raise Problem(message, place, f"each slot is {slot}", code="bad-value")
    name = node.entries["name"].text() if node.get("name") else key
    return Paper(name, sheet, tuple(sorted((box for box, _ in slots), key=lambda box: (box.y, box.x))))


def _grid(grid: Node, node: Mapping, sheet: Size, slot: Size) -> list[Box]:
    if len(grid.one_or_more()) != 2:
        raise grid.wrong("[columns, rows]")
    columns, rows = (item.whole_number(least=1) for item in grid.items())
    limits.PRECUT_SLOTS.check(columns * rows, grid.place)
    gap = node.get("gap")
    across, down = _pair(gap, may_be_one=True) if gap else (0, 0)
    step = Size(slot.width + across, slot.height + down)
    centred = (sheet.width - columns * step.width + across) / 2, (sheet.height - rows * step.height + down) / 2
    x, y = _pair(node.entries["first"]) if node.get("first") else centred
    return [Box(x + c * step.width, y + r * step.height, *slot) for r in range(rows) for c in range(columns)]


def _size(node: Node, names: dict[str, Size]) -> Size:
    with located(node.place):
        return parse_size(node.value(), names)


def _pair(node: Node, may_be_one: bool = False) -> tuple[float, float]:
    items = node.one_or_more()
    if len(items) not in ((1, 2) if may_be_one else (2,)):
        raise node.wrong("two lengths: [across, down]")
    with located(node.place):
        across, down = (parse_length(item.text()) for item in (items[0], items[-1]))
    if min(across, down) < 0:
        raise node.wrong("lengths of 0 or more")
    return across, down
