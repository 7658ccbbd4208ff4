"""An edit of a YAML file changes the characters of one value."""

import codecs

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support.editing import ENCODINGS, LINE_ENDS, typed_texts

from cardgen.base.diagnostics import Place, Report
from cardgen.preview.editing.refusal import Refusal
from cardgen.preview.editing.yaml_edits import ABSENT, Key
from cardgen.read.decoding import decode
from cardgen.read.yaml_reader import parse_yaml


def read(data):
    report = Report()
    root = parse_yaml(decode(data, "f.yaml", Report()), "f.yaml", report)
    assert not report.diagnostics
    return root


def changed(data, path, value, inside=()):
    """`inside` leads to the mapping that is edited: a card or a layer."""
    node = read(data)
    for step in inside:
        node = node.children[step] if isinstance(step, int) else node.entries[step]
    return Key(node.place, path).changed(data, value)


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a:   1   # one\nb: 2\n", ("a",), 2.5, "a:   2.5   # one\nb: 2\n"),
        ("{a: [1,2 , 3], b: x}", ("a", 1), 7, "{a: [1,7 , 3], b: x}"),
        ("a: 'x'\n", ("a",), "it's", "a: 'it''s'\n"),
        ('a: "x"\n', ("a",), "y", 'a: "y"\n'),
        ("a: x\n", ("a",), "b, c", "a: b, c\n"),
        ("{a: x}\n", ("a",), "b, c", '{a: "b, c"}\n'),
        ("a: x\n", ("a",), 'Say "no"', "a: 'Say \"no\"'\n"),
        ("a:\nb: 2\n", ("a",), "x", "a: x\nb: 2\n"),
        ("a:  # later\nb: 2\n", ("a",), "x", "a: x  # later\nb: 2\n"),
        ("a: &unused !!str x\n", ("a",), "y", "a: &unused !!str y\n"),
        ("a: {en: Owl, ja: 梟}\n", ("a", "ja"), "ふくろう", "a: {en: Owl, ja: ふくろう}\n"),
        ("{😀: x, か\u3099: y, c: z}", ("が",), "w", "{😀: x, か\u3099: w, c: z}"),
        # Texts of several lines.
        ("a: |  # c\n  one\n  two\n\nb: 2\n", ("a",), "one\n2\n3", "a: |  # c\n  one\n  2\n  3\n\nb: 2\n"),
        ("a: >-\n  draw two\n  cards now\n", ("a",), "draw six cards now", "a: >-\n  draw six cards now\n"),
        ("a: >-\n  draw two\n  cards\n", ("a",), "draw\ncards", "a: >-\n  draw\n\n  cards\n"),
        ("a: draw two\n  cards now\nb: 2", ("a",), "draw two cards later", "a: draw two cards later\nb: 2"),
        ("a: |-  # c\n  one\nb: 2\n", ("a",), "", 'a: ""  # c\nb: 2\n'),
        ("a: x\n", ("a",), "one\ntwo", 'a: "one\\ntwo"\n'),
        # A key that is absent.
        ("a: 1  # one\n\n# end\n", ("b",), [1, "5%"], "a: 1  # one\nb: [1, 5%]\n\n# end\n"),
        ("a: 1\nrow:\n  - x\n", ("b",), 2, "a: 1\nb: 2\nrow:\n  - x\n"),
        ("row:\n  - x  # c", ("b",), 2, "row:\n  - x  # c\nb: 2"),
        ("a: |\n  one", ("b",), 2, "b: 2\na: |\n  one"),
        ("{ a: 1, }", ("b",), "#fff", '{ a: 1, b: "#fff", }'),
        ("{}", ("b",), True, "{b: true}"),
        # A key that is taken out.
        ("{a: 1, b: 2, c: 3}", ("b",), ABSENT, "{a: 1, c: 3}"),
        ("{a: 1, b: 2}", ("a",), ABSENT, "{b: 2}"),
        ("a: 1  # one\nb: 2\n\nc: 3\n", ("b",), ABSENT, "a: 1  # one\n\nc: 3\n"),
        ("a: 1\nb: 2  # two\nc: 3\n", ("b",), ABSENT, "a: 1\n# two\nc: 3\n"),
        ("a: 1\nb: 2\n", ("a",), ABSENT, "b: 2\n"),
        ("a: 1\n", ("b",), ABSENT, "a: 1\n"),
        # An alias is written out, and its anchor stays.
        ("a: &n 1\nb: *n\n", ("b",), 2, "a: &n 1\nb: 2\n"),
        ("a: &n [1, 50%]\nb: *n\n", ("b", 0), 2, "a: &n [1, 50%]\nb: [2, 50%]\n"),
    ],
)
def test_only_the_value_changes(before, path, value, after):
    assert changed(before.encode(), path, value).decode() == after


