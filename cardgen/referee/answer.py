"""What a referee is asked and what it answers, in terms that name no game."""

from typing import NamedTuple

from cardgen.values import Fields


class Voice(NamedTuple):
    """Picks the wording for a language. A game in any third language is answered in English."""

    lang: str

    def __call__(self, english: str, japanese: str) -> str:
        return japanese if self.lang.split("-")[0] == "ja" else english

    def listing(self, names: list[str]) -> str:
        return self(", ", "、").join(names)


class Question(NamedTuple):
    """A command's arguments and flags. A flag that was not given keeps its default here."""

    arguments: tuple[str, ...] = ()
    holder: int | None = None
    players: int | None = None
    lost: bool = False
    unwon: tuple[str, ...] = ()
    treasure: bool | None = None
    stock: bool = False
    games: int | None = None
    seed: int = 1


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
