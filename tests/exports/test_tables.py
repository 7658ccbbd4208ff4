"""`export --to tts` and `--to udonarium`, read back as those tables read them."""

import hashlib
import io
import json
import random
import zipfile
from collections import Counter
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from support.commands import run
from support.exporting import BACK, BLANK, MIXED, MIXED_CARDS, TEMPLATES, export, game, numbered, only_color

from cardgen.base import limits

EVERY_COPY = Counter({(id_, front, back or BLANK): copies for id_, (copies, front, back) in MIXED_CARDS.items()})


def saved_objects(folder):
    return json.loads((folder / "g.json").read_text())["ObjectStates"]


def tts_cards(folder):
    """The id and the two pictures of every copy."""

    @cache
    def load(url):
        image = Image.open(io.BytesIO(Path(url.removeprefix("file:///")).read_bytes()))
        assert max(image.size) <= 4096
        return image

    def cell(url, sheet, index):
        image, columns, rows = load(url), sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= columns <= 10
        assert 2 <= rows <= 7
        assert index < columns * rows - (not sheet["BackIsHidden"])
        assert image.width % columns == image.height % rows == 0
        width, height, (row, column) = image.width // columns, image.height // rows, divmod(index, columns)
        return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))

    for thing in saved_objects(folder):
        cards = thing.get("ContainedObjects", [thing])
        assert thing["Name"] == ("Card" if len(cards) == 1 else "DeckCustom")
        assert thing["Name"] == "Card" or thing["DeckIDs"] == [card["CardID"] for card in cards]
        for card in cards:
            number, index = divmod(card["CardID"], 100)
            sheet = thing["CustomDeck"][str(number)]
            assert card["CustomDeck"] == {str(number): sheet}
            back = cell(sheet["BackURL"], sheet, index) if sheet["UniqueBack"] else load(sheet["BackURL"])
            yield card["GMNotes"], cell(sheet["FaceURL"], sheet, index), back


def tts_colors(folder):
    return Counter((id_, only_color(front), only_color(back)) for id_, front, back in tts_cards(folder))


def test_tts_holds_every_copy_with_its_back_in_piles_of_the_right_size(project):
    out = export(project(TEMPLATES | {"data/cards.yaml": MIXED}), "tts", lang="ja")
    assert tts_colors(out) == EVERY_COPY
    deck, leader, notes = saved_objects(out)
    assert [deck["Nickname"], deck["ContainedObjects"][0]["Nickname"]] == ["ゲーム: heroes, spells", "赤"]
    assert [thing["Transform"]["rotZ"] for thing in (deck, leader, notes)] == [180, 0, 0]
    assert notes["Transform"]["scaleZ"] == pytest.approx(30 / 88, abs=0.001)
    sizes = {id_: (front.size, back.size) for id_, front, back in tts_cards(out)}
    assert (sizes["red"], sizes["note"]) == (((744, 1039),) * 2, ((709, 354),) * 2)


@pytest.mark.parametrize("count", [1, 69, 70, 71])
@pytest.mark.parametrize("back", ["back", "own"])
def test_tts_ids_lead_to_their_cells_around_a_full_sheet(project, count, back):
    out = export(project(numbered(count, "[6, 8]", back)), "tts")
    expected = [(f"c{n}", (n, 0, 200), BACK if back == "back" else (0, n, 100)) for n in range(count)]
    assert tts_colors(out) == Counter(expected)
    assert len(saved_objects(out)[0]["CustomDeck"]) == 1 + (count > 70)


def test_tts_a_full_sheet_of_real_cards_has_no_seam_and_no_bleed(project):
    edged = "layers: [{shape: rect, box: bleed, fill: white}, {shape: rect, box: trim, fill: =ink}]"
    out = export(project(numbered(70) | {"templates/face.yaml": edged}), "tts")
    assert tts_colors(out) == Counter((f"c{n}", (n, 0, 200), BACK) for n in range(70))
    assert next(tts_cards(out))[1].size == (409, 571)


def test_tts_dpi_is_kept_by_using_more_sheets(project):
    out = export(project(numbered(5)), "tts", "--dpi", "500")
    assert {front.size for _, front, _ in tts_cards(out)} == {(1240, 1732)}


def test_tts_hosted_addresses_name_the_files_and_change_with_them(project):
    def urls(files):
        out = export(project(files), "tts", "--base-url", "https://example.com/cards/")
        sheet = saved_objects(out)[0]["CustomDeck"]["1"]
        hosted = {f"https://example.com/cards/{path.name}" for path in out.glob("g-*.png")}
        assert hosted == {sheet["FaceURL"], sheet["BackURL"]}
        return sheet["FaceURL"], sheet["BackURL"]

    before, after = urls(numbered(2, "[6, 8]")), urls(numbered(3, "[6, 8]"))
    assert (before[0] == after[0], before[1] == after[1]) == (False, True)


