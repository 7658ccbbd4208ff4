"""Pictures, print-shop PDFs, virtual tables and cut files. `targets.py` lists them."""
