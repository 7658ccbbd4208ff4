"""Starts the command line. Nothing slow is imported before Ctrl-C can be answered."""

import gc
import sys


def main() -> None:
    # A run makes millions of small objects and almost no cycles, starting with its imports.
    gc.set_threshold(2_000_000, 20, 20)
    try:
        from cardgen import cli

        cli.main()
    except (KeyboardInterrupt, RuntimeError) as error:
        # Python 3.11 turns an interrupt that comes while a class is being made into a RuntimeError.
        if isinstance(error, RuntimeError) and not isinstance(error.__cause__, KeyboardInterrupt):
            raise
        print("interrupted; earlier files are unchanged", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    main()
