"""Reads `checks` and the rules of `formats`."""

from cardgen import limits
from cardgen.diagnostics import Problem, Report, suggest
from cardgen.expressions import Expression
from cardgen.game.fields import read_value
from cardgen.game.model import Check, Game
from cardgen.source.nodes import Mapping, Node, plain_key
from cardgen.values import Value, as_number, parse_range

BOUNDS = ("total", "min", "max")
CHECK_KEYS = ("in", "zone", "where", "per", "groups", "sum", *BOUNDS, "every", "expect", "message")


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
    if not node.entries.keys() & {*BOUNDS, "every", "expect"}:
        raise Problem("this check cannot fail", node.place, "add `total`, `min`, `max`, `every` or `expect`")
    fields = ["id", "component", "count", *game.field_names]
    per = _names(node.get("per"), fields, "field")
    for key in ("groups", "expect", *BOUNDS):
        if isinstance(node.get(key), Mapping) and not per:
            raise Problem(f"`{key}` is given by group, but there are no groups", node.place, "add `per: FIELD`")
    summed = _names(node.get("sum"), fields, "field")
    if len(summed) > 1:
        raise Problem("`sum` takes one field", node.entries["sum"].place, "write a check for each")
    groups = node.section("groups")
    for name, place in groups.key_places.items():
        if name not in per:
            raise Problem(f"`{name}` is not named in `per`", place, suggest(name, per))
    return Check(
        place=node.place,
        components=_names(node.get("in"), list(game.components), "component"),
        zones=tuple(zone.text() for zone in zones.one_or_more()) if (zones := node.get("zone")) else (),
        where=_condition(node.get("where")),
        per=per,
        groups={name: _group_values(values) for name, values in groups.entries.items()},
        sum=summed[0] if summed else None,
        bounds={key: _bound(node.entries[key]) for key in BOUNDS if key in node.entries},
        every=_condition(node.get("every")),
        expect={plain_key(k): _expected(v.mapping(), fields, game) for k, v in node.section("expect").entries.items()},
        message=_message(node.get("message"), game),
    )


def _names(node: Node | None, known: list[str], what: str) -> tuple[str, ...]:
    for item in node.one_or_more() if node else ():
        if item.text() not in known:
            raise Problem(f"unknown {what} `{item.text()}`", item.place, suggest(item.text(), known))
    return tuple(item.text() for item in node.one_or_more()) if node else ()


def _condition(node: Node | None) -> Expression | None:
    return Expression.condition(node.text(), node.place) if node else None


def _group_values(node: Node) -> list[Value]:
    values: list[Value] = []
    for item in node.one_or_more():
        values += parse_range(item.text()) or [item.value()]
        limits.RANGE.check(len(values))
    return values


def _bound(node: Node) -> Value:
    if isinstance(node, Mapping):
        return {plain_key(key): _single_bound(child) for key, child in node.entries.items()}
    return _single_bound(node)


def _single_bound(node: Node) -> Value:
    number = as_number(node.text())
    return _condition(node) if number is None else number


def _expected(node: Mapping, fields: list[str], game: Game) -> dict[str, Value]:
    for name, place in node.key_places.items():
        if name not in fields:
            raise Problem(f"unknown field `{name}`", place, suggest(name, fields))
    return {name: read_value(child, game.languages) for name, child in node.entries.items()}


def _message(node: Node | None, game: Game) -> dict[str, Expression] | None:
    if node is None:
        return None
    texts = {lang: node.require(lang, "translate it") if isinstance(node, Mapping) else node for lang in game.languages}
    return {lang: Expression(text.text(), text.place, text=True) for lang, text in texts.items()}
