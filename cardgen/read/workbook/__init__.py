"""Excel and OpenDocument workbooks. calamine reads the values; a scan first finds what it does not report."""

from cardgen.read.workbook.reading import read_workbook, used_sheets

__all__ = ["read_workbook", "used_sheets"]
