"""Templates, and their layout into frames."""
