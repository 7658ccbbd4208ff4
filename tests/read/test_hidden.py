"""Hidden rows, columns and sheets of a workbook."""

import io
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.worksheet.filters import AutoFilter
from openpyxl.worksheet.table import Table
from support.commands import run
from support.games import deck
from support.spreadsheets import ods, ods_cell, read, xls, zipped

ROWS = [["Name", "Qty", "Artist fee"], ["Owl", 1, 50], ["Cut", 2, 60], ["Fox", 3, 70], ["Total", 6]]


def excel(change=None):
    book, stream = Workbook(), io.BytesIO()
    book.create_sheet("Budget").sheet_state = "hidden"
    for row in ROWS:
        book.active.append(row)
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["C"].hidden = True
    if change:
        change(book.active)
    book.save(stream)
    return stream.getvalue()


def open_document(visibility="collapse"):
    with zipfile.ZipFile(io.BytesIO(ods({"Cards": ROWS, "Budget": [["a"]]}))) as archive:
        content = archive.read("content.xml").decode()
    style = '<style:style style:name="H"><style:table-properties table:display="false"/></style:style>'
    columns = '<table:table-column table:number-columns-repeated="2"/><table:table-column table:visibility="collapse"/>'
    content = content.replace("<office:body>", f"{style}<office:body>")
    content = content.replace('"Budget"', '"Budget" table:style-name="H"').replace('"Cards">', f'"Cards">{columns}')
    content = content.replace(f">{ods_cell('Cut')}", f' table:visibility="{visibility}">{ods_cell("Cut")}')
    return zipped({"content.xml": content})


def old_excel(has_filter=False):
    def hide(sheet):
        sheet.row(2).hidden = sheet.col(2).hidden = True
        sheet.get_parent().get_sheet(0).visibility = 1
        if has_filter:
            # xlwt knows no filters, so the record that says one is in use is added to another that it writes.
            guts = sheet._Worksheet__guts_rec
            sheet._Worksheet__guts_rec = lambda: guts() + b"\x9b\0\0\0"

    return xls({"Budget": [["a"]], "Cards": ROWS}, hide)


def names(table):
    return [row.values["name"] for row in table.rows]


def about_hidden_rows(said):
    return [(d.severity, d.place.line) for d in said if d.code == "hidden-rows"]


@pytest.mark.parametrize("write", [excel, open_document, old_excel])
def test_a_row_hidden_by_hand_is_read_with_a_warning_unless_the_game_file_decides(write):
    table, said = read(write())
    assert (names(table), about_hidden_rows(said)) == (["Owl", "Cut", "Fox"], [("warning", 3)])
    assert (table.hidden_rows, table.hidden_fields, table.grid.hidden_sheets) == ([2], ["artist_fee"], ["Budget"])
    table, said = read(write(), hidden="skip")
    assert (names(table), about_hidden_rows(said)) == (["Owl", "Fox"], [("note", 3)])
    table, said = read(write(), hidden="read")
    assert (names(table), about_hidden_rows(said)) == (["Owl", "Cut", "Fox"], [])


def buttons(sheet):
    sheet.auto_filter.ref = "A1:C4"


def in_use(sheet):
    buttons(sheet)
    sheet.auto_filter.add_filter_column(0, ["Owl", "Fox"])


def table_buttons(sheet):
    sheet.add_table(Table(displayName="Cards", ref="A1:C4", autoFilter=AutoFilter("A1:C4")))


def in_use_in_a_table(sheet):
    table_buttons(sheet)
    sheet.tables["Cards"].autoFilter.add_filter_column(0, ["Owl", "Fox"])


@pytest.mark.parametrize(
    "data", [excel(in_use), excel(in_use_in_a_table), open_document("filter"), old_excel(True)], ids=range(4)
)
def test_a_row_hidden_by_a_filter_is_always_read(data):
    table, said = read(data, hidden="skip")
    assert (names(table), about_hidden_rows(said)) == (["Owl", "Cut", "Fox"], [])


@pytest.mark.parametrize("change", [buttons, table_buttons])
def test_filter_buttons_alone_hide_nothing(change):
    assert names(read(excel(change), hidden="skip")[0]) == ["Owl", "Fox"]


def test_an_error_in_a_skipped_row_does_not_matter():
    data = excel(lambda sheet: sheet.cell(3, 3, "#REF!"))
    assert "cell-error" in [d.code for d in read(data)[1]]
    assert "cell-error" not in [d.code for d in read(data, hidden="skip")[1]]


def test_the_game_file_skips_hidden_rows(project):
    folder = project(deck("[{from: {file: c.xlsx, hidden: skip}}]") | {"data/c.xlsx": excel()})
    listed = run("list", "g", "-C", folder, "--format", "csv").out
    assert ("Owl" in listed, "Cut" in listed) == (True, False)
    folder = project(deck("[{from: {file: c.xlsx, hidden: no}}]") | {"data/c.xlsx": excel()})
    assert run("list", "-C", folder).codes == ["bad-value"]
