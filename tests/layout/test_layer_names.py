"""A layer's `name` is for people: messages give it, and the card does not change."""

from support.commands import run
from support.games import built, deck

LAYERS = "layers:\n  - {NAMEgroup: [{NAMEtext: =id, font_size: SIZE}]}\n"


def cards(name, size=9):
    return deck("[{id: owl}]", LAYERS.replace("NAME", name).replace("SIZE", str(size)))


def test_a_name_changes_no_byte_of_the_sheets(project):
    made = []
    for name in ("", "name: Title, ", "name: '=no {{ expression', "):
        folder = project(cards(name))
        built(folder)
        made.append((folder / "output/g/en/cards.pdf").read_bytes())
    assert made[0] == made[1] == made[2]


def test_messages_name_the_layer(project):
    for size, code in ((300, "text-overflow"), ("large", "bad-value"), ("=id", "bad-value")):
        result = run("validate", "-C", project(cards("name: Title, ", size)))
        assert code in result.codes
        assert "(Title): error" in result.err
