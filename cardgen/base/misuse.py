"""Arguments that do not go together."""


class MisuseError(Exception):
    """No file is at fault. The command line shows its usage and exits with 2, and the Python API raises a Problem."""
