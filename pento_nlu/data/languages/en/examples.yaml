# What a model is trained on. {name} is another pattern or a word class; {verb}, {objects}, {rest},
# {adjective} and {noun} fit the action and the scene.
examples:
  utterance: ["{command}", "{command}", "{command}", "{command}", "{command}", "{command} and (then|) {verb} it {rest}",
    "{ask}", "{reply}", "{reworded}", "{reworded}", "{negated}", "{negated}", "{reported}", "{reported}", "({idiom}|{idiom}|{opener}|{cancel}|{pause}) (please||)"]
  reworded:
    - "(please|can you|could you|now|||||) (pick up|pick up|pick up|get me|give me|hand me|pass me|i'd like|{wish}) {thing} (please|||)"
    - "(please|can you|could you|now|||||) (get rid of {thing}|(take|throw) (away|out) {thing}|(take|throw) {thing} (away|out))"
    - "(remove {thing} from the board|take {thing} off the board|pick {thing} up|{verb} {objects} {particle} {rest})"
    - "(turn|rotate) {objects} (ninety degrees|a quarter turn|once|twice|{amount}) (clockwise|counterclockwise|to the left|to the right)"
    - "({opener}|{filler}|go ahead and|robot|first|next|all right|) {verb} {objects} {rest} ({filler}|{idiom}|would you|thank you|)"
    - "({thing} ({passive} {participle}|goes|belongs) {rest}|{rest} {verb} {objects}|{before_gerund} {gerund} {objects} {rest})"
  # A recogniser must expect these as much as the commands that they nearly are, or it hears those.
  negated:
    - "(please|okay|and|no|||||) (don't|don't|don't|do not|never) ({verb} {objects} {rest}|pick up {thing}|get rid of {thing})"
    - "(don't|do not|{dont}|(i|you|we) (can't|won't|didn't|wouldn't|shouldn't)) {verb} {objects} {rest}"
  reported:
    - "(i|you|we|he|she|they|someone|who) (just|already||||) ({participle} {objects} {rest}|(took|picked up|got rid of) {thing})"
    - "((he|she|it) {third_person}|(i'm|he's|she's|we're|they're) {gerund}) {objects} {rest}"
    - "(did (you|he|she|i)|should i|if (i|you|we)|(he|she|they) (will|would|could|said|wants to)|they|{aside}) {verb} {objects} {rest}"
  command:
    - "{verb} {objects} {rest}"
    - "{verb} {objects} {rest}"
    - "{verb} {objects} {rest} (please|for me|now|thanks|)"
    - "(please|now|okay|and|then|okay now|just|{hesitation}) {verb} {objects} {rest}"
    - "(can you|could you|would you|can you please|i want you to|let's|{opener}) {verb} {objects} {rest}"
    - "({verb} {landmark} {repair} {objects} {rest}|i (want|need) {objects} {rest})"
    - "({thing} ({verb} it|{passive} {participle})|{verb} {objects}) {rest}"
  object: ["{thing}", "{thing}", "{thing}", "{thing} {location}", "{thing} {location}", "(it|it|it|that|that one|this one)",
    "the {side_adjective} ({adjective}|) {noun}", "the (one|piece) {location}"]
  thing: ["(the|the|the|that) {adjective} {noun}", "the {adjective} {noun}", "the {noun}", "the {adjective} (one|piece)"]
  landmark: ["the {adjective} {noun}", "the ({noun}|{adjective} one)"]
  location:
    - "(on the left|on the right|at the top|at the bottom|in the middle|in the {area})"
    - "(in|at) the {diagonal} (corner|)"
    - "in the (first|second|third|last|top|bottom|middle) (row|column)"
    - "(that is|) (next to|above|below|under|beside|to the left of|to the right of|closest to|{relation}) {landmark}"
    - "(next to|above|below|left of|right of|between {landmark} and) {landmark}"
  cell_place:
    - "(in|to|into) the {diagonal} (corner|) (of the {area}|)"
    - "(in|to|into) the ({diagonal}|middle|center) (of the {area}|)"
    - "(in|to) row (one|two|three) column (one|two|three)"
    - "in the (first|second|third|top|middle|bottom) row (first|second|third|left|middle|right) column"
  relation_place: ["(next to|beside|to the left of|to the right of|in front of|behind|on|onto|in|into|under) {landmark}"]
  ask: ["(is there|do you see|can you see) a {adjective} {noun}", "where is {thing}", "how many {adjective} pieces are there"]
  reply: ["the {side_adjective} one", "the one {location}", "(yes|no|stop|wait|again|never mind|the other one|the other way)", "{value}"]
  # For the slots that are no objects. A number that is out of its slot's range is drawn again.
  cardinal: ["{digit}", "{digit}", "(ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen)", "{tens}", "{tens} {digit}",
    "(forty five|ninety|one eighty|(one|a) hundred (and|) eighty|three sixty|zero)", "({digit} hundred ({tens}|)|{digit} point {digit}|{digit} and a half|minus ({digit}|ten|eighteen|{tens}))"]
  digit: ["(one|two|three|four|five|six|seven|eight|nine)"]
  tens: ["(twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)"]
  setting: ["(to|to|to|by|) {quantity}"]
  lasting: ["(for|for|) {quantity}"]
  dictation: ["(hello|good morning|thank you|dinner is ready|i am on my way|please make room|the door is open)"]
  described: ["(a|the|the|some) ({adjective}|||) {noun} ({source}|||)"]
  source: ["(from|in|on) {known_place}"]
  known_place: ["the {place}"]
  someone: ["(the ({adjective}|) {noun}|{proper_name}) (in {known_place}|||)"]
