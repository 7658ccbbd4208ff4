"""Tokens, tiles, boards and the rulesheet in each export."""

import io
import json
import zipfile
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from support.commands import run
from support.exporting import BACK, TEMPLATES, export, quantities
from support.pdfs import pages

RED = (255, 0, 0)
GAME = """
games:
  g:
    components:
      deck: {size: {width: 63, height: 88, radius: 4}, front: face, back: back, cards: [{id: card, ink: red, count: 2}]}
      coins:
        size: {circle: 28}
        front: face
        back: own
        cards: [{id: one, ink: red, rear: blue, count: 3}, {id: five, ink: lime, rear: yellow}]
      chits: {size: [28, 28], front: face, back: none, cards: [{id: chit, ink: red}]}
      tiles: {size: {hex: 40}, front: face, back: back, cards: [{id: sea, ink: blue, count: 2}, {id: hill, ink: red}]}
      sails: {size: {outline: sail.svg, width: 30}, front: face, back: back, cards: [{id: sail, ink: red}]}
      board: {size: [560, 280], front: face, back: none, cards: [{id: map, ink: red}]}
"""
FILES = TEMPLATES | {
    "data/cards.yaml": GAME,
    "assets/sail.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M0 0V10H10z"/></svg>',
    "templates/g/rules.en.md": "# Rules\n\nPlay.\n",
}


def load(data):
    return Image.open(io.BytesIO(data))


def opaque_share(image):
    return sum(level * count for level, count in enumerate(image.getchannel("A").histogram())) / (
        255 * image.width * image.height
    )


def test_pictures_are_transparent_outside_the_cut_and_have_no_pale_rim(project):
    out = export(project(FILES), "png", "--dpi", "100", "--only", "card,one,chit,hill,sail")
    rows = quantities(out)
    fronts = {id_: load((out / row["front"]).read_bytes()) for id_, row in rows.items()}
    assert fronts.pop("chit").mode == "RGB"
    shares = {id_: opaque_share(image) for id_, image in fronts.items()}
    assert shares == pytest.approx({"card": 0.9975, "one": 0.785, "hill": 0.75, "sail": 0.5}, abs=0.002)
    assert {color[:3] for image in fronts.values() for _, color in image.getcolors()} == {RED}
    back = load((out / rows["sail"]["back"]).read_bytes())
    assert [image.getpixel((5, 30))[3] for image in (fronts["sail"], back)] == [255, 0]


def test_with_bleed_the_whole_picture_is_filled(project):
    out = export(project(FILES), "png", "--dpi", "50", "--bleed", "2", "--only", "one")
    assert [color for _, color in load((out / "one.png").read_bytes()).getcolors()] == [RED]


def test_a_card_service_gets_the_cards_alone(project):
    folder = project(FILES)
    result = run("export", "g", "-C", folder, "--to", "png", "--preset", "makeplayingcards")
    assert result.code == 0
    assert "`coins`" in result.err
    assert result.codes.count("not-sold") == 5
    assert load((folder / "output/g/en/png/card.png").read_bytes()).mode == "RGB"


def test_a_shop_gets_a_pdf_for_each_shape(project):
    out = export(project(FILES), "print", "--component", "coins,chits")
    assert [len(pages(out / quantities(out)[id_]["file"])) for id_ in ("one", "chit")] == [8, 1]


def test_tts_has_tiles_tokens_and_a_book_besides_the_deck(project):
    out = export(project(FILES), "tts", "--component", "all", "--dpi", "50")
    things = json.loads((out / "g.json").read_text())["ObjectStates"]
    assert [(thing["Name"], thing["Nickname"], len(thing.get("ContainedObjects", []))) for thing in things] == [
        ("DeckCustom", "g: deck", 2),
        ("Bag", "one", 3),
        ("Custom_Tile", "five", 0),
        ("Custom_Tile", "chit", 0),
        ("Bag", "g: tiles", 3),
        ("Custom_Token", "sail", 0),
        ("Custom_Tile", "map", 0),
        ("Custom_PDF", "g: rules", 0),
    ]
    _, coins, _, chit, tiles, sail, board, book = things

    def file(url):
        return Path(url.removeprefix("file:///")).read_bytes()

    def described(tile):
        image = tile["CustomImage"]
        front, back = (load(file(image[key])) for key in ("ImageURL", "ImageSecondaryURL"))
        short_side = round(2 * 28 * tile["Transform"]["scaleX"])
        return image["CustomTile"]["Type"], short_side, front.width / front.height, back.getpixel((0, 0))

    assert described(coins["ContainedObjects"][0]) == (2, 28, 1, (0, 0, 255))
    assert described(chit) == (0, 28, 1, (255, 255, 255))
    assert described(tiles["ContainedObjects"][0]) == (1, 46, 1, BACK)
    assert described(board)[:3] == (0, 280, 2)
    front, back = (load(file(state["CustomImage"]["ImageURL"])) for state in (sail, sail["States"]["2"]))
    assert [image.getpixel((5, 20)) for image in (front, back)] == [(*RED, 255), (*BACK, 0)]
    assert "Play." in pages(file(book["CustomPDF"]["PDFUrl"]))[0].text
    for one, other in combinations((thing["Transform"] for thing in things), 2):
        assert max(abs(one[key] - other[key]) for key in ("posX", "posZ")) > 1.5


def test_tts_keeps_a_boards_picture_within_its_limit(project):
    out = export(project(FILES | {"data/cards.yaml": GAME.replace("280]", "20]")}), "tts", "--only", "map")
    assert {load(path.read_bytes()).width for path in out.glob("g-board-*.png")} == {4096}


def test_udonarium_has_shaped_tokens_a_board_and_the_rules(project):
    with zipfile.ZipFile(export(project(FILES), "udonarium", "--component", "all", "--dpi", "50") / "g.zip") as archive:
        files = {name.removesuffix(".png"): archive.read(name) for name in archive.namelist()}
    things = [ElementTree.fromstring(data) for name, data in files.items() if name.endswith(".xml")]

    def field(thing, name):
        return thing.find(f"data/data/data[@name='{name}']").text

    assert [(thing.tag, field(thing, "name"), len(thing.findall("node/card"))) for thing in things] == [
        ("card-stack", "g: deck", 2),
        ("card-stack", "one", 3),
        ("card", "five", 0),
        ("card", "chit", 0),
        ("card-stack", "g: tiles", 3),
        ("card", "sail", 0),
        ("terrain", "map", 0),
        ("card-stack", "g: rules", 1),
    ]
    assert [thing.find("node/card").get("state") for thing in (things[1], things[4])] == ["0", "1"]
    assert opaque_share(load(files[field(things[2], "front")])) == pytest.approx(0.785, abs=0.003)
    assert [field(things[6], name) for name in ("width", "depth", "height")] == ["17.8", "8.9", "0"]
    assert load(files[field(things[6], "floor")]).getpixel((0, 0)) == RED
