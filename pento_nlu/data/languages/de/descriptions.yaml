# The words for objects: nouns, adjectives, determiners and pronouns.
colors:
  red: rot, rötlich, dunkelrot, hellrot, knallrot
  green: grün, grünlich, dunkelgrün, hellgrün
  blue: blau, bläulich, dunkelblau, hellblau
  yellow: gelb, gelblich, golden, hellgelb, dunkelgelb
  orange: orange
  gray: grau, gräulich, anthrazit, silber, silbern, hellgrau, dunkelgrau
  black: schwarz
  white: weiß
  brown: braun
  beige: beige
  pink: rosa, pink
  purple: lila, violett, purpur, purpurn, flieder, lavendel
  magenta: magenta, fuchsia
  cyan: türkis, cyan, zyan, aquamarin, mint

synonyms:
  as fahren: kommen
  lamp: Licht, Leuchte
  heater: Heizkörper
  fan: Lüfter, Ventilator
  sofa: Couch

words:
  thing: teil, objekt, dingens, dingsbums, ding, stück, form, element, gegenstand, teilchen, dings, symbol, zeichen, kram, zeug, dingsda
  plural_thing: gegenstände, klötze, blöcke, dinger
  name: kiste, tisch, tür, ball, kaffee
  alone: (ganz|) (allein|alleine)
  extreme:
    size most: größere, größte
    size least: kleinste, kleinere
    weight most: schwerste, schwerere
    weight least: leichteste, leichtere
  quality: länglich, lang, kurz, groß, klein, dünn, dick, schmal, breit, flach, krumm, komisch, seltsam, schön, hübsch, lästig, elend, verflixt, verdammt, dämlich, nervig, schief, niedlich, blöd, doof, dumm, ganz, einzig, einzeln, hell, dunkle, übrig, verbleibend
  shaped: förmige, artige, farbene, farbige
  of_aspect: (mit|in|von) der (farbe|form), vom typ, mit dem namen, namens, dessen (farbe|form) ist
  with_aspect: mit, in, von
  aspect: farbe, form
  looks_like: (das|der|die|welches|welcher|welche) (so|) wie
  looks: aussieht, geformt ist
  like: in form (von|), (das|der|die) (so|) aussieht wie, was (so|) aussieht wie
  other: andere, nächste
  selected: ausgewählte, markierte, aktuelle, gewählte, aktive, gleiche, selbe, gegriffene, gehaltene, angewählte, selektierte, aufgenommene
  superlative:
    left: linkeste, ganz linke
    right: rechteste, ganz rechte
    top: oberste, alleroberste, höchste, höhere, hinterste
    bottom: unterste, allerunterste, tiefste, tiefere, vorderste
    near: nächstgelegene, näheste, nächste
    far: entfernteste, fernste
  superlative_after:
    left: (am weitesten|weiter) links
    right: (am weitesten|weiter) rechts
    top: (am weitesten|weiter) (oben|hinten)
    bottom: (am weitesten|weiter) (unten|vorn|vorne)
  ordinal:
    1: erste
    2: zweite
    3: dritte
    4: vierte
    5: fünfte
    6: sechste
    7: siebte
    8: achte
    9: neunte
    10: zehnte
    -1: letzte
    -2: vorletzte, zweitletzte
  number:
    1: (nummer|) (eins|1)
    2: (nummer|) (zwei|zwo|2), beiden
    3: (nummer|) (drei|3)
    4: (nummer|) (vier|4)
    5: (nummer|) (fünf|5)
    6: sechs, 6
    7: sieben, 7
    8: acht, 8
    9: neun, 9
    10: zehn, 10
  from_side: von, gezählt von
  the: det, dit, dat, des, 's, das, der, die, den, dem, des, mein, meine, meinen, dein, deine, deinen, denjenigen, dasjenige, diejenige, derjenige, de, d
  that: dieses, dieser, diese, diesen, diesem, jenes, jene, jenen
  a: ein, eine, einen, einem, einer, nen, ne, n, 'n, 'ne, 'nen
  any: irgendein, irgendeine, irgendeinen, irgendwelche
  all: alle, beide, jedes, jeden, jede, sämtliche, allen
  all_of: all, alle, beide
  one_of: (eins|eines|einen|eine) (von|)
  it:
    it: es, s, ihn, das, den, dies, dieses, diesen, ihm, ihr, das da, das hier, selbiges, selbigen, dieser, er, det, dit, dat, et
    them: die, diese
    all: beide, alle, die beiden, alle beide
  sie: sie
  something: etwas, was, irgendwas, irgendetwas
  everything: alles
  among_the: der, von den
  that_which: (das|) was (sich|), (das|den|die) (welches|welchen|welche)
  whatever: das, den
  that_like: das (das|was) (so|) aussieht wie
  whichever: egal (welches|welchen|welche), irgendeins, irgendeines, ist egal
  twin: (sein|seinen|ihr|ihren) (zwilling|partner), das gegenstück, (das|den|die) (übrige|übrigen|verbleibende)
  except: außer, (nur|bloß) nicht, mit ausnahme (von|), bis auf, ausgenommen, abgesehen von, bis aufs, abgesehen vom, mit ausnahme (von|vom|des|der)
  excepted: ausgenommen
  twin_of: (das gegenstück|den zwilling|das pendant|den partner) (zu|von|)
  selection: (das|) was (du|sie) (da|gerade|) (in der hand (hast|haben|hältst|halten)|hältst|halten)
  it_then: (ihn|es) (dann|danach|anschließend|daraufhin|sodann)
  unselected: (das|den|die) (du|sie) (gerade|) nicht (hältst|halten)
  neither: (das|der|die|welches) weder
  nor: noch
  named_as: namens, mit (dem namen|der aufschrift)
