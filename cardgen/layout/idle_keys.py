"""Keys of a template that have no effect where they stand. Each kind of layer adds its own, in `Block.idle_keys`."""

from collections.abc import Iterator

from cardgen.base.diagnostics import Report, nearest
from cardgen.layout.block import Block
from cardgen.layout.model import Idle, Layer, Reads
from cardgen.read.nodes import Mapping


def check_layer(kind: type[Block], layer: Layer, node: Mapping, parent: str, report: Report) -> None:
    """`parent` is the kind of the stack or row that places the layer, if there is one."""
    for key, reason, hint in (*_common(layer, node, parent), *kind.idle_keys(layer, parent)):
        report.warn(f"`{key}` has no effect {reason}", node.key_places.get(key, node.place), hint, code="idle-key")


def _common(layer: Layer, node: Mapping, parent: str) -> Iterator[Idle]:
    if layer.has("grow") and not parent:
        yield Idle("grow", "outside a stack or row", "put it on a layer that is directly inside one, or remove it")
    if isinstance(fill := node.get("fill"), Mapping) and "radial" in fill.entries:
        if "linear" in fill.entries:
            yield Idle("radial", "on the colours, which come from `linear`", "keep one of the two")
        if "angle" in fill.entries:
            yield Idle("angle", "on a radial gradient", "remove it, or write `linear`")
    # A shape with no fill is outlined in black.
    if not layer.has("stroke") and (layer.kind != "shape" or layer.has("fill")):
        for key in ("stroke_width", "dash", "cap"):
            if layer.has(key):
                yield Idle(key, "without `stroke`", "add the outline's colour, as in `stroke: black`")
    if layer.kind in ("text", "stack", "row") and layer.has("radius") and not layer.has("fill", "stroke"):
        yield Idle("radius", "without `fill` or `stroke`", "add one; to cut corners off, use a `group` with `radius`")


def check_names(given: Mapping, reads: Reads, is_own: bool, what: str, report: Report) -> None:
    """Values that are meant for a template which never reads them.

    Unless the two are the same designer's own, the template may replace one that did: only a misspelling then counts.
    """
    if not reads.complete:
        return
    for name, place in given.key_places.items():
        if name in reads.names:
            continue
        near = nearest(name, [other for other in reads.names if other not in given.entries])
        if near or is_own:
            hint = f"did you mean `{near}`?" if near else f"remove it, or use it there, as `={name}`"
            report.warn(f"`{name}` has no effect, since {what} does not read it", place, hint, code="idle-key")
