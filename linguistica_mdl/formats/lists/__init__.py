"""Word lists and tables: their layout, header, columns and counts."""
