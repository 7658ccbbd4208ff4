"""Which characters are markup, on cards and in rulesheets. All others must print."""

import random
import re

import pytest
from support.commands import run
from support.games import deck, one_card
from support.rulesheets import read
from support.texts import texts

from cardgen.text.markup import Markup
from cardgen.text.spans import Span

AS_TYPED = [
    "Deal 2*X damage and heal 3*Y",
    "X*2 then Y*3",
    "2*level plus 3*rank",
    "level*rank plus cost*tier",
    "ATK*DEF*HP",
    "a*b*c",
    "$**B+$**YT",
    "2*X*Y",
    "(a+b)*2 or (c+d)*3",
    "(a)*(b) or (c)*(d)",
    "50%*X or 25%*Y",
    "2**3 or 4**5",
    "x**y or y**x",
    "Flying*, Haste*.",
    "Flying**. Haste**.",
    "Cost*: 2, Power*: 3",
    "*/*",
    "1+*/1+*",
    "*+1/*+1",
    "3*-5*",
    "***/*****",
    '"*" or "*"',
    "(*) or (*)",
    "d**n the f***ing thing",
    "**half*",
    "攻撃力*2、防御力*3",
    "攻撃力*Xと防御力*Y",
    "2*攻撃力と3*防御力",
    "飛行*、速攻*。",
    "２*Ｘと３*Ｙ",
]


def shown(text):
    """[italic] and {bold}."""
    spans = Markup(["<coin>"]).parse(text)
    return "".join("{" * s.bold + "[" * s.italic + s.text + "]" * s.italic + "}" * s.bold for s in spans)


@pytest.mark.parametrize("text", [*AS_TYPED, "<coin>*2 or <coin>*3", "2*<coin> or 3*<coin>", "<coin>*<coin>*<coin>"])
def test_an_asterisk_that_is_no_emphasis_prints(text):
    assert shown(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("*word* **word** ***word***", "[word] {word} {[word]}"),
        ("*a **b** c*", "[a ]{[b]}[ c]"),
        ("***a* b** **c *d***", "{[a]}{ b} {c }{[d]}"),
        ("**D**raw re**roll** re*roll* *word*s un*believ*able", "{D}raw re{roll} re[roll] [word]s un[believ]able"),
        ("**2**X **+1**/**+1** *+1/+1*", "{2}X {+1}/{+1} [+1/+1]"),
        ("**Cost:**2 *X* *2*", "{Cost:}2 [X] [2]"),
        ("**Deal 2*X** and *heal 3*Y now*", "{Deal 2*X} and [heal 3*Y now]"),
        ("**Flying*** and **Haste* too**", "{Flying}* and {Haste* too}"),
        ('(*Reminder.*) "*...and so*" *(Once.)*Next', '([Reminder.]) "[...and so]" [(Once.)]Next'),
        ("<coin>*Flavour text* *Gain*<coin>", "<coin>[Flavour text] [Gain]<coin>"),
        ("*one\ntwo*", "[one\ntwo]"),
        ("これは**「モン」**と", "これは{「モン」}と"),
        ("これは*強調*です。*2*枚と**3**枚、*HP*を", "これは[強調]です。[2]枚と{3}枚、[HP]を"),
        ("*강한 카드*를", "[강한 카드]를"),
    ],
)
def test_emphasis_works(text, expected):
    assert shown(text) == expected


@pytest.mark.parametrize(
    ("text", "doubtful"),
    [
        ("Score Width*height*depth.", ["Width*height*depth"]),
        ("re*roll* *word*s un<i>believ</i>able a*b*c width\\*height\\*depth これは*強調*です", []),
    ],
)
def test_italics_that_could_be_a_product_get_a_warning(text, doubtful):
    remarks = []
    Markup().parse(text, remarks)
    assert [remark.message.split("`")[1] for remark in remarks] == doubtful


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Salt &amp; water &#233;&#x2014;&lt;b&gt;", "Salt & water é—<b>"),
        ("R&D; &notes; &amp;amp; \\&amp;", "R&D; &notes; &amp; &amp;"),
        ("[b]a\\[/b] [2/3] [/]", "[b]a[/b] [2/3] [/]"),
        ("｜名《》と｜前《 》", "名と前"),
        ("\\{coins} \\{{c1::sun}} 山札\\《やまふだ》", "{coins} {{c1::sun}} 山札《やまふだ》"),
        ("{1, 2} [Action] 召喚《ドラゴン》と《ねこ》", "{1, 2} [Action] 召喚《ドラゴン》と《ねこ》"),
    ],
)
def test_entities_empty_readings_and_escapes_need_no_warning(text, printed):
    remarks = []
    assert Markup(["{coin}", "[gem]"]).parse(text, remarks) == [Span(printed)]
    assert remarks == []


