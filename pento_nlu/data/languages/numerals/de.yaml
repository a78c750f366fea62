# German numbers and units. en.yaml says what each key is for. Compounds are made of these words.
decimal_mark: ","
ones_first: true
short_hundreds: false

words:
  numbers:
    {0: "null", 1: "eins, ein", 2: "zwei, zwo", 3: drei, 4: vier, 5: "fünf, fuenf", 6: sechs, 7: sieben, 8: acht,
     9: neun, 10: zehn, 11: elf, 12: "zwölf, zwoelf", 13: dreizehn, 14: vierzehn, 15: "fünfzehn, fuenfzehn",
     16: sechzehn, 17: siebzehn, 18: achtzehn, 19: neunzehn, 20: zwanzig, 30: dreißig, 40: vierzig,
     50: "fünfzig, fuenfzig", 60: sechzig, 70: siebzig, 80: achtzig, 90: neunzig}
  scales: {12: dutzend, 100: hundert, 1000: tausend, 1000000: "million, millionen"}
  point: komma, punkt
  and: und
  articles: ein, eine, einen, einem, einer, eines, ne, nen
  denominators: {2: "halb, halbe, halben, halber, halbes, hälfte", 3: drittel, 4: viertel, 5: fünftel, 8: achtel,
    10: zehntel}
  shares: {0.5: "halb, halbe, halben, halber, halbes, die hälfte", 0.25: viertel}
  mixed: {1.5: "anderthalb, anderthalbe"}
  halves: {0.5: einhalb}
  of: von
  signs: {-1: minus, 1: "plus, +"}
  signs_after: {-1: "unter null, minus", 1: "über null, plus"}
  another: weitere, noch, noch mal, nochmal, noch weitere, zusätzliche
  more: weitere, weiteren, weiteres, weiterer, mehr
  per: pro, in der, je, die

  units:
    millimeter: Millimeter, Millimeter, Millimetern, mm
    centimeter: Zentimeter, Zentimeter, Zentimetern, Centimeter, cm
    decimeter: Dezimeter, Dezimeter, Dezimetern
    meter: Meter, Meter, Metern
    kilometer: Kilometer, Kilometer, Kilometern, km
    inch: Zoll
    foot: Fuß
    yard: Yard, Yards
    mile: Meile, Meilen
    degree: Grad, Grad, °
    radian: Radiant, Radiant, rad
    turn: Umdrehung, Umdrehungen, ganze Drehung, volle Drehung, ganze Drehungen, volle Drehungen, ganze Umdrehung,
      volle Umdrehung, komplette Drehung
    millisecond: Millisekunde, Millisekunden, ms
    second: Sekunde, Sekunden, sek
    minute: Minute, Minuten, min
    hour: Stunde, Stunden, std
    day: Tag, Tage, Tagen
    celsius: Grad Celsius, Grad Celsius, Celsius, Grad C, °C, ° Celsius
    fahrenheit: Grad Fahrenheit, Grad Fahrenheit, Fahrenheit, °F
    kelvin: Kelvin, Kelvin, Grad Kelvin
    milligram: Milligramm, Milligramm, mg
    gram: Gramm
    kilogram: Kilogramm, Kilogramm, Kilo, kg
    tonne: Tonne, Tonnen
    ounce: Unze, Unzen
    pound: englisches Pfund, englische Pfund  # a plain "Pfund" is 500 grams
    microliter: Mikroliter, Mikroliter, µl
    milliliter: Milliliter, Milliliter, Millilitern, ml
    centiliter: Zentiliter, Zentiliter, cl
    deciliter: Deziliter, Deziliter, dl
    liter: Liter, Liter, Litern
    hectoliter: Hektoliter, Hektoliter, Hektolitern, hl
    cubic meter: Kubikmeter, Kubikmeter, Kubikmetern
    knot: Knoten, Knoten
    fluid ounce: Flüssigunze, Flüssigunzen
    gallon: Gallone, Gallonen
    week: Woche, Wochen
    newton: Newton
    newton meter: Newtonmeter, Newtonmeter, Nm
    pascal: Pascal
    kilopascal: Kilopascal, Kilopascal, kPa
    millibar: Millibar, Millibar, mbar
    psi: psi
    watt: Watt
    kilowatt: Kilowatt, Kilowatt, kW
    volt: Volt
    millivolt: Millivolt, Millivolt, mV
    ampere: Ampere
    milliampere: Milliampere, Milliampere, mA
    hertz: Hertz, Hertz, Hz
    kilohertz: Kilohertz, Kilohertz, kHz
    lux: Lux
    decibel: Dezibel, Dezibel, dB
    percent: Prozent, Prozent, %
    kilometer per hour: km/h, kmh, Stundenkilometer, Stundenkilometern
    turn per minute: U/min
  counted_units: {bar: bar}
  divided_units:
    turn: Drehung, Drehungen, Kreis, Runde
  symbols:
    {meter: m, second: s, hour: h, gram: g, liter: l, newton: n, volt: v, watt: w,
     meter per second: m/s, centimeter per second: cm/s,
     millimeter per second: mm/s, degree per second: °/s, radian per second: rad/s}
  quantities:
    1 turn: einmal im Kreis, einmal ganz herum, einmal rundherum, einmal um die eigene Achse
    0.5 turn: halb herum, halb rum, einen Halbkreis
    0.5 fraction: zur Hälfte
    0.5 kilogram: ein Pfund
    0.25 kilogram: ein halbes Pfund

ordinals: {erst: 1, dritt: 3, siebt: 7, acht: 8}
ordinal_suffixes: [t, st]
ordinal_inflections: [e, en, er, es, em]

number_signs: [nummer, nr]
