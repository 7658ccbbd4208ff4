"""Card sheets and rulesheets from YAML."""

__version__ = "1.0.0"