@pytest.mark.parametrize(
    ("text", "named", "hint"),
    [
        ("Steal 2 {coins}.", "{coins}", "`{coin}`"),
        ("Steal 2 [Gem].", "[Gem]", "`[gem]`"),
        ("[b]Flying[/b]", "[/b]", "angle brackets"),
        ("Pay {X}.", "{X}", "`icons`"),
        ("The {{c1::sun}} sets", "{{c1::sun}}", "templates"),
        ("山札《やまふだ》を引く", "《やまふだ》", "｜"),
    ],
)
def test_what_is_plainly_markup_but_prints_as_typed_gets_a_warning(text, named, hint):
    remarks = []
    assert Markup(["{coin}", "[gem]"]).parse(text, remarks) == [Span(text)]
    ((code, message, its_hint),) = [(remark.code, remark.message, remark.hint) for remark in remarks]
    assert code == "bad-markup" and f"`{named}`" in message and hint in its_hint


def test_a_misspelt_icon_is_found_on_cards_and_in_rulesheets(project):
    files = texts("Steal 2 {coins}.", more="icons: {'{coin}': icon.svg}") | {"templates/g/rules.en.md": "Pay {coins}."}
    result = run("validate", "--strict", "-C", project(files))
    found = {(each.code, each.place.file) for each in result.diagnostics if each.severity == "warning"}
    assert result.code == 1
    assert found == {("bad-markup", "templates/front.yaml"), ("bad-markup", "templates/g/rules.en.md")}


def spreadsheet(cells):
    rows = (f'c{n},red,"' + text.replace('"', '""') + '"\n' for n, text in enumerate(cells))
    return {"data/cards.csv": "id,ink,effect\n" + "".join(rows)}


def on_cards(project, cells):
    front = "layers: [{text: =effect, font: 'Noto Sans, Noto Sans JP', font_size: 6}]"
    files = deck("[{from: cards.csv}]", front, more="unprinted: ink") | spreadsheet(cells)
    return [page.text for page in one_card(project(files))]


def in_rulesheet(project, cells, as_values=False):
    source = [f"{{{{ components.deck[{n}].effect }}}}" for n in range(len(cells))] if as_values else cells
    front = {"templates/g/front.yaml": "layers: [{shape: rect, fill: =ink, when: =effect}]"}
    book = read(project, "".join(f"§ {t} ¶\n\n" for t in source), files=spreadsheet(cells) | front)
    return re.findall("(?s)§(.*?)¶", "".join(page.text.rsplit("Harbour", 1)[0] for page in book))


def as_values(project, cells):
    return in_rulesheet(project, cells, as_values=True)


def without_spaces(text):
    return "".join(text.split())


@pytest.mark.parametrize("printed", [on_cards, in_rulesheet, as_values])
def test_markup_mixed_with_plain_asterisks_comes_back_from_the_pdf(project, printed):
    chance = random.Random(1)
    # A lone asterisk before a word and another after a later word are emphasis, so these come alone.
    alone = ("*/*", "1+*/1+*", "*+1/*+1", "***/*****", "**half*", "3*-5*", "攻撃力*2、防御力*3", "攻撃力*Xと防御力*Y")
    parts = [(text, text) for text in [*AS_TYPED, "X<3", "a>c", "<card>", "c\\d", "5 * 3"] if text not in alone]
    parts += [("*one two*", "one two"), ("**3*X**", "3*X"), ("\\*a\\*", "*a*"), ("\\\\", "\\")] * 4
    samples = [chance.choices(parts, k=5) for _ in range(40)] + [[(text, text)] for text in alone]
    found = printed(project, [" ".join(typed for typed, _ in sample) for sample in samples])
    assert list(map(without_spaces, found)) == [without_spaces("".join(text for _, text in s)) for s in samples]


@pytest.mark.parametrize("printed", [on_cards, as_values])
def test_random_text_loses_only_escapes_and_pairs_of_asterisks(project, printed):
    chance = random.Random(2)
    alphabet = "acdeXYZ0123   .,:;!?()[]}+-/=%&#_~`|'\"<<>>\\\\\\****"
    cells = ["Q" + "".join(chance.choices(alphabet, k=chance.randint(1, 24))) + "Q" for _ in range(300)]
    for text, found in zip(cells, printed(project, cells), strict=True):
        tokens = re.findall(r"\\[*\\|]|\*+|\S", text)
        pattern = "".join(rf"(\*{{0,{len(t)}}})" if t[0] == "*" else re.escape(t[-1]) for t in tokens)
        assert re.fullmatch(pattern, without_spaces(found)), text
        # Emphasis needs two runs of asterisks that face each other, and takes as many from each.
        may_pair = re.search(r"\*[^ *](.*[^ *])?\*", text)
        lost = text.count("*") - found.count("*")
        assert lost % 2 == 0 if may_pair else lost == 0, text
