"""Measuring models: predictions, metrics, cross-validation, the 2012 study and the report."""