@pytest.mark.parametrize(
    "text", ["no", "true", "null", "~", "010", "1:30", "1e3x: y", "1..5", "3", "- a", "*a", "a #1"]
)
def test_a_text_is_a_text_for_any_reader(text):
    data = changed(b"a: x\n", ("a",), text)
    assert read(data).value() == yaml.safe_load(data) == {"a": text}


def test_a_merged_key_is_overridden_in_the_one_mapping():
    before = b"- &base {size: 9, box: [1, 2]}\n- <<: *base\n  text: b\n"
    assert changed(before, ("box", 1), 5, [1]) == before + b"  box: [1, 5]\n"


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("- {a: &n 1}\n- {a: *n}", ("a",)),
        ("- {a: &n [1, 2]}\n- {a: *n}", ("a", 0)),
        ("- &n {a: 1}\n- *n", ("a",)),
        ("- &n {a: 1}\n- {<<: *n}", ("a",)),
        ("- &n {a: 1}\n- {<<: *n}", ("new",)),
    ],
)
def test_a_value_that_an_alias_repeats_is_refused(text, path):
    with pytest.raises(Refusal) as refused:
        changed(text.encode(), path, 5, [0])
    assert refused.value.json() == {"reason": "anchor", "anchor": "n"}


def test_a_value_that_every_merge_overrides_is_free():
    assert changed(b"- &n {a: 1}\n- {<<: *n, a: 2}", ("a",), 5, [0]) == b"- &n {a: 5}\n- {<<: *n, a: 2}"


def test_mixed_line_ends_and_the_end_of_file_mark_stay():
    before = codecs.BOM_UTF8 + b"a: 1\r\nb: |\n  x\rc: 3\r\r\nd: 4\r\n\x1a"
    assert changed(before, ("d",), 5) == before.replace(b"4", b"5")
    assert changed(before, ("e",), 5) == before.replace(b"4", b"4\r\ne: 5")


def test_shift_jis_keeps_its_own_codes_and_refuses_what_it_lacks():
    # Python would write this kanji with its other code.
    before = "a: たかはしさんのカードです".encode("cp932") + b"\xfb\xfc\nb: x\n"
    assert changed(before, ("b",), "梟") == before.replace(b"b: x", "b: 梟".encode("cp932"))
    with pytest.raises(Refusal) as refused:
        changed(before, ("b",), "🦉")
    assert refused.value.json() == {"reason": "encoding", "file": "f.yaml", "encoding": "CP932"}


# Each is what stands before a value, the value, and what stands after it.
FORMS = [
    ("KEY: ", "plain words", ""),
    ("KEY:    ", "12", "   # a comment"),
    ("KEY: ", "'single ''quoted'''", ""),
    ("KEY: ", '"double\\n\\"quoted\\""', " # “é”"),
    ("KEY:", "", ""),
    ("KEY:\n  ", "on the\n  next lines", "\n"),
    ("KEY: ", "|\n  literal\n  lines", "\n\n# between"),
    ("KEY: ", ">-\n    folded\n    lines", ""),
    ("KEY: {en: Owl, ja: ", "梟", "}"),
    ("KEY:\n  en: Owl\n  ja: ", "か\u3099", "  # macOS"),
    ("KEY: [1,\n  ", "two", " ,3]"),
    ("KEY: ", "*shared", ""),
]


@given(st.lists(st.sampled_from(FORMS), min_size=1, max_size=6), st.data(), typed_texts(), ENCODINGS, LINE_ENDS)
def test_an_edit_changes_one_value_and_nothing_else(forms, data, text, encoding, line_end):
    index = data.draw(st.integers(0, len(forms) - 1))
    entries = [[part.replace("KEY", f"k{number}") for part in form] for number, form in enumerate(forms)]
    head = "# top\nfirst: &shared x\n" + "".join("".join(entry) + "\n" for entry in entries[:index]) + entries[index][0]
    tail = entries[index][2] + "\n" + "".join("".join(entry) + "\n" for entry in entries[index + 1 :])
    mark, codec = encoding
    head, old, tail = (part.replace("\n", line_end).encode(codec) for part in (head, entries[index][1], tail))
    before = mark + head + old + tail
    path = (f"k{index}", *(["ja"] if "ja:" in entries[index][0] else [1] if "[" in entries[index][0] else []))

    after = changed(before, path, text)

    assert after.startswith(mark + head)
    assert after.endswith(tail)
    expected = holder = read(before).value()
    for step in path[:-1]:
        holder = holder[step]
    # A block keeps the line end that closes it.
    style = entries[index][1][:1]
    holder[path[-1]] = text.rstrip("\n") + "\n" * (style == "|") if text and style in ("|", ">") else text
    assert read(after).value() == expected
    assert set(after[len(mark) :].decode(codec).replace(line_end, "")).isdisjoint("\r\n")


def test_a_place_that_is_no_mapping_is_refused():
    with pytest.raises(Refusal, match="form"):
        Key(Place("f.yaml", 1, 3), ("a",)).changed(b"- text\n", 1)
