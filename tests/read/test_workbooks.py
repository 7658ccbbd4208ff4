import datetime
import io
import zipfile

import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st
from support.spreadsheets import cards, ods, ods_cell, read, refusal, xls, xlsx, zipped

from cardgen.base.diagnostics import Problem
from cardgen.read.workbook.dates import format_date
from cardgen.read.workbook.numbers import format_number

ROWS = [["Name", "Qty", "Cost"], ["Owl", 2, 3.0], ["髙橋", 1, 0.1 + 0.2], ["007", 1, "+3"]]
CARDS = [
    (2, {"name": "Owl", "cost": 3}),
    (1, {"name": "髙橋", "cost": 0.3}),
    (1, {"name": "007", "cost": "+3"}),
]
every_kind = pytest.mark.parametrize("write", [xlsx, ods, xls])


def one_value(data):
    table, said = read(data)
    return table.rows[0].values.get("value"), said


def with_cell(write, cell, **options):
    return write({"Cards": [["name", "value"], ["Owl", cell]]}, **options)


@every_kind
def test_workbooks_give_the_same_cards(write):
    table, said = read(write({"Cards": ROWS}))
    assert (cards(table), said) == (CARDS, [])
    assert type(table.rows[0].values["cost"]) is int


@every_kind
def test_a_sheet_is_chosen_or_the_choice_is_said(write):
    data = write({"Blank": [], "Read me": [["Hello"]], "Cards": ROWS, "Old ideas": [["name"], ["Bat"]]})
    table, [note] = read(data)
    assert cards(table) == CARDS and "`Cards`, and not `Old ideas`" in note.message
    assert table.place(table.rows[1], "cost").label == 'sheet "Cards", row 3, column C "Cost"'
    for sheet in ("old ideas", 4):
        table, said = read(data, sheet=sheet)
        assert (cards(table), said) == ([(1, {"name": "Bat"})], [])
    assert "`Cards`" in refusal(data, sheet="Crads").hint


@pytest.mark.parametrize(
    ("code", "number", "value"),
    [
        ("000", 7, "007"),
        ("0%", 0.07, "7%"),
        ("0.0%", 0.125, "12.5%"),
        ("+0;-0;0", 3, "+3"),
        ("\\+0;\\-0", -3, -3),
        ("0.00", 1 / 3, 0.33),
        ("# ?/?", 0.5, "1/2"),
        ("#\\ ??/??", -2.3125, "-2 5/16"),
        ("# ?/?", 3, 3),
        ("?/8", 0.5, "4/8"),
        ('General" VP"', 2.5, "2.5 VP"),
        ('0.0,"k"', 1240, "1.2k"),
        ('[=1]0" card";0" cards"', 1, "1 card"),
        ('[=1]0" card";0" cards"', 3, "3 cards"),
        ('"Yes";"Yes";"No"', 0, "No"),
        ('0"; more"', 4, "4; more"),
        ('"$"#,##0.00', 1200.5, "$1,200.50"),
        ("[$¥-411]#,##0", 500, "¥500"),
        ('0"点"', 5, "5点"),
        ("General", 1e-7, "0.0000001"),
        ("yyyy-mm-dd", 45000, "2023-03-15"),
        ("m/d", 44960, "2/3"),
        ("h:mm", 0.0625, "1:30"),
    ],
)
def test_numbers_are_read_as_the_sheet_shows_them(code, number, value):
    assert one_value(with_cell(xlsx, f'<c s="1"><v>{number}</v></c>', formats=[code])) == (value, [])

    def write(sheet):
        sheet.write(1, 1, number, xlwt.easyxf(num_format_str=code))

    assert one_value(xls({"Cards": [["name", "value"], ["Owl"]]}, write)) == (value, [])


@pytest.mark.parametrize(
    ("shown", "kind", "number", "value"),
    [("007", "float", 7, "007"), ("50%", "percentage", 0.5, "50%")],
)
def test_ods_numbers(shown, kind, number, value):
    cell = ods_cell(shown, f'office:value-type="{kind}" office:value="{number}"')
    assert one_value(with_cell(ods, cell)) == (value, [])


