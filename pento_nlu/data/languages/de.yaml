# General German. grammar.yaml says what each word class does. `(a|b|)` is a, b or nothing.
extends: grammar
code: de

separable: [ab, an, auf, aus, ein, fest, her, hin, hoch, los, mit, nach, raus, rein, runter, um, vor, weg, zu, zurück, zusammen]

longest: [relation, relation_the]

spellings: {ä: ae, ö: oe, ü: ue}

classes:
  # "das rechts neben dem Kreuz liegt"
  relative: ["((DP\\DP)/LIES)/PP : λP.λv.λd.narrowed(d, P)", "(S/LIES)/PP : λP.λv.source(P) @0.3",
    "((DP\\DP)/LIES)/A : λP.λv.λd.narrowed(d, P) @0.2",
    "((DP\\DP)/LIES)/NP : λy.λv.λd.narrowed(d, λx.among(x, y)) @1.1"]
  relative_not:
    - "((DP\\DP)/LIES)/NP : λy.λv.λd.narrowed(d, λx.except(x, y))"
    - "((DP\\DP)/LIES)/PP : λP.λv.λd.narrowed(d, λx.non(P(x)))"
    - "((DP\\DP)/LIES)/A : λP.λv.λd.narrowed(d, λx.non(P(x)))"
  that_which: ["(DP/LIES)/PP : λP.λv.the(P)"]
  far_side: ["TO : λx.side(x, $) @-1.5"]
  bare_side: ["SIDE : $"]
  of: ["(PP\\PP)/LP : λQ.λP.λx.P(x) ∧ Q(x) @0.1"]
  among_the: ["(DP\\DP)/N : λP.λd.narrowed(d, λx.among(x, every(P))) @0.6"]
  farthest_from: ["(PP/AWAY)/NP : λy.λv.λx.relation(x, $, y) @-0.5"]
  away: ["AWAY : nothing"]
  # Before its subject, it makes a question: "muss das Kreuz weg".
  modal: ["S : verb($) ∧ mark(unsure) @1"]
  verb_with_it: ["S : verb($) ∧ theme(pronoun(it))"]
  genitive_kind: ["N : λx.kind(x, $) @0.1"]
  kind_adjective: ["A : λx.kind(x, $)"]
  value_adjective: ["VAL : value($) @0.1"]
  looks_like: ["((DP\\DP)/LOOKS)/NP : λy.λv.λd.narrowed(d, λx.among(x, y))"]
  that_like: ["DP/NP : λy.the(λx.one(x) ∧ among(x, y))"]
  looks: ["LOOKS : nothing"]
  whether: ["(S/SEES)/NP : λd.λv.verb(check) ∧ theme(d) @-0.5"]
  lying: ["A\\PP : λP.P"]
  better_not: ["S/V : λv.link(cancel) ∧ v @-1.4"]
  lies: ["LIES : nothing"]
  touches: ["TOUCHES : nothing"]
  nearest_to: ["PP\\NP : λy.λx.relation(x, $, y)"]
  neighbor_the: ["N/N : λP.λx.one(x) ∧ relation(x, $, the(P)) @-1"]
  relative_object: ["((DP\\DP)/TOUCHES)/NP : λy.λv.λd.narrowed(d, λx.relation(x, next_to, y))"]
  # "dreh es nicht" negates the clause so far, "nicht drehen" the one to come.
  nicht: ["S : mark(negated) @1.2", "S/VEND : λv.late(mark(negated) ∧ v)"]
  # Verbs are listed as infinitives, which end their clause.
  verb: ["VEND : verb($)"]
  zu_infinitive: ["VEND : verb($) ∧ mark(dependent)"]
  finite: ["V : verb($)"]
  # "Warum nimmst du nicht einfach …" asks for it.
  why_not: ["(S/WHY_NOT)/V : λv.λn.v @-1"]
  why_not_end: ["WHY_NOT : nothing"]
  werden: ["VEND\\VPP : λv.v", "S\\VEND : λv.late(v)"]
  # "Sie" is mostly the listener, as in "nehmen Sie", and only else an object.
  sie: ["NP : pronoun(them) @1.2"]
  # Right after the verb it only colours the sentence: "nimm halt das rote".
  modal_particle: ["V\\V : λv.v @-1.5"]
  zu: ["VEND/VEND : λv.v ∧ mark(dependent)"]
  we: ["S/VEND : λv.v @0.3"]    # "wir drehen es"
  if_you: ["(S/SEES)/NP : λd.λv.link(if) ∧ verb(check) ∧ theme(d)"]
  sees: ["SEES : nothing"]
  asks_for: ["S/NP : λd.verb($) ∧ theme(d)"]
  to_the_object: ["TO/N : λP.λx.relation(x, $, the(P))"]
  relation_the: ["PP/N : λP.λx.relation(x, $, the(P))"]

verbs:
  put: {off: put}
  throw: {off: remove}
  get: {off: remove}

types: {LIES: s, TOUCHES: s, AWAY: s, SEES: s, WHY_NOT: s, LOOKS: s}

