"""A loaded game with its project: all that a worker needs, and what the cache knows a game by."""

import hashlib
import io
import pickle
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base.diagnostics import Place, Problem
from cardgen.base.project import Lookup, Project
from cardgen.game.model import Game

if TYPE_CHECKING:
    from cardgen.layout.model import Template


class Source:
    def __init__(self, project: Project, game: Game) -> None:
        self.project, self.game = project, game
        # The templates that this process has compiled, by name, each with its lookups.
        self.templates: dict[str, tuple[Template | Problem, set[Lookup]]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self.project.root, self._pickled)

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps(self.game, pickle.HIGHEST_PROTOCOL)

    @cached_property
    def digest(self) -> str:
        """Of the whole game, with the place of every value."""
        return hashlib.sha256(self._pickled).hexdigest()

    @cached_property
    def design_digest(self) -> str:
        """Of all that the game has besides its cards. Places are left out, since a new card moves those below it."""
        written = io.BytesIO()
        _PlacelessPickler(written).dump(replace(self.game, components={}, extras={}, wanted_languages=()))
        return hashlib.sha256(written.getvalue()).hexdigest()

    @cached_property
    def roster_digest(self) -> str:
        """Of the components, with the id and count of each of their cards."""
        components = self.game.components.items()
        roster = [(name, [(card.id, card.count) for card in component.cards]) for name, component in components]
        return hashlib.sha256(ascii(roster).encode()).hexdigest()

    def cache_key(self, lang: str, *what: object) -> str:
        """Names an edition's entry in the cache. A new result replaces the one before it."""
        options = {name: option.value for name, option in self.game.options.items()}
        return ascii((self.project.roots, self.game.name, lang, options, what))


class _PlacelessPickler(pickle.Pickler):
    def persistent_id(self, value: object) -> str | None:
        return "place" if isinstance(value, Place) else None


@cache
def _restored(root: Path, game: bytes) -> Source:
    """A worker loads a game once for all its languages."""
    return Source(_project(root), pickle.loads(game))


@cache
def _project(root: Path) -> Project:
    return Project(root)
