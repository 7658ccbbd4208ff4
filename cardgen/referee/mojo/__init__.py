"""The referee of Mojo."""
