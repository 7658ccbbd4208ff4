"""A rebuild from the cache, on several cores, gives what a cold build gives on one."""

import pickle
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import rendercv_fonts
from support.commands import REPO, run, write_files
from support.games import picture
from support.made_pdfs import pdf_of

from cardgen.base import workers
from cardgen.base.project import File
from cardgen.building import sheet_makers
from cardgen.layout import face_maker
from cardgen.proof import pixels
from cardgen.text.fonts.files import own_file

FONTS = Path(rendercv_fonts.__file__).parent

GAME = """\
format: 1
{blank_lines}games:
  g:
    title: {title}
    languages: [en, de]
    about: {{edition: {edition}}}
    options: {{ink: [full, low]}}
    tables: {{suit: {{sun: {{tone: "{tone}"}}, moon: {{tone: "#cfe3f5"}}}}}}
    icons: {{"{{coin}}": {icon}}}
    fonts: {{own: own.ttf}}
    styles: {{loud: {{color: "{loud}", words: [Draw]}}}}
    box: {{front: lid}}
    components:
      cards: {{size: {size}, front: front, back: back, cards: [{{from: cards.csv}}]}}
      guide: {{size: standard, front: guide, back: none, cards: [{{id: guide}}, {{id: sample, front: sample}}]}}
"""
FRONT = """\
layers:
  - {{shape: rect, box: bleed, fill: "=suit.tone if options.ink == 'full' else 'white'"}}
  - {{image: ribbon, box: [5, 5, 50, 8], fit: cover}}
  - {{text: =name, box: [5, 5, 50, 8], font: own, font_size: {font_size}}}
  - {{image: ["=art", plain], box: [5, 14, 30, 30]}}
  - {{use: "badge-{{{{ suit }}}}", box: [40, 14, 15, 15]}}
  - {{text: =text, box: [5, 48, 50, 20], color: "=ink or 'black'"}}
  - {{text: "{footer}", box: [5, 75, 50, 6], font: footer.ttf}}
"""
GUIDE = """\
layers:
  - {text: "{{ components.cards[:2] | map(attribute='name') | join(', ') }}", at: top}
  - {text: "{{ components.cards | sum(attribute='count') }}", at: bottom}
"""
# Through a face that shows another, and through a card that nothing else reads.
LID = """\
layers:
  - {face: sample, box: [5, 5, 30, 42]}
  - {text: "{{ components.cards | selectattr('id', 'eq', 'c3') | join(attribute='text') }}", at: bottom}
"""
# Each setting of the project, with the values that an edit can give it.
CHOICES = {
    "blank_lines": ["", "\n\n"],
    "title": ["Woods", "Hills"],
    "edition": ["first", "second"],
    "tone": ["#f6d9c4", "#dcefcf"],
    "icon": ["coin.svg", "plain.svg"],
    "loud": ["#aa0000", "#0000aa"],
    "size": ["standard", "poker"],
    "font_size": [11, 12, 3],
    "footer": ["Woods", "{{ game.edition }}", "{{ card | collector_number }}"],
    "back": ["navy", "maroon"],
    "badge": ["ellipse", "rect"],
    "own_font": ["Lato/Lato-Regular.ttf", "Lato/Lato-Bold.ttf"],
    "footer_font": ["Lato/Lato-Italic.ttf", "Lato/Lato-Regular.ttf"],
    "coin": ["goldenrod", "gray"],
    "owl": ["red", "green"],
    "owl_pixels": [300, 40],
    "linked": ["teal", "purple"],
    "ribbon": ["ivory", "#222222"],
    "fox_file": [None, "fox.png", "fox.svg", "fox.pdf"],
    "name": ["Owl", "Barn Owl"],
    "fox_name": ["Fox", "Vixen"],
    "text": ["Draw {coin}.", "Rest."],
    "bat_text": ["Hide.", "Fly."],
    "mole_text": ["Dig.", "Nap."],
    "card_ink": ["", "#f4d8c4"],
    "copies": [1, 2],
    "order": [1, -1],
    "cards": [14, 15],
    "rules": ["Take turns.", "Take two turns."],
    "figure": ["red", "blue"],
    "label": ["A sample", "Another"],
    "sheet_word": ["sheet", "page"],
    "flags": [[], ["--paper", "letter"], ["--set", "ink=low"], ["--booklet"]],
    "date": ["0", "1700000000"],
}


def svg(content):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{content}</svg>'


