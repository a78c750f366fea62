"""Pictures of Pentomino pieces with known answers, from two renderers that share no drawing code."""
