"""`--max-size`: a file of sheets in parts that are each small enough."""

from collections.abc import Callable

from cardgen.base.diagnostics import Problem
from cardgen.sheets.product import Product

# Gives the files for some of the sheets: the fronts, and the backs if they are separate.
Write = Callable[[range], list[Product]]


def split_by_size(write: Write, sheets: int, name: str, megabytes: float) -> list[Product]:
    parts, start, guess = [], 0, 1
    while start < sheets:
        guess, products = _longest_part(write, range(start, sheets), guess, name, megabytes * 1e6)
        parts.append(products)
        start += guess
    if len(parts) == 1:
        return parts[0]
    renamed = []
    for number, products in enumerate(parts, 1):
        new = f"{name}-{number:0{len(str(len(parts)))}}-of-{len(parts)}"
        renamed += [
            p._replace(name=new + p.name.removeprefix(name), contents=p.contents.replace(f"{name}.pdf", f"{new}.pdf"))
            for p in products
        ]
    return renamed


def _longest_part(write: Write, rest: range, count: int, name: str, most: float) -> tuple[int, list[Product]]:
    """Sheets share fonts and pictures, so a part's size is known only by writing it."""
    fits, too_many, best = 0, len(rest) + 1, []
    while fits + 1 < too_many:
        count = min(max(count, fits + 1), too_many - 1)
        products = write(rest[:count])
        size = max(len(product.data) for product in products)
        if size <= most:
            fits, best = count, products
        elif count == 1:
            message = f"sheet {rest.start + 1} of {name}.pdf alone is {size / 1e6:.2f} MB, which is over --max-size"
            raise Problem(message, hint="lower --dpi (300 still prints well), or allow a larger size", code="large-pdf")
        else:
            too_many = count
        count = round(count * most / size)
    return fits, best
