"""What a referee can be asked and what it answers, in terms that name no game."""

from typing import Literal, NamedTuple

from cardgen.base.values import Fields


class Flag(NamedTuple):
    """A command's own flag. If it is given, it reaches the command's function as a keyword argument.

    `texts` may be repeated, and `either` also has a form with `--no-`.
    """

    name: str
    kind: Literal["number", "texts", "switch", "either"]
    help: str
    metavar: str | None = None


class Command(NamedTuple):
    """`help` says what to type after the game's name."""

    help: str
    flags: tuple[Flag, ...] = ()


class Table(NamedTuple):
    """The first `text_columns` are words; the rest are figures, set to the right."""

    head: tuple[str, ...]
    rows: list[tuple[str, ...]]
    text_columns: int = 1


class Answer(NamedTuple):
    """`data` is the JSON, the same in every language; `blocks` are for reading."""

    data: Fields
    blocks: list[str | Table]
    ok: bool = True
