"""How a deck's design suits its size."""

from typing import NamedTuple

from cardgen.graphics.geometry import Size

_TOKEN_SIDE_MM, _USUAL_SIDE_MM = 40, 58


class Fit(NamedTuple):
    """`floor` is the least font size in points. A text that is too long even then runs on to further cards."""

    size: Size
    floor: float = 6.5

    @property
    def is_token(self) -> bool:
        return min(self.size) < _TOKEN_SIDE_MM

    @property
    def scale(self) -> float:
        """For what is drawn at a fixed size, on a card that is smaller than usual."""
        return min(1.0, round(min(self.size) / _USUAL_SIDE_MM, 2))
