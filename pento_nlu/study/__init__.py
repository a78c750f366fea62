"""The experiments of Kennington and Schlangen (2012), their database, and the export to pracmln.

Only the commands import this package. A robot needs none of it.
"""
