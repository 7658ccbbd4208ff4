"""The schema of a template."""

from cardgen.schema.parts import (
    ANYTHING,
    EXPRESSION,
    FORMAT_MEANING,
    LENGTH,
    TEXT,
    Meanings,
    Schema,
    any_of,
    choice,
    document,
    list_of,
    named,
    number,
    one_or_more,
    record,
    ref,
    translated,
)
from cardgen.template.compiler import TEMPLATE_KEYS
from cardgen.template.properties import ANCHORS, CONTROL_KEYS, KINDS
from cardgen.text.fonts import BUNDLED_FAMILIES


def _value(*shapes: Schema) -> Schema:
    """Any value of a layer may be computed or translated instead."""
    return any_of(*shapes, ref("varying"))


_LENGTH, _LENGTHS, _POINT, _LAYERS = ref("length"), ref("lengths"), ref("point"), ref("layers")
_TEXT = _value(TEXT)
_COLOR = _value({"type": "string"})
_FLAG = _value({"type": "boolean"}, choice(["yes", "no", "on", "off"]))
_ANGLE = _value(number(-3600, 3600))
_SHARE = _value(number(0, 1))
_POINTS = _value(number(2, 1000), {"type": "string", "pattern": r"^[0-9.]+ ?pt$"})
_ALIGNS = ["left", "center", "right"]
_ALIGN = "Across: where the content sits, or which part of a picture stays in view."

