"""Rulesheets: Markdown to pages."""
