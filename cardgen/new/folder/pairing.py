"""Which pictures of a folder are fronts, and which back each has, judged by the names of files and folders.

A picture's key is the words of its path, without those that name a side. A back goes with the front that has its
key. A back that has no such front goes with its group: the folder, or the numbered cards, of its name.
"""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardgen.base.diagnostics import Place, Problem, Report, listing
from cardgen.new.plan import folded

_SIDE_WORDS = {
    "front": "front fronts frontside face faces recto obverse vorderseite vorderseiten vorne anverso frente"
    " 表 表面 おもて オモテ",
    "back": "back backs backside cardback reverse verso rear dos rückseite rückseiten hinten reverso dorso"
    " 裏 裏面 うら ウラ",
}
_SIDES = {word: side for side, words in _SIDE_WORDS.items() for word in words.split()}
# These say nothing about which card is meant, as in `card-back` or `front images`.
_FILLERS = ("card", "cards", "deck", "side", "default", "image", "images", "img", "art", "カード")
# owl[face,3] is how The Game Crafter takes a count.
_COUNT = re.compile(
    r"^([0-9]{1,3})[x×][ _-]+|[ _-]\(?[x×]([0-9]{1,3})\)?$|(?<=\[face),([0-9]{1,3})(?=\]$)", re.IGNORECASE
)
_SCALE = re.compile(r"@([1-9](?:\.[0-9]+)?)x$")

_Key = tuple[str, ...]


class _Name(NamedTuple):
    """What a picture's path says. `folder` is without the words for a side, and `side` may be empty."""

    folder: Path
    key: _Key
    side: str
    is_in_side_folder: bool


@dataclass
class Pairs:
    """The cards of one folder: each front with its own back. `common` is the back of the others."""

    faces: dict[Path, Path | None] = field(default_factory=dict)
    common: Path | None = None


def name_and_count(path: Path) -> tuple[str, int]:
    """`owl x3` is three copies of `owl`."""
    stem = _SCALE.sub("", unicodedata.normalize("NFC", path.stem)) or path.stem
    match = _COUNT.search(stem)
    rest = _COUNT.sub("", stem, count=1)
    if not match or not rest:
        return stem, 1
    return rest, int(match[1] or match[2] or match[3])


def pair_up(paths: list[Path], source: Path, report: Report) -> dict[Path, Pairs]:
    """By folder. `fronts/` and `backs/` count as the folder that holds them."""
    names = _read_names(_sharpest(paths, report), source)
    own_backs, shared_backs = _sort_backs(names)
    _report_doubtful(names, report)
    decks: dict[Path, Pairs] = {}
    for path, name in names.items():
        if name.side == "back":
            continue
        if name.folder not in decks:
            folder_key = _folder_key(name.folder, source)
            decks[name.folder] = Pairs(common=_nearest_back(folder_key, shared_backs))
        back = own_backs.get(name.key) or _nearest_back(name.key, shared_backs)
        decks[name.folder].faces[path] = None if back == decks[name.folder].common else back
    for pairs in decks.values():
        _pair_letters(pairs, report)
    _report_unpaired(decks, [path for path, name in names.items() if name.side == "back"], report)
    return decks


def _sharpest(paths: list[Path], report: Report) -> list[Path]:
    """`owl@2x` is `owl` with more pixels, as drawing programs export it."""

    def scale(path: Path) -> float:
        match = _SCALE.search(path.stem)
        return float(match[1]) if match else 1

    def unscaled(path: Path) -> Path:
        return path.parent / _SCALE.sub("", path.stem)

    largest: dict[Path, float] = {}
    for path in paths:
        largest[unscaled(path)] = max(scale(path), largest.get(unscaled(path), 0))
    kept = [path for path in paths if scale(path) == largest[unscaled(path)]]
    if smaller := [path.name for path in paths if scale(path) < largest[unscaled(path)]]:
        report.note(f"left out, since there is a larger export of each: {listing(smaller)}", code="file-ignored")
    return kept


