"""The simulated Pentomino board, its picture, and finding its pieces in a picture."""
