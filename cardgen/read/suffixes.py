"""The usual endings of file names, for hints and for naming copies. A file's content decides how it is read."""

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
SPREADSHEET_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
YAML_SUFFIXES = (".yaml", ".yml")
# The files of a folder that hold a card each.
CARD_FILE_SUFFIXES = (".json", ".jsonc", *YAML_SUFFIXES)
