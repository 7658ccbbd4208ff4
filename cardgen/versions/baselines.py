"""What `--since` names: a snapshot, the sheets that a build replaced, or a PDF."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.base.diagnostics import Place, Problem, Report, listing, nearest
from cardgen.base.project import File, Project
from cardgen.game.loader import load_games
from cardgen.game.model import Game
from cardgen.versions.earlier_builds import LATEST, build_names, read_build
from cardgen.versions.reading import Earlier, read_pdf
from cardgen.versions.record import Printed
from cardgen.versions.snapshots import read_snapshot, snapshot_file, snapshot_names


def find_earlier(
    since: Sequence[str], project: Project, output: Path, games: Sequence[str], languages: Sequence[str]
) -> tuple[list[Earlier], Sequence[str], Sequence[str]]:
    """The files that `since` stands for, and the games and languages to work on: those given, or else its own."""
    found: list[Earlier] = []
    if not since:
        return found, games, languages
    known = [game.name for game in load_games(project, Report(), games, keys=())]
    for name in since:
        found += _wanted(name, _read(name, project, output, known), known, languages, bool(games))
    games = games or list(dict.fromkeys(earlier.record.game for earlier in found))
    # A game may have dropped one of a snapshot's languages since, so those are not asked for by name.
    if not (languages or any(earlier.is_whole for earlier in found)):
        languages = list(dict.fromkeys(earlier.record.lang for earlier in found))
    return found, games, languages


def _read(name: str, project: Project, output: Path, games: Sequence[str]) -> list[Earlier]:
    snapshots, path = snapshot_names(project), Path(name)
    if name in snapshots:
        return read_snapshot(snapshot_file(project, name))
    if built := [earlier for game in games for earlier in read_build(output, game, name)]:
        return built
    if path.suffix.lower() == ".json":
        return read_snapshot(File.at(name))
    if path.suffix.lower() == ".pdf" or path.is_file():
        return read_pdf(File.at(name))
    builds = sorted({build for game in games for build in build_names(output, game)}, reverse=True)
    hint = _choices(name, snapshots, builds)
    raise Problem(f"there is no snapshot `{name}`", hint=hint, code="unknown-snapshot")


def _choices(name: str, snapshots: Sequence[str], builds: Sequence[str]) -> str:
    close = nearest(name, snapshots)
    parts = [f"did you mean `{close}`?"] if close else []
    if snapshots:
        parts.append(f"the snapshots are {listing(snapshots, 100)};")
    else:
        parts.append("none has been made with `cardgen snapshot NAME`;")
    if builds:
        parts.append(f"the sheets that builds replaced are {listing(builds)} (`{LATEST}` is the first of these);")
    return " ".join([*parts, "a sheet PDF also serves"])


def _wanted(
    name: str, files: list[Earlier], games: Sequence[str], languages: Sequence[str], are_named: bool
) -> list[Earlier]:
    """Those of the games and languages. Raises a Problem if that leaves none, or lacks a game that was named."""
    first, held = files[0], dict.fromkeys(earlier.record.game for earlier in files)
    place = Place(name) if first.kind == "earlier build" else first.place
    lacking = [game for game in games if game not in held]
    if lacking == games or (lacking and are_named and first.is_whole):
        message = f"this {first.kind} holds cards of {listing(f'`{game}`' for game in held)}"
        hint = f"give --since a snapshot or a PDF of {listing(f'`{game}`' for game in lacking)}"
        raise Problem(message, place, hint, code="other-edition")
    files = [earlier for earlier in files if earlier.record.game in games]
    in_languages = [earlier for earlier in files if not languages or earlier.record.lang in languages]
    if not in_languages:
        held = dict.fromkeys(f"`{earlier.record.lang}`" for earlier in files)
        hint = f"leave out --lang, or name a snapshot or a PDF in {listing(languages)}"
        raise Problem(f"this {first.kind} holds cards in {listing(held)}", place, hint, code="other-edition")
    return in_languages


def check_earlier(since: Sequence[Earlier], games: Sequence[Game]) -> None:
    """Raises a Problem unless each can be compared with its game as that is now."""
    for game in games:
        own = [earlier for earlier in since if earlier.record.game == game.name]
        for earlier in own:
            lang, file = earlier.record.lang, earlier.record.file
            alongside = [other.record.lang for other in own] if earlier.is_whole else [lang]
            if set(alongside).isdisjoint(game.languages):
                message = f"this {earlier.kind} is in `{lang}`, which `{game.name}` no longer has"
                hint = f"name a snapshot or a PDF in {listing(game.languages)}"
                raise Problem(message, earlier.place, hint, code="other-edition")
            if file not in game.files and not earlier.is_whole:
                message = f"this PDF was {file}.pdf, which `{game.name}` no longer has"
                hint = f"to compare with it, give those components `file: {file}` again"
                raise Problem(message, earlier.place, hint, code="other-edition")
            first = next(other for other in own if (other.record.lang, other.record.file) == (lang, file))
            if first.record != earlier.record:
                message = f"this {earlier.kind} and {first.place} are two versions of {file}.pdf"
                raise Problem(message, earlier.place, "name only the one that you printed last", code="bad-flag")


def earlier_files(since: Sequence[Earlier], game: Game, lang: str) -> dict[str, Earlier]:
    """What each of the edition's files is compared with, by its name. One that has nothing is left out."""
    own = {e.record.file: e for e in since if (e.record.game, e.record.lang) == (game.name, lang)}
    whole = next((earlier for earlier in own.values() if earlier.is_whole), None)
    if whole is None:
        return own
    # Files may have come and gone since, so each old card goes to the file that would hold it now.
    cards: dict[str, list[Printed]] = {file: [] for file in game.files}
    for file, earlier in own.items():
        own_file = file if file in cards else next(iter(cards))
        for card in earlier.record.cards:
            now = game.by_id.get(card.id)
            cards[game.component_of(now).file if now else own_file].append(card)
    return {file: replace(whole, record=whole.record._replace(file=file, cards=cards[file])) for file in cards}
