"""Card sheets and rulesheets from YAML. The names in `__all__` are public; every module is private."""

# Type checkers take this name as true. Importing `typing` for it would delay the answer to an early Ctrl-C.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from cardgen.api import (
        Diagnostic,
        GameInfo,
        Problem,
        build,
        check_deck,
        diff,
        export,
        load,
        snapshot,
        stats,
        validate,
    )

__version__ = "2.2.0"
__all__ = [
    "Diagnostic",
    "GameInfo",
    "Problem",
    "build",
    "check_deck",
    "diff",
    "export",
    "load",
    "snapshot",
    "stats",
    "validate",
]


def __getattr__(name: str) -> object:
    # Imported on first use, so that the command line starts quickly.
    if name not in __all__:
        raise AttributeError(f"module 'cardgen' has no attribute '{name}'")
    from cardgen import api

    return getattr(api, name)
