"""SVG and raster pictures, read for painting."""
