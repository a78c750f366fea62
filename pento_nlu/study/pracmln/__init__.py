"""A model and its evidence as the files of pracmln, the reference for the inference."""
