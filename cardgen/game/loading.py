"""What the readers of a game's keys work with."""

from collections.abc import Mapping as OptionValues
from typing import NamedTuple

from cardgen.base.diagnostics import Report
from cardgen.base.project import Project
from cardgen.base.values import Fields, Value
from cardgen.game.fields import computed, read_game_value
from cardgen.game.model import Game
from cardgen.read.nodes import Mapping, Node


class Loading(NamedTuple):
    """`game` holds the keys that have been read so far, and `node` all that are written."""

    game: Game
    node: Mapping
    project: Project
    report: Report
    # From --set.
    given_options: OptionValues[str, Value]
    reads_cards: bool = True

    @property
    def options(self) -> Fields:
        return {name: option.value for name, option in self.game.options.items()}

    def value(self, node: Node) -> Value:
        """A value that may be translated, or computed from the options. It is empty after an error."""
        scopes = {lang: {"options": self.options, "lang": lang} for lang in self.game.languages}
        with self.report.catching(node.place):
            return computed(read_game_value(node, self.game, self.report), scopes)
        return ""
