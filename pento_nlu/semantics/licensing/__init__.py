"""Checks whether the talk around a request negates, postpones, reports or narrows it.

The tagger cannot outvote this. The word classes are those of the language file.
"""
