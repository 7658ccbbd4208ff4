"""A tiny game to hang rulesheets on."""

from support.commands import run
from support.pdfs import pages

GAME = """\
format: 1
games:
  g:
    title: Harbour
    languages: [LANGUAGES]
    icons: {<coin>: coin.svg, ":sea_lamp:": coin.svg}
    unprinted: "*"
    components:
      deck: {size: standard, front: g/front, back: g/back, cards: [{from: cards.csv}]}
"""
FILES = {
    "data/cards.csv": "id,ink,effect\nship,red,Sail\nlamp,blue,Shine\n",
    "templates/g/front.yaml": "layers:\n- {shape: rect, box: bleed, fill: =ink}\n"
    "- {text: '{{ id | upper }}', at: top-left, font_size: 20}\n",
    "templates/g/back.yaml": "layers:\n- {shape: rect, box: bleed, fill: lime}\n",
    "assets/coin.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    '<rect width="9" height="9" fill="#f0f"/></svg>',
}


def game_files(text, lang="en", files=None):
    game = {"data/cards.yaml": GAME.replace("LANGUAGES", lang)}
    return FILES | game | ({} if text is None else {f"templates/g/rules.{lang[:2]}.md": text}) | (files or {})


def built(project, text, *flags, lang="en", files=None, name="rules.pdf"):
    """The PDF's bytes, from a run that says nothing on stderr."""
    folder = project(game_files(text, lang, files))
    result = run("rules", "-C", folder, *flags)
    assert (result.code, result.err) == (0, "")
    return (folder / "output/g" / lang / name).read_bytes()


def read(project, text, *flags, **options):
    return pages(built(project, text, *flags, **options))


def words(pdf_pages):
    return " ".join(" ".join(page.text for page in pdf_pages).split())
