"""The grammar's categories, rules and chart parser, and the trees that other parsers give."""
