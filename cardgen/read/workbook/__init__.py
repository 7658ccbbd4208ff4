"""Workbooks: .xlsx through openpyxl, .xls through xlrd, and .ods by a scanner of our own."""

from cardgen.read.workbook.reading import read_workbook, used_sheets

__all__ = ["read_workbook", "used_sheets"]
