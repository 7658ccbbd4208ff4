"""Cards in JSON, YAML and TOML, and in text files with no header."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.spreadsheets import cards, read, refusal

from cardgen.base.diagnostics import Problem

ITEMS = [{"Name": "Owl", "qty": 2, "attackPower": 3.0}, {"name": "Bat 🦇", "attackPower": "+3", "text": None}]
CLEAN = [(2, {"name": "Owl", "attackpower": 3}), (1, {"name": "Bat 🦇", "attackpower": "+3"})]
YAML = "- name: Owl\n  qty: 2\n  attackPower: 3\n- {name: Bat 🦇, attackPower: +3}\n"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.json", json.dumps(ITEMS, indent=2)),
        ("a.txt", json.dumps(ITEMS, indent="\t", ensure_ascii=False).replace("\n", "\r\n").encode("utf-16")),
        ("a.csv", json.dumps(ITEMS)),
        ("a.jsonl", "\n".join(map(json.dumps, ITEMS))),
        ("a.json", "// mine\n" + json.dumps(ITEMS).replace("}", ", /* x */}").replace("null", "NaN")),
        ("a.json", '[["name", "qty", "attackPower"], ["Owl", 2, 3], ["Bat 🦇", null, "+3"]]'),
        ("a.json", '{"Owl": {"qty": 2, "attackPower": 3}, "Bat 🦇": {"attackPower": "+3"}}'),
        ("a.json", f"```json\n{json.dumps(ITEMS)}\n```\n"),
        ("a.yaml", YAML),
        ("a.txt", YAML),
    ],
    ids=range(10),
)
def test_every_form_gives_the_same_cards(name, data):
    table, said = read(data, name)
    assert (cards(table), said) == (CLEAN, [])


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.json", json.dumps({"name": "Deck", "by": ["Me"], "items": ITEMS}), "`items`, and not `by`"),
        (
            "a.json",
            json.dumps({"meta": {"name": "x"}, "data": {"name": "y", "cards": ITEMS, "rules": [{}]}}),
            "`data.cards`",
        ),
        ("a.yml", f"title: Deck\ncards:\n{YAML}", "`cards`"),
        ("a.toml", '[[card]]\nname="Owl"\nqty=2\nattackPower=3\n[[card]]\nname="Bat 🦇"\nattackPower="+3"', "`card`"),
    ],
    ids=range(4),
)
def test_a_wrapped_list_is_found_and_said(name, text, words):
    table, [note] = read(text, name)
    assert cards(table) == CLEAN and note.severity == "note" and words in note.message


def test_of_several_lists_one_must_be_chosen():
    text = json.dumps({"white": ["Bees."], "black": ITEMS})
    assert "`white`, `black`" in refusal(text).message
    assert cards(read(text, sheet="Black")[0]) == CLEAN
    assert cards(read(text, sheet=1)[0]) == [(1, {"text": "Bees."})]
    assert "`white`" in refusal(text, sheet="whiet").hint


def test_the_key_is_the_id_of_a_card_that_has_a_name_and_a_group_is_inherited():
    assert read('{"a1": {"name": "Owl"}, "a2": {"name": "Fox"}}')[0].rows[1].values == {"id": "a2", "name": "Fox"}
    table, _ = read('[{"name": "Birds", "colour": "blue", "cards": [{"name": "Owl"}]}]')
    assert cards(table) == [(1, {"group": "Birds", "colour": "blue", "name": "Owl"})]


def test_nested_values_are_kept_or_flattened():
    text = '[{"name": {"en": "Owl", "ja": "梟"}, "tags": ["a", 2], "stats": {"hp": 1, "mp": 2}, "moves": [{"hit": 3}]}]'
    shared = {"name.en": "Owl", "name.ja": "梟", "tags": ["a", 2]}
    assert read(text)[0].rows[0].values == shared | {"stats": {"hp": 1, "mp": 2}, "moves": [{"hit": 3}]}
    assert read(text, flatten=True)[0].rows[0].values == shared | {"stats_hp": 1, "stats_mp": 2, "moves_1_hit": 3}


def test_a_line_break_mark_works_inside_a_list():
    assert read('[{"lines": ["a%nb", 2]}]', line_break="%n")[0].rows[0].values == {"lines": ["a\nb", 2]}


def test_a_bad_value_is_located():
    _, [fault] = read('[\n  {"name": "Total"},\n  {"name": "Owl",\n   "count": "two"}\n]', "a.json")
    assert (fault.code, str(fault.place)) == ("bad-value", 'a.json (item 2 "Owl", count)')


@pytest.mark.parametrize(
    ("name", "text", "code", "where", "words"),
    [
        ("a.json", '[\n{"a": 1}\n{"a": 2}]', "bad-syntax", ":3:1", 'after `{"a": 1}`'),
        ("a.json", '// a\n/* b\n*/ [\n{"name": "Owl" "a": 2}]', "bad-syntax", ":4", '"Owl"'),
        ("a.json", '[\n{"a": 1},\n{"a": 2', "bad-syntax", ":4:1", "the brackets"),
        ("a.json", "[\n{'a': 1}]", "bad-syntax", ":2:2", "double quotes"),
        ("a.json", '[{"name": "Owl", "a": 1,\n"a": 2}]', "duplicate-key", ' (item 1 "Owl", a)', ""),
        ("a.json", '[{"a": 1,\n"A": 2}]', "duplicate-name", " (item 1, A)", ""),
        ("a.json", '[{"a":\n"C:\\art"}]', "bad-syntax", ":2:4", "backslash"),
        ("a.json", '[{"a": "\\ud83d"}]', "not-text", " (item 1, a)", "U+D83D"),
        ("a.json", '[{"art": "img\\bat.png"}]', "not-text", " (item 1, art)", "U+0008"),
        ("a.json", "[" * 100_000, "over-limit", "", "nesting"),
        ("a.json", "[]", "no-cards", "", ""),
        ("package.json", '{"name": "x", "keywords": ["a"], "scripts": {"a": "b"}}', "no-cards", "", ""),
        ("a.yaml", "name: x\nversion: 1\n", "no-cards", "", ""),
        ("a.toml", "[[card]\n", "bad-syntax", ":1:7", ""),
        ("a.toml", '[[card]]\nname =\xa0"Owl"\n', "bad-syntax", ":2:7", "no-break space"),
        ("a.js", 'var cards = [\n  {name: "Owl", cost: 1},\n];\n', "not-a-table", "", "program code"),
        ("a.txt", 'cards = {\n  "Owl", "Fox"\n}\n', "not-a-table", "", "program code"),
        ("a.xml", "<cards>\n<card>Owl</card>\n</cards>\n", "not-a-table", "", "XML"),
        ("README.md", "# My game\n\nIt is a game, for two.\nHave fun.\n", "not-a-table", "", "a document"),
        ("a.ini", "[Owl]\ncost=1\n", "not-a-table", "", "settings"),
    ],
    ids=range(20),
)
def test_what_is_no_list_of_cards_is_refused(name, text, code, where, words):
    fault = refusal(text, name=name)
    assert (fault.code, str(fault.place)) == (code, name + where) and words in str(fault)


LINES = ["Well, that was quick.", '"No," she said', "Why 1,000 bees?"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "\n".join(LINES)),
        ("a.txt", "\r\n\r\n".join(LINES) + "\r\n"),
        ("a.csv", '"Well, that was quick."\n"""No,"" she said"\n"Why 1,000 bees?"\n'),
        ("a.md", "".join(f"- {line}\n" for line in LINES)),
        ("a.txt", "".join(f"{n}. {line}\n" for n, line in enumerate(LINES, 1))),
    ],
    ids=range(5),
)
def test_a_list_of_sentences_has_no_header(name, text):
    table, [note] = read(text, name)
    assert [row.values for row in table.rows] == [{"text": line} for line in LINES]
    assert (note.severity, note.code) == ("note", "header-guessed")
    assert table.rows[0].place.line == 1
    assert cards(read(text, name, header=False)[0]) == cards(read(text, name, header=["text"])[0]) == cards(table)


