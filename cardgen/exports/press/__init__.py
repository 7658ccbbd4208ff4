"""Pages made ready for a press: inks, black text, and flattened transparency."""
