"""A project made from a folder of ready-made pictures."""
