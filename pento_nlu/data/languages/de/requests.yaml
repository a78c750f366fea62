# Verbs, questions and lessons, and the ways to word them.
words:
  deed: eine, noch eine
  verb_noun:
    put: ablage
    flip: spiegelung
    turn: rotation, drehung
  speaker: mir, mich, uns, für mich, zu mir
  teach: nenn, nenne
  teach_after: (heißt|heißen|nennt man|nennen wir|nenne ich) (auch|jetzt|ab jetzt), (wird|werden) (auch|jetzt)
  teach_before: (wir nennen|ich nenne|nennen wir)
  word_for: ein (anderes wort|anderer name) für
  is_word: ist
  after_name: genannt
  teach_here: (merk|merke) dir (diesen|den|diese|die) (ort|platz|raum|stelle) (hier|) als, (nenn|nenne|nennen sie) (diesen|den|diese|die) (ort|platz|raum|stelle) (hier|), dieser (ort|platz|raum) heißt (jetzt|)
  verb:
    get:
      - nehmen, grapschen, krallen, angeln, fischen, besorgen, anpacken, herholen, rausholen, greifen, schnappen, holen, heben, packen, fassen, ergreifen, hochheben, aufheben, aufnehmen, hochnehmen, anheben
      - einsammeln, entnehmen, auflesen, ranholen, aufgreifen, hieven, langen, sichern, erfassen, herausheben, rausheben
    pick: wählen, selektieren, suchen, auswählen, aussuchen, anwählen, herausgreifen, heraussuchen, raussuchen
    bring: bringen, tragen, befördern, transportieren, verfrachten
    give: geben, reichen, rüberreichen, rübergeben, hergeben, herreichen
    put:
      - legen, setzen, stellen, schieben, verschieben, bewegen, platzieren, plazieren, positionieren, ziehen, tun, packen, stecken, rücken, ablegen, hinlegen, absetzen, einfügen, fügen, versetzen, einsetzen, verlegen, parken, verrücken, umsetzen, umlegen, einordnen, drücken, quetschen, rutschen, deponieren, hinstellen, hinsetzen, reinlegen
      - abstellen, einlegen, einpassen, hinschieben, hinpacken, runterlegen, rüberschieben, überführen, verbringen, geleiten, lotsen, anordnen, umsiedeln, einsortieren, unterbringen, klatschen, knallen
      - verlagern
    throw: werfen, schmeißen, räumen, hauen, schaffen, kicken, pfeffern, sortieren, fegen
    remove:
      - löschen, entfernen, beseitigen, vernichten, entsorgen, eliminieren, wegnehmen, wegmachen, wegwerfen, wegschmeißen, wegräumen, rausnehmen, rauswerfen, rausschmeißen, weglöschen, aussortieren, wegschaffen, weghauen, wegtun, tilgen, ausradieren, zerstören, verwerfen, herausnehmen
      - fortnehmen, fortschmeißen, fortschaffen, fortwerfen, ausmustern, aussondern, ausscheiden, wegpacken, raushauen, rauskicken, verbannen, verschrotten, herauswerfen, hinauswerfen, abschaffen
    wipe: streichen, radieren, abräumen, killen, wischen
    tap: markieren, anklicken, klicken, antippen, aktivieren
    turn: drehen, rotieren, kippen, schwenken, weiterdrehen, verdrehen, herumdrehen, rumdrehen, kurbeln, wirbeln, zurückdrehen
    flip: spiegeln, wenden, klappen, flippen, flipen, umklappen, reflektieren, umdrehen, invertieren
    swap: tauschen, vertauschen, austauschen
    leave: lassen, behalten, ignorieren, liegenlassen, verschonen, belassen
    do: machen, veranlassen, durchführen, ausführen, rühren, anfassen, anrühren
  finite:
    get: nimm, nimm's, nimms, nimmst du, nimmste, nehm, nehmt, (greif|greife|greifen sie) (zu|zum|zur|nach), nimmsch, entnimm, nimmste's
    give: gib, gibst du
    throw: wirf
    leave: vergiss
    do: (mach|sorg dafür|sorgen sie dafür) dass, verfahren sie, verfahre, verfahr
  participle:
    get: genommen, geholt, aufgehoben, aufgenommen, gegriffen, ergriffen, hochgehoben, angehoben, entnommen, benötigt, gebraucht
    pick: ausgewählt, gewählt, markiert
    put:
      - gelegt, gesetzt, gestellt, geschoben, verschoben, bewegt, platziert
      - abgelegt, abgesetzt, eingesetzt, positioniert, abgestellt, hingelegt, gebracht, versetzt
    remove:
      - gelöscht, entfernt, beseitigt, weggenommen
      - verworfen, entsorgt, weggeräumt, weggeworfen, aussortiert, herausgenommen, rausgenommen, abgeräumt, ausgesondert
    turn: gedreht, rotiert, gekippt
    flip: gespiegelt, gewendet
    swap: getauscht, vertauscht
  late_verb:
    get: nimmst, nähmest, aufnimmst
    put: setzt, landet
    remove: wegnimmst, rausnimmst, herausnimmst, wegwirfst, los werden, loswerden, weichen, entfallen, entfällt
    want: haben, bekommen, kriegen
    leave: bleibt, bleiben
  zu_infinitive:
    get: hochzuheben, aufzunehmen, aufzuheben, anzuheben
    pick: auszuwählen, auszusuchen
    put: abzulegen, hinzulegen, einzusetzen, einzufügen, abzusetzen, abzustellen, einzulegen, umzusetzen
    remove:
      - herauszunehmen, rauszunehmen, loszuwerden, wegzunehmen, wegzuräumen, abzuräumen, wegzuwerfen
      - auszusortieren, auszusondern, fortzunehmen, wegzuschaffen
    flip: umzudrehen, umzuklappen
  werden: werden, haben, könntest, würdest, könnten, würden, lassen, wird
  modal_particle: halt, nun, jetzt, dann, nu, jetz, du, lieber, sodann, anschließend, danach
  why_not: warum, wieso, weshalb
  why_not_end: nicht (einfach|mal|gleich|lieber|endlich), nich (einfach|mal)
  zu: zu
  we: wir
  whether:
    - ich (wüsste gern|wüsste gerne|möchte wissen|will wissen|frage mich) ob (es|du|sie|wir), (sag mir|sag mal|sagen sie mir|weißt du|wissen sie) ob (es|du|sie|wir)
    - (kannst du|können sie) (mir sagen|nachsehen|prüfen) ob (es|du|sie|wir), (schau|guck|prüf|prüfe) (mal|) ob (es|du|sie|wir)
    - ob (es|du|sie|wir), (dürfte|darf|könnte) ich (erfahren|wissen|fragen) ob (es|du|sie|wir)
  asks_for:
    want: ich entscheide mich für, meine wahl (ist|fällt auf), ich bitte um, (dürfte|darf) ich um
    remove: (ich bitte um|bitte um|) (die|) (entfernung|löschung) (von|)
  wish:
    want:
      - ich (will|möchte|brauche|brauch|bräuchte|benötige|nehme|nehm|wähle|hätte|hätt) (aber|), ich (brauchen|wollen|möchten), (will|möchte|brauche|brauch|bräuchte|benötige|nehme|nehm|wähle|hätte) ich
      - wir (brauchen|wollen|nehmen|möchten), (brauchen|wollen|möchten) wir, (kann|könnte|darf|dürfte|krieg|kriege|bekomm|bekomme) ich, ich (krieg|kriege|bekomme), her mit
      - hätt (ich|i), (will|möcht|brauch) i, möcht ich, ich möcht, (benötigt|gebraucht) wird, (würde|würd) ich (gern|gerne) haben
      - ick (will|brauch|brauche|nehm), bräucht ich
    go: (jetzt|dann|nun|danach|als nächstes|zum schluss) (soll|sollen|muss|müssen|kommt|kommen|gehört|kann|wird)
    remove: (weg|raus|fort) mit
    put: ab mit
  modal:
    go: fliegt, wandert, möge, mögen, darf, soll, sollen, sollte, muss, müssen, müsste, kommt, kommen, gehört, gehören, kann, können, geht, wäre
  with_it: damit
  verb_with_it:
    remove: (weg|raus|fort|hinaus) damit
    put: ab damit
    want: her damit
  particle:
    up: in die hand, auf, hoch, an, rauf, hinauf, uff, nauf, zur hand
    down: hin, runter, nieder, herunter, hinunter
    over: rüber, her, herüber, hinüber, ran, heran
    around: herum, rum
    in: rein, hinein, ein, nei
    back: zurück
    out: aus, raus, heraus, hinaus, naus
    off: ab
    away: weg, fort, hinfort, beiseite, verschwinden, verschwindet
  strong_particle:
    away:
      - (vom|aus dem) (brett|spielbrett|spielfeld|spiel) (runter|), in den (müll|papierkorb|mülleimer|abfall), in die (tonne|mülltonne), vom hals, aus den augen, aus dem weg
      - über bord, in den (container|eimer|kübel), (vom|aus dem) (feld|tisch|vorrat) (weg|runter|raus)
  weak_particle:
    down: unten, nach unten
    over: um
  with: mit, gegen
  question:
    check:
      - (befindet|befinden) sich, existiert, (kannst du|können sie) (sehen|erkennen), (haben|erkennen|finden) sie, hab ich, habe ich, gibts, gibt es, gibt's, (siehst|erkennst|findest|hast) du, sehen sie, haben wir, (ist|sind|liegt|liegen) (da|hier|dort|irgendwo)
      - (is|ist) (da|hier|auch|noch|irgendwo|denn), (steht|liegt) (da|noch|auch|irgendwo), ham wir, hammer, haste, siehste, hat es, gibt's (da|), ob
      - verfügen wir über, gibt s
    count: anzahl (von|), zähl, zähle, zählen sie, wie viele, wieviele, (nenn|nenne|nennen sie|sag|sagen sie) (mir|) (bitte|) die (anzahl|zahl) (von|), (was|wie hoch|wie groß) ist die (anzahl|zahl|gesamtzahl) (von|)
    locate: wo (ist|sind|liegt|liegen|befindet sich|steht|finde ich), finde, find
    describe: was (ist|liegt|siehst du), welche (farbe|form) hat, beschreib, beschreibe
  question_about:
    count: wie viele, wieviele, wie viel, wieviel
    describe: welches, welcher, welche, welchen
  question_is:
    check: ist, sind, liegt, liegen, is, steht, stehen
  remaining: übrig, dabei, da, vorhanden, vorliegen, sind's, gibt's, es (insgesamt|) gibt, gibt es, es sind
  selected_after: (das|den|die) (sie|du) (gerade|eben|jetzt|) (halten|hältst|haben|hast|genommen haben|genommen hast), in (deiner|ihrer|der) hand, im greifer
  to_be_done: ist, sind, wäre
  how_many_are: wie viele, wieviele
  emptying: (leere|leer|leeren sie|räum|räume|räumen sie) (das|den|)
  make: mach (das|den|), machen sie (das|den|)
  empty: leer
  could_you: (kannst|könntest|magst) du, (können|könnten) sie
  say_to: zum, zur, zu (dem|der|den)
  says: (sagen wir|sage ich|sag ich|sagt man) (auch|jetzt|)
