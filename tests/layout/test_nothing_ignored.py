"""What is written is either done or gets a warning that gives the right spelling."""

import pytest
from support.commands import run
from support.games import LABEL, deck, game_file, one_card, picture
from support.pdfs import pages

RED, WHITE = (255, 0, 0), (255, 255, 255)
BADGE = {"templates/badge.yaml": "defaults: {color: red}\nlayers: [{shape: ellipse, fill: =color}]"}


def template(*layers):
    return "layers:\n" + "".join(f"  - {layer}\n" for layer in layers)


def only_warning(folder, *flags, code="idle-key"):
    result = run("validate", "-C", folder, *flags)
    warnings = [found for found in result.diagnostics if found.severity == "warning"]
    assert (result.code, [found.code for found in warnings]) == (0, [code]), result.err
    return warnings[0]


def error_codes(folder, *flags, command="validate"):
    result = run(command, "-C", folder, *flags)
    assert result.code == 1, result.err
    return {found.code for found in result.diagnostics if found.severity == "error"}


def assert_clean(folder):
    result = run("validate", "-C", folder, "--strict")
    assert (result.code, result.err) == (0, "")


@pytest.mark.parametrize(
    ("layer", "key", "hint"),
    [
        ("{text: a, grow: 1}", "grow", "directly inside"),
        ("{stack: [{group: [{text: a, grow: 1}]}]}", "grow", "directly inside"),
        ("{shape: rect, fill: red, stroke_width: 1}", "stroke_width", "`stroke: black`"),
        ("{text: a, dash: [1, 1]}", "dash", "`stroke: black`"),
        ("{stack: [{text: a}], radius: 2}", "radius", "use a `group`"),
        ("{shape: rect, fill: {radial: [red, blue], angle: 90}}", "angle", "write `linear`"),
        ("{shape: rect, fill: {radial: [red, blue], linear: [red, tan]}}", "radial", "keep one"),
        ("{shape: polygon, sides: 5, points: [[0, 0], [9, 0], [0, 9]]}", "sides", "keep one"),
        ("{group: [{shape: rect}], clip: false, radius: 2}", "clip", "remove one"),
        ("{image: a, fit: cover, focus: [0%, 0%], align: right}", "align", "keep one"),
        ("{use: badge, with: {colour: blue}}", "colour", "did you mean `color`"),
        ("{use: badge, with: {size: 3}}", "size", "as `=size`"),
        ("{text: a, shrink_to: 12}", "shrink_to", "lower it"),
        ("{text: a, curve: 20, align: left}", "align", "`rotate`"),
        ("{text: a, hyphenate: true, wrap: none}", "hyphenate", "remove one"),
        ("{text: a, at: top, valign: bottom}", "valign", "another `at`"),
        ("{stack: [{text: a, valign: middle}]}", "valign", "on the stack"),
    ],
)
def test_a_layers_key_with_no_effect(project, layer, key, hint):
    found = only_warning(project(deck("[{id: a}]", template(layer)) | BADGE | {"assets/a.png": picture((900, 900))}))
    assert (found.place.file, found.place.line) == ("templates/front.yaml", 2)
    assert f"`{key}`" in found.message
    assert hint in found.hint


def test_the_same_keys_where_they_work(project):
    front = template(
        "{shape: rect, stroke_width: 1, dash: [1, 1]}",
        "{use: badge, box: [9, 9, 9, 9], with: {ink: blue, color: =ink}}",
        "{text: a, at: center, valign: middle, font_size: =n, shrink_to: 12, fill: =paper, radius: 1}",
        "{stack: [{text: b, grow: 1, valign: bottom}, {shape: rect, fill: none, height: 2}]}",
    )
    assert_clean(project(deck("[{id: a, n: 14, paper: white}]", front) | BADGE))


def test_a_default_that_nothing_reads(project):
    front = "defaults: {titel: None}\n" + template("{text: =title}")
    assert "did you mean `title`" in only_warning(project(deck("[{title: a}]", front))).hint


def component(*lines, front=LABEL, more=""):
    body = "components:\n  main:\n    front: front\n" + "".join(f"    {line}\n" for line in lines) + more
    return {"data/cards.yaml": game_file(body), "templates/front.yaml": front, "data/c.csv": "id,type\na,Site\n"}


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("shape: circle", "`size: {circle: 25}`"),
        ("paper: a3", "`print: {paper: …}`"),
        ("width: 40", "`size: [width, height]`"),
        ("languages: [en, ja]", "line it up with `components`"),
        ("cards: [{from: c.csv, where: type == 'Site'}]", "`from: {file: c.csv, where: …}`"),
        ("cards: [{from: c.csv, filter: type}]", "`from: {file: c.csv, where: …}`"),
        ("cards: [{from: c.csv, header: false}]", "`from: {file: c.csv, header: …}`"),
        ("cards: [{id: a, size: tarot}]", "a component of their own"),
        ("cards: [{id: a, size: [40, 40]}]", "a component of their own"),
        ("cards: [{id: a, file: promos.pdf}]", "a key of the component"),
        ("cards: [{id: a, bakc: front}]", "did you mean `back`"),
        ("cards: [{id: a, when: options.big}]", "`count: =1 if"),
        ("cards: [{n: 0, each: {n: 1..2}}]", "those of `each`"),
    ],
)
def test_a_field_that_looks_like_a_key(project, line, hint):
    found = only_warning(project(component(line)))
    assert (found.place.file, found.place.line) == ("data/cards.yaml", 7)
    assert hint in found.hint


