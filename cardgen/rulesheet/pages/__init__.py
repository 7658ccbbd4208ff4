"""Strips to pages, and pages to a PDF."""
