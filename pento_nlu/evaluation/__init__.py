"""Measuring what a robot does: outcomes, the frames' metrics, cross-validation and the report."""