def files_of(values):
    rows = [f"c1,{values['name']},sun,owl,{values['text']},{values['card_ink']},{values['copies']}"]
    rows += [f"c2,{values['fox_name']},moon,fox,Draw 2.,,1", f"c3,Bat,moon,linking,{values['bat_text']},,1"]
    rows += [f"c{n},Mole {n},sun,plain,{values['mole_text']},,1" for n in range(4, values["cards"])]
    rules = f"# Rules\n\n{values['rules']}\n\n{{{{ figure('c1', 'guide') }}}}\n\n![A figure](figure.png)\n"
    rules += f"\n{{{{ diagram('diagram', 50, label='{values['label']}') }}}}\n"
    files = {
        "data/cards.yaml": GAME.format(**values),
        "data/cards.csv": "\n".join(["id,name,suit,art,text,ink,count", *rows[:: values["order"]]]),
        "data/printed-words/en.yaml": f"margin: {{sheet: '{values['sheet_word']} {{number}}/{{total}}'}}",
        "templates/front.yaml": FRONT.format(**values),
        "templates/back.yaml": f"layers: [{{shape: rect, box: bleed, fill: {values['back']}}}]",
        "templates/guide.yaml": GUIDE,
        "templates/lid.yaml": LID,
        "templates/sample.yaml": "layers: [{face: c1, box: [10, 10, 30, 42]}]",
        "templates/diagram.yaml": "layers: [{face: sample, box: [0, 0, 30, 42]}, {text: =label, box: [40, 0, 50, 9]}]",
        "templates/badge-sun.yaml": f"layers: [{{shape: {values['badge']}, fill: orange}}]",
        "templates/badge-moon.yaml": "layers: [{shape: rect, fill: navy}]",
        "templates/g/rules.en.md": rules,
        "templates/g/rules.de.md": rules,
        "assets/own.ttf": (FONTS / values["own_font"]).read_bytes(),
        "assets/footer.ttf": (FONTS / values["footer_font"]).read_bytes(),
        "assets/coin.svg": svg(f'<circle cx="5" cy="5" r="5" fill="{values["coin"]}"/>'),
        "assets/plain.svg": svg('<rect width="10" height="10" fill="olive"/>'),
        "assets/linking.svg": svg('<image href="linked.png" width="10" height="10"/>'),
        "assets/ribbon.png": picture((600, 100), values["ribbon"]),
        "assets/linked.png": picture((300, 300), values["linked"]),
        "assets/owl.png": picture((values["owl_pixels"],) * 2, values["owl"]),
        "assets/figure.png": picture((300, 300), values["figure"]),
    }
    if values["translation"]:
        texts = ["card.name," + row.split(",")[1] for row in rows] + ["card.text," + row.split(",")[4] for row in rows]
        texts += ["game.title,Woods", "styles.loud,Draw"]
        translated = [f"{text},{text.split(',')[1]}" for text in dict.fromkeys(texts)]
        translated.append(f"templates/front,Woods,{values['translation']}")
        files["data/translations/g.de.csv"] = "\n".join(["key,en,de", *translated])
    if values["fox_file"]:
        drawn = svg('<circle cx="5" cy="5" r="4" fill="brown"/>')
        page = pdf_of((10, 10), [[((0, 0, 10, 10), (150, values["owl_pixels"] // 3, 0))]])
        by_suffix = {"svg": drawn, "png": picture((300, 300), "brown"), "pdf": page}
        files[f"assets/{values['fox_file']}"] = by_suffix[values["fox_file"][-3:]]
    return files


class Designer:
    """Keeps one project, and builds it both with the cache of all earlier builds and with none."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch = folder, monkeypatch
        self.project, self.values = folder / "project", {name: values[0] for name, values in CHOICES.items()}
        self.values["translation"] = None

    def save(self, **changes):
        self.values |= changes
        shutil.rmtree(self.project, ignore_errors=True)
        write_files(self.project, files_of(self.values))

    def build(self, name, cores=1):
        self.monkeypatch.setenv("XDG_CACHE_HOME", str(self.folder / name / "cache"))
        self.monkeypatch.setenv("SOURCE_DATE_EPOCH", self.values["date"])
        self.monkeypatch.setattr(workers, "cores", lambda: cores)
        # As in a new process.
        self.monkeypatch.setattr(pixels, "_kept", {})
        output = self.folder / name / "output"
        result = run("build", "-C", self.project, "-o", output, "--lang", "en,de", *self.values["flags"])
        assert result.code == 0, result.err
        return result.err, {str(path.relative_to(output)): path.read_bytes() for path in output.rglob("*.pdf")}

    def cold_build(self):
        shutil.rmtree(self.folder / "cold", ignore_errors=True)
        return self.build("cold")


@pytest.fixture
def designer(tmp_path, monkeypatch):
    designer = Designer(tmp_path, monkeypatch)
    designer.save()
    return designer


@pytest.fixture
def made(monkeypatch):
    """The ids of the cards whose fronts are laid out in this process."""
    ids, face = [], face_maker.FaceMaker.face

    def noted(maker, card, side):
        if side == "front":
            ids.append(card.id)
        return face(maker, card, side)

    monkeypatch.setattr(face_maker.FaceMaker, "face", noted)
    return ids


@pytest.mark.parametrize("seed", range(3))
def test_after_any_edits_a_rebuild_is_a_cold_build(designer, seed):
    """The seeds share out the settings, so that each is edited, in a random order and with random others."""
    pick = random.Random(seed)
    names = list(CHOICES)[seed::3]
    pick.shuffle(names)
    designer.save(**{name: pick.choice(values) for name, values in CHOICES.items() if seed})
    before = designer.build("warm")
    for name in names:
        designer.save(**{name: pick.choice([value for value in CHOICES[name] if value != designer.values[name]])})
        now = designer.build("warm")
        assert now == designer.cold_build(), name
        assert now != before or name in ("blank_lines", "edition", "coin", "tone"), name
        before = now


def test_after_a_translators_edit_a_rebuild_is_a_cold_build(designer):
    designer.save(translation="Wald")
    before = designer.build("warm")
    designer.save(translation="Forst")
    assert before != designer.build("warm") == designer.cold_build()


@pytest.mark.parametrize("forks", {False, sys.platform == "linux"})
def test_workers_make_the_same_files_and_warnings(designer, monkeypatch, forks):
    designer.save(font_size=3, owl_pixels=40, footer=CHOICES["footer"][2])
    expected = designer.cold_build()
    assert "too small" in expected[0]

    finish = workers.Workers.finish

    def leave_it_to_a_worker(pool, task):
        if task.outcome is None:
            pool.start()
        with pool._changed:
            assert pool._changed.wait_for(lambda: task.outcome or pool._failure, timeout=120)
        return finish(pool, task)

    monkeypatch.setattr(workers, "_SPAWN_SECONDS", 1e-9)
    monkeypatch.setattr(workers, "_FORK_SECONDS", 1e-9)
    monkeypatch.setattr(workers, "can_fork", lambda: forks)
    monkeypatch.setattr(workers.Workers, "finish", leave_it_to_a_worker)
    assert designer.build("warm", cores=3) == expected
    monkeypatch.setattr(workers.Workers, "finish", finish)
    # What the workers made, and what they looked up, is in the cache.
    designer.save(footer_font=CHOICES["footer_font"][1])
    assert designer.build("warm") == designer.cold_build()


@pytest.mark.parametrize(
    ("change", "remade"),
    [
        ({}, set()),
        ({"text": "Rest."}, {"c1", "guide", "sample"}),
        ({"linked": "purple"}, {"c3"}),
        ({"rules": "Go."}, set()),
        ({"figure": "blue"}, set()),
        ({"mole_text": "Nap."}, {f"c{n}" for n in range(4, 14)}),
        ({"cards": 15}, {"c14", "guide"}),
    ],
)
def test_only_what_changed_is_made_again(designer, made, monkeypatch, change, remade):
    designer.build("warm")
    made.clear()
    designer.save(**change)
    if not change:
        monkeypatch.setattr(sheet_makers, "sheet_makers", None)
    designer.build("warm")
    assert set(made) == remade


def test_the_rulesheet_and_the_box_show_the_faces_of_the_sheets(designer, monkeypatch):
    laid_out, attempt = [], face_maker.FaceMaker._attempt

    def noted(maker, named, scope, *rest):
        if "card" in scope:
            laid_out.append((scope["id"], named.name, scope["lang"]))
        return attempt(maker, named, scope, *rest)

    monkeypatch.setattr(face_maker.FaceMaker, "_attempt", noted)
    designer.build("cold")
    # The sample shows c1, and so is laid out before and after that.
    assert [laid_out.count((*face, "de")) for face in (("guide", "guide"), ("sample", "sample"))] == [1, 2]


def test_a_damaged_cache_or_output_only_costs_time(designer):
    expected = designer.build("warm")
    for path in (designer.folder / "warm/output").rglob("*.pdf"):
        path.unlink()
    assert designer.build("warm") == expected
    for number, path in enumerate(path for path in (designer.folder / "warm/cache").rglob("*") if path.is_file()):
        data = path.read_bytes()
        path.write_bytes(data[: len(data) // 2] if number % 2 else data[:-9] + b"damaged!!")
    assert designer.build("warm") == expected


def test_a_kept_font_names_its_own_file_and_not_that_of_another_project(tmp_path):
    font = (FONTS / CHOICES["own_font"][0]).read_bytes()
    write_files(tmp_path, {"first/own.ttf": font, "second/own.ttf": font})
    first, second = (own_file(File.at(tmp_path / name / "own.ttf"), "own.ttf") for name in ("first", "second"))
    kept, key = pickle.dumps(second), second.key
    del first, second
    shutil.rmtree(tmp_path / "first")
    assert pickle.loads(kept).key == key


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(f"import cardgen\nprint(len(cardgen.build({str(REPO / 'examples/duel')!r}, output='out')))\n")
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"{len(list(tmp_path.rglob('*.pdf')))}\n", "")
