# English numbers and units. A comma and a space separate the phrases that mean the same.
decimal_mark: "."
ones_first: false     # whether 21 is "one and twenty"
short_hundreds: true  # whether "one eighty" is 180

words:
  numbers:
    {0: "zero, nought", 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: "nine, niner",
     10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen,
     18: eighteen, 19: nineteen, 20: twenty, 30: thirty, 40: "forty, fourty", 50: fifty, 60: sixty, 70: seventy,
     80: eighty, 90: ninety}
  scales: {12: dozen, 100: hundred, 1000: thousand, 1000000: million}
  zero: oh, o  # 0, but only among other digits
  point: point, dot, decimal
  and: and
  articles: a, an  # 1 before a scale, a denominator or a unit, and no number alone
  denominators: {2: "half, halves", 3: "third, thirds", 4: "quarter, quarters, fourth, fourths", 5: "fifth, fifths",
    8: "eighth, eighths", 10: "tenth, tenths"}
  shares: {0.5: half, 0.25: quarter}  # fractions that need no count before them
  mixed: {}  # single words for a whole number and a fraction
  halves: {}  # words that add their value to the whole number before them
  of: of  # between a fraction and its unit
  signs: {-1: "minus, negative", 1: "plus, positive, +"}
  signs_after: {-1: below zero, 1: above zero}
  another: another, an additional, a further, an extra  # before a measure, or before a unit for one of it
  more: more, additional, extra  # after the number or the unit
  per: per, a, an  # between the two units of a speed

  # A reply uses the first phrase for one of the unit, and the second for any other number.
  units:
    millimeter: millimeter, millimeters, millimetre, millimetres, mm
    centimeter: centimeter, centimeters, centimetre, centimetres, cm
    decimeter: decimeter, decimeters, decimetre, decimetres
    meter: meter, meters, metre, metres
    kilometer: kilometer, kilometers, kilometre, kilometres, km
    inch: inch, inches
    foot: foot, feet, ft
    yard: yard, yards, yd, yds
    mile: mile, miles
    degree: degree, degrees, deg, °
    radian: radian, radians, rad
    turn: full turn, full turns, turns, complete turn, complete turns, whole turn, full circle, full circles,
      complete circle, full rotation, full rotations, complete rotation, rotations, revolution, revolutions
    millisecond: millisecond, milliseconds, ms
    second: second, seconds, sec, secs
    minute: minute, minutes, min, mins
    hour: hour, hours, hr, hrs
    day: day, days
    celsius: degree Celsius, degrees Celsius, celsius, centigrade, degree centigrade, degrees centigrade, degrees c,
      °c, ° celsius
    fahrenheit: degree Fahrenheit, degrees Fahrenheit, fahrenheit, degrees f, °f, ° fahrenheit
    kelvin: kelvin, kelvin, kelvins, degrees kelvin
    milligram: milligram, milligrams, mg
    gram: gram, grams, gramme, grammes
    kilogram: kilogram, kilograms, kilo, kilos, kg
    tonne: tonne, tonnes, metric ton, metric tons
    ounce: ounce, ounces, oz
    pound: pound, pounds, lb, lbs
    microliter: microliter, microliters, microlitre, microlitres, µl
    milliliter: milliliter, milliliters, millilitre, millilitres, ml, mil, mils, cc
    centiliter: centiliter, centiliters, centilitre, centilitres, cl
    deciliter: deciliter, deciliters, decilitre, decilitres, dl
    liter: liter, liters, litre, litres
    hectoliter: hectoliter, hectoliters, hectolitre, hectolitres, hl
    cubic meter: cubic meter, cubic meters, cubic metre, cubic metres
    fluid ounce: fluid ounce, fluid ounces, fl oz
    gallon: gallon, gallons
    week: week, weeks
    newton: newton, newtons
    newton meter: newton meter, newton meters, newton metre, newton metres, nm
    pascal: pascal, pascals
    kilopascal: kilopascal, kilopascals, kpa
    millibar: millibar, millibar, millibars, mbar
    psi: psi
    watt: watt, watts
    kilowatt: kilowatt, kilowatts, kw
    volt: volt, volts
    millivolt: millivolt, millivolts, mv
    ampere: ampere, amperes, amp, amps
    milliampere: milliampere, milliamperes, milliamp, milliamps
    hertz: hertz, hertz, hz
    kilohertz: kilohertz, kilohertz, khz
    lux: lux
    decibel: decibel, decibels, db
    percent: percent, percent, per cent, %
    kilometer per hour: km/h, kph, kmh
    knot: knot, knots
    mile per hour: mph
    turn per minute: rpm
  # Units only after a number, since "a bar" is a thing.
  counted_units: {bar: bar}
  # Units only after a fraction: "a quarter turn" is 90 degrees, but "a turn" is not 360.
  divided_units:
    turn: turn, circle, rotation, spin
  # Units only after digits, since they are letters or other words too.
  symbols:
    {meter: m, inch: 'in, "', foot: "'", second: s, hour: h, gram: g, liter: l, celsius: c, fahrenheit: f,
     newton: n, volt: v, watt: w,
     meter per second: m/s, centimeter per second: cm/s, millimeter per second: mm/s, foot per second: ft/s,
     degree per second: "°/s, deg/s", radian per second: rad/s}
  # Whole quantities.
  quantities:
    1 turn: full circle, full turn, all the way around, all the way round
    0.5 turn: halfway around, half way around, halfway round, half way round, a semicircle
    0.5 fraction: halfway, half way
    90 degree: a right angle

# Any other ordinal is a number with a suffix.
ordinals: {first: 1, second: 2, third: 3, fifth: 5, eighth: 8, ninth: 9, twelfth: 12, twentieth: 20, thirtieth: 30,
  fortieth: 40, fiftieth: 50, sixtieth: 60, seventieth: 70, eightieth: 80, ninetieth: 90}
ordinal_suffixes: [th]

number_signs: [number, nr, "no"]  # "room number five" is "room 5"
