# What negates, joins, mends, repeats or ends a clause.
words:
  if_you: (wenn|falls|sofern) (du|sie|es|wir|da|dort|hier|) (noch|)
  sees: (noch|) (siehst|sehen|gibt|findest|finden|haben), sehen (kannst|können), (da|dort|hier|vorhanden) (ist|sind), (da|dort|) (liegt|liegen)
  if:
    if: wenn, falls, sofern
  dont: auf keinen fall, keinesfalls, finger weg (von|vom)
  weder: weder
  nicht: nicht, nie, niemals, nicht mehr, bloß nicht, auf (gar|) keinen fall, keinesfalls, nix, nichts, nich, net, ned
  not: nicht, statt, anstatt, anstelle (von|vom|), nich
  no_such: kein, keine, keinen, keins, keines, keiner, keinem, (keines|keins|keinen|keine) (der|von den)
  and: und, sowie, als auch
  or: oder
  link:
    then:
      - dann, jetzt, nun, danach, anschließend, als nächstes, zum schluss, zuletzt, schließlich, hinterher, daraufhin, im anschluss (daran|), darauf, sodann, abschließend, zuallerletzt, am ende, zu guter letzt
      - nu, jetz
      - hiernach, im folgenden, nachfolgend, im weiteren
      - zweitens, drittens, und nachher, in weiterer folge, (wenn|sobald) (du fertig bist|sie fertig sind)
    later: (bevor|ehe) (du|sie)
    earlier: nachdem (du|sie)
    but: sondern, aber, stattdessen
    reason: um (platz|zu sehen|zu schauen|zu testen), mal (sehen|schauen|gucken) (ob|wie|was), weil, denn, damit (es|wir|ich|das)
  but_first: aber (zuerst|vorher|erst|davor), vorher, davor, zuvor, (zuerst|vorher|erst|davor) aber
  repair:
    - nein, nee, ne, nö, ich (meine|mein|meinte), (meine|mein|meinte) ich, sorry, entschuldigung, entschuldige, tschuldigung, pardon, verzeihung
    - quatsch, falsch, blödsinn, unsinn, (ach|) nein doch, stimmt nicht, verzeih, hoppla, huch, ich wollte sagen, genauer gesagt, mein fehler, besser, ups, oder (besser|lieber|doch|nein|nee), besser gesagt, beziehungsweise, korrektur, (doch|) lieber, ach (nein|nee|ne|quatsch), vielmehr
    - verzeihen sie, entschuldigen sie
    - falsch gesagt, ich habe mich versprochen, ach was
  afterthought: lieber, besser, (meine|mein|meinte) ich, natürlich, sorry, entschuldigung
  stalling: wie heißt (das|es|der|die) (noch|gleich|), wie sagt man, (lass|) mal (sehen|überlegen|gucken|schauen)
  hesitation: äh, ähm, öh, öhm, hm, hmm, mh, eh, ehm, em, ah, mm
  cancel:
    - lass (mal|es|das|gut sein|es sein|es bleiben|das mal|es lieber|stecken), vergiss (es|das), egal
    - schon gut, (war|) nur (spaß|ein scherz|ein witz), hat sich erledigt, (nochmal|noch mal) von (vorn|vorne)
    - (das|den befehl) (nehme|nehm) ich zurück, ich (nehme|nehm) (das|es|alles) zurück, kommando zurück
  better_not: (doch|lieber|besser|noch|jetzt) nicht
  stop:
    - stopp, stop, halt, anhalten, aufhören, abbrechen, abbruch, unterbrechen, unterbrich, (brich|brechen sie) (bitte|) (den vorgang|das|alles|) (bitte|sofort|auf der stelle|) ab, stoppen sie, (halt|halte|halten sie) (dann|danach) an, (bleib|bleibe|bleiben sie) (dann|danach|) stehen
    - (halten sie|halt|halte) (bitte|sofort|) (inne|ein), stoppen, zu stoppen, abzubrechen, (stellen sie|stell) (die arbeit|die bewegung|alles) (sofort|bitte|) ein, innehalten, nicht weiter
    - anzuhalten, aufzuhören, (hör|höre|hören sie) (bitte|doch|jetzt|sofort|mal|) (bitte|mal|sofort|endlich|kurz|) (damit|) auf
    - (halt|halte|halten sie) (bitte|doch|jetzt|sofort|mal|) (bitte|mal|sofort|endlich|kurz|) an, (bleib|bleibe|bleiben sie) (bitte|sofort|) (bitte|mal|sofort|kurz|) stehen
    - notaus, not aus, nothalt, stehenbleiben, stillgestanden, (bleib|bleiben sie) wo (du bist|sie sind)
  pause: warte, warten sie, moment, augenblick, sekunde, (einen|kleinen) (moment|augenblick), wart mal
  back_again: wieder zurück
  again:
    - nochmal, noch mal, noch einmal, nochmals, erneut, wieder, weiter, wiederholen, wiederhole, wiederhol, ein weiteres mal
    - (mach|mache) (das|es) (auch|nochmal|) (mit|bei|beim), (mach|mache) (das gleiche|dasselbe|das selbe) (auch|) (mit|für|bei|beim|)
    - (das gleiche|dasselbe|das selbe|genauso) (mit|für|bei|beim|)
    - noch (eins|eine|einen) (weiter|), einmal noch, noch ein mal, abermals, eine mal mehr, einmal mehr, ein zweites mal, noch (ne|eine) runde, in (dieselbe|die gleiche|die selbe) richtung, (verfahren sie|verfahr|verfahre) (bitte|) (ebenso|genauso|analog|entsprechend) (mit|bei|beim|), (verfahren sie|verfahr|verfahre) (bitte|) genauso, zu wiederholen, analog
    - ebenso, genauso
    - (den|) (vorgang|schritt) wiederholen, (wiederholen sie|wiederhole|wiederhol) den (vorgang|schritt), gleiches spiel (mit|beim|), noch (amal|emal|ma)
  sequel: dann, und, und dann
  in_place_of: statt, anstatt, anstelle (von|)
  protest: schluss, schluss jetzt, aus, genug, (das|es) reicht, nicht bewegen, (beweg dich|bewegen sie sich) nicht, pause, finger weg, (tu|mach|tun sie|machen sie) das nicht, falsch, wart
  is_free: (noch|) (frei|leer) ist
  have_done: hast
