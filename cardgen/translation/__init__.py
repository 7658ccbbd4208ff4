"""Languages that come from a translator's spreadsheet, data/translations/GAME.LANG.csv.

Each text of the game file and the templates becomes the mapping `{en: …, de: …}` that a designer could have written,
before it is read. The rest of cardgen therefore sees one kind of translation. This package works on values as they are
written and knows no `Game`; game/translating.py joins the two.
"""
