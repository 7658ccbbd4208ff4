"""Every link in the manual leads somewhere, every page and picture is linked, and its list of codes is whole."""

import re
from functools import cache
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt
from support.commands import REPO

READMES = [REPO / "README.md", REPO / "README.ja.md"]
MANUAL = sorted((REPO / "docs").glob("*.md"))


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def links(page):
    """The file and the anchor of each link or picture that stays in the repository."""
    for token in tokens(page):
        for child in token.children or ():
            address = child.attrGet("href") or child.attrGet("src")
            if address and "://" not in address:
                file, _, anchor = unquote(address).partition("#")
                yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    """As GitHub names headings."""
    found = tokens(page)
    headings = (found[index + 1].content for index, token in enumerate(found) if token.type == "heading_open")
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", READMES + MANUAL, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = [
        (file, anchor) for file, anchor in links(page) if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


@pytest.mark.parametrize("readme", READMES, ids=lambda page: page.name)
def test_the_readmes_list_every_page_and_example(readme):
    examples = [game_file.parent.parent for game_file in REPO.glob("examples/*/data/cards.yaml")]
    assert {*MANUAL, *examples} - {file for file, _ in links(readme)} == set()


def test_every_picture_is_shown():
    pictures = {file for file in (REPO / "docs/pictures").rglob("*") if file.suffix in (".png", ".jpg")}
    assert pictures - {file for page in READMES + MANUAL for file, _ in links(page)} == set()


def test_the_japanese_tutorial_has_the_steps_that_are_tested_in_english():
    english, japanese = (
        [token.content for token in tokens(REPO / "docs" / page) if token.type == "fence"]
        for page in ("tutorial.md", "tutorial.ja.md")
    )
    assert japanese == english


def test_the_page_of_codes_agrees_with_the_source():
    source = "".join(file.read_text("utf-8") for file in REPO.glob("cardgen/**/*.py"))
    listed = re.findall(r"`(.+?)`", (REPO / "docs/codes.md").read_text("utf-8").partition("| Subject |")[2])
    assert len(listed) == len(set(listed))
    assert set(re.findall(r'\bcode="(.+?)"', source)) - set(listed) == set()
    # A few codes reach `code=` through a variable, so any string of the source counts here.
    assert [code for code in listed if f'"{code}"' not in source] == []
