"""Lines, tables and lists as strips down a column, for cards and rulesheets alike."""
