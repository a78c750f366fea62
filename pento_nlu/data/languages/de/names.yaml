# How a name on a map or a label may differ from what people say. The English file explains each key.
names:
  links: von, vom, in, im, an, am, auf, bei, beim, für, fürs, mit
  articles: der, die, das, den, dem, des
  twice: doppel
  endings: e, n, r, s, m              # any run of these: "zum Schwarzen Brett", "Annas", "Küchenlampe"

abbreviations:
  {"&": "und, u", "+": plus, "%": prozent, "no": "nummer, nr", x: mal,
   hr: "herr, herrn", fr: frau, dr: doktor, prof: "professor, professorin", fam: familie, st: "sankt, station", str: straße,
   og: "obergeschoss, obergeschoß", eg: "erdgeschoss, erdgeschoß", ug: "untergeschoss, untergeschoß", dg: dachgeschoss,
   kg: kellergeschoss, geb: gebäude, abt: abteilung, whg: wohnung, zi: zimmer, wz: wohnzimmer, sz: schlafzimmer,
   kz: kinderzimmer, az: arbeitszimmer, ez: esszimmer, bad: badezimmer, wc: "toilette, klo", hbf: hauptbahnhof, bhf: bahnhof,
   tv: fernseher, li: "links, linke, linken, linker, linkes", re: "rechts, rechte, rechten, rechter, rechtes",
   gr: "groß, große, großen, großer, großes, großem", kl: "klein, kleine, kleinen, kleiner, kleines, kleinem"}
