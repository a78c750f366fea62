# Verbs, questions and lessons, and the ways to word them.
words:
  deed: eine, noch eine
  verb_noun:
    flip: spiegelung
    turn: rotation
  speaker: mir, mich, uns, für mich, zu mir
  teach: nenn, nenne
  teach_after: (heißt|heißen|nennt man|nennen wir) (auch|jetzt)
  teach_here: (merk|merke) dir (diesen|den|diese|die) (ort|platz|raum|stelle) (hier|) als, (nenn|nenne|nennen sie) (diesen|den|diese|die) (ort|platz|raum|stelle) (hier|), dieser (ort|platz|raum) heißt (jetzt|)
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
    do: machen, veranlassen, durchführen, ausführen, rühren, anfassen, anrühren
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
