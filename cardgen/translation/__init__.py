"""Languages that come from a translator's spreadsheet, data/translations/GAME.LANG.csv.

Each text of the game file and the templates becomes the mapping `{en: …, de: …}` that a designer could have written,
before it is read. The rest of cardgen therefore sees one kind of translation.
"""
