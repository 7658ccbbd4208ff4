"""Draws the symbols that no bundled font has, or has in a form that fails on a card."""
