"""Jinja and Markdown to blocks."""
