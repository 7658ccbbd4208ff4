"""The game's box."""
