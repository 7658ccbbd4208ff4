"""A layer's defaults are values that its readers could give, and suit the types that its block states."""

import math
from contextlib import suppress
from typing import get_args, get_type_hints

import pytest

from cardgen.base.diagnostics import Problem
from cardgen.layout.kinds import KINDS

WITH_DEFAULT = [
    (kind, key) for kind, block in KINDS.items() for key, setting in block.keys.items() if setting.default is not None
]
# These two defaults stand for "none at all", which cannot be written.
ENDLESS_OR_EMPTY = {"lines": math.inf, "dash": ()}


def could_give(setting):
    """The default is written as it is, or as the docs show it. False is neither None nor 0."""
    for written in (setting.default, setting.shown_default):
        with suppress(Problem):
            value = setting.reader.read(written)
            if value == setting.default and isinstance(value, bool) == isinstance(setting.default, bool):
                return True
    return False


@pytest.mark.parametrize(("kind", "key"), WITH_DEFAULT)
def test_a_default_is_a_value_that_its_reader_could_give(kind, key):
    setting = KINDS[kind].keys[key]
    if key in ENDLESS_OR_EMPTY:
        assert setting.default == ENDLESS_OR_EMPTY[key]
    else:
        assert could_give(setting)


def test_a_default_of_another_type_is_noticed():
    assert not could_give(KINDS["text"].keys["bullets"]._replace(default=False))


@pytest.mark.parametrize("kind", KINDS)
def test_a_key_may_be_none_just_if_it_has_no_default(kind):
    block = KINDS[kind]
    stated = get_type_hints(block)
    # The key that names the kind is always given.
    keys = (stated.keys() & block.keys.keys()) - {kind}
    may_be_none = {key for key in keys if type(None) in get_args(stated[key])}
    assert may_be_none == keys - block.defaults.keys()


@pytest.mark.parametrize("kind", KINDS)
def test_no_key_hides_a_method(kind):
    block = KINDS[kind]
    inherited = {name for base in block.__mro__[1:] for name, member in vars(base).items() if callable(member)}
    assert not inherited & block.keys.keys()
