"""The parsers: the lexicon's own grammar, dependency, constituent, spaCy and a user's."""