@pytest.mark.parametrize(
    ("code", "number", "value", "shown"),
    [
        ("0.00", 1.5, 1.5, "1.50"),
        ("#,##0_);[Red](#,##0)", 1200, 1200, "1,200"),
        ("0.00E+00", 1200, 1200, "1.20E+03"),
        ('0;-0;"-"', 0, 0, "-"),
        ("0;-0;;@", 0, 0, None),
        ("dddd, mmm d, yyyy", 45000, "2023-03-15", "Wednesday, Mar 15, 2023"),
        ("m:ss", 90 / 86400, "0:01:30", "1:30"),
    ],
)
def test_a_number_stays_one_unless_the_shown_text_is_asked_for(code, number, value, shown):
    data = with_cell(xlsx, f'<c s="1"><v>{number}</v></c>', formats=[code])
    read_value, [note] = one_value(data)
    assert read_value == value and f"shows `{shown or ''}`" in note.message and "as_shown" in note.hint
    table, said = read(data, as_shown=True)
    assert (table.rows[0].values.get("value"), said) == (shown, [])


def test_a_decimal_comma_is_shown_on_request():
    data = with_cell(ods, ods_cell("1,5", 'office:value-type="float" office:value="1.5"'))
    assert (one_value(data)[0], read(data, as_shown=True)[0].rows[0].values["value"]) == (1.5, "1,5")


def test_an_unknown_format_is_a_warning():
    value, [warning] = one_value(with_cell(xlsx, '<c s="1"><v>1234</v></c>', formats=["00-00"]))
    assert (value, warning.severity) == (1234, "warning") and "`00-00`" in warning.message


@given(st.text('0#?.,;/%"\\[]<=1E+@_*mdyhs a', max_size=14), st.floats(-1e16, 1e16))
def test_any_format_gives_a_text(code, number):
    assert isinstance(format_number(number, code).text, str)
    assert format_date(datetime.date(2024, 2, 3), code).text in ("2024-02-03", "2/3", "3/2")


def test_a_date_that_excel_made_of_a_fraction_is_pointed_out():
    _, [warning] = one_value(with_cell(xlsx, '<c s="1"><v>44960</v></c>', formats=["d-mmm"]))
    assert warning.severity == "warning" and "2023-02-03" in warning.message


def test_formulas_give_their_saved_values():
    assert one_value(with_cell(xlsx, "<c><f>1+2</f><v>3</v></c>")) == (3, [])
    assert one_value(with_cell(xlsx, '<c t="str"><f>""</f><v></v></c>')) == (None, [])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (with_cell(xlsx, '<c t="e"><f>A9</f><v>#REF!</v></c>'), "#REF!"),
        (with_cell(xlsx, '<c t="e"><f>A9</f><v>#SPILL!</v></c>'), "#SPILL!"),
        (with_cell(xlsx, "<c><f>1+2</f><v/></c>"), "no saved value"),
        (
            with_cell(ods, ods_cell("#DIV/0!", 'table:formula="of:=1/0" office:value-type="string"')),
            "#DIV/0!",
        ),
        (with_cell(ods, '<table:table-cell table:formula="of:=1+2"/>'), "no saved value"),
        (xls({"Cards": [["name", "value"], ["Owl"]]}, lambda s: s.row(1).set_cell_error(1, 0x17)), "#REF!"),
    ],
    ids=range(6),
)
def test_a_cell_with_no_value_is_an_error_and_not_a_blank(data, words):
    try:
        _, [fault] = read(data)
    except Problem as problem:
        [fault] = problem.diagnostics
    assert (fault.severity, fault.code) == ("error", "cell-error") and words in fault.message
    assert fault.place.label.startswith("row 2, column B")


def test_an_error_saved_into_a_csv_is_still_an_error():
    _, [fault] = read("name,value\nOwl,#REF!\n")
    assert "#REF!" in fault.message and fault.place.label == 'row 2, column B "value"'