def _words(name: str) -> list[str]:
    """`OwlBack_01` is `owl`, `back` and `1`. Japanese needs no space before a side's word."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?=[表裏]面?$)", " ", name)
    words = re.findall(r"[^\W\d_]+|\d+", folded(spaced))
    return [word.lstrip("0") or "0" for word in words] or [name]


def _without_side(words: list[str]) -> list[str]:
    return [word for word in words if word not in _SIDES and word not in _FILLERS]


def _folder_key(folder: Path, source: Path) -> _Key:
    return tuple(word for part in folder.relative_to(source).parts for word in (*_words(part), "/"))


def _read_names(paths: list[Path], source: Path) -> dict[Path, _Name]:
    names = {path: _read_name(path, source) for path in paths}
    # `card_back_1` is a back beside `card_front_1`, but `Back alley` is a card, even beside `Alley`.
    sides_inside = {path: _side_inside(path, name, source) for path, name in names.items() if not name.side}
    seen = {(name.key, name.side) for name in sides_inside.values()}
    for path, name in sides_inside.items():
        if name.side and {(name.key, "front"), (name.key, "back")} <= seen:
            names[path] = name
    return names


def _read_name(path: Path, source: Path) -> _Name:
    folder, folder_side = _read_folder(path.parent, source)
    words = _words(name_and_count(path)[0])
    side = _side_at_end(words) or folder_side
    telling = [word for word in words if word not in _FILLERS] or words
    own_words = _without_side(words) if side else telling
    return _Name(folder, (*_folder_key(folder, source), *own_words), side, bool(folder_side))


def _side_at_end(words: list[str]) -> str:
    telling = [word for word in words if word not in _FILLERS]
    return _SIDES.get(telling[-1], "") if telling else ""


def _side_inside(path: Path, name: _Name, source: Path) -> _Name:
    words = _words(name_and_count(path)[0])
    side = next((_SIDES[word] for word in words if word in _SIDES), "")
    return name._replace(key=(*_folder_key(name.folder, source), *_without_side(words)), side=side)


def _read_folder(folder: Path, source: Path) -> tuple[Path, str]:
    """`deck/fronts/birds` is `deck/birds`, and `birds-back` is `birds`. Also gives the side that was named."""
    kept, side = source, ""
    for part in folder.relative_to(source).parts:
        if named := _side_at_end(_words(part)):
            kept, side = kept / " ".join(_without_side(_words(part))), named
        else:
            kept /= part
    return kept, side


def _sort_backs(names: dict[Path, _Name]) -> tuple[dict[_Key, Path], dict[_Key, Path]]:
    """The backs of single cards, and those that several share. A back that is neither is changed into a card."""
    front_keys = {name.key for name in names.values() if name.side != "back"}
    groups = {group for key in front_keys for group in _groups(key)}
    backs = {path: name for path, name in names.items() if name.side == "back"}
    backs_in = Counter(path.parent for path in backs)
    own: dict[_Key, Path] = {}
    shared: dict[_Key, Path] = {}
    for path, name in backs.items():
        folder_key, own_words = _split_key(name.key)
        is_lone = backs_in[path.parent] == 1 and (name.is_in_side_folder or "".join(own_words).isdigit())
        if own_words and name.key in front_keys:
            _add_back(own, name.key, path)
        elif not own_words or name.key in groups:
            _add_back(shared, name.key, path)
        elif is_lone:
            # Such as `backs/blue` or `00_back`.
            _add_back(shared, folder_key, path)
        elif not name.is_in_side_folder:
            # Such as `Fall back`.
            names[path] = name._replace(key=(*name.key, "back"), side="")
    return own, shared


def _split_key(key: _Key) -> tuple[_Key, _Key]:
    """The folders' part, and the file's."""
    end = max((index + 1 for index, word in enumerate(key) if word == "/"), default=0)
    return key[:end], key[end:]


def _add_back(backs: dict[_Key, Path], key: _Key, path: Path) -> None:
    if key in backs:
        message = f"both {backs[key].name} and {path.name} look like the back"
        raise Problem(message, Place(str(path.parent)), "keep one, or rename the other", code="duplicate-name")
    backs[key] = path


def _nearest_back(key: _Key, shared: dict[_Key, Path]) -> Path | None:
    return next((shared[group] for group in reversed(_groups(key)) if group in shared), None)


def _groups(key: _Key) -> list[_Key]:
    """The keys of the groups that it is in, the largest first: all cards, its folders, and `owl` for `owl 2`."""
    groups: list[_Key] = [()]
    for index, word in enumerate(key):
        if word == "/":
            groups += [key[:index], key[: index + 1]]
        elif word.isdigit():
            groups.append(key[:index])
    return groups


def _report_doubtful(names: dict[Path, _Name], report: Report) -> None:
    cards = [path for path, name in names.items() if not name.side]
    if doubtful := [path.name for path in cards if "back" in map(_SIDES.get, _words(path.stem))]:
        message = f"taken for cards, since no front has the same name: {listing(doubtful)}"
        hint = "call the back of all cards `back`, and a card's own back after its front, as in owl-back"
        report.note(message, None, hint, code="back-guessed")


def _pair_letters(pairs: Pairs, report: Report) -> None:
    """`1a` and `1b`, or `1-f` and `1-b`, could be two cards, so they pair only if the whole folder is named so."""
    if pairs.common or any(pairs.faces.values()):
        return
    by_words = {tuple(_words(path.stem)): path for path in pairs.faces}
    fronts = {words[:-1]: path for words, path in by_words.items() if words[-1] in ("a", "f") and words[:-1]}
    backs = {words[:-1]: path for words, path in by_words.items() if words[-1] == "b"}
    if fronts.keys() == backs.keys() and 2 * len(fronts) == len(pairs.faces):
        pairs.faces = {front: backs[key] for key, front in fronts.items()}
        first = next(iter(fronts))
        message = f"{backs[first].name} is taken for the back of {fronts[first].name}, and so on"
        report.note(message, Place(str(backs[first].parent)), "if it is a card, rename it", code="back-guessed")


def _report_unpaired(decks: dict[Path, Pairs], backs: list[Path], report: Report) -> None:
    used = {back for pairs in decks.values() for back in (pairs.common, *pairs.faces.values())}
    if unused := [back for back in backs if back not in used]:
        message = f"left out, since no front goes with these backs: {listing(back.name for back in unused)}"
        report.warn(message, Place(str(unused[0].parent)), "give each back the name of its front", code="file-ignored")
    for pairs in decks.values():
        lacking = [front.name for front, back in pairs.faces.items() if not back and not pairs.common]
        if 0 < len(lacking) < len(pairs.faces):
            hint = "a picture called `back` would be theirs"
            report.note(f"no back was found for {listing(lacking)}", None, hint, code="missing-back")
