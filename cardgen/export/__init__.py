"""Pictures, print-shop PDFs and virtual tables."""
