"""Gradients as PDF shadings. reportlab's own have no focal point, and no two colours at one place."""

from collections.abc import Sequence
from itertools import pairwise

# Stops that are closer than this make a sharp edge.
_SHORTEST = 1e-4


def shading(coords: tuple[float, ...], stops: Sequence[tuple[float, Sequence[float]]], space: str) -> dict[str, object]:
    """`coords` are those of a Gradient."""
    # The first and last colours go on beyond the ends, so each keeps a sliver even if another stop shares its place.
    inner = [(min(max(at, 2 * _SHORTEST), 1 - 2 * _SHORTEST), color) for at, color in stops]
    padded = [(0.0, stops[0][1]), *inner, (1.0, stops[-1][1])]
    # A stop that is alone at its end needs no sliver.
    places = [at for at, _ in stops]
    if len(places) > 1 and places[0] == 0 and places[1] > 0:
        del padded[1]
    if len(places) > 1 and places[-1] == 1 and places[-2] < 1:
        del padded[-2]
    spans = [(a, b) for a, b in pairwise(padded) if b[0] - a[0] > _SHORTEST]
    pieces = [{"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": tuple(a[1]), "C1": tuple(b[1])} for a, b in spans]
    bounds = [a[0] for a, _ in spans[1:]]
    joined = {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Functions": pieces,
        "Bounds": bounds,
        "Encode": [0, 1] * len(pieces),
    }
    return {
        "ShadingType": 2 if len(coords) == 4 else 3,
        "ColorSpace": f"/{space}",
        "Coords": coords,
        "Function": joined if bounds else pieces[0],
        "Extend": ["true", "true"],
    }