forms:
  verb:
    finite: ["en >", "en > e", "en > s", "un > u's", "eln > el", "eln > le", "eln > ele", "ern > er", "ern > ere", "un > u", "en > 's", "en > st du",
      "en > est du", "eln > elst du", "n > n sie", "n > n wir"]
    late_verb: ["en > st", "en > est", "eln > elst", "ern > erst"]
    third_person: ["en > t", "en > te", "en > ten", "eln > elt", "eln > elte"]
  thing: {plural_thing: ["> e", "> en", "> n", "> s"]}
  kind:
    plural_kind: ["> e", "> en", "> n", "> s", "> 's"]
    genitive_kind: ["> es"]
    kind_adjective: ["> förmige", "> förmigen", "> förmiges", "> förmiger"]
  value: {value_adjective: ["al > ale", "al > aler", "al > alen", "echt > echte", "echt > echter", "echt > echten"]}
  property: {property: ["> e", "> er", "> es", "> en", "> em", "e > er", "e > es", "e > en", "e > em", "> farbene", "> farbenen", "> farbenes", "> farbige", "> farbigen", "> ne", "> nen", "> nes"]}
  quality: {quality: ["> e", "> er", "> es", "> en", "> em"]}
  other: {other: &weak ["e > er", "e > es", "e > en", "e > em"]}
  selected: {selected: *weak}
  superlative: {superlative: *weak}
  extreme: {extreme: *weak}
  side_adjective: {side_adjective: *weak}
  diagonal: {diagonal: *weak}
  ordinal: {ordinal: *weak}
  vacant: {vacant: *weak}
  shaped: {shaped: *weak}
  area: {area: ["> s", "> es"]}
  scene: {scene: ["> s", "> es"]}

colors:
  red: rot, rötlich, dunkelrot, hellrot, knallrot
  green: grün, grünlich, dunkelgrün, hellgrün
  blue: blau, bläulich, dunkelblau, hellblau
  yellow: gelb, gelblich, golden, hellgelb, dunkelgelb
  orange: orange
  gray: grau, gräulich, silbern, hellgrau, dunkelgrau
  black: schwarz
  white: weiß
  brown: braun
  beige: beige
  pink: rosa, pink
  purple: lila, violett
  magenta: magenta
  cyan: türkis, cyan

values:
  forward: vorwärts, vor, nach (vorn|vorne), geradeaus
  backward: rückwärts, zurück, nach hinten
  left: (nach|) links, linksherum, linksrum
  right: (nach|) rechts, rechtsherum, rechtsrum
  up: hoch, nach oben, aufwärts
  down: runter, nach unten, abwärts
  on: an, ein
  off: aus