def test_a_merged_cell_belongs_to_every_row_that_it_spans():
    rows = [["suit", "name"], ["red", "a"], ["<c/>", "b"], ["<c/>", "c"]]
    table, _ = read(xlsx({"Cards": rows}, after='<mergeCells><mergeCell ref="A2:A3"/></mergeCells>'))
    assert [row.values.get("suit") for row in table.rows] == ["red", "red", None]


def test_long_texts_in_an_xls():
    rows = [["name", "text"], *([f"c{n}", "あa"[n % 2] * (3000 + n)] for n in range(12))]
    assert [list(row.values.values()) for row in read(xls({"Cards": rows}))[0].rows] == rows[1:]


def test_empty_cells_repeated_to_the_edge_of_the_sheet_cost_nothing():
    rest = ['<table:table-cell table:number-columns-repeated="16384"/>']
    assert cards(read(ods({"Cards": [*ROWS, rest]}, 'table:number-rows-repeated="1048570"'))[0]) == CARDS


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: with_cell(xlsx, '<c r="XFD1048576"><v>1</v></c>'), "4,000,000 cells"),
        (lambda: ods({"Cards": ROWS}, 'table:number-rows-repeated="999999999"'), "4,000,000 cells"),
        (lambda: xls({"Cards": ROWS}, lambda sheet: sheet.write(65535, 255, "x")), "4,000,000 cells"),
        (
            lambda: xlsx({"A": [['<c t="s"><v>0</v></c>']] * 200}, strings=["x" * 10**6]),
            "bytes in a workbook",
        ),
        (lambda: xlsx({"A": [["<c/>" * 500_001]]}), "500,000"),
        (lambda: zipped({"content.xml": bytes(129 * 2**20)}), "bytes in a workbook"),
    ],
)
def test_a_small_file_cannot_fill_the_memory(make, limit):
    assert limit in refusal(make()).message


def test_other_archives_and_cut_files_are_refused():
    assert refusal(zipped({"word/document.xml": "<a/>"})).code == "not-a-table"
    for write in (xlsx, ods, xls):
        assert refusal(write({"Cards": ROWS})[:600]).code == "file-damaged"


@settings(deadline=None)
@given(st.sampled_from([xlsx, ods, xls]), st.floats(0, 1, exclude_max=True), st.integers(0, 255))
def test_a_damaged_workbook_gives_a_table_or_a_located_problem(write, where, byte):
    data = bytearray(write({"Cards": ROWS}))
    data[int(where * len(data))] = byte
    try:
        table, said = read(bytes(data))
    except Problem as problem:
        said = problem.diagnostics
    else:
        assert table.fields
    assert all(fault.place.file == "cards.csv" for fault in said)


def test_a_workbook_in_strict_open_xml():
    with zipfile.ZipFile(io.BytesIO(xlsx({"Cards": ROWS}))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for usual, strict in [("spreadsheetml/2006", "spreadsheetml"), ("officeDocument/2006", "officeDocument")]:
        old, new = f"schemas.openxmlformats.org/{usual}", f"purl.oclc.org/ooxml/{strict}"
        parts = {name: part.replace(old, new) for name, part in parts.items()}
    assert cards(read(zipped(parts))[0]) == CARDS


@pytest.mark.parametrize(
    ("attributes", "value"),
    [
        ('office:value-type="date" office:date-value="2024-03-15"', "2024-03-15"),
        ('office:value-type="time" office:time-value="PT01H30M00S"', "1:30"),
        ('office:value-type="boolean" office:boolean-value="true"', True),
    ],
)
def test_ods_dates_and_truth_values(attributes, value):
    assert one_value(with_cell(ods, ods_cell("as shown", attributes)))[0] == value


def test_parts_named_as_on_windows():
    with zipfile.ZipFile(io.BytesIO(xlsx({"Cards": ROWS}))) as archive:
        parts = {name.upper().replace("/", "\\"): archive.read(name) for name in archive.namelist()}
    assert cards(read(zipped(parts))[0]) == CARDS
