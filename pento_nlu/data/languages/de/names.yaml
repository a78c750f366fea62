# How a name on a map or a label may differ from what people say. The English file explains each key.
names:
  links: von, vom, in, im, an, am, auf, bei, beim, für, fürs, mit, des
  fillers: der, die, das, den, dem, strich, bindestrich, schrägstrich
  twice: doppel
  # These end a compound, as the domain's nouns then do.
  compounds: straße, str, kiste, kasten, zimmer, raum, regal, schrank, tür, tisch
  definitions:
    - (ein|eine|) NEW (bedeutet|ist ein anderes wort für|ist ein anderer name für) OLD
    - (ein|eine) NEW ist (ein|eine) OLD, mit NEW meine ich (den|die|das|) OLD
  lesson: das OLD heißt auch NEW
  cases: e, en, es, n, s    # the endings of any word: "den Hasen", "Annas", "Küchenlampe"
  adjectives: er, em        # and those of a word before another: "Roter Hase"

abbreviations:
  {"&": "und, u", "+": plus, "%": prozent, "no": "nummer, nr", x: "mal, ix", "y": ypsilon, z: zett, j: jott, v: vau, "€": euro,
   hr: "herr, herrn", fr: frau, dr: doktor, prof: "professor, professorin", fam: familie, st: "sankt, station", str: straße,
   og: "obergeschoss, obergeschoß", eg: "erdgeschoss, erdgeschoß", ug: "untergeschoss, untergeschoß", dg: dachgeschoss,
   kg: kellergeschoss, geb: gebäude, abt: abteilung, whg: wohnung, zi: zimmer, wz: wohnzimmer, sz: schlafzimmer,
   kz: kinderzimmer, az: arbeitszimmer, ez: esszimmer, bad: badezimmer, wc: "toilette, klo", hbf: hauptbahnhof, bhf: bahnhof,
   tv: fernseher, li: "links, linke, linken, linker, linkes", re: "rechts, rechte, rechten, rechter, rechtes",
   oben: "obere, oberen, oberer, oberes", unten: "untere, unteren, unterer, unteres",
   vorne: "vorn, vordere, vorderen, vorderer, vorderes", hinten: "hintere, hinteren, hinterer, hinteres",
   gr: "groß, große, großen, großer, großes, großem", kl: "klein, kleine, kleinen, kleiner, kleines, kleinem"}
