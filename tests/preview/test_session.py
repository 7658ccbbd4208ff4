"""What a save does to the preview's pictures and problems."""

import io
import os
from importlib.util import find_spec
from pathlib import Path

import pytest
from PIL import Image
from support import pdfs
from support.commands import run
from support.previewing import FILES, edit, square

from cardgen.base.diagnostics import Problem
from cardgen.base.project import File, Project, bundled_root
from cardgen.building.edition import Job
from cardgen.preview.choice import Choice
from cardgen.preview.session import Session

YELLOW, GRAY, RED, NAVY = (255, 255, 0), (128, 128, 128), (255, 0, 0), (0, 0, 128)


class Watcher:
    """Asks what the page asks."""

    def __init__(self, folder, **job):
        self.folder, self.session = folder, Session(Job(Project.open(folder), **job))
        self.tiles = {}
        self.look()

    def look(self, view="cards", **choice):
        """Gives the ids of the tiles whose pictures are not those of the last look."""
        # The server would find every change within seconds, however coarse the clock of its folder is.
        self.session._refresh(thorough=True)
        self.answer, before = self.session.view(Choice(**choice), view), self.tiles
        self.tiles = {tile["id"]: tile for section in self.answer["sections"] for tile in section["tiles"]}
        found = self.session.problems(Choice(**choice))
        self.problems = found["card_problems"] + found["file_problems"]
        return [
            name
            for name, tile in self.tiles.items()
            if any(tile.get(side) != before.get(name, {}).get(side) for side in ("front", "back"))
        ]

    def image(self, name, side="front", pixels=188):
        return Image.open(io.BytesIO(self.session.png(self.tiles[name][side], pixels)))

    def middle(self, name, side="front"):
        image = self.image(name, side)
        return image.getpixel((image.width // 2, image.height // 2))


@pytest.fixture
def zoo(project):
    return Watcher(project(FILES))


def png(color):
    stream = io.BytesIO()
    Image.new("RGB", (200, 200), color).save(stream, "PNG")
    return stream.getvalue()


def test_a_card_is_drawn_with_its_bleed(zoo):
    image = zoo.image("ant", pixels=940)
    assert image.size == pytest.approx((690, 940), abs=1)
    # The picture starts 21.5 mm from the cut, and so 24.5 mm from the edge.
    assert [image.getpixel((x, 470)) for x in (1, 243, 247)] == [YELLOW, YELLOW, GRAY]
    assert zoo.middle("ant", "back") == NAVY
    assert zoo.problems == []


def test_pages_are_those_of_the_pdf(zoo, tmp_path):
    assert run("build", "zoo", "-C", zoo.folder, "-o", tmp_path, "--paper", "a5").code == 0
    for view, file in [("sheets", "cards.pdf"), ("rules", "rules.pdf")]:
        pages = pdfs.pages(tmp_path / "zoo/en" / file)
        assert zoo.look(view, paper="a5") == [f"{file}:{number + 1}" for number in range(len(pages))]
        for name, page in zip(zoo.tiles, pages, strict=True):
            assert zoo.tiles[name]["size"] == pytest.approx(page.size, abs=0.01)
            dpi = 400 / max(zoo.tiles[name]["size"]) * 25.4
            assert zoo.image(name, pixels=400).tobytes() == page.image(dpi).tobytes()


@pytest.mark.parametrize(
    ("file", "old", "new", "changed"),
    [
        ("data/animals.csv", "Bee", "Fly", ["bee"]),
        ("data/animals.csv", "ハチ", "ハエ", []),
        ("data/animals.csv", "ハチ,1", "ハチ,3", []),
        ("data/cards.yaml", "format: 1", "format: 1\n# A comment moves every line.", []),
        ("data/cards.yaml", "Roar", "Purr", ["ant", "bee", "cat"]),
        ("templates/back.yaml", "navy", "teal", ["ant", "bee", "cat"]),
        ("assets/unknown.svg", "gray", "pink", ["ant", "bee", "cat"]),
    ],
)
def test_a_save_redraws_what_it_changed(zoo, file, old, new, changed):
    edit(zoo.folder / file, old, new)
    assert zoo.session.revision() == 1
    assert zoo.look() == changed


def test_a_save_redraws_only_the_pages_that_it_changed(zoo):
    zoo.look("sheets")
    edit(zoo.folder / "data/animals.csv", "Bee", "Fly")
    assert zoo.look("sheets") == ["cards.pdf:1"]
    zoo.look("rules")
    edit(zoo.folder / "templates/zoo/rules.en.md", "Feed", "Pet")
    assert zoo.look("rules") == ["rules.pdf:1"]


def test_a_file_put_back_with_its_old_size_and_time_is_noticed(zoo):
    file = zoo.folder / "data/animals.csv"
    before = file.stat()
    edit(file, "Bee", "Fly")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert zoo.look() == ["bee"]


def test_other_files_cause_no_rebuild(zoo):
    for name in ("assets/sketch.png", "data/.cards.yaml.swp", "notes.txt"):
        (zoo.folder / name).write_bytes(b"x")
    zoo.look()
    assert zoo.session.revision() == 0


def test_a_new_folder_is_noticed_without_waiting_for_a_full_look(project):
    zoo = Watcher(project(FILES | {"templates/animal.yaml": FILES["templates/animal.yaml"].replace("{{", "new/{{")}))
    project({"assets/new/bee.svg": square("red")})
    assert zoo.session.revision() == 1


def test_a_picture_that_was_looked_for_comes_and_goes(zoo):
    (zoo.folder / "assets/bee.svg").write_text(square("red"))
    assert (zoo.look(), zoo.middle("bee")) == (["bee"], RED)
    (zoo.folder / "assets/bee.png").write_bytes(png("navy"))
    assert (zoo.look(), zoo.middle("bee")) == (["bee"], NAVY)
    for name in ("bee.png", "bee.svg"):
        (zoo.folder / "assets" / name).unlink()
    assert (zoo.look(), zoo.middle("bee")) == (["bee"], GRAY)


def test_a_template_in_a_new_folder_shadows_a_bundled_one(project):
    mojo = Watcher(project({"data/cards.yaml": (bundled_root() / "data/cards.yaml").read_bytes()}))
    project({"templates/mojo/mojo-0.yaml": FILES["templates/back.yaml"]})
    assert "mojo" in mojo.look()
    assert mojo.middle("mojo") == NAVY


def test_a_picture_that_an_svg_links_to_is_watched(project):
    link = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="fur.png" width="9" height="9"/></svg>'
    )
    zoo = Watcher(project(FILES | {"assets/cat.svg": link, "assets/fur.png": png("navy")}))
    # The SVG is kept through this save, and must still depend on its link.
    edit(zoo.folder / "data/animals.csv", "Bee", "Fly")
    zoo.look()
    project({"assets/fur.png": png("red")})
    assert (zoo.look(), zoo.middle("cat")) == (["cat"], RED)


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_a_link_is_followed_anew_but_never_out_of_the_project(project, tmp_path):
    folder = project(FILES | {"assets/red.svg": square("red"), "assets/navy.svg": square("navy")})
    (tmp_path / "outside.svg").write_text(square("lime"))
    link = folder / "assets/cat.svg"
    link.symlink_to("red.svg")
    zoo = Watcher(folder)
    assert (zoo.look(), zoo.session.revision()) == ([], 0)
    for target, color, problems in [("navy.svg", NAVY, 0), (tmp_path / "outside.svg", NAVY, 1), ("red.svg", RED, 0)]:
        link.unlink()
        link.symlink_to(target)
        zoo.look()
        assert (zoo.middle("cat"), len(zoo.problems)) == (color, problems)


def test_unchanged_pictures_and_fonts_are_not_read_again(project, monkeypatch):
    fonts = Path(find_spec("rendercv_fonts").origin).parent
    game = FILES["data/cards.yaml"].replace("    languages", "    fonts: {default: own.ttf}\n    languages")
    own = {"assets/own.ttf": (fonts / "Lato/Lato-Regular.ttf").read_bytes(), "assets/bee.png": png("red")}
    zoo = Watcher(project(FILES | own | {"data/cards.yaml": game}))
    read, names = File.read, []
    monkeypatch.setattr(File, "read", lambda file, *limit: names.append(file.name) or read(file, *limit))
    edit(zoo.folder / "data/animals.csv", "Bee", "Fly")
    assert zoo.look() == ["bee"]
    assert not [name for name in names if name.startswith("assets")]
    project({"assets/own.ttf": (fonts / "Poppins/Poppins-Regular.ttf").read_bytes()})
    assert zoo.look() == ["ant", "bee", "cat"]
    assert {name for name in names if name.startswith("assets")} == {"assets/own.ttf"}


def test_a_kept_picture_keeps_its_warning(project):
    blurred = square("red").replace("<path", '<filter id="b"><feGaussianBlur/></filter><path filter="url(#b)"')
    zoo = Watcher(project(FILES | {"assets/cat.svg": blurred}))
    edit(zoo.folder / "data/animals.csv", "Bee", "Fly")
    zoo.look()
    assert [(p["severity"], p["place"].split(":")[0]) for p in zoo.problems] == [("warning", "assets/cat.svg")]


def test_a_card_with_an_error_keeps_its_picture_while_the_others_change(zoo):
    edit(zoo.folder / "data/animals.csv", "Bee,ハチ,1\ncat,Cat", f"{'Buzz ' * 90},ハチ,1\ncat,Lion")
    assert zoo.look() == ["cat"]
    assert [(tile["stale"], tile["mark"]) for tile in zoo.tiles.values()][:2] == [(False, None), (True, "error")]
    (problem,) = zoo.problems
    assert problem["place"].startswith("templates/animal.yaml:3")
    assert [(card["id"], card["place"].split()[0]) for card in problem["cards"]] == [("bee", "data/animals.csv:3")]
    assert zoo.middle("bee") == GRAY
    with pytest.raises(Problem) as refused:
        zoo.session.file(Choice(), "rules.pdf")
    assert problem["code"] == refused.value.diagnostics[0].code == "text-overflow"


@pytest.mark.parametrize("view", ["cards", "sheets", "rules"])
@pytest.mark.parametrize(
    ("file", "old", "new", "place"),
    [
        ("data/cards.yaml", "motto: Roar", "motto: [Roar", "data/cards.yaml:8"),
        ("data/animals.csv", "ハチ,1", "ハチ,many", "data/animals.csv:3"),
        ("templates/animal.yaml", "fill:", "fil:", "templates/animal.yaml:2"),
        ("assets/unknown.svg", "</svg>", "", "assets/unknown.svg:1"),
    ],
)
def test_an_error_leaves_the_last_good_pictures_until_it_is_fixed(zoo, view, file, old, new, place):
    zoo.look(view)
    good = list(zoo.tiles)
    edit(zoo.folder / file, old, new)
    assert (zoo.look(view), list(zoo.tiles), zoo.answer["stale"]) == ([], good, True)
    assert zoo.problems[0]["place"].startswith(place)
    assert zoo.problems[0]["hint"]
    assert zoo.image(good[0]).height == pytest.approx(188, abs=1)
    (zoo.folder / file).write_text(FILES[file], "utf-8")
    assert (zoo.look(view), zoo.problems, zoo.answer["stale"]) == ([], [], False)


def test_a_deleted_game_file_may_come_back(zoo):
    (zoo.folder / "data").rename(zoo.folder / "away")
    assert zoo.look() == []
    assert [problem["code"] for problem in zoo.problems] == ["file-missing"]
    edit(zoo.folder / "away/animals.csv", "Bee", "Fly")
    (zoo.folder / "away").rename(zoo.folder / "data")
    assert (zoo.look(), zoo.problems) == (["bee"], [])


def test_a_failed_check_or_rulesheet_does_not_hold_the_cards_back(zoo):
    edit(zoo.folder / "data/cards.yaml", "  dice:", "    checks: [{total: 11}]\n  dice:")
    edit(zoo.folder / "templates/zoo/rules.en.md", "Feed", "{{ fead }}")
    edit(zoo.folder / "data/animals.csv", "cat,", "bat,Bat,コウモリ,1\ncat,")
    assert (zoo.look(), zoo.answer["stale"]) == (["bat"], False)
    assert [p["place"].split(":")[0] for p in zoo.problems] == ["data/cards.yaml", "templates/zoo/rules.en.md"]
    assert (len(zoo.look("sheets")), zoo.look("rules"), zoo.answer["stale"]) == (4, ["rules.pdf:1"], True)


def test_flags_are_the_defaults_of_the_games_that_they_suit(project):
    watcher = Watcher(project(FILES), languages=["ja"], options={"sides": "8"})
    assert (watcher.answer["selectors"]["title"], watcher.problems) == ("動物園", [])
    watcher.look(game="dice")
    assert (watcher.answer["selectors"]["lang"], watcher.tiles["die"]["count"]) == ("en", 8)
    watcher.look(game="dice", options=(("removed", "1"), ("sides", "20")))
    assert (watcher.tiles["die"]["count"], watcher.problems) == (20, [])


@pytest.mark.parametrize(
    ("choice", "named"),
    [
        ({"game": "../zoo"}, "../zoo"),
        ({"paper": "huge"}, "huge"),
        ({"paper": "20x20"}, "20 x 20"),
        ({"options": (("ground", "pink"),)}, "pink"),
    ],
)
def test_a_bad_choice_is_a_problem_on_the_page(zoo, choice, named):
    zoo.look("sheets", **choice)
    assert named in zoo.problems[0]["message"]
    assert (zoo.answer["games"], zoo.tiles) == (["zoo", "dice"], {})


@pytest.mark.parametrize("was_seen", [False, True])
@pytest.mark.parametrize(
    ("view", "choice"),
    [("sheets", {}), ("sheets", {"paper": "a5"}), ("cards", {"paper": "a5"}), ("cards", {"lang": "ja"})],
)
@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("data/cards.yaml", "motto: Roar", "motto: [Roar"),
        ("data/animals.csv", "Fly,ハエ", "Z" * 900 + "," + "蠅" * 900),
    ],
    ids=["game", "card"],
)
def test_any_view_or_choice_shows_the_last_good_save(zoo, was_seen, view, choice, file, old, new):
    if was_seen:
        zoo.look(view, **choice)
    edit(zoo.folder / "data/animals.csv", "Bee,ハチ", "Fly,ハエ")
    zoo.look()
    good = Watcher(zoo.folder)
    good.look(view, **choice)
    edit(zoo.folder / file, old, new)
    zoo.look()
    zoo.look(view, **choice)
    assert [tile["front"] for tile in zoo.tiles.values()] == [tile["front"] for tile in good.tiles.values()]
    assert (zoo.answer["stale"], zoo.answer["selectors"]) == (True, good.answer["selectors"])


