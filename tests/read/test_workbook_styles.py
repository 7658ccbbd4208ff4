"""What a sheet shows beside its values: styled words, merged headings and pasted pictures."""

import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from support.spreadsheets import cards, floating, links, ods, ods_cell, read, xls, xlsx

from cardgen.base.diagnostics import Problem
from cardgen.read.workbook.pasted import pasted_pictures

RUNS = "<r><t xml:space='preserve'>Draw </t></r><r><rPr><strike/></rPr><t>3</t></r>"
RUNS += "<r><rPr><b val='0'/></rPr><t>2</t></r>"
RUNS += "<r><rPr><b/></rPr><t xml:space='preserve'> cards</t></r><rPh sb='0' eb='1'><t>カード</t></rPh>"
ODS_STYLES = (
    '<style:style style:name="S"><style:text-properties style:text-line-through-style="solid"/></style:style>'
    '<style:style style:name="B"><style:text-properties fo:font-weight="bold"/></style:style>'
)


def xls_with_runs(header, filler=0):
    runs = [
        "Draw ",
        ("3", xlwt.easyfont("struck_out on")),
        ("2", xlwt.easyfont("")),
        (" cards", xlwt.easyfont("bold on")),
    ]
    rows = [["name", header], ["x" * filler or "Owl"]]
    return xls({"Cards": rows}, lambda sheet: sheet.write_rich_text(1, 1, runs))


def styled(header):
    spans = 'Draw <text:span text:style-name="S">3</text:span>2<text:span text:style-name="B"> cards</text:span>'
    return [
        xlsx({"Cards": [["name", header], ["Owl", '<c t="s"><v>0</v></c>']]}, strings=[RUNS]),
        xlsx({"Cards": [["name", header], ["Owl", f'<c t="inlineStr"><is>{RUNS}</is></c>']]}),
        ods({"Cards": [["name", header], ["Owl", ods_cell(spans)]]}, styles=ODS_STYLES),
        xls_with_runs(header),
        # Here the text is split between two records.
        xls_with_runs(header, 8185),
    ]


@pytest.mark.parametrize("data", styled("text"), ids=range(5))
def test_styled_words_become_tags(data):
    table, said = read(data)
    assert (table.rows[0].values["text"], said) == ("Draw <s>3</s>2 <b>cards</b>", [])


@pytest.mark.parametrize("data", styled("suit"), ids=range(5))
def test_a_key_has_no_tags_and_a_struck_part_of_it_is_a_warning(data):
    table, [warning] = read(data, plain=["suit"])
    assert table.rows[0].values["suit"] == "Draw 32 cards"
    assert (warning.severity, warning.place.label) == ("warning", 'row 2, column B "suit"')


def test_the_style_of_a_whole_cell():
    def cell(text, style):
        return f'<c t="inlineStr" s="{style}"><is><t>{text}</t></is></c>'

    rows = [
        [cell("name", 1), cell("type", 1), cell("text", 1)],
        [cell("Owl", 1), cell("Bird", 1), cell("It never sleeps.", 2)],
        [cell("Fox", 1), "Beast", "Draw a card."],
        [cell("Cat", 1), "Beast", cell("Too strong", 3)],
    ]
    table, said = read(xlsx({"Cards": rows}, fonts=["<b/>", "<i/>", "<strike/>"]))
    assert table.rows[0].values == {"name": "Owl", "type": "Bird", "text": "<i>It never sleeps.</i>"}
    assert [(d.severity, d.place.label) for d in said] == [
        ("note", 'row 2, column B "type"'),
        ("warning", 'row 4, column C "text"'),
    ]


def test_a_highlighted_name_or_type_still_matches():
    def bold(text):
        return f'<c t="inlineStr" s="1"><is><t>{text}</t></is></c>'

    partly = '<c t="inlineStr"><is><r><rPr><b/></rPr><t>Dr. Big</t></r><r><t>foot</t></r></is></c>'
    rows = [["name", "type"], [bold("The Old Owl"), bold("Legendary Night Bird")], [partly, "Beast"]]
    table, said = read(xlsx({"Cards": rows}, fonts=["<b/>"]))
    assert [row.values for row in table.rows] == [
        {"name": "The Old Owl", "type": "Legendary Night Bird"},
        {"name": "Dr. Bigfoot", "type": "Beast"},
    ]
    assert [d.severity for d in said] == ["note", "note"]


