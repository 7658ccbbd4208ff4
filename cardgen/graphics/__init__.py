"""Geometry, paths, colour, outlines and frames."""
