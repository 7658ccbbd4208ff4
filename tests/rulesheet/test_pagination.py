"""The search for page ends skips most pages that it could try, and must still find the best."""

import random

import pytest

from cardgen.base.diagnostics import Place
from cardgen.rulesheet.flow.two_columns import Balancer
from cardgen.rulesheet.pages import pagination
from cardgen.text.stacking.strips import AT_BLOCK, IN_BOX, IN_TEXT, NEVER, Strip


def some_strips(pick):
    place, strips = Place(""), []
    for _ in range(60):
        header = Strip(7, [], place) if pick.random() < 0.2 else None
        for line in range(pick.randint(1, 8)):
            strip = Strip(pick.choices([5, 30, 150], [40, 4, 1])[0], [], place)
            if line:
                strip.cost, strip.header = pick.choice([IN_TEXT, IN_BOX, NEVER]), header
            else:
                strip.gap, strip.cost, strip.stretches = pick.uniform(0, 6), pick.choice([0, AT_BLOCK, NEVER]), True
                strip.starts_page = pick.random() < 0.04
            strips.append(strip)
    return strips


@pytest.mark.parametrize("seed", range(20))
def test_the_cost_is_that_of_trying_every_page(seed, monkeypatch):
    strips = some_strips(random.Random(seed))
    pages, cost = pagination.paginate(strips, 260)
    assert [id(strip) for page in pages for strip in page] == list(map(id, strips))

    search, balancer = pagination._Search, Balancer(strips)
    monkeypatch.setattr(search, "_is_bypassed", lambda *_: False)
    monkeypatch.setattr(search, "_offer_pages", lambda self, start: self._offer_pages_in_columns(start, balancer))
    assert cost == pytest.approx(pagination.paginate(strips, 260)[1])