def udonarium(folder):
    """The stacks, and the pictures by id."""
    with zipfile.ZipFile(folder / "g.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert "data.xml" in files
    stacks = [ElementTree.fromstring(files.pop(name)) for name in list(files) if name.endswith(".xml")]
    pictures = {}
    for name, data in files.items():
        image = pictures[hashlib.sha256(data).hexdigest()] = Image.open(io.BytesIO(data))
        assert name == f"{hashlib.sha256(data).hexdigest()}.{image.format.lower().replace('jpeg', 'jpg')}"
        assert len(data) <= 2 * 2**20
    return stacks, pictures


def field(card, part, name):
    return card.find(f"data[@name='{card.tag}']/data[@name='{part}']/data[@name='{name}']").text


def test_udonarium_holds_every_copy_with_its_back(project):
    stacks, pictures = udonarium(
        export(project(TEMPLATES | {"data/cards.yaml": MIXED}), "udonarium", "--lang", "ja", lang="ja")
    )
    piles = [stack.findall("node[@name='cardRoot']/card") for stack in stacks]
    found = Counter(
        (
            field(card, "common", "name").replace("赤", "red"),
            *(only_color(pictures[field(card, "image", s)]) for s in ("front", "back")),
        )
        for pile in piles
        for card in pile
    )
    assert found == EVERY_COPY
    assert [(len(p), p[0].get("state"), field(p[0], "common", "size")) for p in piles] == [
        (6, "1", "2"),
        (1, "0", "2"),
        (2, "0", "1.9"),
    ]
    assert {(stack.tag, stack.get("isShowTotal"), stack.get("location.name")) for stack in stacks} == {
        ("card-stack", "true", "table")
    }


def test_names_stay_text_on_both_tables(project):
    name = '</data><b x="1">& ]]> {{ 7*7 }}'
    sheet = 'id,ink,name\na,red,"**' + name.replace('"', '""') + '**"\n'
    folder = project(game('[{from: c.csv}, {id: b, ink: blue, name: "x\\x01"}]', "[6, 8]") | {"data/c.csv": sheet})
    (stack,), _ = udonarium(export(folder, "udonarium"))
    assert [field(card, "common", "name") for card in stack.iter("card")] == [name, "x\ufffd"]
    assert saved_objects(export(folder, "tts"))[0]["ContainedObjects"][0]["Nickname"] == name


def test_udonarium_gets_a_jpeg_where_a_png_would_be_skipped(project):
    stream = io.BytesIO()
    Image.frombytes("RGB", (945, 1320), random.Random(1).randbytes(945 * 1320 * 3)).save(stream, "PNG")
    files = {"templates/face.yaml": "layers: [{image: noise.png}]", "assets/noise.png": stream.getvalue()}
    (stack,), pictures = udonarium(export(project(game("[{id: a}]") | files), "udonarium", "--dpi", "381"))
    front = pictures[field(next(stack.iter("card")), "image", "front")]
    assert (front.format, front.size) == ("JPEG", (945, 1320))


def test_udonarium_refuses_a_zip_beyond_the_limit(project, monkeypatch):
    monkeypatch.setattr(limits, "ZIP_BYTES", limits.ZIP_BYTES._replace(most=1000))
    result = run("export", "g", "-C", project(numbered(3)), "--to", "udonarium")
    assert result.code == 1
    assert result.codes == ["over-limit"] and "1,000 bytes" in result.err


BUILDER = {
    "data/cards.yaml": """
games:
  g:
    title: Market
    components:
      cards:
        front: face
        back: back
        cards:
          - {id: copper, name: Copper, pile: coins, cost: 0, text: "**One** coin", secret: hush, count: 7}
          - {id: gold, name: Gold, pile: coins, cost: 6, text: "Three coins\\n& <no> more", count: 3}
          - {id: smith, name: Smith, pile: smiths, cost: 4, text: Draw, count: 2}
          - {id: start, name: Start, cost: 1, text: Begin}
""",
    "templates/face.yaml": "layers: [{text: '{{ name }} {{ cost }}'}, {text: =text, box: [5, 30, 50, 40]}]",
    "templates/back.yaml": "layers: [{text: =secret, when: \"id == 'copper'\"}]",
    "ann.txt": "4 Copper\n1 Smith\n",
    "bob.txt": "2 Copper\n1 Gold\n",
}


def tts_piles(folder):
    return [
        (pile["Nickname"], len(pile.get("DeckIDs", [0])), pile["Transform"]["rotZ"]) for pile in saved_objects(folder)
    ]


def test_piles_by_a_field_and_by_deck_lists(project):
    folder = project(BUILDER)
    table = folder / "output/g/en/tts"
    export(folder, "tts", "--dpi", "20", "--pile-by", "pile")
    assert tts_piles(table) == [("coins", 10, 180), ("smiths", 2, 0), ("Start", 1, 0)]
    decks = ("--deck", folder / "ann.txt", "--deck", folder / "bob.txt")
    export(folder, "tts", "--dpi", "20", *decks)
    assert tts_piles(table) == [("ann", 5, 180), ("bob", 3, 180)]
    export(folder, "tts", "--dpi", "20", *decks, "--pile-by", "pile")
    assert tts_piles(table) == [("ann: coins", 4, 0), ("Smith", 1, 0), ("bob: coins", 3, 180)]
    result = run("export", "g", "-C", folder, "--to", "udonarium", "--pile-by", "pille")
    assert "unknown-name" in result.codes and "did you mean `pile`?" in result.err


def test_a_description_is_what_the_front_prints(project):
    folder = project(BUILDER)
    expected = {"cost: 0\nOne coin", "cost: 6\nThree coins\n& <no> more", "cost: 4\nDraw", "cost: 1\nBegin"}
    export(folder, "tts", "--dpi", "20")
    (deck,) = saved_objects(folder / "output/g/en/tts")
    assert {card["Description"] for card in deck["ContainedObjects"]} == expected
    export(folder, "udonarium", "--dpi", "20")
    stack = ElementTree.fromstring(zipfile.ZipFile(folder / "output/g/en/udonarium/g.zip").read("data.xml"))
    assert {note.text for note in stack.iterfind(".//data[@name='detail']/data[@type='note']")} == expected
