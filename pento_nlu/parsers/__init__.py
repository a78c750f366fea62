"""Other parsers than the grammar, their treebanks, and the comparison of them all.

This is the apparatus of Kübler, Cantrell and Scheutz, "Actions Speak Louder than Words". A robot
needs none of it unless its model names such a parser; see `pento_nlu.syntax.tree_parsers`.
"""
