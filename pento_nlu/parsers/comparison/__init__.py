"""The parsers compared as Kübler, Cantrell and Scheutz do: by their trees, and by the actions."""