def test_another_language_gives_only_the_problems_that_are_its_own(zoo):
    edit(zoo.folder / "data/animals.csv", "アリ,2\nbee,Bee,ハチ", f"{'蟻' * 900},2\nbee,{'Buzz ' * 90},{'蜂' * 900}")
    edit(zoo.folder / "templates/zoo/rules.ja.md", "動物に", "{{ fead }}")
    zoo.look()
    found = zoo.session.language_problems(Choice(), "ja")["problems"]
    assert [(p["place"].split(":")[0], [card["id"] for card in p["cards"]]) for p in found] == [
        ("templates/animal.yaml", ["ant"]),
        ("templates/zoo/rules.ja.md", []),
    ]


@pytest.mark.parametrize(
    ("file", "old", "new", "first"),
    [
        ("data/animals.csv", "Bee", "Fly", ["bee"]),
        ("templates/animal.yaml", "font_size: 9", "font_size: 8", ["ant", "cat"]),
        ("data/animals.csv", "Bee", "Buzz " * 90, []),
        ("data/cards.yaml", "back: back", "back: back\n        size: [70, 120]", []),
        ("data/cards.yaml", "motto: Roar", "motto: [Roar", []),
    ],
    ids=["card", "template", "card error", "size", "game error"],
)
def test_the_first_look_at_a_save_agrees_with_the_whole_view(zoo, file, old, new, first):
    edit(zoo.folder / file, old, new)
    cards = zoo.session.first_look(Choice(), ["ant", "cat", "dog"])["cards"]
    assert all(zoo.session.png(front, 50) for front, _ in cards.values())
    zoo.look()
    assert cards == {name: [zoo.tiles[name]["front"], zoo.tiles[name]["back"]] for name in first}
    assert zoo.problems == Watcher(zoo.folder).problems
