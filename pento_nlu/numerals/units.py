"""Quantities, and conversion between units. A unit goes by its English name in the singular."""

from collections.abc import Mapping
from math import pi
from typing import NamedTuple

FRACTION = "fraction"
"""The unit of "half" or "a quarter" said alone: a share of 100 percent, or of a full turn."""

DIFFERENCE = "by"
"""The label of a quantity that is said as a change: "by ten percent", "two more feet"."""


class Quantity(NamedTuple):
    """A number with its unit, which is empty if none was said."""

    value: float
    unit: str = ""


class Unit(NamedTuple):
    """`(value + offset) * size` is the value in the first unit of the same dimension."""

    dimension: str
    size: float
    offset: float = 0.0


_SIZES: dict[str, dict[str, float]] = {
    "length": {
        "meter": 1,
        "millimeter": 0.001,
        "centimeter": 0.01,
        "decimeter": 0.1,
        "kilometer": 1000,
        "inch": 0.0254,
        "foot": 0.3048,
        "yard": 0.9144,
        "mile": 1609.344,
    },
    "angle": {"degree": 1, "radian": 180 / pi, "turn": 360},
    "time": {
        "second": 1,
        "millisecond": 0.001,
        "minute": 60,
        "hour": 3600,
        "day": 86400,
        "week": 604800,
    },
    "mass": {
        "kilogram": 1,
        "milligram": 1e-6,
        "gram": 0.001,
        "tonne": 1000,
        "ounce": 0.028349523125,
        "pound": 0.45359237,
    },
    # The gallon and the fluid ounce are those of the United States.
    "volume": {
        "liter": 1,
        "microliter": 1e-6,
        "milliliter": 0.001,
        "centiliter": 0.01,
        "deciliter": 0.1,
        "hectoliter": 100,
        "cubic meter": 1000,
        "fluid ounce": 0.0295735295625,
        "gallon": 3.785411784,
    },
    "force": {"newton": 1},
    "torque": {"newton meter": 1},
    "pressure": {"pascal": 1, "kilopascal": 1e3, "millibar": 100, "bar": 1e5, "psi": 6894.757293},
    "power": {"watt": 1, "kilowatt": 1000},
    "voltage": {"volt": 1, "millivolt": 0.001},
    "current": {"ampere": 1, "milliampere": 0.001},
    "frequency": {"hertz": 1, "kilohertz": 1000},
    "illuminance": {"lux": 1},
    "loudness": {"decibel": 1},
    "share": {"percent": 1, FRACTION: 100},
}

UNITS: Mapping[str, Unit] = {
    **{name: Unit(kind, size) for kind, sizes in _SIZES.items() for name, size in sizes.items()},
    **{
        f"{name} per {time}": Unit(f"{kind} per time", size / _SIZES["time"][time])
        for kind in ("length", "angle", "volume")
        for name, size in _SIZES[kind].items()
        for time in ("second", "minute", "hour")
    },
    "knot": Unit("length per time", 1852 / 3600),
    "kelvin": Unit("temperature", 1),
    "celsius": Unit("temperature", 1, 273.15),
    "fahrenheit": Unit("temperature", 5 / 9, 459.67),
}
"""The units that can be converted, by name."""


def convert(quantity: Quantity, unit: str) -> float | None:
    """Returns the quantity's value in `unit`, or None if the two measure different things.

    A bare number is taken to be in `unit`, and so are plain degrees if `unit` is a temperature's.
    """
    value, said = quantity
    if said in ("", unit) or (said, unit) == (FRACTION, ""):
        return value
    if said not in UNITS or unit not in UNITS:
        return None
    source, target = UNITS[said], UNITS[unit]
    if (said, target.dimension) == ("degree", "temperature"):
        return value
    if (said, target.dimension) == (FRACTION, "angle"):
        source = UNITS["turn"]
    if source.dimension != target.dimension:
        return None
    # Rounding keeps 3 feet from becoming 0.9144000000000001 meters, and from leaving a range.
    return round((value + source.offset) * source.size / target.size - target.offset, 10)
