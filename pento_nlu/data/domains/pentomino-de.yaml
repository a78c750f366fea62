extends: pentomino
language: de

nouns: [pentomino, stein, spielstein, baustein, klotz, block, figur, spielfigur, buchstabe, puzzleteil, puzzlestück, puzzlestein, spielteil, bauteil, klötzchen, steinchen, plättchen, werkstück]

properties:
  shape:
    F: [eff]
    I: [balken, streifen, langgezogene, langgezogenes, lange, langen, langes, stab, stange, strich, linie, stock, stäbchen, riegel, latte, leiste, gerade]
    L: [el, ell, haken, stiefel]
    N: [blitz]
    P: [fahne, flagge, daumen, faust, klumpen]
    T: [tee, hammer]
    U: [brücke, hufeisen, tasse, becher, schale, schüssel, bogen, tor, wanne, magnet, c]
    V: [vau, winkel, rechte winkel, rechten winkel, dach, eckstück, bumerang]
    W: [treppe, treppchen, stufen, stufe, m]
    X: [kreuz, plus, pluszeichen, stern, ix]
    Y: [ypsilon, ast, gewehr]
    Z: [zett, s, schlange, zickzack, schwan]

grids:
  top:
    words:
      - (oberen|obere|oberes|großen|große|großes) (feld|gitter|raster|brett|spielfeld|spielbrett|bereich)
      - startfeld, ausgangsfeld, auswahlfeld, vorrat, ablage
  bottom:
    words:
      - zielfeld, ziel, zielgitter, zielraster, zielbrett, zielbereich, zielfläche, ziel feld
      - (unteren|untere|unteres|kleinen|kleine|kleines) (feld|gitter|raster|brett|spielfeld|spielbrett|bereich)

actions:
  take: {words: [nehmen]}
  delete: {words: [löschen]}
  put: {words: [legen]}
  swap: {words: [tauschen]}
  rotate:
    words: [drehen]
    slots:
      option:
        cw:
          - im uhrzeigersinn, (mit dem|in) uhrzeigersinn, (nach|) rechts (herum|rum|), rechtsherum, rechtsrum, mit der uhr
          - (so|) wie (die|eine) uhr (läuft|geht|), mit (dem|) uhrzeiger, (zu|zur) (rechts|rechten), nach (der|) (rechte|rechten) seite, (im|in) uhrzeigerrichtung
          - im mathematisch negativen (sinn|drehsinn)
        ccw:
          - gegen den uhrzeigersinn, (gegen|entgegen|entgegen dem|entgegen den|gegen dem) uhrzeigersinn, im gegenuhrzeigersinn
          - entgegen des uhrzeigersinns, (nach|) links (herum|rum|), linksherum, linksrum, gegen die uhr
          - (gegen|entgegen) (den|dem|) uhrzeiger, (zu|zur) (links|linken), nach (der|) (linke|linken) seite, gegen die uhrzeigerrichtung
          - im mathematisch positiven (sinn|drehsinn)
    amounts:
      1: ["(um|) (90|neunzig) (grad|°)", (um|) eine (vierteldrehung|viertel drehung|drehung), (um|) ein viertel]
      2: ["(um|) (180|hundertachtzig|einhundertachtzig|hundert achtzig) (grad|°)", (um|) eine halbe drehung]
      3: ["(um|) (270|zweihundertsiebzig) (grad|°)"]
  mirror:
    words: [spiegeln]
    slots:
      option:
        hor: [horizontal, waagerecht, waagrecht, seitlich, seitwärts, von links nach rechts, von rechts nach links]
        vert: [vertikal, senkrecht, von oben nach unten, von unten nach oben, auf den kopf, kopfüber]
