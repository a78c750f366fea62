"""Second opinions from small bundled tables. The scripts in `distil/` rebuild the tables."""
