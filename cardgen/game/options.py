"""A game's options, and the values that `--set` gives them."""

import unicodedata
from collections.abc import Mapping

from cardgen.base.diagnostics import Problem, listing
from cardgen.base.values import Value, as_number, printed, typed
from cardgen.game.model import Option
from cardgen.read.nodes import Node, Sequence


def read_option(name: str, node: Node, settings: Mapping[str, Value]) -> Option:
    items = node.one_or_more()
    if not items:
        raise node.wrong("at least one choice")
    for item in items:
        item.text()  # Refuses a list, a mapping or a blank.
    values = [item.value() for item in items]
    option = Option(values[0], tuple(values) if isinstance(node, Sequence) else (), values[0])
    if name not in settings:
        return option
    text = printed(settings[name])
    wanted = typed(unicodedata.normalize("NFKC", text).strip())
    if option.choices:
        for choice in option.choices:
            if printed(choice).lower() in (text.lower(), printed(wanted).lower()):
                return option._replace(value=choice)
        hint = f"choose from: {listing(map(printed, option.choices))}"
    elif isinstance(option.default, str):
        return option._replace(value=text)
    elif isinstance(option.default, bool):
        if isinstance(wanted, bool):
            return option._replace(value=wanted)
        hint = "write true or false"
    elif (number := as_number(wanted)) is not None:
        return option._replace(value=number)
    else:
        hint = f"write a number, such as {option.default}"
    raise Problem(f"`{text}` is not a value for the option `{name}`", node.place, hint, code="bad-flag")
