"""The trainable parsers: a tagger, then dependencies or constituents, from left to right."""
