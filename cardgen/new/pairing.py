"""Which pictures of a folder are fronts, and which back each has, judged by the names of files and folders."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardgen.base.diagnostics import Place, Problem, Report, listing
from cardgen.new.pictures import folded

_FRONT = r"front(?:[\W_]*side)?s?|faces?|recto|obverse|vorderseiten?|vorne|anverso|frente|表面?|おもて|オモテ"
_BACK = r"back(?:[\W_]*side)?s?|reverse|verso|rear|dos|rückseiten?|hinten|reverso|dorso|裏面?|うら|ウラ"
_SIDE = rf"(?:(?P<front>{_FRONT})|(?P<back>{_BACK}))"
# Japanese needs no space before the word.
_SIDE_LAST = re.compile(rf"(?P<rest>.+?)(?:[\W_]+|(?<=[0-9])|(?=[表裏])){_SIDE}[\W_]*")
_SIDE_FIRST = re.compile(rf"{_SIDE}(?:[\W_]+|(?=[0-9]))(?P<rest>.+)")
_SIDE_ALONE = re.compile(rf"[\W\d_]*(?:(?:card|deck|カード)s?[\W_]*)?{_SIDE}[\W_]*")
# As in `front images`.
_ANY_PICTURES = re.compile("images?|imgs?|cards?|art|png")
_LETTER_LAST = re.compile(r"(.+?)(?:[\W_]+|(?<=[0-9]))([abf])")
# owl[face,3] is how The Game Crafter takes a count.
_COUNT = re.compile(
    r"^([0-9]{1,3})[x×][ _-]+|[ _-]\(?[x×]([0-9]{1,3})\)?$|(?<=\[face),([0-9]{1,3})(?=\]$)", re.IGNORECASE
)


class _Named(NamedTuple):
    """`folder` and `key` are without the words for a side, so that a front and its back have the same."""

    folder: Path
    key: str
    side: str
    is_by_folder: bool


@dataclass
class Pairs:
    """The cards of one folder: each front with its own back. `common` is the back of the others."""

    faces: dict[Path, Path | None] = field(default_factory=dict)
    common: Path | None = None


def name_and_count(path: Path) -> tuple[str, int]:
    """`owl x3` is three copies of `owl`."""
    stem = unicodedata.normalize("NFC", path.stem)
    match = _COUNT.search(stem)
    if not match or not (rest := _COUNT.sub("", stem, count=1)):
        return stem, 1
    return rest, int(match[match.lastindex or 0])


def pair_up(paths: list[Path], source: Path, report: Report) -> dict[Path, Pairs]:
    """By folder. `fronts/` and `backs/` count as the folder that holds them."""
    named = _names(paths, source)
    fronts = {path: name for path, name in named.items() if name.side != "back"}
    backs = {path: name for path, name in named.items() if name.side == "back"}
    own = _own_backs(fronts, backs, report)
    commons: dict[Path, Path] = {}
    used = set(own.values())
    for path, name in backs.items():
        if path in used:
            continue
        is_only = name.is_by_folder and sum(other.folder == name.folder for other in backs.values()) == 1
        folders = {
            n.folder for n in fronts.values() if n.folder.parent == name.folder and _key(n.folder.name) == name.key
        }
        family = [f for f, n in fronts.items() if n.folder == name.folder and n.key.startswith(f"{name.key} ")]
        is_default = name.is_by_folder and name.key == "default"
        if folders or is_only or is_default or _SIDE_ALONE.fullmatch(_spaced(path.stem)):
            folder = min(folders, default=name.folder)
            if commons.setdefault(folder, path) != path:
                message = f"both {commons[folder].name} and {path.name} look like the back"
                raise Problem(message, Place(str(path.parent)), "keep one, or rename the other")
        elif len(family) > 1:
            own = dict.fromkeys(family, path) | own
        elif name.is_by_folder:
            leave_out(path, "it is a back, and no front has its name", report)
        else:
            # Such as `Fall back`.
            fronts[path] = name
    decks: dict[Path, Pairs] = {}
    for path in (path for path in paths if path in fronts):
        folder = fronts[path].folder
        if folder not in decks:
            decks[folder] = Pairs(common=next((commons[up] for up in (folder, *folder.parents) if up in commons), None))
        decks[folder].faces[path] = own.get(path)
    for path in sorted(set(commons.values()) - {pairs.common for pairs in decks.values()}):
        leave_out(path, "it is a back, and there is no card in its folder or in a subfolder", report)
    for pairs in decks.values():
        _pair_letters(pairs, report)
        lacking = [front.name for front, back in pairs.faces.items() if not back and not pairs.common]
        if 0 < len(lacking) < len(pairs.faces):
            hint = "a picture called `back` would be theirs"
            report.note(f"no back was found for {listing(lacking)}", None, hint)
    return decks


def leave_out(path: Path, reason: str, report: Report) -> None:
    report.warn(f"left out: {reason}", Place(str(path)), "if it belongs, put it beside the cards")


def _spaced(name: str) -> str:
    """In folded case. `OwlBack` has two words."""
    return folded(re.sub(r"(?<=[a-z])(?=(?:Front|Back|Face)s?$)", " ", name))


def _key(name: str) -> str:
    """`Owl_01` is `owl 1`."""
    words = re.findall(r"[^\W\d_]+|\d+", folded(name))
    return " ".join(word.lstrip("0") or "0" for word in words) or folded(name)


def _side(match: re.Match[str]) -> str:
    return "front" if match["front"] else "back"


def _names(paths: list[Path], source: Path) -> dict[Path, _Named]:
    folders = {path.parent: _without_side(path.parent, source) for path in paths}
    # `Back alley` is no back, unless there is a `Front alley`.
    firsts = {path: match for path in paths if (match := _SIDE_FIRST.fullmatch(_spaced(name_and_count(path)[0])))}
    has_fronts = {folders[path.parent][0] for path, match in firsts.items() if match["front"]}
    named = {}
    for path in paths:
        (folder, folder_side), rest, side = folders[path.parent], _spaced(name_and_count(path)[0]), ""
        if match := _SIDE_LAST.fullmatch(rest):
            rest, side = match["rest"], _side(match)
        elif match := _SIDE_ALONE.fullmatch(rest):
            side = _side(match)
        if (folder_side or folder in has_fronts) and (match := _SIDE_FIRST.fullmatch(rest)):
            rest, side = match["rest"], side or _side(match)
        named[path] = _Named(folder, _key(rest), side or folder_side, folder_side == "back")
    return named


def _without_side(folder: Path, source: Path) -> tuple[Path, str]:
    """`deck/fronts/birds` is `deck/birds`, and `birds-back` is `birds`."""
    kept, side = source, ""
    for part in folder.relative_to(source).parts:
        if match := _SIDE_ALONE.fullmatch(_spaced(part)):
            side = _side(match)
        elif match := _SIDE_LAST.fullmatch(_spaced(part)):
            kept, side = kept / match["rest"], _side(match)
        elif (match := _SIDE_FIRST.fullmatch(_spaced(part))) and _ANY_PICTURES.fullmatch(match["rest"]):
            side = _side(match)
        else:
            kept /= part
    return kept, side


def _own_backs(fronts: dict[Path, _Named], backs: dict[Path, _Named], report: Report) -> dict[Path, Path]:
    def where(name: _Named) -> tuple[str, str]:
        return folded(name.folder.as_posix()), name.key

    by_key = {where(name): path for path, name in reversed(backs.items())}
    own = {path: by_key[where(name)] for path, name in fronts.items() if where(name) in by_key}
    for folder in dict.fromkeys(name.folder for name in backs.values() if name.is_by_folder):
        its_backs = [path for path, name in backs.items() if name.folder == folder and name.is_by_folder]
        its_fronts = [path for path, name in fronts.items() if name.folder == folder]
        is_family = any(fronts[f].key.startswith(f"{backs[b].key} ") for f in its_fronts[:50] for b in its_backs[:50])
        if len(its_backs) < 2 or not its_fronts or is_family or any(front in own for front in its_fronts):
            continue
        place = Place(str(its_backs[0].parent))
        if len(its_backs) != len(its_fronts):
            message = f"cannot tell which of these {len(its_backs)} backs goes with each of {len(its_fronts)} fronts"
            raise Problem(message, place, "give each back the name of its front, or keep only one")
        own |= zip(its_fronts, its_backs, strict=True)
        message = (
            f"the backs have other names, so they are taken in order: {its_backs[0].name} for {its_fronts[0].name}"
        )
        report.note(message, place, "if that is wrong, give each back the name of its front")
    return own


def _pair_letters(pairs: Pairs, report: Report) -> None:
    """`1a` and `1b`, or `1-f` and `1-b`, could be two cards, so they pair only if the whole folder is named so."""
    sides: dict[str, dict[str, Path]] = {}
    for path in (path for path, back in pairs.faces.items() if not back):
        if match := _LETTER_LAST.fullmatch(folded(path.stem)):
            sides.setdefault(match[1], {})[match[2]] = path
    found = {found.get("a") or found["f"]: found["b"] for found in sides.values() if len(found) == 2 and "b" in found}
    if not found:
        return
    front, back = next(iter(found.items()))
    if 2 * len(found) == len(pairs.faces) and not pairs.common:
        pairs.faces = dict(found)
        message, hint = f"{back.name} is taken for the back of {front.name}, and so on", "if it is a card, rename it"
    else:
        message = f"{back.name} is taken for a card, and not for the back of {front.name}"
        hint = f"if it is the back, call it {front.stem}-back{back.suffix}"
    report.note(message, Place(str(back.parent)), hint)