_GRADIENT: Meanings = {
    "linear": (_value(list_of(_COLOR)), "Colours along a line."),
    "radial": (_value(list_of(_COLOR)), "Colours from the centre to the edge."),
    "angle": (_ANGLE, "0 runs up, 90 right. Default: 180."),
    "stops": (_value(list_of(_SHARE)), "Where each colour lies, from 0 to 1."),
}
_OUTLINE: Meanings = {"color": (_COLOR, "Default: white."), "width": (_LENGTH, "How far it reaches beyond a letter.")}
_TEMPLATE: Meanings = {
    "format": FORMAT_MEANING,
    "layers": (_LAYERS, "The layers; later ones paint on top."),
    "defaults": (named(ANYTHING), "Values for names that the card leaves empty, or that a `use` does not pass."),
    "with": (named(ANYTHING), "Named values for the layers; each sees those before it."),
}
_LAYER: Meanings = {
    "shape": (_value(choice(["rect", "ellipse", "line", "polygon", "path"])), "Draws a shape."),
    "text": (_TEXT, "Sets text: =field, or words with {{ field }}, **bold**, *italic* and icon tokens."),
    "image": (_value(one_or_more(TEXT)), "Draws a picture under assets/; from a list, the first that exists."),
    "stack": (_LAYERS, "Layers from top to bottom."),
    "row": (_LAYERS, "Layers from left to right."),
    "group": (_LAYERS, "Layers drawn together. Given a box, they measure from it."),
    "use": (_TEXT, "Draws another template; `with` passes values."),
    "face": (_TEXT, "Draws the card with this id, scaled to the box."),
    "when": (TEXT, "Draw it only if this expression is true."),
    "each": (ANYTHING, "Repeat it: {x: 1..3} names the value; a bare list, range or count binds `item`."),
    "with": (named(ANYTHING), "Named values for this layer and those inside it."),
    "box": (
        _value(choice(["bleed", "trim", "safe"]), list_of(_LENGTH, 4)),
        "bleed, trim, safe, or [x, y, width, height] in mm from the trimmed top-left corner.",
    ),
    "at": (any_of(choice(ANCHORS), _POINT), "Anchor it in its box at its natural size, or give its centre [x, y]."),
    "offset": (_POINT, "Move it by [x, y] afterwards."),
    "width": (_LENGTH, "Replaces its natural width."),
    "height": (_LENGTH, "Replaces its natural height."),
    "grow": (_value(number(0, 1000), {"type": "boolean"}), "In a stack or row, its share of the room that is left."),
    "rotate": (_ANGLE, "Degrees clockwise about its own centre."),
    "turns": (one_or_more(_ANGLE), "Draw it at each of these angles about the card's centre, such as [0, 180]."),
    "opacity": (_SHARE, "From 0 to 1."),
    "fill": (
        any_of(one_or_more(_COLOR), record(_GRADIENT, _GRADIENT)),
        'A colour such as "#1f6fb2", none, or a gradient: [top, bottom], {linear: […]} or {radial: […]}.',
    ),
    "stroke": (_COLOR, "The outline's colour."),
    "stroke_width": (_LENGTH, "The outline's width. Default: 0.25 mm."),
    "dash": (_LENGTHS, "[dash, gap]."),
    "radius": (_LENGTH, "Rounds the corners."),
    "padding": (_LENGTHS, "Room inside: one length, [vertical, horizontal], or top, right, bottom, left."),
    "gap": (_LENGTH, "Room between the layers."),
    "align": (_value(choice(_ALIGNS)), _ALIGN),
    "valign": (
        _value(choice(["top", "middle", "center", "bottom"])),
        "Down: where the content sits, or which part of a picture stays in view.",
    ),
    "points": (_value(list_of(_POINT)), "[[x, y], …] from the box's corner, for a line or polygon."),
    "sides": (_value(number(3, 360)), "Makes a regular polygon in the box."),
    "star": (_SHARE, "A star's inner radius, from 0 to 1."),
    "d": (_TEXT, "SVG path data, in mm from the box's corner."),
    "cap": (_value(choice(["butt", "round", "square"])), "The ends of lines."),
    "font": (
        _value(choice(BUNDLED_FAMILIES), TEXT),
        "A bundled family, a name under the game's `fonts`, or a font file under assets/.",
    ),
    "font_size": (_POINTS, "In points. Default: 9."),
    "shrink_to": (_POINTS, "The smallest size to which the text may shrink; overflow there is an error."),
    "bold": (_FLAG, "Set it in bold."),
    "italic": (_FLAG, "Set it in italic."),
    "color": (_COLOR, "The colour of text, or an SVG's currentColor."),
    "outline": (_value(TEXT, record(_OUTLINE, _OUTLINE)), "A colour round the letters, or {color: white, width: 0.3}."),
    "lines": (_value(number(1, 1000)), "The most lines allowed."),
    "line_height": (_value(number(0.5, 5)), "In ems. Default: 1.25."),
    "letter_spacing": (_value(number(-0.2, 5)), "In ems. Default: 0."),
    "wrap": (
        _value(choice(["normal", "phrase", "balanced", "none"])),
        "phrase breaks Japanese between phrases; balanced also evens the lines.",
    ),
    "markup": (_FLAG, "false prints markers such as ** as typed."),
    "fit": (_value(choice(["contain", "cover"])), "Show the whole picture, or fill the box and crop."),
    "bleed": (_LENGTH, "How much bleed the picture includes. It is never guessed."),
    "line_art": (_FLAG, "Draw an SVG without its tones, to save ink."),
    "clip": (_FLAG, "Cut the group off at its box."),
    "side": (_value(choice(["front", "back"])), "Which face of that card."),
}


def template_schema() -> Schema:
    kinds = {}
    for kind, keys in KINDS.items():
        meanings = {**_LAYER, "align": (_value(choice([*_ALIGNS, "justify"])), _ALIGN)} if kind == "text" else _LAYER
        kinds[kind] = record([kind, *keys, *CONTROL_KEYS], meanings)
    # With `if`, an editor offers and checks only the keys of the kind that has been typed.
    layer: Schema = record(KINDS, _LAYER, closed=False) | {
        "anyOf": [{"required": [kind]} for kind in KINDS],
        "allOf": [{"if": {"required": [kind]}, "then": ref(kind)} for kind in KINDS],
    }
    # Checked once, under its kind: checking it here too would double the work at each level of nesting.
    layer["properties"] = {kind: {"description": _LAYER[kind][1]} for kind in KINDS if kind in _LAYER}
    definitions: dict[str, Schema] = {
        "layers": {"type": ["array", "null"], "items": ref("layer")},
        "layer": layer,
        **kinds,
        "varying": any_of(EXPRESSION, translated(ANYTHING)),
        "length": _value(LENGTH),
        "lengths": one_or_more(_LENGTH),
        "point": _value(list_of(_LENGTH, 2)),
    }
    return document("A cardgen template", record(TEMPLATE_KEYS, _TEMPLATE, ["layers"]), definitions)
