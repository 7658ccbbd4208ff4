"""Lines, tables and lists as strips down a column. It knows only text and graphics, and nothing of rulesheets."""
