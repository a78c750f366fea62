"""The set operations that find what a description refers to in a scene."""
