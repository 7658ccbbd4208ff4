"""From a project to checked and written PDFs."""
