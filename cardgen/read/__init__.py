"""Files as people save them, read into values that know where they came from."""
