"""Set operations over the objects that match: what a logical form denotes in a scene."""
