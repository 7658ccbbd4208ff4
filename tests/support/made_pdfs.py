"""PDFs of coloured rectangles, as another program might write them."""

import io

import pikepdf

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
_POINTS = 72 / 25.4


def pdf_of(size, pages, trim=None, rotate=0):
    """Each page is a list of (box, colour), in mm from the top left as it is shown, whatever `rotate` is."""
    width, height = (side * _POINTS for side in size)
    k = _POINTS
    to_page = pikepdf.Matrix(
        *{
            0: (k, 0, 0, -k, 0, height),
            90: (0, k, k, 0, 0, 0),
            180: (-k, 0, 0, k, width, 0),
            270: (0, -k, -k, 0, height, width),
        }[rotate]
    )
    pdf, stream = pikepdf.new(), io.BytesIO()
    for boxes in pages:
        page = pdf.add_blank_page()
        page.MediaBox, page.Rotate = [0, 0, *((height, width) if rotate % 180 else (width, height))], rotate
        fills = [" ".join(map(str, [*(part / 255 for part in color), "rg", *box, "re f"])) for box, color in boxes]
        page.Contents = pdf.make_stream(to_page.encode() + b" cm " + " ".join(fills).encode())
        if trim:
            x, y, across, down = trim
            page.TrimBox = to_page.transform(pikepdf.Rectangle(x, y, x + across, y + down)).as_array()
    pdf.docinfo["/Author"] = "Private"
    pdf.save(stream, deterministic_id=True)
    return stream.getvalue()
