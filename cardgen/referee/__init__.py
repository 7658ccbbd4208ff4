"""The rules of the bundled games; the only code that knows a game by name."""