words:
  thing: teil, objekt, dingens, dingsbums, ding, stück, form, element, gegenstand, teilchen, dings, symbol, zeichen
  plural_thing: gegenstände, klötze, blöcke, dinger
  name: kiste, tisch, tür, ball, kaffee
  alone: (ganz|) (allein|alleine)
  extreme:
    size most: größere, größte
    size least: kleinste, kleinere
    weight most: schwerste, schwerere
    weight least: leichteste, leichtere
  person:
    you: dir, ihnen
    me: mir
  quality: länglich, lang, kurz, groß, klein, dünn, dick, schmal, breit, flach, krumm, komisch, seltsam, schön, hübsch, lästig, elend, verflixt, verdammt, dämlich, nervig, schief, niedlich, blöd, doof, dumm, ganz, einzig, einzeln, hell, dunkle, übrig, verbleibend
  shaped: förmige, artige, farbene, farbige
  of_aspect: (mit|in|von) der (farbe|form), vom typ, mit dem namen, namens, dessen (farbe|form) ist
  with_aspect: mit, in, von
  aspect: farbe, form
  looks_like: (das|der|die|welches|welcher|welche) (so|) wie
  looks: aussieht, geformt ist
  like: in form (von|), (das|der|die) (so|) aussieht wie
  other: andere, nächste
  selected: ausgewählte, markierte, aktuelle, gewählte, aktive, gleiche, selbe
  superlative:
    left: linkeste, ganz linke
    right: rechteste, ganz rechte
    top: oberste, höchste, höhere, hinterste
    bottom: unterste, tiefste, tiefere, vorderste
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
    -2: vorletzte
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
  from_side: von

  the: det, dat, des, 's, das, der, die, den, dem, des, mein, meine, meinen, dein, deine, deinen
  that: dieses, dieser, diese, diesen, diesem, jenes, jene, jenen
  a: ein, eine, einen, einem, einer, nen, ne
  any: irgendein, irgendeine, irgendeinen, irgendwelche
  all: alle, beide, jedes, jeden, jede, sämtliche, allen
  all_of: all, alle, beide
  one_of: (eins|eines|einen|eine) (von|)
  it:
    it: es, s, ihn, das, den, dies, dieses, diesen, ihm, ihr, das da, das hier
    them: die, diese
    all: beide, alle, die beiden, alle beide
  sie: sie
  something: etwas, was, irgendwas, irgendetwas
  everything: alles

  side:
    left: links
    right: rechts
    top: oben
    bottom: unten
    middle: mitte, zentrum, mittelfeld, mittelpunkt
  far_side:
    left: ganz nach links
    right: ganz nach rechts
    top: ganz nach oben
    bottom: ganz nach unten
  bare_side:
    left: links
    right: rechts
    top: oben
    bottom: unten
  side_adjective:
    left: linke
    right: rechte
    top: obere, oberste, hintere
    bottom: untere, unterste, vordere
    middle: mittlere, mittige, zentrale, mittelste
  side_adverb:
    left: zu (deiner|ihrer) linken, links, links außen, linkerhand
    right: zu (deiner|ihrer) rechten, rechts, rechts außen, rechterhand
    top: oben, hinten
    bottom: unten, vorn, vorne
    middle: mittig, zentral, mittendrin
  diagonal:
    top left: (obere|oberen) linke, (linke|linken) obere
    top right: (obere|oberen) rechte, (rechte|rechten) obere
    bottom left: (untere|unteren) linke, (linke|linken) untere
    bottom right: (untere|unteren) rechte, (rechte|rechten) untere
  diagonal_adverb:
    top left: oben (ganz|) links, links (ganz|) oben
    top right: oben (ganz|) rechts, rechts (ganz|) oben
    bottom left: unten (ganz|) links, links (ganz|) unten
    bottom right: unten (ganz|) rechts, rechts (ganz|) unten
    top middle: oben (mitte|mittig|in der mitte|in die mitte), (mitte|mittig) oben
    bottom middle: unten (mitte|mittig|in der mitte|in die mitte), (mitte|mittig) unten
    middle left: (mitte|mittig) links, links (mitte|mittig|in der mitte|in die mitte)
    middle right: (mitte|mittig) rechts, rechts (mitte|mittig|in der mitte|in die mitte)
  corner: ecke, eck, ecken, eckfeld
  edge: rand, kante
  half: viertel, quadrant, bereich, seite, hälfte, ende
  cell: feld, kästchen, zelle, platz, position, stelle, kasten, quadrat, fach, box
  vacant: freie, leere
  line:
    row: reihe, zeile
    column: spalte
  scene: (ganzen|ganze|gesamten) (brett|spielfeld|spielbrett), matrix, brett, spielbrett, spielfeld, feld, tisch, bildschirm, spiel, gitter, raster
  in: in, auf, an, bei, innerhalb, mitten (in|auf), im, am, beim, aufm
  end_of:
    left: (dem|den|) anfang (von|)
    right: (dem|das|) ende (von|)
  into: zu, ins, aufs, ans, zum, zur, nach, richtung
  of: von, des, der, vom
  from: von, aus, vom
  among: von
  among_the: der
  out_of: von
  that_which: (das|) was (sich|), (das|den|die) (welches|welchen|welche)
  whatever: das, den
  that_like: das (das|was) (so|) aussieht wie
  whichever: egal (welches|welchen|welche), irgendeins, irgendeines, ist egal
  relation:
    next_to: neben, bei, an, nahe, nahe (an|bei), in der nähe (von|), angrenzend an
    left_of: links (von|neben), auf der linken seite (von|), zur linken (von|)
    right_of: rechts (von|neben), auf der rechten seite (von|), zur rechten (von|)
    above: über, überhalb, oberhalb, oberhalb von, ober
    below: unter, unterhalb, unterhalb von
    on: auf, oben auf
    in: in
    from: aus, von
    in_front_of: vor
    behind: hinter
    nearest: am (nächsten|dichtesten) (an|zu|bei|), näher (an|bei)
    farthest: am weitesten (weg|entfernt|) von, weit (weg|entfernt) von
    diagonal: (diagonal|schräg) (zu|neben)
    diagonal_above: (diagonal|schräg) über
    diagonal_below: (diagonal|schräg) unter
    above_left: links (über|oberhalb|oberhalb von|oben von|oben neben)
    above_right: rechts (über|oberhalb|oberhalb von|oben von|oben neben)
    below_left: links (unter|unterhalb|unterhalb von|unten von|unten neben)
    below_right: rechts (unter|unterhalb|unterhalb von|unten von|unten neben)
    same_row: in (derselben|der gleichen|der selben) (reihe|zeile) wie
    same_column: in (derselben|der gleichen|der selben) spalte wie
    same_color: (mit|in) (derselben|der gleichen|der selben) farbe wie
  offset:
    above: (felder|kästchen|reihen|zeilen) (über|oberhalb|oberhalb von)
    below: (felder|kästchen|reihen|zeilen) (unter|unterhalb|unterhalb von)
    left_of: (felder|kästchen|spalten|feld) links (von|neben)
    right_of: (felder|kästchen|spalten|feld) rechts (von|neben)
  relation_the:
    next_to: beim, am, nebem, in der nähe vom
    left_of: links vom
    right_of: rechts vom
    above: überm, übers, oberhalb vom
    below: unterm, unters, unterhalb vom
    in: im
    from: vom
    in_front_of: vorm
    behind: hinterm
    nearest: am (nächsten|dichtesten) (am|zum|zur|beim), näher (am|beim)
    farthest: am weitesten (weg|entfernt|) vom
  relation_to_it:
    next_to: daneben, dadaneben
    left_of: links (daneben|davon)
    right_of: rechts (daneben|davon)
    above: darüber, drüber, dadrüber, oberhalb davon
    below: darunter, drunter, dadrunter, unterhalb davon
  to_value: auf
  and_value: (und|) mit, in
  after_value: richtung, rum, herum
  deed: eine, noch eine
  verb_noun:
    flip: spiegelung
    turn: rotation
  before_quantity: zu, mit, bis auf, bei, auf, für, etwa, ungefähr, circa, genau, noch, weitere
  after_difference: weiter
  comparative: höher, niedriger, tiefer, weniger, lauter, leiser, wärmer, kälter, heller, dunkler
  after_quantity: weit, lang
  difference: um
  little_of: etwas, ein (bisschen|wenig)
  delay: in, nach
  reflexive: dich, sich, euch
  angle:
    180 degree: um, herum, kehrt
  compass:
    north: norden, nördlich, nördliche, nördlichen
    south: süden, südlich, südliche, südlichen
    east: osten, östlich, östliche, östlichen
    west: westen, westlich, westliche, westlichen
    northeast: nordosten, nordöstlich, nordöstliche, nordöstlichen
    northwest: nordwesten, nordwestlich, nordwestliche, nordwestlichen
    southeast: südosten, südöstlich, südöstliche, südöstlichen
    southwest: südwesten, südwestlich, südwestliche, südwestlichen
  limit: langsam, langsamer, schneller, halb, teilweise
  little: (ein|) (bisschen|wenig|stück|stückchen), etwas, leicht
  manner: schnell, vorsichtig, sanft, komplett
  speaker: mir, mich, uns, für mich, zu mir
  before_text: bitte (mal|), mal (bitte|), dass
  teach: nenn, nenne
  teach_after: (heißt|heißen|nennt man|nennen wir) (auch|jetzt)
  teach_here: (nenn|nenne|nennen sie) (diesen|den|diese|die) (ort|platz|raum|stelle) (hier|), dieser (ort|platz|raum) heißt (jetzt|)
  from_object: von, aus
  to_object:
    in: in
    to: zu, an
  to_the_object:
    to: zum, zur
    in: ins
    on: aufs
  farthest_from:
    farthest: (das|der|die|) (am weitesten|weiter) (von|vom)
  away: (weg|entfernt) (ist|liegt|)
  twin: (sein|seinen|ihr|ihren) (zwilling|partner), das gegenstück, (das|den|die) (übrige|übrigen|verbleibende)
  between: zwischen
  directly: direkt, genau, gleich, unmittelbar, exakt
  roughly: ganz, irgendwo, ungefähr, etwa
  step: (feld|felder|kästchen|schritt|schritte|spalte|spalten|reihe|reihen) (weiter|) nach
  way:
    top: (weiter|) nach oben, hoch, höher, rauf
    bottom: (weiter|) nach unten, runter, tiefer
  steps: felder, kästchen, schritte, reihen, zeilen
  one_step:
    top: (ein|einen|eine|eins) (feld|kästchen|schritt|reihe|) (höher|hoch|nach oben|weiter nach oben)
    bottom: (ein|einen|eine|eins) (feld|kästchen|schritt|reihe|) (tiefer|runter|nach unten|weiter nach unten)
    left: (ein|einen|eine|eins) (feld|kästchen|schritt|spalte|) (weiter|) nach links
    right: (ein|einen|eine|eins) (feld|kästchen|schritt|spalte|) (weiter|) nach rechts
  relative: (das|der|die|welches|welcher|welche|was) (sich|)
  relative_not: (das|der|die|welches|welcher|welche) (sich|) (nicht|kein|keine|keinen)
  relative_object: (das|der|die|welches|welcher|welche) (an|)
  lying: (liegende|liegenden|liegendes|stehende|stehenden|befindliche|befindlichen)
  lies: liegt, liegen, ist, sind, steht, stehen, sitzt, befindet, befinden
  nearest_to:
    nearest: am nächsten
  neighbor:
    next_to: (nachbar|nachbarn) (von|)
    left_of: (linke|linken) (nachbar|nachbarn) (von|)
    right_of: (rechte|rechten) (nachbar|nachbarn) (von|)
  neighbor_the:
    next_to: (nachbar|nachbarn) vom
    left_of: (linke|linken) (nachbar|nachbarn) vom
    right_of: (rechte|rechten) (nachbar|nachbarn) vom
  touches: berührt, grenzt, angrenzt
  except: außer, (nur|bloß) nicht, mit ausnahme (von|), bis auf, ausgenommen, abgesehen von

  verb:
    get: nehmen, grapschen, krallen, angeln, fischen, besorgen, anpacken, herholen, rausholen, greifen, schnappen, holen, heben, packen, fassen, ergreifen, hochheben, aufheben, aufnehmen, hochnehmen, anheben
    pick: wählen, selektieren, suchen, auswählen, aussuchen, anwählen, herausgreifen, heraussuchen, raussuchen
    bring: bringen, tragen, befördern, transportieren, verfrachten
    give: geben, reichen, rüberreichen, rübergeben, hergeben, herreichen
    put: legen, setzen, stellen, schieben, verschieben, bewegen, platzieren, plazieren, positionieren, ziehen, tun, packen, stecken, rücken, ablegen, hinlegen, absetzen, einfügen, fügen, versetzen, einsetzen, verlegen, parken, verrücken, umsetzen, umlegen, einordnen, drücken, quetschen, rutschen, deponieren, hinstellen, hinsetzen, reinlegen
    throw: werfen, schmeißen, räumen, hauen, schaffen, kicken, pfeffern, sortieren, fegen
    remove: löschen, entfernen, beseitigen, vernichten, entsorgen, eliminieren, wegnehmen, wegmachen, wegwerfen, wegschmeißen, wegräumen, rausnehmen, rauswerfen, rausschmeißen, weglöschen, aussortieren, wegschaffen, weghauen, wegtun, tilgen, ausradieren, zerstören, verwerfen, herausnehmen
    wipe: streichen, radieren, abräumen, killen, wischen
    tap: markieren, anklicken, klicken, antippen, aktivieren
    turn: drehen, rotieren, kippen, schwenken, weiterdrehen, verdrehen, herumdrehen, rumdrehen
    flip: spiegeln, wenden, klappen, flippen, flipen, umklappen, reflektieren, umdrehen, invertieren
    swap: tauschen, vertauschen, austauschen
    leave: lassen, behalten, ignorieren, liegenlassen
    do: machen, rühren, anfassen, anrühren
  finite:
    get: nimm, nimm's, nimms, nimmst du, nimmste, nehm, nehmt
    give: gib, gibst du
    throw: wirf
    leave: vergiss
    do: (mach|sorg dafür|sorgen sie dafür) dass
  participle:
    get: genommen, geholt, aufgehoben
    pick: ausgewählt, gewählt, markiert
    put: gelegt, gesetzt, gestellt, geschoben, verschoben, bewegt, platziert
    remove: gelöscht, entfernt, beseitigt, weggenommen
    turn: gedreht, rotiert, gekippt
    flip: gespiegelt, gewendet
    swap: getauscht, vertauscht
  late_verb:
    get: nimmst, nähmest, aufnimmst
    put: setzt, landet
    remove: wegnimmst, rausnimmst, herausnimmst, wegwirfst, los werden, loswerden
    want: haben, bekommen, kriegen
    leave: bleibt, bleiben
  zu_infinitive:
    get: hochzuheben, aufzunehmen, aufzuheben, anzuheben
    pick: auszuwählen, auszusuchen
    put: abzulegen, hinzulegen, einzusetzen, einzufügen, abzusetzen
    remove: herauszunehmen, rauszunehmen, loszuwerden, wegzunehmen, wegzuräumen, abzuräumen, wegzuwerfen
    flip: umzudrehen, umzuklappen
  werden: werden, haben, könntest, würdest, könnten, würden, lassen
  modal_particle: halt
  why_not: warum, wieso, weshalb
  why_not_end: nicht (einfach|mal|gleich|lieber|endlich)
  zu: zu
  we: wir
  whether:
    - ich (wüsste gern|wüsste gerne|möchte wissen|will wissen|frage mich) ob (es|du|sie|wir), (sag mir|sag mal|sagen sie mir|weißt du|wissen sie) ob (es|du|sie|wir)
    - (kannst du|können sie) (mir sagen|nachsehen|prüfen) ob (es|du|sie|wir), (schau|guck|prüf|prüfe) (mal|) ob (es|du|sie|wir)
  if_you: (wenn|falls|sofern) (du|sie|es|wir) (noch|)
  sees: (noch|) (siehst|sehen|gibt|findest|finden|haben), sehen (kannst|können)
  if:
    if: wenn, falls, sofern
  asks_for:
    want: ich entscheide mich für, meine wahl (ist|fällt auf), ich bitte um, (dürfte|darf) ich um
    remove: (ich bitte um|bitte um|) (die|) (entfernung|löschung) (von|)
  wish:
    want:
      - ich (will|möchte|brauche|brauch|bräuchte|benötige|nehme|nehm|wähle|hätte|hätt) (aber|), ich (brauchen|wollen|möchten), (will|möchte|brauche|brauch|bräuchte|benötige|nehme|nehm|wähle|hätte) ich
      - wir (brauchen|wollen|nehmen|möchten), (brauchen|wollen|möchten) wir, (kann|könnte|darf|dürfte|krieg|kriege|bekomm|bekomme) ich, ich (krieg|kriege|bekomme), her mit
    go: (jetzt|dann|nun|danach|als nächstes|zum schluss) (soll|sollen|muss|müssen|kommt|kommen|gehört|kann|wird)
    remove: (weg|raus|fort) mit
    put: ab mit
  modal:
    go: fliegt, wandert, möge, mögen, darf, soll, sollen, sollte, muss, müssen, müsste, kommt, kommen, gehört, gehören, kann, können
  with_it: damit
  verb_with_it:
    remove: (weg|raus|fort|hinaus) damit
    put: ab damit
    want: her damit
  particle:
    up: in die hand, auf, hoch, an, rauf, hinauf
    down: hin, runter, nieder, herunter, hinunter
    over: rüber, her, herüber, hinüber
    around: herum, rum
    in: rein, hinein, ein
    back: zurück
    out: aus, raus, heraus, hinaus
    off: ab
    away: weg, fort, hinfort, beiseite, verschwinden, verschwindet
  strong_particle:
    away: (vom|aus dem) (brett|spielbrett|spielfeld|spiel) (runter|), in den (müll|papierkorb|mülleimer|abfall), in die (tonne|mülltonne), vom hals, aus den augen, aus dem weg
  weak_particle:
    down: unten, nach unten
    over: um
  times: mal
  multiple:
    1: einmal, ein mal
    2: zweimal
    3: dreimal
    4: viermal
  with: mit, gegen
  question:
    check: (befindet|befinden) sich, existiert, (kannst du|können sie) (sehen|erkennen), (haben|erkennen|finden) sie, hab ich, habe ich, gibts, gibt es, gibt's, (siehst|erkennst|findest|hast) du, sehen sie, haben wir, (ist|sind|liegt|liegen) (da|hier|dort|irgendwo)
    count: anzahl (von|), zähl, zähle, zählen sie, wie viele, wieviele, (nenn|nenne|nennen sie|sag|sagen sie) (mir|) die (anzahl|zahl) (von|), (was|wie hoch|wie groß) ist die (anzahl|zahl) (von|)
    locate: wo (ist|sind|liegt|liegen|befindet sich|steht|finde ich), finde, find
    describe: was (ist|liegt|siehst du), welche (farbe|form) hat, beschreib, beschreibe
  question_about:
    count: wie viele, wieviele, wie viel, wieviel
    describe: welches, welcher, welche, welchen
  question_is:
    check: ist, sind, liegt, liegen

  dont: auf keinen fall, keinesfalls, finger weg (von|vom)
  nicht: nicht, nie, niemals, nicht mehr, bloß nicht, auf (gar|) keinen fall, keinesfalls, nix, nichts
  not: nicht, statt, anstatt, anstelle (von|)
  no_such: kein, keine, keinen, keins

  and: und, sowie, als auch
  or: oder
  link:
    then: dann, jetzt, nun, danach, anschließend, als nächstes, zum schluss, zuletzt, schließlich, hinterher, daraufhin, im anschluss (daran|), darauf, sodann, abschließend, zuallerletzt, am ende, zu guter letzt
    later: (bevor|ehe) du
    but: sondern, aber, stattdessen
    reason: um (platz|zu sehen|zu schauen|zu testen), mal (sehen|schauen|gucken) (ob|wie|was), weil, denn, damit (es|wir|ich|das)
  but_first: aber (zuerst|vorher|erst|davor), vorher, davor, zuvor
  repair:
    - nein, nee, ne, nö, ich (meine|mein|meinte), (meine|mein|meinte) ich, sorry, entschuldigung, entschuldige, tschuldigung, pardon, verzeihung
    - quatsch, falsch, blödsinn, unsinn, (ach|) nein doch, stimmt nicht, verzeih, hoppla, huch, ich wollte sagen, genauer gesagt, mein fehler, besser, ups, oder (besser|lieber|doch|nein|nee), besser gesagt, beziehungsweise, korrektur, (doch|) lieber, ach (nein|nee|ne|quatsch), vielmehr
  afterthought: lieber, besser, (meine|mein|meinte) ich, natürlich, sorry, entschuldigung
  stalling: wie heißt (das|es|der|die) (noch|gleich|), wie sagt man, (lass|) mal (sehen|überlegen|gucken|schauen)
  hesitation: äh, ähm, öh, öhm, hm, hmm, mh, eh, ehm, em, ah, mm
  cancel:
    - lass (mal|es|das|gut sein|es sein|es bleiben|das mal|es lieber|stecken), vergiss (es|das), egal
    - schon gut, (war|) nur (spaß|ein scherz|ein witz), hat sich erledigt, (nochmal|noch mal) von (vorn|vorne)
  better_not: (doch|lieber|besser|noch|jetzt) nicht
  stop: stopp, stop, halt, anhalten, aufhören, abbrechen, abbruch, (brich|brechen sie) (den vorgang|das|alles|) (bitte|sofort|) ab, stoppen sie, (hör|hören sie) (sofort|bitte|) auf, (halt|halte|halten sie) (sofort|bitte|dann|danach|) an, (bleib|bleibe|bleiben sie) (dann|danach|) stehen
  pause: warte, warten sie, moment, augenblick, sekunde, (einen|kleinen) (moment|augenblick), wart mal

  back_again: wieder zurück
  again:
    - nochmal, noch mal, noch einmal, nochmals, erneut, wieder, weiter, wiederholen, wiederhole, wiederhol, ein weiteres mal
    - (mach|mache) (das|es) (auch|nochmal|) (mit|bei|beim), (mach|mache) (das gleiche|dasselbe|das selbe) (auch|) (mit|für|bei|beim|)
    - (das gleiche|dasselbe|das selbe|genauso) (mit|für|bei|beim|)
  mark:
    back: zurück, rückgängig
    reverse: andersrum, andersherum, anders (rum|herum), (in die|) (andere|entgegengesetzte) richtung, in die gegenrichtung
    also: gleich mit, auch mit, auch, ebenfalls, ebenso, außerdem, stattdessen
    yes: ja, jawohl, jo, jap, genau, richtig, stimmt, okay, ok, korrekt, alles klar, klar, mhm
    statement: da (ist|liegt|sind|liegen), es gibt, ich sehe
    unsure: vielleicht, eventuell, wahrscheinlich, möglicherweise, (man|wir) (könnte|könnten), ich würde, würde ich
  doubting: (würdest|willst) du (wirklich|etwa|echt|ernsthaft), (würden|wollen) sie (wirklich|etwa|ernsthaft), von wegen
  subject: ich, wir, du, er, man, jemand
  condition: wenn, falls, ob, bevor, nachdem, während, sobald, solange, sofern, bis, angenommen, stell dir vor, theoretisch
  time: morgen, übermorgen, später, nachher, irgendwann, heute (abend|nachmittag), nächste woche, nach der (pause|mittagspause)
  report: sagte, sagt, gesagt, sagen, gemeint, gefragt, erzählt, rief, befehl, zum beispiel
  aside: (du|sie) da (mit|in|an|hinten|vorne|drüben), ihr (zwei|beide|beiden|alle|da), (einer|eine|jeder|alle) von euch
  talk:
    - wer, warum, wieso, weshalb, wie, dich, als, dass, sag, dachte, wollte
    - war, waren, wäre, hat, hatte, hatten, habe, hab, hast, habt, wurde, wurden, würde, würden, wird, soll ich, sollen wir, muss ich
    - gestern, vorhin, neulich, immer, oft, manchmal, versehentlich
  denial: fast, beinahe, kaum, niemand, ohne
  governor: warum, wieso, weshalb, wozu, wann, wie, wie (oft|lange), zu, nicht, nie, niemals, man, ich, er, würde, würden, könnte, kann, soll, sollte, darf, dass, ohne, statt, um, oder
  agent: du, wir, man
  present: jetzt, sofort
  consequence: zuerst, jetzt, nun, also, aber, deshalb, daher, deswegen, darum, drum, trotzdem, jedenfalls
  reason: um platz, mal (sehen|schauen|gucken), weil, denn, da, damit, sonst
  opening: das, es, der, die, den, dem, dieses, mein, meine, unser, danke, dann, und, so, bitte, sie, ist, hier
  retraction: spaß, scherz, vergiss, nichts, lass, lassen, lieber, doch nicht
  exception: aber nicht, nur
  assent: ja, jawohl, genau, richtig, klar, natürlich, gern, gerne
  dissent: nein, nee, nö
  sequel: dann, und, und dann
  copula: ist, sind, liegt, liegen, steht, stehen, sieht, befindet sich, befinden sich
  please: bitte, bitteschön
  opener:
    - kannst, kannste, könnteste, würdeste, ich (möchte|darf|muss|würde) (sie|dich) (gern|gerne|) bitten, (hiermit|) bitte ich (sie|dich), ich (bitte|ersuche) sie, (dürfte|darf) ich (sie|dich) bitten, seien sie so (gut|lieb) (und|)
    - (vergiss|vergessen sie|zöger|zögere|zögern sie) nicht, wissen sie (was|), weißt du, wo war ich, denk (dran|daran), (wäre es|ist es) (dir|ihnen|) möglich, (hätten sie|hättest du) die güte, (hättest du|hätten sie) lust, es wird zeit
    - (kannst|könntest|willst|magst) du nicht (mal|bitte|einfach|endlich|kurz|eben), (können|könnten|würden) sie nicht (mal|bitte|einfach|endlich|kurz|eben)
    - ich (schlage|schlag) vor (dass|) (du|wir|sie|), ich (empfehle|rate) (dir|ihnen|), mein vorschlag (ist|wäre), (deine|ihre) (nächste|) aufgabe (ist|ist es|lautet), am besten, es (wäre|ist) (am besten|zeit|an der zeit), ich fordere (dich|sie) auf, ich weise (dich|sie) an
    - (es|das) wäre (mir|) (recht|lieb|nett|schön|gut|toll|super|prima|hilfreich|freundlich|sehr (nett|freundlich|schön)) wenn (du|sie|wir), wie (wär's|wäre es) wenn (sie|wir), ich wäre (dir|ihnen) (sehr|) (dankbar|verbunden) wenn (du|sie), ich würde mich freuen wenn (du|sie)
    - (entschuldigen sie|entschuldige|verzeihen sie) die störung, (mach|machen sie) (schon|hin|mal) und, (beeil dich|beeilen sie sich) und, (macht|würde) es (dir|ihnen) (etwas|was) (aus|ausmachen), ich frage mich ob (du|sie), (meinst du|meinen sie) (du|sie) (kannst|könntest|können|könnten)
    - (kannst du|können sie|könnten sie|könntest du) mir (bitte|) (sagen|verraten), sagen sie (mir|mal), verrat mir, mach schon
    - moin, grüezi, mahlzeit, huhu, tach, servus, grüß gott, guten (morgen|tag|abend), ey, alter, digga, geh, gell, oder, bitten
    - (kannst|könntest|würdest|magst) du, (können|könnten|würden) (sie|wir), du (kannst|sollst|musst|solltest|darfst), (sollst|musst) du, (lass|lasst) uns
    - ich (möchte|will|hätte gern|hätte gerne) dass du, (ich würde|würde ich) (gern|gerne), wir (müssen|sollten), (versuch|versuche), sei so (gut|nett|lieb) und, tu mir (den|einen) gefallen und
    - (wärst du|wären sie) so (nett|lieb|gut|freundlich) (und|), (seien sie|sei) so (nett|freundlich) (und|), es wäre (nett|schön|gut|toll|super) wenn du, wie (wär's|wäre es) (mit|wenn du), weißt du was, na gut, na dann, los, komm, auf geht's, ich bitte dich
    - du (siehst|hast), es gibt, wir haben, sag (mal|mir), sage mir, ich (wüsste gern|möchte wissen)
    - hallo, hey, hi, so, also, na, tja, oh, ach, aha, naja, zuerst, zunächst, erst, erstmal, als erstes, pass auf, hör (mal|zu)
    - gut, super, prima, toll, schön, perfekt, klasse, wunderbar, sehr (gut|schön), gut gemacht, danke, danke schön, dankeschön, vielen dank, ich (glaube|denke)
    - in (ruhe|frieden), wo es ist, (das|es) (stört|passt nicht), (das|den|die|) (brauche|brauch|brauchen) (ich|wir) nicht (mehr|), sehen, gibt es, gibt's, siehst du, haben wir, hast du
  weak_opener: dann, jetzt, nun, danach, anschließend, und, zum schluss, als nächstes, denn, halt
  filler:
    - mal, doch, einfach, noch, kurz, eben, gleich, sofort, ruhig, nur, schon, wohl, eigentlich, gern, gerne, ganz, sehr, endlich, bloß
    - sowohl, amal, emal, ma, vorhanden, zu sehen, von (den|) beiden, und zwar, dabei, nämlich, übrigens, jedenfalls, quasi, sozusagen, direkt mal, schleunigst, umgehend, unverzüglich
    - trotzdem, inzwischen, diesmal, fix, flott, rasch, denn, endgültig, unbedingt, dorthin, dahin
    - dir, roboter, computer, da, dort, hier, irgendwo, insgesamt, überhaupt, gerade, übrig, na, ach, ja, halt mal, freundlicherweise, netterweise, bereits, momentan, so, erst, erstmal, zuerst
  verdict: (ist|wäre) (besser|gut|nett|schön|toll|falsch|im weg), stört, nervt, passt nicht, (mag|will) ich nicht (mehr|), gefällt mir nicht, wird nicht (mehr|) (gebraucht|benötigt)
  idiom: zum (letzten|zweiten|dritten|hundertsten|tausendsten) mal, wenn's (recht ist|geht|passt), gute frage, sagen wir (mal|), schon wieder, bevor ich (es|das) vergesse, wenn es (dir|ihnen) (nichts ausmacht|recht ist|passt|keine umstände macht), wenn (ich bitten darf|sie so (nett|freundlich|gut) wären|du so (nett|lieb) wärst|sie können|sie mögen), weiter so, danke (nochmal|noch mal), wenn (du kannst|es geht|möglich|du magst), sei so gut
  unheard: <unk>

replies:
  accepted: Okay.
  queued: Okay, gleich danach.
  halted: Angehalten.
  dropped: Gut, dann nicht.
  which_of_two: "{first} oder {second}?"
  which: Es passen {count}. Welches meinst du?
  which_object: Welches soll ich {verb}?
  what: Was soll ich {verb}?
  where_to: Wohin?
  which_slot: Welchen Wert für {slot}?
  ask_person: Wer?
  ask_name: Wer?
  ask_recipient: Für wen?
  ask_length: Wie weit?
  ask_angle: Wie viel Grad?
  ask_time: Wie lange?
  ask_temperature: Welche Temperatur?
  ask_share: Wie viel Prozent?
  ask_mass: Wie viel?
  ask_volume: Wie viel?
  which_value: "{values}?"
  where: Wohin soll es?
  what_to_do: "{thing}: Was soll ich damit tun?"
  confirm: Soll ich {thing}{rest} {verb}?
  confirm_word: Ich kenne "{word}" nicht. Soll ich {thing}{rest} {verb}?
  confirm_without: Ich würde "{word}" weglassen. Soll ich {thing}{rest} {verb}?
  out_of_range: Das geht nur von {low} bis {high}.
  not_so: Das ist nicht so, also lasse ich es.
  unseen: Das weiß ich nicht, denn ich habe {thing} noch nicht gesehen.
  taught_word: Okay, "{word}" bedeutet {thing}.
  taught_place: Okay, dieser Ort heißt "{word}".
  word_in_use: '"{word}" bedeutet schon etwas anderes.'
  lost: Ich weiß nicht, wo ich bin.
  not_kept: "Das kann ich mir nicht merken: {reason}"
  unknown_word: Ich kenne "{word}" nicht.
  unclear: Das habe ich nicht verstanden. Was soll ich tun?
  gone: Das ist nicht mehr da.
  nothing_to_do: Das ist schon so.
  absent: Ich sehe {thing} nicht.
  no_place: Diesen Platz gibt es nicht.
  occupied: Der Platz ist besetzt.
  unable: Das kann ich nicht.
  unmet: Ich kann {thing} nicht {verb}, denn {attribute} ist {value}.
  which_partner: Und welches andere?
  no_plan: Ich sehe keinen Weg, das zu tun.
  blind: Ich sehe gerade nichts.
  busy: Ich habe schon zu viel zu tun.
  failed: Das hat nicht geklappt{reason}.
  timed_out: Das hat zu lange gedauert.
  yes: Ja.
  no: Nein.
  unsure: Das kann ich nicht erkennen.
  count: "{count}."
  located: "{thing} liegt {location}."
  seen: Ich sehe {things}.
  or: oder
  and: und
  that: das
  you: dich
  landmark_you: dir
  nearest: am nächsten
  behind_robot: hinter dir
  before_robot: vor dir
  at: bei {thing}
  for: für {thing}
  things: "{count} Teile"
  the: das {words}
  landmark_the: dem {words}
  adjective: "{word}e"
  landmark_adjective: "{word}en"
  any_noun: Teil
  the_one: das Teil {location}
  times: "{count} mal"
  area: im {name}
  cell: in Reihe {row}, Spalte {column}
  top_row: in der obersten Reihe
  left: links
  right: rechts
  top: oben
  bottom: unten
  middle: in der Mitte
  top left: oben links
  top right: oben rechts
  bottom left: unten links
  bottom right: unten rechts
  to: zu {thing}
  with: mit {thing}
  from: von {thing}
  next_to: neben {thing}
  left_of: links von {thing}
  right_of: rechts von {thing}
  above: über {thing}
  below: unter {thing}
  in_front_of: vor {thing}
  behind: hinter {thing}
  on: auf {thing}
  in: in {thing}

# What a model is trained on; see en.yaml.
examples:
  utterance: ["{command}", "{command}", "{command}", "{command}", "{command}", "{command} und {finite} es {rest}",
    "{ask}", "{reply}", "{objects} nicht {rest} {verb}"]
  command:
    - "{finite} {objects} {rest}"
    - "(bitte|jetzt|und|dann|okay|{hesitation}|) {finite} (bitte|mal|jetzt|) {objects} {rest}"
    - "{objects} (bitte|) {rest} {verb}"
    - "(kannst du|könntest du|bitte|und|jetzt|ich möchte|) {objects} {rest} {verb}"
    - "({finite} {landmark} {repair} {objects} {rest}|ich (möchte|brauche) {objects} {rest}|{rest} {verb}|{objects} {rest})"
  object: ["{thing}", "{thing}", "{thing}", "{thing} {location}", "{thing} {location}", "(es|es|das|ihn|das teil|dieses teil)",
    "das {side_adjective} ({adjective}|) {noun}", "das (teil|stück) {location}"]
  thing: ["(das|den|die) {adjective} {noun}", "das {adjective} {noun}", "(das|den|die) {noun}", "das {adjective} (teil|stück|)"]
  landmark: ["(dem|der) {adjective} {noun}", "dem ({noun}|{adjective} teil)"]
  location:
    - "(ganz|) (links|rechts|oben|unten|in der mitte|im {area})"
    - "{diagonal_adverb}"
    - "in der (ersten|zweiten|dritten|letzten|oberen|unteren|mittleren) (reihe|zeile|spalte)"
    - "(neben|über|unter|links von|rechts von|links neben|rechts neben|{relation}) {landmark}"
  cell_place:
    - "(im {area}|) nach {diagonal_adverb}"
    - "in die ({diagonal} ecke|mitte) (vom {area}|)"
    - "in (reihe|zeile) (eins|zwei|drei) spalte (eins|zwei|drei)"
  relation_place: ["(neben|links neben|rechts neben|vor|hinter|auf|in|unter) {landmark}"]
  ask: ["(gibt es|siehst du) ein {adjective} {noun}", "wo ist {thing}", "wie viele {adjective} teile gibt es"]
  reply: ["das {side_adjective}", "das teil {location}", "(ja|nein|stopp|warte|nochmal|lass mal|das andere|andersrum)", "{value}"]
  cardinal: ["(zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|fünfzehn|zwanzig|dreißig|vierzig|fünfundvierzig|fünfzig|sechzig|siebzig|achtzig|neunzig|hundert|hundertachtzig|minus (fünf|achtzehn))"]
  setting: ["(auf|auf|um|) {quantity}"]
  dictation: ["(hallo|guten morgen|vielen dank|das essen ist fertig|ich bin unterwegs)"]
  described: ["(ein|das|den|die) ({adjective}|||) {noun}"]
  known_place: ["(dem|der) {place}"]
