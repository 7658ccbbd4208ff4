"""Reads `checks` and the rules of `formats`."""

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report, suggest
from cardgen.base.json_schema import ANYTHING, TEXT, any_of, named, one_or_more
from cardgen.base.setting import Reader, Setting, read_keys, reader
from cardgen.base.values import Value, as_number, parse_range
from cardgen.expressions import Expression
from cardgen.game.fields import TRANSLATED_TEXT, read_value
from cardgen.game.model import Check, Game
from cardgen.read.nodes import Mapping, Node, plain_key

BOUNDS = ("total", "min", "max")
# A check needs one of these, or it could never fail.
TESTS = (*BOUNDS, "every", "expect")


def read_checks(node: Node, game: Game, report: Report) -> list[Check]:
    checks = []
    for item in node.items():
        with report.catching(item.place):
            written = item.mapping()
            known = written.only(CHECK_KEYS, "a check", report)
            if len(known.entries) == len(written.entries):
                checks.append(_check(known, game))
    return checks


def _check(node: Mapping, game: Game) -> Check:
    if not node.entries.keys() & set(TESTS):
        hint = "add `total`, `min`, `max`, `every` or `expect`"
        raise Problem("this check cannot fail", node.place, hint, code="missing-key")
    per = node.get("per")
    has_groups = per is not None and bool(per.one_or_more())
    for key in ("groups", "expect", *BOUNDS):
        if isinstance(node.get(key), Mapping) and not has_groups:
            hint = "add `per: FIELD`"
            raise Problem(f"`{key}` is given by group, but there are no groups", node.place, hint, code="missing-key")
    values = read_keys(node.entries, CHECK_KEYS, game)
    for name, place in node.section("groups").key_places.items():
        if name not in values["per"]:
            raise Problem(f"`{name}` is not named in `per`", place, suggest(name, values["per"]), code="unknown-name")
    bounds = {key: values.pop(key) for key in BOUNDS if key in values}
    return Check(node.place, components=values.pop("in", ()), zones=values.pop("zone", ()), bounds=bounds, **values)


def _names(node: Node, known: list[str], what: str) -> tuple[str, ...]:
    for item in node.one_or_more():
        if item.text() not in known:
            hint = suggest(item.text(), known)
            raise Problem(f"unknown {what} `{item.text()}`", item.place, hint, code="unknown-name")
    return tuple(item.text() for item in node.one_or_more())


_components = Reader(one_or_more(TEXT), lambda node, game: _names(node, list(game.components), "component"))
_zones = Reader(one_or_more(TEXT), lambda node, game: tuple(zone.text() for zone in node.one_or_more()))
_fields = Reader(one_or_more(TEXT), lambda node, game: _names(node, game.readable_fields, "field"))
_condition = Reader(TEXT, lambda node, game: Expression.condition(node.text(), node.place))


@reader(_fields.schema)
def _summed_field(node: Node, game: Game) -> str | None:
    names = _names(node, game.readable_fields, "field")
    if len(names) > 1:
        raise Problem("`sum` takes one field", node.place, "write a check for each", code="bad-value")
    return names[0] if names else None


@reader(named(one_or_more(TEXT)))
def _groups(node: Node, game: Game) -> dict[str, list[Value]]:
    groups: dict[str, list[Value]] = {}
    for name, listed in node.mapping().entries.items():
        groups[name] = []
        for item in listed.one_or_more():
            groups[name] += parse_range(item.text()) or [item.value()]
            limits.RANGE.check(len(groups[name]))
    return groups


@reader(any_of(TEXT, named(TEXT)))
def _bound(node: Node, game: Game) -> Value:
    if isinstance(node, Mapping):
        return {plain_key(key): _single_bound(child) for key, child in node.entries.items()}
    return _single_bound(node)


def _single_bound(node: Node) -> Value:
    number = as_number(node.text())
    return Expression.condition(node.text(), node.place) if number is None else number


@reader(named(named(ANYTHING)))
def _expected(node: Node, game: Game) -> Value:
    expected, fields = {}, game.readable_fields
    for group, child in node.mapping().entries.items():
        written = child.mapping()
        for name, place in written.key_places.items():
            if name not in fields:
                raise Problem(f"unknown field `{name}`", place, suggest(name, fields), code="unknown-name")
        expected[plain_key(group)] = {name: read_value(v, game.languages) for name, v in written.entries.items()}
    return expected


@reader(TRANSLATED_TEXT)
def _message(node: Node, game: Game) -> dict[str, Expression]:
    messages: dict[str, Expression] = {}
    for lang in game.languages:
        if game.may_lack(lang):
            messages[lang] = messages[game.languages[0]]
        else:
            text = node.require(lang, "translate it") if isinstance(node, Mapping) else node
            messages[lang] = Expression(text.text(), text.place, text=True)
    return messages


CHECK_KEYS = {
    "in": Setting(_components, "Count only these components."),
    "zone": Setting(_zones, "Count only these zones of a deck list, such as main or side."),
    "where": Setting(_condition, "Count only cards for which this expression is true."),
    "per": Setting(_fields, "Check each group of cards that agree in these fields."),
    "groups": Setting(_groups, "The values that a `per` field should have, so that an absent one fails."),
    "sum": Setting(_summed_field, "Add up this field instead of counting copies."),
    "total": Setting(_bound, "Exactly this many: a number, an expression, or one for each group."),
    "min": Setting(_bound, "At least this many: a number, an expression, or one for each group."),
    "max": Setting(_bound, "At most this many: a number, an expression, or one for each group."),
    "every": Setting(_condition, "An expression that must be true of every card."),
    "expect": Setting(_expected, "For each group, the fields that its cards must have."),
    "message": Setting(_message, "Replaces the wording of a failure; it can use {{ found }} and {{ expected }}."),
}
