"""Fonts: finding and opening them, choosing one for each character, shaping, and embedding."""

from cardgen.text.fonts.library import Fonts

__all__ = ["Fonts"]
