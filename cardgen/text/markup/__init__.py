"""Inline markup, from a text to its spans."""

from cardgen.text.markup.parser import Markup, Piece

__all__ = ["Markup", "Piece"]
