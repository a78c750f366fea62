"""pocketsphinx, the recogniser that needs no download."""
