"""Games whose pieces have outlines, and the lines of a PDF page in mm."""

import math
from itertools import pairwise

import pikepdf

from cardgen.graphics import paths
from cardgen.graphics.geometry import IDENTITY, MM_PER_POINT, Transform
from support.games import deck

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
# An H and an X are symmetrical, so the middle of the ink is the middle of the text.
FRONT = (
    'layers:\n  - {shape: outline, fill: "#f00"}\n  - {text: "H{{ id }}H", at: center, font_size: 7, color: white}\n'
)
BACK = 'layers:\n  - {shape: outline, fill: "#00f"}\n  - {text: "X{{ id }}X", at: center, font_size: 7, color: white}\n'
# 40 wide and 30 high, without its top right corner.
BOOT = '<path d="M10 20h20v10h20v20H10z"/>'
SIZES = {
    "round corners": "{width: 50, height: 70, radius: 5}",
    "circle": "{circle: 25}",
    "hex": "{hex: 40}",
    "flat hex": "{hex: 40, flat_top: true}",
    "svg": "{outline: shape.svg, width: 40}",
}


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def pieces(size, count=1, front=FRONT, back=BACK, shape=BOOT, more=""):
    """Pieces with the ids 1 to `count`. `size` is on line 6."""
    files = deck(f'[{{each: {{n: 1..{count}}}, id: "{{{{ n }}}}"}}]', front, back, SIZES.get(size, size), more)
    return files | {"assets/shape.svg": svg(shape)}


def stroked_lines(pdf, number, width):
    """The page's lines of this width, each as points in mm from its top left corner."""
    with pikepdf.open(pdf) as document:
        page = document.pages[number]
        height = float(page.MediaBox[3])
        operators = [(str(op), args) for args, op in pikepdf.parse_content_stream(page)]
    to_mm = Transform(MM_PER_POINT, 0, 0, -MM_PER_POINT, 0, height * MM_PER_POINT)
    saved, matrix, pen, path, lines = [], IDENTITY, 0, [], []
    for op, args in operators:
        if op == "q":
            saved.append(matrix)
        elif op == "Q":
            matrix = saved.pop()
        elif op == "cm":
            matrix = Transform(*map(float, args)).then(matrix)
        elif op == "w":
            pen = float(args[0])
        elif op in ("m", "l", "c", "h"):
            path += [*map(str, args), op]
        elif op in ("S", "f", "f*", "n", "B", "B*"):
            if op == "S" and pen == width:
                lines += paths.flattened(paths.transformed(" ".join(path), matrix.then(to_mm)))
            path = []
    return lines


def distance(point, lines):
    """To the nearest of these lines."""
    p = complex(*point)

    def to_segment(a, b):
        share = 0 if a == b else min(1, max(0, ((p - a) / (b - a)).real))
        return abs(p - a - share * (b - a))

    segments = ((complex(*a), complex(*b)) for line in lines for a, b in pairwise(line))
    return min((to_segment(a, b) for a, b in segments), default=math.inf)


def centres(page, count, pattern="H{}H"):
    return [found[:2] for n in range(1, count + 1) for found in page.find(pattern.format(n))]
