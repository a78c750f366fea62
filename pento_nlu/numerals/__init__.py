"""Numbers and units as people say and write them. The words are in `data/languages/numerals`."""

from pento_nlu.numerals.numerals import Numerals, numerals_of
from pento_nlu.numerals.units import DIFFERENCE, FRACTION, UNITS, Quantity, convert

__all__ = ["DIFFERENCE", "FRACTION", "UNITS", "Numerals", "Quantity", "convert", "numerals_of"]
