"""Builds each example of docs/recipes.md, and holds its picture to the result. `make references` renews them."""

import re
import shutil

import pytest
import yaml
from PIL import Image, ImageChops, ImageDraw
from support.commands import REPO, run, write_files
from support.pdfs import pages
from support.references import hold_to_reference

DOCS = REPO / "docs"
PAGE = (DOCS / "recipes.md").read_text("utf-8")
RECIPES = {name: (kind, text) for kind, text, name in re.findall(r"(?s)```(\w+)\n(.+?)```.+?recipes/(\w+)\.png", PAGE)}
DPI, MARGIN, TABLE = 130, 10, "#d9d6cf"


def build(folder, command, parts, *flags):
    game = yaml.safe_load(parts.get("game", "{}"))
    component = {"size": [63, 32], "front": "front", "back": "none"} | yaml.safe_load(parts["component"])
    game_file = yaml.safe_dump({"games": {"g": game | {"components": {"main": component}}}}, sort_keys=False)
    write_files(folder, {"data/cards.yaml": game_file, "templates/front.yaml": parts["template"]})
    write_files(folder, {name: text for name, text in parts.items() if name.endswith(".yaml")})
    shutil.copytree(REPO / "examples/duel/assets", folder / "assets")
    result = run(command, "g", "-C", folder, *flags)
    assert (result.code, result.err) == (0, ""), result.err


def cards_side_by_side(folder, example):
    parts = dict(re.findall(r"(?ms)^# In (?:the )?(\S+)\n(.+?)(?=^# In |\Z)", example))
    # A game with an extra is shown by that, which is a whole page.
    extra = next(iter(yaml.safe_load(parts.get("game", "{}")).get("extras", ())), None)
    build(folder, "export", parts, "--to", "png", *(["--component", extra, "--dpi", 45] if extra else ["--dpi", DPI]))
    cards = [Image.open(path).convert("RGBA") for path in sorted(folder.glob("output/g/*/png/**/*.png"))]
    width, height = (side + MARGIN for side in cards[0].size)
    table = Image.new("RGB", (len(cards) * width + MARGIN, height + MARGIN), TABLE)
    for index, card in enumerate(cards):
        table.paste(card, (index * width + MARGIN, MARGIN), card)
    return table


def top_of_rulebook(folder, example):
    write_files(folder, {"templates/g/rules.en.md": example})
    build(folder, "rules", {"component": "cards: [{id: a}]", "template": "layers: []"})
    page = pages(folder / "output/g/en/rules.pdf")[0].image(80)
    upper_half = page.crop((0, 0, page.width, page.height // 2))
    top = page.crop((0, 0, page.width, ImageChops.invert(upper_half).getbbox()[3] + 2 * MARGIN))
    ImageDraw.Draw(top).rectangle((0, 0, top.width - 1, top.height), outline=TABLE)
    return top


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_gives_its_picture(name, tmp_path):
    kind, example = RECIPES[name]
    image = (cards_side_by_side if kind == "yaml" else top_of_rulebook)(tmp_path / "project", example)
    hold_to_reference(DOCS / f"pictures/recipes/{name}.png", image, tmp_path)


def test_every_recipe_has_one_example_and_one_picture():
    assert len(RECIPES) == PAGE.count("\n```yaml") + PAGE.count("\n```markdown")
    assert {path.stem for path in (DOCS / "pictures/recipes").iterdir()} == RECIPES.keys()
