"""What any program needs: diagnostics, limits, settings, files, the cache and workers."""
