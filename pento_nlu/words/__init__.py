"""From a recogniser's hypotheses to edits of words, and from words to normalised tokens."""
