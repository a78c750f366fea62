"""Pictures of Pentomino pieces with known answers, from two unrelated renderers."""
