# The words for where something is, or is to go.
words:
  person:
    you: dir, ihnen
    me: mir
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
    left: zu (deiner|ihrer|meiner) linken, links, links außen, linkerhand
    right: zu (deiner|ihrer|meiner) rechten, rechts, rechts außen, rechterhand
    top: oben, hinten, zuoberst
    bottom: unten, vorn, vorne, zuunterst
    middle: mittig, zentral, mittendrin
  diagonal:
    top left: (obere|oberen) linke, (linke|linken) obere
    top right: (obere|oberen) rechte, (rechte|rechten) obere
    bottom left: (untere|unteren) linke, (linke|linken) untere
    bottom right: (untere|unteren) rechte, (rechte|rechten) untere
  diagonal_adverb:
    top left: oben (ganz|) links, links (ganz|) oben, zuoberst links, links zuoberst
    top right: oben (ganz|) rechts, rechts (ganz|) oben, zuoberst rechts, rechts zuoberst
    bottom left: unten (ganz|) links, links (ganz|) unten, zuunterst links, links zuunterst
    bottom right: unten (ganz|) rechts, rechts (ganz|) unten, zuunterst rechts, rechts zuunterst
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
  in: in, auf, an, bei, innerhalb, mitten (in|auf), im, am, beim, aufm, inne, in d
  end_of:
    left: (dem|den|) anfang (von|)
    right: (dem|das|) ende (von|)
  into: zu, ins, aufs, ans, zum, zur, nach, richtung
  of: von, des, der, vom
  from: von, aus, vom
  among: von
  out_of: von
  relation:
    next_to: neben, bei, an, nahe, nahe (an|bei), in der nähe (von|), angrenzend an
    left_of: links (von|neben), auf der linken seite von, zur linken (von|)
    right_of: rechts (von|neben), auf der rechten seite von, zur rechten (von|)
    above: über, überhalb, oberhalb, oberhalb von, ober
    below: unter, unterhalb, unterhalb von, unter von
    on: auf, oben auf
    in: in
    from: aus, von
    in_front_of: vor
    behind: hinter
    nearest: am (nächsten|dichtesten) (an|zu|bei|), (näher|dichter) (an|bei)
    farthest: am weitesten (weg|entfernt|) von, weit (weg|entfernt) von, weiter (weg|entfernt) von
    diagonal: (diagonal|schräg) (zu|neben)
    diagonal_above: (diagonal|schräg) über
    diagonal_below: (diagonal|schräg) unter
    above_left: links (über|oberhalb|oberhalb von|oben von|oben neben), (diagonal|schräg) links (über|oberhalb|oberhalb von)
    above_right: rechts (über|oberhalb|oberhalb von|oben von|oben neben), (diagonal|schräg) rechts (über|oberhalb|oberhalb von)
    below_left: links (unter|unterhalb|unterhalb von|unten von|unten neben), (diagonal|schräg) links (unter|unterhalb|unterhalb von)
    below_right: rechts (unter|unterhalb|unterhalb von|unten von|unten neben), (diagonal|schräg) rechts (unter|unterhalb|unterhalb von)
    same_row: in (derselben|der gleichen|der selben) (reihe|zeile) wie
    same_column: in (derselben|der gleichen|der selben) spalte wie
    same_color: (mit|in) (derselben|der gleichen|der selben) farbe wie
  offset:
    above: (felder|kästchen|reihen|zeilen) (über|oberhalb|oberhalb von)
    below: (felder|kästchen|reihen|zeilen) (unter|unterhalb|unterhalb von)
    left_of: (felder|kästchen|spalten|feld|plätze) links (von|neben)
    right_of: (felder|kästchen|spalten|feld|plätze) rechts (von|neben)
  relation_the:
    next_to: beim, am, nebem, in der nähe vom
    left_of: links vom, links (des|der)
    right_of: rechts vom, rechts (des|der)
    above: überm, übers, oberhalb vom
    below: unterm, unters, unterhalb vom
    in: im
    from: vom
    in_front_of: vorm
    behind: hinterm
    nearest: am (nächsten|dichtesten) (am|zum|zur|beim), (näher|dichter) (am|beim), mit dem (kleineren|kleinsten|geringeren|geringsten) abstand (zum|zur|vom)
    farthest: am weitesten (weg|entfernt|) vom, weiter (weg|entfernt) vom, mit dem (größeren|größten) abstand (zum|zur|vom), (das|der|die) weiter (weg|entfernt) (ist|is|liegt) vom
  relation_to_it:
    next_to: daneben, dadaneben
    left_of: links (daneben|davon)
    right_of: rechts (daneben|davon)
    above: darüber, drüber, dadrüber, oberhalb davon
    below: darunter, drunter, dadrunter, unterhalb davon
  compass:
    north: norden, nördlich, nördliche, nördlichen
    south: süden, südlich, südliche, südlichen
    east: osten, östlich, östliche, östlichen
    west: westen, westlich, westliche, westlichen
    northeast: nordosten, nordöstlich, nordöstliche, nordöstlichen
    northwest: nordwesten, nordwestlich, nordwestliche, nordwestlichen
    southeast: südosten, südöstlich, südöstliche, südöstlichen
    southwest: südwesten, südwestlich, südwestliche, südwestlichen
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
  away: (weg|entfernt) (ist|is|liegt|)
  farthest_after:
    farthest: (das|der|die|) (vom|von dem|von der)
  farthest_away: (am weitesten|weiter) (weg|entfernt) (ist|is|liegt|)
  between: zwischen
  directly: direkt, genau, gleich, unmittelbar, exakt
  roughly: ganz, irgendwo, ungefähr, etwa, ganz außen, außen
  step: (feld|felder|kästchen|schritt|schritte|spalte|spalten|reihe|reihen) (weiter|) nach
  way:
    top: (weiter|) nach oben, hoch, höher, rauf
    bottom: (weiter|) nach unten, runter, tiefer
  steps: felder, kästchen, schritte, reihen, zeilen
  one_step:
    top: (ein|einen|eine|eins) (feld|kästchen|schritt|reihe|) (höher|hoch|nach oben|weiter nach oben), (eine|ein) (zeile|reihe) (nach oben|höher)
    bottom:
      - (ein|einen|eine|eins) (feld|kästchen|schritt|reihe|) (tiefer|runter|nach unten|weiter nach unten)
      - (eine|ein) (zeile|reihe) (nach unten|tiefer)
    left: (ein|einen|eine|eins) (feld|kästchen|schritt|spalte|) (weiter|) nach links
    right: (ein|einen|eine|eins) (feld|kästchen|schritt|spalte|) (weiter|) nach rechts
  relative: (das|der|die|welches|welcher|welche|was) (sich|), wat
  relative_not: (das|der|die|welches|welcher|welche) (sich|) (nicht|kein|keine|keinen)
  relative_object: (das|der|die|welches|welcher|welche) (an|)
  lying: (liegende|liegenden|liegendes|stehende|stehenden|befindliche|befindlichen), (gelegene|gelegenen), angrenzende, angrenzenden, grenzende, grenzenden
  lies: liegt, liegen, ist, sind, steht, stehen, sitzt, befindet, befinden, is, dran (ist|is|liegt), anliegt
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
  far_relative_not: (das|der|die|welches|welcher|welche) (nicht|kein|keine)
  inverse_relative:
    left_of: zu (dessen|deren) rechten, rechts von dem
    right_of: zu (dessen|deren) linken, links von dem
    next_to: neben (dem|der|welchem)
    below: über (dem|der|welchem)
    above: unter (dem|der|welchem)
  offset_the:
    below: (felder|kästchen|reihen|zeilen|feld) unterm
    above: (felder|kästchen|reihen|zeilen|feld) überm
    right_of: (felder|kästchen|spalten|feld|plätze) rechts vom
    left_of: (felder|kästchen|spalten|feld|plätze) links vom
  adjoining:
    next_to: benachbarte, benachbarten, benachbart
    nearest: nächstgelegene, nächstgelegenen, am nächsten (liegende|gelegene|liegenden|gelegenen)
  farthest_from_the:
    farthest: (das|der|die|) (am weitesten|weiter) vom
  into_the: (in|auf|an) (die|das|den)
  there: dorthin, dahin, dort hin, da hin
  speakers_side:
    left:
      - von (dir|ihnen) aus (gesehen|) rechts (also|das heißt|) von mir aus (gesehen|) links, von mir aus (gesehen|) links (nicht|nich) von (dir|ihnen) (aus|)
      - von (dir|ihnen) aus (gesehen|) rechte (also|das heißt|) von mir aus (gesehen|) linke, links (also|) von mir aus (gesehen|) links ((nicht|nich) von (dir|ihnen) (aus|)|)
    right:
      - von (dir|ihnen) aus (gesehen|) links (also|das heißt|) von mir aus (gesehen|) rechts, von mir aus (gesehen|) rechts (nicht|nich) von (dir|ihnen) (aus|)
      - von (dir|ihnen) aus (gesehen|) linke (also|das heißt|) von mir aus (gesehen|) rechte, rechts (also|) von mir aus (gesehen|) rechts ((nicht|nich) von (dir|ihnen) (aus|)|)
  from_there: von (dort|da)
  bare_way:
    bottom: nach unten
    top: nach oben
    right: nach rechts
    left: nach links
  few:
    2: zwei
    3: drei
    4: vier
  outside: außerhalb (von|)
  relative_object_not: (das|der|die|welches) nicht (ans|an das|an den|an die|das|den|die)
