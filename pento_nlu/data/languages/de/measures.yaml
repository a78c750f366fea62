# The words around values, numbers and dictated text.
values:
  forward: vorwärts, vor, nach (vorn|vorne), geradeaus
  backward: rückwärts, zurück, nach hinten
  left: (nach|) links, linksherum, linksrum
  right: (nach|) rechts, rechtsherum, rechtsrum
  up: hoch, nach oben, aufwärts
  down: runter, nach unten, abwärts
  on: an, ein
  off: aus
  turning left: gegen den uhrzeigersinn, entgegen dem uhrzeigersinn, im gegenuhrzeigersinn
  turning right: (im|mit dem) uhrzeigersinn

words:
  setting_verb: stell, stelle, setz, setze, schalt, schalte, mach, dreh, stellen, setzen, schalten
  another: noch (ein|eine|einen), (ein|eine|einen) (weiteres|weitere|weiteren|anderes|andere|anderen)
  arrival: (wenn|sobald) du (da|dort|angekommen) bist
  success: (wenn|sobald|falls) du (es|ihn|sie|eins|eine|einen) (findest|hast|gefunden hast), wenn ja
  duration: über, innerhalb von
  me: mich
  in_need: braucht, benötigt
  path: durch, richtung, in richtung
  to_value: auf
  and_value: (und|) mit, in
  after_value: richtung, rum, herum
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
  limit: höchstens, maximal, langsam, langsamer, schneller, halb, teilweise, null mal, von (unten|hinten) (betrachtet|gesehen), nur (ganz|) kurz
  little: (ein|) (bisschen|wenig|stück|stückchen), etwas, leicht
  manner: schnell, zügig, komplett
  care: vorsichtig, sanft, behutsam, schonend, sachte, leise, kräftig, gründlich, gleichmäßig, sparsam, großzügig, mit (gefühl|vorsicht|kraft)
  interval: alle, jede
  before_text: bitte (mal|), mal (bitte|), (durch|) dass
  times: mal
  multiple:
    1: einmal, ein mal
    2: zweimal
    3: dreimal
    4: viermal
  little_more: (noch|) (ein|) (bisschen|wenig|stück|stückchen) (mehr|weiter), (noch|) etwas (mehr|weiter), noch ein (bisschen|wenig|stück|stückchen)
