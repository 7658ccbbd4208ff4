"""Deck lists, their checks, and statistics."""