@pytest.mark.parametrize(
    "files",
    [
        component("shape: ellipse", front=template("{shape: =shape}")),
        component("shape: oval", front=template("{text: '{{ card[\"shape\"] }}'}")),
        component("shape: oval", front=template("{text: a, when: shape}")),
        component("shape: oval", "name: A {{ shape }}"),
        component("shape: oval", more="checks: [{per: shape, total: 1}]"),
        component("shape: oval") | {"templates/g/rules.en.md": "{{ components.main[0].shape }}"},
        component("cards: [{id: a, shape: oval, size: large, where: forest, when: at dawn}]"),
    ],
)
def test_such_a_field_is_fine_if_it_is_read_or_plainly_a_cards_own(project, files):
    assert_clean(project(files))


def test_a_title_under_about(project):
    assert "write `title` beside" in only_warning(project(deck("[{id: a}]", more="about: {title: Owls}"))).hint


@pytest.mark.parametrize(
    "layer",
    [
        "{shape: rect, box: [-4, 40, 20, 6], rotate: 90, fill: red}",
        "{image: red, box: [-4, 40, 20, 6], rotate: 90, fit: cover}",
        "{group: [{shape: rect, box: [-4, 40, 20, 6], rotate: 90, fill: red}], turns: [0, 180]}",
    ],
)
def test_a_turned_shape_is_not_lengthened_into_the_bleed(project, layer):
    (page,) = one_card(project(deck("[{id: a}]", template(layer)) | {"assets/red.png": picture((900, 100))}))
    assert [page.color_at(6, y) for y in (32.5, 33.5, 52.5, 53.5)] == [WHITE, RED, RED, WHITE]


def test_a_turned_fill_still_reaches_a_wide_bleed(project):
    files = deck("[{id: a}]", template("{shape: rect, box: [-1, -1, 65, 9], fill: red, turns: [0, 180]}"))
    (page,) = one_card(project(files), "--paper", "73x98", "--bleed", "5")
    assert (page.color_at(0.5, 0.5), page.color_at(72.5, 97.5)) == (RED, RED)


def chain(length, step, last):
    cards = f"[{{each: {{n: 1..{length}}}, id: 'c{{{{ n }}}}'}}]"
    shown = f"{{face: 'c{{{{ n + {step} }}}}', when: n != {last}}}"
    return deck(cards, template(f"{{shape: rect, fill: red, when: n == {last}}}", shown))


@pytest.mark.parametrize(("step", "last"), [(1, 30), (-1, 1)])
def test_faces_that_show_each_other_build_in_either_order(project, step, last):
    built = one_card(project(chain(30, step, last)))
    assert [page.color_at(30, 40) for page in (built[0], built[-1])] == [RED] * 2


def test_a_face_brings_its_white_paper(project):
    shown = "{face: a, box: [10, 10, 31.5, 44], when: id == 'b'}"
    front = template("{shape: rect, fill: black, when: id == 'b'}", "{text: =id, when: id == 'a'}", shown)
    _, page = one_card(project(deck("[{id: a}, {id: b}]", front)))
    assert (page.color_at(25, 40), page.color_at(50, 40)) == (WHITE, (0, 0, 0))


def test_a_ring_of_faces_and_an_endless_chain_are_errors(project):
    ring = deck("[{each: {n: 0..8}, id: 'c{{ n }}'}]", template("{face: 'c{{ (n + 1) % 9 }}'}"))
    assert error_codes(project(ring)) == {"circular"}
    assert error_codes(project(chain(220, 1, 220)), command="build") == {"over-limit"}


@pytest.mark.parametrize(
    "files",
    [
        deck("[{from: c.csv}]", template("{text: =name}"), more="languages: [en, fr]"),
        deck("[{name: {en: Owl}}]", template("{text: =name}"), more="languages: [en, fr]"),
        deck("[{id: a}]", template("{text: {en: Owl}}"), more="languages: [en, fr]"),
        deck("[{id: a}]", template("{text: =game.bird}"), more="languages: [en, fr]\nabout: {bird: {en: Owl}}"),
    ],
    ids=["spreadsheet", "entry", "template", "about"],
)
def test_a_missing_translation_stops_only_its_own_language(project, files):
    folder = project(files | {"data/c.csv": "Name,Name.fr\nOwl,\n"})
    assert "`fr`" in only_warning(folder, "--lang", "en", code="missing-translation").message
    assert run("build", "-C", folder, "--lang", "en").code == 0
    assert "Owl" in pages(folder / "output/g/en/cards.pdf")[0].text
    for flags in ([], ["--lang", "fr"]):
        assert error_codes(folder, *flags, command="build") == {"missing-translation"}
