"""A project made from a spreadsheet or a list of cards."""
