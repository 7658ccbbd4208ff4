"""The referee of Monjan."""
