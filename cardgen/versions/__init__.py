"""What differs between two versions of a game, and the records from which that is told."""