HEADED = [["name", "cost", "text"], ["Owl", 1, "a"], ["Beasts"], ["Fox", 2, "b"], ["These are not balanced yet."]]


@pytest.mark.parametrize(
    "data",
    [
        xlsx({"Cards": HEADED}, after='<mergeCells><mergeCell ref="A3:C3"/></mergeCells>'),
        ods(
            {
                "Cards": [
                    [ods_cell("Beasts", 'office:value-type="string" table:number-columns-spanned="3"')]
                    if row == ["Beasts"]
                    else row
                    for row in HEADED
                ]
            }
        ),
        xls({"Cards": HEADED}, lambda sheet: sheet.merge(2, 2, 0, 2)),
    ],
    ids=range(3),
)
def test_a_merged_heading_is_left_out_and_a_remark_is_pointed_out(data):
    table, said = read(data)
    assert [values["name"] for _, values in cards(table)][:2] == ["Owl", "Fox"]
    assert [(d.severity, d.place.line) for d in said] == [("note", 3), ("warning", 5)]


ROWS = [["name", "cost", "art"], ["Owl", 1], ["Fox", 2]]


def test_a_floating_picture_belongs_to_the_row_at_its_middle():
    data = xlsx({"Cards": ROWS}, parts=floating({(0, 13): b"owl", (2, 1): b"fox"}))
    assert [(p.row, p.suffix, p.data) for p in pasted_pictures(data, "a", "")] == [
        (1, ".png", b"owl"),
        (2, ".png", b"fox"),
    ]


def test_a_picture_placed_in_a_cell_is_no_error():
    parts = {
        "xl/metadata.xml": '<m><rvb i="1"/><rvb i="0"/><valueMetadata><rc v="0"/><rc v="1"/></valueMetadata></m>',
        "xl/richData/rdrichvaluestructure.xml": '<a><s><k n="_rvRel:LocalImageIdentifier"/><k n="CalcOrigin"/></s></a>',
        "xl/richData/rdrichvalue.xml": '<a><rv s="0"><v>0</v><v>5</v></rv><rv s="0"><v>1</v><v>5</v></rv></a>',
        "xl/richData/richValueRel.xml": '<a xmlns:r="r"><rel r:id="r0"/><rel r:id="r1"/></a>',
        "xl/richData/_rels/richValueRel.xml.rels": links("image", ["../media/a.png", "../media/b.jpeg"]),
        "xl/media/a.png": b"owl",
        "xl/media/b.jpeg": b"fox",
    }
    data = xlsx({"Cards": [*ROWS[:2], ["Fox", 2, '<c t="e" vm="1"><v>#VALUE!</v></c>']]}, parts=parts)
    assert read(data)[1] == []
    assert pasted_pictures(data, "a", "") == [(2, 2, ".jpeg", b"fox")]


def test_a_picture_in_an_ods():
    frame = '<table:table-cell><draw:frame><draw:image xlink:href="Pictures/A.png"/></draw:frame></table:table-cell>'
    data = ods({"Cards": [*ROWS[:2], ["Fox", 2, frame]]}, parts={"Pictures/A.png": b"fox"})
    assert pasted_pictures(data, "a", "") == [(2, 2, ".png", b"fox")]


@given(st.floats(0, 1, exclude_max=True), st.sampled_from(["", "9", "-", "<", '"', "x"]))
def test_a_damaged_drawing_gives_pictures_or_a_problem(where, typo):
    parts = floating({(1, 0): b"owl"})
    drawing = parts["xl/drawings/d.xml"]
    at = int(where * len(drawing))
    parts["xl/drawings/d.xml"] = drawing[:at] + typo + drawing[at + 1 :]
    try:
        assert {p.data for p in pasted_pictures(xlsx({"Cards": ROWS}, parts=parts), "a", "")} <= {b"owl"}
    except Problem as problem:
        assert problem.diagnostics[0].place.file == "a"
