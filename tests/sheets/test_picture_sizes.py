"""How large illustrated sheets are: `--lossless` and `--max-size`."""

import pikepdf
import pytest
from support.commands import run
from support.games import LABEL, deck, encoded
from support.pdfs import pages
from support.svg import painting

SMALL_PAPER = ("--paper", "a5", "--orientation", "portrait", "--turn", "never")


@pytest.fixture
def illustrated(project):
    """Twenty cards, four to a sheet of A5."""
    front = "layers: [{image: '{{ n }}', box: [5, 5, 20, 20]}, {text: =id, at: center}]"
    files = deck("[{id: 'c{{ n }}', each: {n: 1..20}}]", front, LABEL)
    return project(files | {f"assets/{n}.png": encoded(painting((200, 200), n)) for n in range(1, 21)})


def filters(path):
    with pikepdf.open(path) as pdf:
        return {str(o.Filter) for o in pdf.objects if isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image"}


def test_paintings_are_jpeg_only_in_ordinary_sheets(illustrated):
    out = illustrated / "output/g/en"
    for command, file, expected in [
        (["sheets"], "cards.pdf", "/DCTDecode"),
        (["sheets", "--lossless"], "cards.pdf", "/FlateDecode"),
        (["export", "g", "--to", "print"], "print/*.pdf", "/FlateDecode"),
    ]:
        assert run(*command, "-C", illustrated).code == 0
        assert set().union(*map(filters, out.glob(file))) == {expected}


@pytest.mark.parametrize("backs", ["duplex", "separate"])
def test_parts_hold_whole_sheets_and_every_card(illustrated, backs):
    out, flags = illustrated / "output/g/en", ("-C", illustrated, *SMALL_PAPER, "--backs", backs)
    assert run("sheets", *flags, "--max-size", "50MB").code == 0
    whole, most = [page.text for page in pages(out / "cards.pdf")], (out / "cards.pdf").stat().st_size / 2
    result = run("sheets", *flags, "--max-size", most / 1e6)
    assert (result.code, result.err) == (0, "")
    parts = [out / f"cards-{n}-of-3.pdf" for n in (1, 2, 3)]
    assert all(part.stat().st_size <= most for part in parts)
    assert [page.text for part in parts for page in pages(part)] == whole
    assert [len(pages(part)) for part in parts] == ([4, 4, 2] if backs == "duplex" else [2, 2, 1])
    assert (out / "cards-3-of-3-backs.pdf").exists() == (backs == "separate")
    assert "Nothing to print" in run("sheets", "-C", illustrated, "--since", parts[1]).out


def test_a_sheet_that_is_too_large_alone_is_an_error(illustrated):
    result = run("sheets", "-C", illustrated, "--max-size", "0.02")
    assert (result.code, result.codes) == (1, ["large-pdf"]) and "sheet 1" in result.err
    assert not list(illustrated.rglob("*.pdf"))


@pytest.mark.parametrize(("size", "said"), [("0,5", "`0,5` is not a number like 2 or 0.5"), ("0", "is out of range")])
def test_a_size_that_is_no_number_is_told_from_one_out_of_range(illustrated, size, said):
    result = run("sheets", "-C", illustrated, "--max-size", size)
    assert result.code == 2 and said in result.err
