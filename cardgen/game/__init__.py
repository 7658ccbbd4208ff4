"""A game's model, its loading and its checks."""
