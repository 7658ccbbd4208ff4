"""Excel and OpenDocument workbooks. calamine reads the values; a survey first finds what it would hide."""

from cardgen.source.workbook.reading import read_workbook

__all__ = ["read_workbook"]