def test_a_sentence_that_is_named_as_a_column_stays_the_header_with_a_warning():
    table, [warning] = read("Is this a card?\nYes.\n", "a.txt", columns={"name": "Is this a card?"})
    assert (cards(table), warning.severity) == ([(1, {"name": "Yes."})], "warning")


def test_a_long_first_line_is_pointed_out():
    _, [warning] = read("A windmill full of very old cheese\nBees\n", "a.txt")
    assert "header: false" in warning.hint


def test_columns_are_named_by_the_game_file():
    assert cards(read("Owl,2\nBat,3\n", header=["Name", "Qty"])[0]) == [(2, {"name": "Owl"}), (3, {"name": "Bat"})]
    assert read("Owl,2\n", header=False)[0].rows[0].values == {"column_a": "Owl", "column_b": 2}
    assert read("Owl,2,x\n", header=["name", "count"])[1][0].code == "no-header"


@given(
    st.lists(
        st.sampled_from([*',;\t|"\n\n .?a1', "#separator:", "#columns:", "#tags column:", "tab", "- ", "# ", "___"]),
        max_size=14,
    ),
    st.sampled_from([None, False, ["a"], ["a", "b"]]),
)
def test_any_lines_give_a_table_or_a_located_problem(pieces, header):
    try:
        table, said = read("".join(pieces), "a.txt", header=header)
    except Problem as problem:
        said = problem.diagnostics
    else:
        assert all(set(row.values) <= set(table.fields) for row in table.rows)
    assert all(fault.place.file == "a.txt" for fault in said)


_VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text('a"\\\n é😀', max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["cards", "name", "Name", "en", "id", "count", "", "a.en"]), inner, max_size=3
        )
    ),
    max_leaves=12,
)


@given(
    _VALUES,
    st.booleans(),
    st.floats(0, 2),
    st.sampled_from(["", ",", '"', "]", "/*", "\\"]),
    st.sampled_from(["json", "yaml", "toml"]),
)
def test_any_data_gives_a_table_or_a_located_problem(value, flatten, where, typo, suffix):
    text = json.dumps(value, indent=1)
    at = int(where * len(text))
    try:
        table, said = read(text[:at] + typo + text[at + 1 :] if where < 1 else text, f"a.{suffix}", flatten=flatten)
    except Problem as problem:
        said = problem.diagnostics
    else:
        assert all(set(row.values) <= set(table.fields) for row in table.rows)
    assert all(fault.place.file == f"a.{suffix}" for fault in said)


@given(st.lists(st.text('ab ,"\\\n/😀', max_size=6).map("<{}>".format), min_size=1, max_size=4), st.booleans())
def test_what_a_json_writer_wrote_comes_back(texts, as_ascii):
    table, _ = read(json.dumps([{"text": text} for text in texts], ensure_ascii=as_ascii))
    assert [row.values["text"] for row in table.rows] == texts


def test_a_first_line_whose_parts_are_named_as_columns_stays_a_header():
    table, _ = read("Bees, mostly.\nCats, usually.\n", name="a.txt", columns={"name": "Bees", "how": "mostly."})
    assert [row.values for row in table.rows] == [{"name": "Cats", "how": "usually."}]
