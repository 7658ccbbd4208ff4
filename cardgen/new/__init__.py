"""New projects: a sample, a copy of a bundled game, a spreadsheet or a folder of pictures."""
