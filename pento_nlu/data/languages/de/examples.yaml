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
  lasting: ["({quantity}|{quantity} lang|für {quantity})"]
  dictation: ["(hallo|guten morgen|vielen dank|das essen ist fertig|ich bin unterwegs)"]
  described: ["(ein|das|den|die) ({adjective}|||) {noun}"]
  known_place: ["(dem|der) {place}"]
