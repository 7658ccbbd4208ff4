"""What the page starts with, and what its selectors and its search offer."""

import pytest
from support.previewing import FILES

from cardgen.base.project import Project
from cardgen.building.edition import Job
from cardgen.preview.choice import Choice
from cardgen.preview.session import Session


def session_of(project, old="", new="", **job):
    game = FILES["data/cards.yaml"].replace(old, new)
    return Session(Job(Project.open(project(FILES | {"data/cards.yaml": game})), **job))


@pytest.mark.parametrize(
    ("flag", "choice", "shown"),
    [
        ([], Choice(read=("fr", "ja-JP", "en")), "ja"),
        ([], Choice(read=("fr",)), "en"),
        (["en"], Choice(read=("ja",)), "en"),
        (["en"], Choice(lang="ja", read=("en",)), "ja"),
    ],
)
def test_the_language_is_the_one_asked_for_or_else_the_browsers(project, flag, choice, shown):
    assert session_of(project, languages=flag).view(choice, "cards")["selectors"]["lang"] == shown


@pytest.mark.parametrize(("size", "offered"), [("[63, 88]", []), ("[55, 91]", ["a-one-10"])])
def test_precut_stock_is_offered_only_if_the_cards_fit_it(project, size, offered):
    session = session_of(project, "front: animal", f"front: back\n        size: {size}")
    papers = [name for name, _ in session.view(Choice(), "cards")["selectors"]["papers"]]
    assert [name for name in papers if name.startswith(("a-one", "avery"))] == offered


def test_a_card_is_found_by_what_a_deck_list_may_call_it(project):
    words = Session(Job(Project.open(project(FILES | ELEMENTS)))).words(Choice(), "en")["words"]
    assert ["火-7" in words[card] for card in ("fire-7", "fire-8")] == [True, False]


ELEMENTS = {
    "data/cards.yaml": FILES["data/cards.yaml"].replace(
        "    options:\n", "    tables: {element: {fire: {name: {en: Fire, ja: 火}}}}\n    options:\n"
    ),
    "data/animals.csv": "id,name,element\nfire-7,Fox,fire\nfire-8,Cobra,fire\n",
}


def test_an_empty_option_is_asked_for_in_a_whole_sentence(project):
    answer = session_of(project).view(Choice("dice", options=(("sides", ""),)), "cards")
    assert answer["card_problems"][0]["message"] == "the option `sides` needs a value"
