# Values that people call by each other's names, model-written. Each pair holds both ways, and in
# any language. It is only where learning starts from: see `Resembles` in docs/models.md.

# Neighbours in hue or in lightness.
color:
  magenta: [pink, purple, red]
  pink: [purple, red]
  blue: [cyan, purple]
  green: [cyan]
  orange: [yellow, red, brown]
  beige: [yellow, brown]
  gray: [black, white]

# Letters that look alike when they are built of squares and lie any way round.
shape:
  L: [V, I, Y, N]
  F: [T, X, Y]
  N: [Z, W, Y]
  T: [Y]
  W: [Z]
