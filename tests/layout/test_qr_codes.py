"""QR codes, scanned from the PDF."""

import json

import pikepdf
import pytest
import zxingcpp
from support.commands import run
from support.games import deck, one_card
from support.rulesheets import game_files, read

ADDRESS = "https://example.com/cards?id=a_b&x=*1*"


def scanned(page, dpi=200):
    return sorted(found.text for found in zxingcpp.read_barcodes(page.image(dpi)))


def card(layers, address=ADDRESS):
    cards = json.dumps([{"id": "a", "address": address}], ensure_ascii=False)
    return deck(cards, "layers:\n" + "".join(f"  - {layer}\n" for layer in layers))


@pytest.mark.parametrize("address", [ADDRESS, "https://例え.jp/山札", "café", "007", "x" * 400])
def test_a_code_scans_as_what_it_was_given(project, address):
    folder = project(card(["{shape: rect, box: bleed, fill: black}", "{qr: =address, at: center}"], address))
    (page,) = one_card(folder)
    assert scanned(page) == [address]
    with pikepdf.open(folder / "output/g/en/cards.pdf") as pdf:
        assert not any(isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image" for o in pdf.objects)


def test_the_quiet_zone_is_four_modules_inside_the_layers_box(project):
    # Five letters make a code of 21 modules, so each is 1 mm here.
    layers = ["{shape: rect, box: bleed, fill: red}", "{qr: hello, box: [10, 10, 29, 29]}"]
    (page,) = one_card(project(card(layers)))
    assert [page.color_at(x, 14.5) for x in (9.7, 10.3, 13.7, 14.3)] == [(255, 0, 0), *[(255,) * 3] * 2, (0, 0, 0)]


@pytest.mark.parametrize(
    "layer",
    [
        "{qr: =address, at: center, width: 13}",
        "{qr: =address, at: center, rotate: 30, color: navy, fill: none, correction: highest}",
        "{stack: [{text: Scan me}, {qr: =address, height: 20}, {qr: ''}]}",
        "{row: [{text: Scan me, grow: 1}, {qr: =address}]}",
    ],
)
def test_a_code_that_gets_no_warning_scans(project, layer):
    (page,) = one_card(project(card([layer])))
    assert scanned(page, 300) == [ADDRESS]


@pytest.mark.parametrize(
    ("layers", "code"),
    [
        (["{qr: =address, at: center, width: 10}"], "too-small"),
        (["{qr: =address, color: '#bbb'}"], "low-contrast"),
        (["{qr: =address, color: white, fill: black}"], "low-contrast"),
        (["{qr: =address, opacity: 0.3}"], "low-contrast"),
        (["{shape: rect, box: [0, 40, 63, 5], fill: navy}", "{qr: =address, fill: none}"], "low-contrast"),
        (["{qr: =address}", "{shape: rect, box: [20, 30, 9, 9], fill: red}"], "covered"),
        (["{box: [5, 5, 15, 15], clip: true, group: [{qr: =address, box: [0, 0, 25, 25]}]}"], "covered"),
        (["{qr: =address, box: [-1, 10, 20, 20]}"], "outside-safe-area"),
        (["{qr: =address}", "{text: Hi, at: center, color: red, outline: white}"], "text-overlap"),
    ],
)
def test_a_code_that_may_not_scan_gets_a_warning(project, layers, code):
    result = run("validate", "-C", project(card(layers)))
    assert (result.code, set(result.codes)) == (0, {code})


def test_allow_turns_the_warning_off(project):
    assert not run("validate", "-C", project(card(["{qr: =address, at: center, width: 10, allow: small}"]))).codes


def test_too_much_data_is_a_located_error(project):
    result = run("validate", "-C", project(card(["{qr: =address}"], "x" * 2400)))
    assert (result.code, set(result.codes)) == (1, {"over-limit"})
    assert "front.yaml:2" in result.err


def test_a_rulesheet_prints_codes_alone_and_in_tables(project):
    text = "{% macro site() %}{{ 'https://example.com/a_b' }}{% endmacro %}\n"
    text += f"{{{{ qr('{ADDRESS}', caption='The **video**') }}}}\n\n|A|B|\n|-|-|\n|Site|{{{{ qr(site(), width=30) }}}}|"
    (page,) = read(project, text)
    assert scanned(page) == ["https://example.com/a_b", ADDRESS]
    assert "The video" in page.text


@pytest.mark.parametrize(
    ("call", "code"), [("'hi', width=6", "too-small"), ("'x' * 3000", "over-limit"), ("''", "bad-value")]
)
def test_a_rulesheets_codes_are_checked(project, call, code):
    result = run("rules", "-C", project(game_files(f"Text\n\n{{{{ qr({call}) }}}}")))
    assert set(result.codes) == {code}
    assert "rules.en.md:3" in result.err
