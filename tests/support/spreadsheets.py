"""Writes small workbooks, and reads any spreadsheet from memory."""

import io
import zipfile
from types import SimpleNamespace

import pytest

from cardgen.base.diagnostics import Problem, Report
from cardgen.read.spreadsheet import read_table

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'


def read(data, name="cards.csv", **options):
    report = Report()
    file = SimpleNamespace(name=name, read=lambda _: data.encode() if isinstance(data, str) else data)
    return read_table(file, report, **options), report.diagnostics


def refusal(data, **options):
    with pytest.raises(Problem) as caught:
        read(data, **options)
    return caught.value.diagnostics[0]


def cards(table):
    return [(row.count, row.values) for row in table.rows]


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def xlsx(sheets, formats=(), strings=(), after="", fonts=(), parts=()):
    """`sheets` maps a name to rows. A cell is text, a number or XML. Style n has `formats[n - 1]` or `fonts[n - 1]`."""

    def cell(value):
        if not isinstance(value, str):
            return f"<c><v>{value!r}</v></c>"
        return value if value.startswith("<") else f'<c t="inlineStr"><is><t>{value}</t></is></c>'

    numbers = range(1, len(sheets) + 1)
    listed = "".join(f'<sheet name="{s}" sheetId="{n}" r:id="r{n}"/>' for n, s in enumerate(sheets, 1))
    links = "".join(
        f'<Relationship Id="r{n}" Type="{_LINKS}/worksheet" Target="worksheets/s{n}.xml"/>' for n in numbers
    )
    codes = "".join(f"<numFmt numFmtId='{170 + n}' formatCode='{code}'/>" for n, code in enumerate(formats))
    styles = '<xf numFmtId="0"/>' + "".join(f'<xf numFmtId="{170 + n}"/>' for n in range(len(formats)))
    styles += "".join(f'<xf fontId="{n + 1}"/>' for n in range(len(fonts)))
    styles = f"<cellXfs>{styles}</cellXfs>"
    fonts = f"<fonts>{''.join(f'<font>{font}</font>' for font in ('', *fonts))}</fonts>"
    shared = "".join(f"<si>{text if text.startswith('<') else f'<t>{text}</t>'}</si>" for text in strings)
    book = f'<Relationship Id="r" Type="{_LINKS}/officeDocument" Target="xl/workbook.xml"/>'
    parts = dict(parts) | {
        "_rels/.rels": f"<Relationships {_PACKAGE}>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_LINKS}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships {_PACKAGE}>{links}</Relationships>",
        "xl/styles.xml": f"<styleSheet {_MAIN}><numFmts>{codes}</numFmts>{fonts}{styles}</styleSheet>",
        "xl/sharedStrings.xml": f"<sst {_MAIN}>{shared}</sst>",
    }
    for n, rows in enumerate(sheets.values(), 1):
        body = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        parts[f"xl/worksheets/s{n}.xml"] = f"<worksheet {_MAIN}><sheetData>{body}</sheetData>{after}</worksheet>"
    return zipped(parts)


def links(kind, targets):
    """The relationships of a part, with the ids r0, r1 and so on."""
    items = (f'<Relationship Id="r{n}" Type="{_LINKS}/{kind}" Target="{target}"/>' for n, target in enumerate(targets))
    return f"<Relationships {_PACKAGE}>{''.join(items)}</Relationships>"


def floating(pictures):
    """The `parts` for pictures pasted on the first sheet. `pictures` maps (row, offset in points) to a PNG."""
    anchors = "".join(
        f"<x:oneCellAnchor><x:from><x:col>2</x:col><x:row>{row}</x:row><x:rowOff>{offset * 12700}</x:rowOff></x:from>"
        f'<x:ext cx="1" cy="{14 * 12700}"/><x:pic><a:blip r:embed="r{n}"/></x:pic></x:oneCellAnchor>'
        for n, (row, offset) in enumerate(pictures)
    )
    return {
        "xl/worksheets/_rels/s1.xml.rels": links("drawing", ["../drawings/d.xml"]),
        "xl/drawings/d.xml": f'<x:wsDr xmlns:x="x" xmlns:a="a" xmlns:r="{_LINKS}">{anchors}</x:wsDr>',
        "xl/drawings/_rels/d.xml.rels": links("image", [f"../media/{n}.png" for n in range(len(pictures))]),
        **{f"xl/media/{n}.png": data for n, data in enumerate(pictures.values())},
    }


def ods_cell(shown, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{shown}</text:p></table:table-cell>"


def ods(sheets, last_row="", styles="", parts=()):
    """`last_row` holds attributes for the last row of each sheet."""

    def cell(value):
        if not isinstance(value, str):
            return ods_cell(f"{value:.10g}", f'office:value-type="float" office:value="{value}"')
        return value if value.startswith("<") else ods_cell(value)

    def table(name, rows):
        body = "".join(
            f"<table:table-row {last_row if row is rows[-1] else ''}>{''.join(map(cell, row))}</table:table-row>"
            for row in rows
        )
        return f'<table:table table:name="{name}">{body}</table:table>'

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    body = f"<office:spreadsheet>{''.join(table(*sheet) for sheet in sheets.items())}</office:spreadsheet>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{styles}<office:body>{body}</office:body>"
            "</office:document-content>",
            **dict(parts),
        }
    )


def xls(sheets, change=None):
    """`change` is called with the last sheet."""
    import xlwt

    book, stream = xlwt.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for r, row in enumerate(rows):
            for c, value in enumerate(row):
                sheet.write(r, c, value)
    if change:
        change(sheet)
    book.save(stream)
    return stream.getvalue()
