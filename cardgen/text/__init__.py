"""Markup, fonts, line breaking and fitting."""
