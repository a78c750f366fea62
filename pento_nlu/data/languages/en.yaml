# General English. grammar.yaml says what each word class does. `(a|b|)` is a, b or nothing.
extends: grammar
code: en

classes:
  verb: ["V : verb($)"]
  past: ["S\\(S/VPP) : λf.f(verb($))"]    # "I'd be glad if you took it"
  # "How many pieces does the top grid have", "does the target have a cross".
  they: ["S/VPP : λv.v ∧ theme(pronoun(them))"]
  container: ["(S/HAS)/LP : λP.λv.verb(check) ∧ at(P)"]
  selection: ["DP : the(λx.selected(x))"]
  in_aspect: ["SKIP : nothing"]
  contains: ["HAS : nothing"]
  exists: ["S\\NP : λd.verb(check) ∧ theme(d)"]

types: {HAS: s}

spellings: {"'": ""}

forms:
  verb:
    gerund: ["> ing", "e > ing", "> _ing"]
    participle: ["> ed", "e > ed", "> _ed", "y > ied", "^take > taken", "^put > put", "^set > set",
      "^spin > spun", "^throw > thrown", "^choose > chosen", "^bring > brought", "^give > given"]
    third_person: ["> s", "h > hes", "y > ies"]
  thing: {plural_thing: ["> s"]}
  kind: {plural_kind: ["> s", "> 's", "s > ses", "x > xes", "h > hes", "y > ies", "fe > ves", "f > ves", "o > oes"]}
  name: {plural_name: ["> s", "s > ses", "x > xes", "h > hes", "y > ies"]}
  area: {area_s: ["> 's"]}
  cell: {cell: ["> s"]}
  corner: {corner: ["> s"]}

guesses:
  owner: ["'s >"]
  unknown: ["ss > ss", "us > us", "is > is"]
  plural_unknown: ["ies > y", "sses > ss", "xes > x", "ches > ch", "shes > sh", "s >"]

colors:
  red: red, reddish, crimson, scarlet, maroon, ruby, burgundy
  green: green, greenish, lime, olive, emerald
  blue: blue, bluish, blueish, navy, azure, cobalt, sapphire
  yellow: yellow, yellowish, gold, golden, mustard
  orange: orange, orangey, orangish, amber, tangerine
  gray: gray, grey, grayish, greyish, silver, silvery, slate, charcoal
  black: black
  white: white, ivory
  brown: brown, brownish, tan
  beige: beige, cream
  pink: pink, pinkish
  purple: purple, violet, lilac, lavender, mauve, indigo
  magenta: magenta, fuchsia
  cyan: cyan, turquoise, teal, aqua

values:
  forward: forward, forwards, ahead, straight (ahead|on|forward|), onward, onwards, (to|toward|towards) the front
  backward: backward, backwards, back, (in|) reverse, (to|toward|towards) the (back|rear), straight back
  left: left, (to|toward|towards) (the|your|my|) left (hand side|side|), leftward, leftwards
  right: right, (to|toward|towards) (the|your|my|) right (hand side|side|), rightward, rightwards
  up: up, upward, upwards, higher
  down: down, downward, downwards, lower
  clockwise: clockwise, clock wise
  counterclockwise: counterclockwise, anticlockwise, (counter|anti) (clockwise|clock wise)

synonyms:
  living_room: lounge, front room, sitting room, family room
  corridor: hall, hallway
  hallway: hall, corridor
  bathroom: restroom, washroom
  sofa: couch, settee
  couch: sofa, settee
  fridge: refrigerator
  refrigerator: fridge
  nightstand: (night|bedside) table
  bookshelf: bookcase, bookshelves
  wardrobe: closet
  counter: countertop, counter top
  stove: cooker
  bathtub: tub, bath
  mug: cup
  coke: cola, coca cola
  tv: television

words:
  thing: piece, object, item, thing, shape, part, thingy, guy, bit, element, form, whatsit, thingamajig, thingamabob, doohickey, doodad, gizmo, bad boy, instance, entity, fellow, fella, chap, sucker, puppy
  one: one
  plural_one: ones, pair
  name: box, light, watch, mirror, remote, table, desk, shelf, door, ball, key, bag, glass, chair, bin, picture, photo, coffee
  quality:
    - long, short, big, small, little, large, tiny, huge, tall, thin, thick, skinny, fat, wide, narrow, flat, slim
    - chunky, blocky, bulky, pointy, crooked, bent, wiggly, squiggly, wavy, jagged, funny, weird, odd, strange
    - nice, pretty, lovely, cute, ugly, silly, stupid, damn, darn, bloody, annoying, whole, entire, single, lone, lonely
    - lousy, wretched, pesky, dumb, freaking, flipping, bloomin', blasted, blooming, goddamn, dang, wee, teeny, beautiful, shiny, cool, poor, lucky, naughty, cheeky
    - light, dark, bright, pale, capital, remaining, little old, old
  shaped: shaped, colored, coloured, color, colour, looking, like, ish
  of_aspect:
    - (of|with|in|having|that has|which has) (the|) (color|colour|shape|type|form) (of|), whose (color|colour|shape|type|form) is
    - (that's|that is|which is|) (colored|coloured|painted) (in|)
  in_aspect: in (color|colour|shape)
  in_color: in
  with_aspect: (with|of|in|have|has|having|that has|which has|that's got) (a|an|the|)
  aspect: color, colour, shape, form
  like:
    - (that's|that is|which is|) shaped like, (that|which) (looks|is shaped) (a bit|a little|kind of|sort of|kinda|just|rather|) like, (that|which) resembles, looking like, resembling
    - (in|with) the (shape|form) of
  other: other
  selection: the (current|active|) selection, what's selected, what is selected
  twin: its (twin|partner|double|counterpart|sibling|brother|sister|match|mate), the (twin|remaining one|matching one|duplicate), the rest
  selected: selected, highlighted, current, marked, chosen, active, same, currently selected
  selected_after:
    - (that|which|) (you|i|we) (just|) (chose|took|picked|picked up|selected|grabbed|moved|turned|rotated|flipped|mirrored|placed)
    - (that|which|) (you're|you are) (currently|presently|now|still|) holding, what you (hold|have), (that|which|) (you have|you have selected|you hold|you've got|you have got|you've selected|you've just (picked up|taken|moved)), in your (hand|gripper)
    - (that's|that is|which is) (currently|) (selected|highlighted)
  superlative:
    left: leftmost, left most, (furthest|farthest|most) left
    right: rightmost, right most, (furthest|farthest|most) right
    top: topmost, top most, uppermost, highest, higher, most (high|up|top|upper)
    bottom: bottommost, bottom most, lowermost, lowest, most (low|down|bottom)
    back: rearmost, backmost
    front: frontmost
    near: nearest, closest, closer, nearer, near
    far: farthest, furthest, farther, further
    middle: middlemost, centermost, most central
  superlative_after:
    left: (furthest|farthest|further|farther|more|most) (to the|on the|over to the|) left, (closest|nearest|closer) (to|) the left (edge|side|)
    right: (furthest|farthest|further|farther|more|most) (to the|on the|over to the|) right, (closest|nearest|closer) (to|) the right (edge|side|)
    top: (furthest|farthest|further|farther|higher|highest|more) up, (closest|nearest|closer) (to|) the top (edge|), higher, highest
    bottom: (furthest|farthest|further|farther|lower|lowest|more) down, (closest|nearest|closer) (to|) (the bottom|the bottom edge), lower, lowest
    near: (closest|nearest|closer) to (me|you), (closest|nearest) (me|you)
    far: (furthest|farthest|further|farther) (back|away|from me|away from me|from you|away from you)
    middle: (closest|nearest|closer) to the (center|centre|middle)
  extreme:
    size most: biggest, largest, bigger, larger
    length most: longest
    size least: smaller, smallest, tiniest, littlest
    weight most: heaviest, heavier
    weight least: lightest
    width most: widest, thickest, fattest
    width least: thinnest, narrowest, slimmest
    height most: tallest
    height least: shortest
  alone: (all|) (by itself|on its own|alone)
  ordinal:
    1: first, 1st
    2: second, 2nd
    3: third, 3rd
    4: fourth, 4th
    5: fifth, 5th
    6: sixth, 6th
    7: seventh, 7th
    8: eighth, 8th
    9: ninth, 9th
    10: tenth, 10th
    -1: last, final
    -2: (second|next) (to|) last, penultimate
  number:
    1: (number|) (one|1)
    2: (number|) (two|2)
    3: (number|) (three|3)
    4: (number|) (four|4)
    5: (number|) (five|5)
    6: (number|) (six|6)
    7: (number|) (seven|7)
    8: (number|) (eight|8)
    9: (number|) (nine|9)
    10: (number|) (ten|10)
  from_side: (counting|counted|starting|) from (the|)
  counting_from: (counting|starting) from (the|)

  the: the, my, your, our, whichever, whatever
  that: that, this, those, these, the (said|aforementioned|aforesaid)
  a: a, an, some, another
  any: any, either, any old
  all: all, both, every, each
  all_of: all, both, (all|both|each) of
  one_of: (one|either|any|either one|any one) of
  it:
    someone: him, her
    it: it, that, this, what (you're holding|you are holding|you've got|you have|you just picked up)
    them: them, those, these
    all: both, all, the two of them
  something: something, anything
  whichever: (it|) doesn't matter (which|), whichever, any, either, i don't (care|mind) (which|), you (choose|pick|decide)
  everything: everything
  all_but: (all|everything|all the others|all of them) but
  whatever: (whichever|whatever) (piece|one) (is|that's|sits), whatever, whatever's, whatever is, what's, what is

  side:
    left: left, left hand, lefthand
    right: right, right hand, righthand
    top: top
    bottom: bottom
    back: back, rear
    front: front
    middle: middle, center, centre, dead (center|centre), midst
  side_adjective:
    left: left, left hand, lefthand, leftmost, left most
    right: right, right hand, righthand, rightmost, right most
    top: top, upper, topmost, top most, uppermost, highest
    bottom: bottom, lower, bottommost, bottom most, lowest
    back: back, rear
    front: front
    middle: middle, center, centre, central
  side_adverb:
    left: (to|toward|towards) the left, (on|to) (my|your) left
    right: (to|toward|towards) the right, (on|to) (my|your) right
    top: up top, on top, up there, up high, up above, (toward|towards) the top
    bottom: down there, down below, down low, (toward|towards) the bottom
    front: in front, (up|straight|) ahead
    middle: centrally, (toward|towards) the (middle|center|centre)
  diagonal:
    top left: (top|upper|back) left (hand|), left (top|upper), (up left|left up) corner
    top right: (top|upper|back) right (hand|), right (top|upper), (up right|right up) corner
    bottom left: (bottom|lower|front) left (hand|), left (bottom|lower), (down left|left down) corner
    bottom right: (bottom|lower|front) right (hand|), right (bottom|lower), (down right|right down) corner
    top middle: (top|upper) (middle|center|centre), (middle|center|centre) top
    bottom middle: (bottom|lower) (middle|center|centre), (middle|center|centre) bottom
    middle left: (middle|center|centre) left, left (middle|center|centre)
    middle right: (middle|center|centre) right, right (middle|center|centre)
  person:
    you: you, yourself
    me: me
  compass:
    north: north, northern
    south: south, southern
    east: east, eastern
    west: west, western
    northeast: northeast, north east, northeastern
    northwest: northwest, north west, northwestern
    southeast: southeast, south east, southeastern
    southwest: southwest, south west, southwestern
  corner: corner
  edge: edge, border, margin, rim, boundary
  half: side, half, end, part, area, section
  cell: cell, square, spot, slot, position, space, field, place, box, location
  gap: gap, hole, opening
  vacant: free, empty, open, vacant, available, unoccupied
  line:
    row: row, line
    column: column, col
  scene: (two|three|four|five) by (two|three|four|five) (grid|board), (whole|entire|this|its) (board|grid|table|scene), board, grid, table, desk, screen, scene, game, game board, playing field, play, field
  in: in, on, at, inside, inside of, within, in on, along, near, against, around, (over|up|down) (in|on|at), (close|closest) to
  end_of:
    left: the (very|) (start|beginning) of
    right: the (very|far|) end of
  into: to, into, onto, (in|on) to, toward, towards
  of: of
  from: from, (out|off) of, off, from (inside|within)
  among: of, out of, among, from, in
  relation:
    next_to:
      - next to, beside, besides, by, near, near to, close to, close by, adjacent to, alongside, touching, neighboring
      - (near|beside) of, neighbouring, bordering, bordering on, up against, against, next door to, at, (that|which) (touches|borders|neighbors)
    left_of: (to the|on the|at the|at|on|to|) (immediate|) left (hand|) (side|) (of|from), (to the|) left next to
    right_of: (to the|on the|at the|at|on|to|) (immediate|) right (hand|) (side|) (of|from)
    above: above, above of, over, north of, higher than, up from, (one|a) (row|cell|square) (above|up from)
    below: below, under, (under|below) of, underneath, beneath, south of, lower than, down from, (one|a) (row|cell|square) (below|under|down from)
    on: on, on top of, upon, atop
    in: in, inside, inside of, within
    in_front_of: in front of, ahead of
    wearing: wearing, dressed in
    behind: behind, in back of, at the back of
    nearest: (the|) (closest|nearest|closer|nearer) (to|), (the|) (more|most) (near|close) (to|)
    farthest: (the|) (more|most) far from, (the|) (farthest|furthest|farther|further|far) (away|) from
    diagonal: diagonal (to|from), diagonally (next to|across from|from|adjacent to|opposite), (kitty|catty) corner (to|from)
    above_left: (diagonally|) (above|up) and (to the|) left of
    above_right: (diagonally|) (above|up) and (to the|) right of
    below_left: (diagonally|) (below|down) and (to the|) left of
    below_right: (diagonally|) (below|down) and (to the|) right of
    diagonal_above: diagonally (above|over|up from)
    diagonal_below: diagonally (below|under|underneath|beneath|down from)
    same_row: in the same (row|line) as, in the row (of|with), level with, (that|which|) (shares|sharing) (a|the|its) row with
    same_column: in the same column as, in the column (of|with), (that|which|) (shares|sharing) (a|the|its) column with
    same_color: (with|of|in|that has|that's|that is) the same (color|colour) as
    same_kind: (with|of|that has|that's|that is) the same (shape|type|kind) as
  offset:
    above: (cells|squares|rows|spaces|steps|places|spots|positions|fields) (directly|straight|) (above|over|up from|higher than)
    below: (cells|squares|rows|spaces|steps|places|spots|positions|fields) (directly|straight|) (below|under|beneath|underneath|down from|lower than)
    left_of: (cell|cells|square|squares|column|columns|space|spaces|step|steps|places|spots|positions|fields) (to the|) left (of|from)
    right_of: (cell|cells|square|squares|column|columns|space|spaces|step|steps|places|spots|positions|fields) (to the|) right (of|from)
  relation_to_it:
    left_of: (to|on) its left
    right_of: (to|on) its right
    above: above
    below: below, underneath, beneath
  opposite_of: (the|) (opposite|reverse) (way|direction|) (of|to|from)
  to_value: to
  after_value: direction, way, wise
  and_value: (and|) with, in, on, at
  of_object: of
  before_quantity: with, at least, maybe, on, to, for, at, of, a, an, about, around, approximately, roughly, exactly, like, (up|down) to, through
  after_difference: more, further, farther
  comparative: higher, lower, less, louder, quieter, warmer, hotter, colder, cooler, brighter, darker, dimmer, longer, shorter, wider
  after_quantity: angle, or so, exactly, approximately
  angle:
    180 degree: (completely|right|) (around|round), about face, (a|) u turn, (to|) the (opposite|other) (way|direction)
    360 degree: (a|one|in a) (full|complete) (circle|rotation|revolution|spin), all the way (around|round)
  reflexive: yourself
  view:
    - (of|) (what|whatever) (you see|you can see|you're seeing|you are seeing|you're looking at|you are looking at)
    - (of|) (where you are|your (current|) (view|surroundings|position|location)), and send it (to me|)
  difference: another, (an|) (extra|additional|further), by
  little_of: a (little|little bit of|bit of|drop of|splash of)
  delay: in, after, in about, within
  limit: as (far|long|much|high|low|close) as (you can|you can go|it goes|it will go|possible), slowly, slow, slower, very slowly, faster, halfway, half way, partly, partially, briefly, for a (while|bit), (at|) (half|full|top|low|high) speed, forever, continuously, repeatedly
  little: (just|) a (bit|little|little bit|tad|touch|smidge|hair|tiny bit), slightly, somewhat, a (tiny|small|little) amount
  manner: quickly, fast, carefully, gently, swiftly, firmly, softly, hard, quietly, loudly, sharply, sharp, all the way, completely, fully
  speaker: me, us, (for|to|over to|back to) (me|us)
  opening_text: that (is|was|will|would|looks|sounds|one|way)
  before_text: that, saying, the following
  teach: call
  teach_after: (is|are) (also|now) (called|known as|named), can (also|) be called, (is|are) called, also goes by
  teach_here:
    - (call|name|label) (this|your current|the current) (place|spot|location|position|room|area), (call|name) where you are
    - (remember|save|mark|store) (this|your current|the current) (place|spot|location|position|room|area) as
    - this (place|spot|location|room) is (now|) (called|named), (remember|save|mark) here as
  from_object: from, off, off of, out of
  to_object:
    to: to, toward, towards, over to, (and|) (over|back|across) to, (to|in|) (get|getting) to, the way to, (to|) find (the|their|his|her) way to
    in: into, in to
    on: onto, on to
  between: between, in between, (sandwiched|wedged|squeezed) (in|) between, in the middle of, (that|which) separates, separating, flanked by
  directly: directly, right, immediately, straight, just, exactly, precisely, bang, slap bang, squarely, smack, smack dab, dead
  roughly: all the way (over|up|down|), way (over|up|down|), a (bit|little|little bit), slightly, somewhere, roughly, about, more or less, over
  step: (cell|cells|square|squares|step|steps|space|spaces|spot|spots|field|fields|column|columns) (over|) (to the|)
  way:
    top: up (by|), higher, upward, upwards
    bottom: down (by|), lower, downward, downwards
    left: (to the|) left (by|)
    right: (to the|) right (by|)
  steps: cells, squares, steps, spaces, spots, fields, rows, columns, places, positions
  one_step:
    top: up (by|) (one|a) (cell|square|step|space|spot|field|row), up (by|) one, one (cell|square|step|space|spot|field|row|) (further|) (up|higher)
    bottom: down (by|) (one|a) (cell|square|step|space|spot|field|row), down (by|) one, one (cell|square|step|space|spot|field|row|) (further|) (down|lower)
    left: left (by|) one (cell|square|step|space|spot|field|column|), one (to the|) left
    right: right (by|) one (cell|square|step|space|spot|field|column|), one (to the|) right
  which:
    - what is, that's, who's, (that|which|who) (is|are|sits|sit|lies|lie|stands|stand|stay|stays|rests), (that|which) you (can|) see, that are
  which_not: that's not, is not, isn't, (that|which) (isn't|aren't|is not|are not)
  stranded:
    above: is (directly|right|just|) (under|below|beneath|underneath)
    below: is (directly|right|just|) (above|over|on top of)
    left_of: is (directly|just|) (to the|) right of
    right_of: is (directly|just|) (to the|) left of
    next_to: is (directly|right|just|) (next to|beside|touching)
  relative_that: that, which
  located: lie, sit, lies, sits, stands, sitting, lying, laying, standing, located, positioned, situated, resting, placed, is, hiding, tucked
  its_line:
    same_row: row
    same_column: column
  untouching:
    next_to: (that|which) (doesn't|does not) (touch|border|neighbor)
  not_having: without, (that|which) (doesn't|does not) have, (that|which) has no
  having: with, (that|which) (has|have|has got), that's got, having
  by_it:
    above: (right|directly|just|) (under|below|underneath|beneath) (it|them|)
    below: (right|directly|just|) (above|over|on top of) (it|them), (right|directly|just|) above
    next_to: (right|directly|just|) (next to|beside|near|by|touching) (it|them)
    left_of: (to|on) its right (side|), (to the|) right of it
    right_of: (to|on) its left (side|), (to the|) left of it
  neighbor:
    next_to: (neighbor|neighbour|neighbors|neighbours) (of|to)
    left_of: left (hand|) (neighbor|neighbour) of, (neighbor|neighbour) (to|on) the left of
    right_of: right (hand|) (neighbor|neighbour) of, (neighbor|neighbour) (to|on) the right of
    above: (upper|top|upstairs) (neighbor|neighbour) of
    below: (lower|bottom|downstairs) (neighbor|neighbour) of
  neighbor_of_it:
    next_to: its (neighbor|neighbour)
    left_of: its left (hand|) (neighbor|neighbour)
    right_of: its right (hand|) (neighbor|neighbour)
  its_neighbor:
    next_to: neighbor, neighbour
    left_of: left (hand|) (neighbor|neighbour), (neighbor|neighbour) (on|to) the left
    right_of: right (hand|) (neighbor|neighbour), (neighbor|neighbour) (on|to) the right
    above: (upper|top|upstairs) (neighbor|neighbour)
    below: (lower|bottom|downstairs) (neighbor|neighbour)
  out_of: (out|) of, from, among
  but_except: but
  there: there, in there, right there, over there
  except: except, except (for|not), (so|as) long as (it's|it is) not, (just|) so (it's|it is) not, (anything|any one|any|anyone) (but|except|other than), apart from, other than, aside from, besides, excluding, with the exception of

  verb:
    get:
      - take, get, grab, fetch, lift, grasp, grip, seize, snatch, snag, nab, collect, retrieve, hold, scoop
      - clutch, clasp, yank, hoist, gather, acquire, obtain, claim, nick, yoink, fish, hold on to, hold onto, clamp (onto|on to|), steal
      - (get|take|grab) (hold|ahold|a hold) of, reach for, go for, go with, go get, go grab, pluck
    pick: pick, select, choose, single, opt for, settle on, zero in on, lock on to, lock onto
    bring: bring, carry, deliver, haul, lug, transport, ferry, convey
    give: give, hand, pass, gimme
    put:
      - put, place, move, set, drop, lay, position, shift, slide, drag, push, stick, pop, plop, plonk, park, slot, insert
      - release, nestle, perch, transfer, relocate, deposit, send, scoot, nudge, shove, fit
      - plunk, bung, bump, translate, reposition, seat, settle, stash, stow, tuck, slip, slap, whack, shuffle, budge, station, situate, land, dock, assign, stand, lower, wedge, jam, cram, squeeze, stack, pin, displace, return
    throw: throw, cast, kick, knock, sweep, turf, fling, sling, hurl, boot, lob
    dismiss: toss, chuck, dump, yeet
    remove:
      - remove, delete, erase, discard, eliminate, destroy, trash, bin, scrap, ditch, junk, nuke
      - purge, strike off, expunge, annihilate, exterminate, evict, cull, demolish, jettison, despawn, poof
      - (get|be) (rid|shot) of, get rid, (say|wave) (goodbye|bye|bye bye) to, do without, dispense with, away with, off with, out with, dispose of, do away with, lose, axe, banish, vaporize, obliterate
    wipe: clear, wipe, scrub, kill, smash, unload, retire, withdraw, terminate, zap
    tap: mark, highlight, click, click on, activate, tap, tap on, swipe, pinch, pull, raise, secure, catch, try
    turn: turn, rotate, spin, twist, crank, wheel, swivel, twirl, pivot, swing, revolve, tilt, roll, tip, whirl, whip, swirl, twizzle, reorient, yaw, wind
    flip: flip, mirror, reflect, invert, mirror image
    swap: swap, exchange, switch, interchange, (swap|exchange|switch|trade) the (places|positions) of
    leave: leave, keep, save, protect, preserve, (stay|steer|keep) clear of, (stay|keep|lay) off, hold (off|back) (on|with|), pass over, pass on, stay away from, hands off, keep away from, ignore, skip, spare, forget, forget about, never mind, let go of
    do: make, let, do, apply, perform, execute, have, touch, bother, bother with, worry about
  go: go
  late_verb:
    go:
      - goes, belongs, belong, (should|must|can|shall|will|to|had better|better|is to) (go|move|sit|be|end up|land), (could|may|might|wants to|is gonna|is going to) (go|move), ends up, is going, (needs|need|has|have|ought|is) to (go|be|move), (he|she) (goes|can go|should go|must go)
    remove: ((has|have|needs|need|has got) to|should|must|can) come (off|out), comes (off|out)
    dismiss: (has|have|needs|need|has got|will have|is going to have|is gonna have) to go, (must|can|should|gotta) go
    want: (that|) (i|we) (want|need), is (the one|what|the piece) (i|we) (want|need|would like), is (the one|what) (i'd like|i'm after), is (next|my pick|my choice), (that's|that is|that'll be) (the one|what|the piece) (i|we) (want|need|would like|mean), (that's|that is) (the one|what) (i'd like|i'm after)
    leave: (can|will|must) wait, stays, stay, remains, (can|should|must) (stay|remain)
  wish:
    want:
      - (gonna|going to) need, hook me up with, (may|might|could|can) i (trouble|ask|bother) you for, (i|we) (ask for|request), (i'm|i am) (gonna|going to) (want|have), one would like, (i|we) (wanna|want to|need to|gotta|must|should like to) (have|get), i should like, (i'm|i am|we are|we're) (needing|wanting|taking|choosing|picking), me (want|need), (what|all) (i|we) (want|need|would like) (now|next|) is, (what|all) i'd like (now|next|) is, (can|could|may) (i|we) (please|pretty please|just|now) (have|get), (the one|the piece) (i|we) (want|need) is
      - (i|we) (want|need|would like|would love|choose|pick|select|prefer|will take|will have|require), (i'd|we'd) (like|love|prefer|rather have)
      - (i'll|we'll|i'd) (take|have|go with|go for|need|pick|choose), (i'm|i am|we're) (after|looking for|going with|going for|gonna need|going to need), (i|we) (could|can) (use|do with), i fancy, my (pick|choice) is, (i'd|i would) like to (have|get), (can|could|may|might) (i|we) (have|get), (let me|lemme|let's) have, (i'll|we'll|let's) be having
  past:
    get: took, got
    give: gave
    throw: threw
    pick: chose
    remove: got rid of
  first_wish: need, want
  causative: have, get, (could|can|might|may), (let's|let us|let me|can we|could we|can i|could i) (have|get|see), (let's|let us|) try, (see to it|ensure|make sure) (that|), arrange for, (i'd|i would) be (grateful|obliged|glad) if, (i'd|i would) like to (have|see), i want to (have|see)
  serial: go, come, go and, come and
  the_place: is where
  before_verb: i (would like|want|need), you, do, (now|then|next|first|and|so|finally) we
  before: before (you|we|)
  after: (after|once|as soon as) (you|we|you've|you have), (after|) having
  bare_after: after, once
  they:
    - they (need to be|have to be|should be|must be|can be|need)
  before_participle:
    - (i'd|i would) (be (grateful|glad|happy|obliged)|appreciate it|like it|love it|prefer it) if you, (it'd|it would) (be (great|nice|good|helpful|lovely)|help) if you
    - i (wouldn't|would not) mind if you, (it'd|it would) be (a|an) (great|big|huge|enormous|) help if you, would you mind if we
    - (it'd|it would) (make (my day|me happy)|mean a lot (to me|)|be (best|better|wonderful|brilliant|fantastic|awesome|amazing|kind|perfect|useful)) if (you|we), (i'd|i would) be (ever so|very|so|most|really|much) (grateful|glad|happy|obliged|pleased) if you, how about if (you|we)
    - (i'd|i would) (very much|really|greatly|much) (appreciate|like) it if you
    - (i'd|i would) (rather|prefer) you, (it's|it is|isn't it) (high|about|) time you
  instead_of: instead of, rather than, avoid, without, no, refrain from, (don't|do not) (bother|go), no (point|use|sense) (in|), forget (about|)
  verb_noun:
    turn: rotation (of|on|), (rotate|turn|spin|twist) (of|on)
    flip: (reflection|mirroring) (of|on|), (flip|mirror|mirror image) (of|on)
    remove: (removal|deletion) (of|)
  deed: (a|an|another|one|one more) (little|quick|small|gentle|single|)
  needs: needs, need, wants, (could|can) (use|do with), requires, gets
  before_gerund:
    - (i|i'd|i would|we) (suggest|recommend|propose|advise|vote for), (how|what) (would|do) you (feel about|say to|think about), your (next|first|) (job|task|step) is, (the|our) (next|first) (job|task|step) is, (proceed|go on|carry on) (with|by), any chance of (you|)
    - (i (wonder|was wondering) (if|whether)|i don't suppose|i hope) (you'd|you would|you wouldn't|you don't) mind, (i'd|i would) appreciate (you|your), (would|could) you consider
    - please to be, (would|could|will) you be, (do you|) (fancy|feel like)
    - (would|do) you mind, mind, (how|what) about, try, (start|begin|finish|continue) (by|with|off by), start, keep, keep on, by
  the_one_to: is (the one|the piece|what|the next one) (to|i want you to|i'd like you to|you should|we should|we need to|you need to)
  passive: (needs|need|has|have|ought|is|are|has got|must) to be, (should|must|can|shall|may|could|will) (be|get), (is|are) getting, be, to be, gets, needs, (needs|need|has|have) to get
  particle:
    up: up, (in|into) your (hand|gripper)
    down: down
    over: over, across
    around: around, round
    back: back
    out: out, outta (here|there), out of (here|there)
    away:
      - away, off, gone, disappear, vanish, go away, (go|) bye bye, go poof, for good, overboard, out of (the way|sight|my sight|the picture|existence)
  strong_particle:
    away: off the face of the earth, (off|off of|out of) (the|my|this|our) (board|grid|screen|field|game board|game), out of play, (in|into|to) the bin, get lost, (in|into|to) (the|) (trash|garbage|rubbish|dustbin|wastebasket) (can|bin|)
  weak_particle:
    in: in
  times: times, time
  multiple:
    1: once
    2: twice
    3: thrice
  with: with, for
  with_it: with it
  leave_it: (and|then|and then|next|finally) leave (it|them)
  leave_there: (and|then|and then) (leave|drop) (it|them) there
  so_it_is: so (that|) (it's|it is|it sits|it lies|it ends up), until it's
  question:
    check: (verify|confirm|check|state|say|report|indicate|determine) (that|if|whether) (there's|there is|there are|we have), is (one|any) of (them|these|those|the pieces), are any of (them|these|those), is there (by any chance|perhaps|maybe), (would|does|do|might) there happen to be, have we, (can|could|do) you (see|spot|find), (do|have) (we|you|i) (still|actually|even|) (have|got), (do|can) you still see, do (you|we) happen to (have|see), (can|could) you (check|confirm|tell me) (if|whether|that) (there's|there is|there are|we have|you see|you can see), (do you know|i wonder|let me know|i'd like to know) (if|whether) (there's|there is|there are|we have), (would|might) there be, does the board (have|contain), see, (is|are) there, (you|have you) got, (is|are) there still, anyone see, (check|tell me|see) (if|whether) (there's|there is|there are)
    count: (can|do|did) you count, how many of, (remind me|report|list|query|state) (how many|the number of|number of), count, count up, (what's|what is|tell me|give me|) (the|a|) (total|) (number|count|tally) of, how many
    locate: where (is|are|can i find|would i find), where's, (find|locate|look for), whereabouts is, (show|tell) me where, do you know where
    describe: what (color|colour|shape) (is|are), what's, what (is|are), describe, what do you see, what can you see
  search: search, check, scan, look (in|around|through)
  search_for: for
  any_left: any
  remaining: left, left over, remaining
  question_about:
    count: (tell me|do you know|count|) how many, how much
    describe: which, what
    check: got any
  question_is:
    check: is, are

  dont:
    - don't, do not, n't, never, never ever, don't ever, don't you, don't you dare, let's not, not to, no longer
    - (you|we) (shouldn't|should not|mustn't|must not|can't|cannot|may not|won't), (you|we) (don't|do not) (need|have) to, you needn't
    - (there's|there is|) no (need|reason) to, (i|we) (don't|do not) (want|need) (you|) to, (be careful|careful|make sure|be sure|try|remember|take care) (not to|you don't|never to), (i'm not|i am not) asking you to, i (didn't|did not|never) (say|ask you|tell you) (to|), (you're|you are) not (to|allowed to|supposed to), (it's|it is) not necessary to, better not, (i'd|i would) rather (you|we) didn't
    - (i'd|i would) rather not, under no circumstances, on no account, avoid, refrain from, without, neither, nor
    - no way, not that (you|we) should
  dont_want: (i|we) (don't|do not) (want|need|like), (it's|it is) not, it isn't
  bare_not: not
  not: not, non, in place of, instead of, rather than, than, without (touching|moving|disturbing), as opposed to
  no_such: no, none of the

  and: and, plus, as well as, along with, together with, &, followed by
  or: or
  link:
    then: then (we'll|you'll|we will|you will), then, now, after that, and next, next step, step (two|three|four), afterwards, afterward, thereafter, from there, after this, whereupon, finally, lastly, secondly, (once|when|after) (you're|that's|you are|that is|it's) (done|finished) (with that|), (once|when|after) (you've|you have) done (that|it|so), after (doing that|which|this), (following|with) that (done|), subsequently, later on then, to top it off
    but: but, (that|) i (want|need|meant|mean) (it's|it is)
    reason: because, since, cause, cos, so that, so (we|i|it|you) (can|could|will|fits), so it (lines|matches|faces|points|looks|doesn't|won't), to see (if|whether|how|what), which (should|will|would), in order to, to make (room|space)
  if:
    if: (only|) if, provided (that|), as long as
    unless: unless
  if_seen: (only|) if (you (can|) (still|) (see|spot)|there's (still|)|there (is|are) (still|)|we (still|) have)
  if_held: if (you're|you are) (still|) holding, if you (still|) (have|hold), if you've (still|) got
  but_first: but (first|before that|beforehand), before that, beforehand
  repair:
    - no, nope, nah, sorry, i'm sorry, i mean, i meant, meant, i meant to say, oops, whoops, woops, or rather, rather, or better, or actually
    - or (more (accurately|precisely|exactly|specifically)|to be (precise|exact)), actually, correction, my (bad|mistake), excuse me, pardon, pardon me, (i|) beg your pardon, apologies, my apologies, (i|) tell a lie, better, or even better, that is to say, (that|it) should be, should be, i wanted to say, of course i mean, no no, make (that|it), (scratch|strike) that, (that's|that was|) wrong, wrong (one|piece|way)
    - on reflection, on second (thought|thoughts), what am i (saying|talking about), why did i say (that|), oh (it's|it is), no it's, i mean to say, let me try (that|) again, i should say, i should have said, i misspoke, let me (rephrase|correct that), change (that|it) to, change of plan, or should i say, hang on no, ugh, argh, darn it, whoa no, better yet, no not (that|that one|this one), (i|i've) changed my mind, not that, i said, or no, oh no
  afterthought: rather, i mean, i meant, sorry, actually, i should say
  stalling: (what's|what is) (it|that) (called|again|), what do you call (it|that), how do (you|i) say, what's the word, whatchamacallit, let me (see|think), let's see
  hesitation: ff, fff, sss, shh, shhh, thh, uh, um, uhm, er, erm, eh, ehm, ah, hmm, hm, mm, mmm, uhh, umm, err, hmmm
  cancel:
    - never mind, nevermind, forget (it|that|about it|about that), cancel, cancel (that|it|the command|everything), (leave|skip) (it|that), leave it (alone|be|as it is)
    - (just|only) (kidding|joking), kidding, ignore (that|me), disregard (that|)
    - i take (that|it) back, don't bother, as you were, belay that, (let me|let's|) start (over|again), (scratch|forget|cancel) all (that|of that)
  better_not: (or|maybe|better|rather|actually|perhaps) not, not (yet|now|really|right now)
  stop: stop, abort, cease, halt, freeze, stop (it|that|now|moving|everything|right there), hold (it|still|everything), whoa
  pause: wait, hold on, hang on, hold up, (wait|hold on|hang on) (a|one) (second|sec|moment|minute), (one|just a|give me a|give me one) (second|sec|moment|minute), pause

  back_again: back again
  again:
    - again, another (one|), once (more|again), one more (time|turn|), another (time|turn|go|one of those|one of those turns), (in|) (the|) same (way|direction|manner), (in|) that (same|) direction, (another|one more) quarter (turn|), like (before|last time), (just|) like that one, as before, (a|one) second time, keep (going|turning), repeat (that|it|), (a bit|a little|some|) (further|more)
    - do (that|it|this|so) (again|) (to|with|for|on), repeat (that|it|) (with|for|on)
    - (the|) same (thing|again|move|deal|treatment|) (to|with|for|on|goes for|), likewise (for|with|), ditto (for|)
  mark:
    back: back, undo (that|it|), back (to where it was|the way it was)
    reverse: (in|) the (other|opposite) (way|direction) (around|round|), other way (around|round|), in reverse
    also: too, also, as well, instead
    yes: yes, yeah, yep, yup, sure, correct, exactly, okay, ok, alright, all right, (that's|that is) (right|correct|it|the one), uh huh, mhm, go ahead, go on, please do, of course, affirmative, absolutely
    speaker: let me, lemme
    statement:
      - (i'm|we're|i am|we are) (done|finished|through) with, (i've|we've) had enough of, (i'm|i am) (looking at|talking about|thinking of|sick of|tired of|fed up with)
      - (my|the|our) next (piece|one) is, (let's|) (start|begin|kick things|kick) (off|) with, i (like|love|hate|dislike), you (see|know), as for, speaking of, regarding, has, has got
      - there's, there (is|are), here's, look at, i (see|can see)
    unsure: maybe, perhaps, probably, possibly, (you|we) (could|might)
  subject:
    - i, we, you, he, she, they, someone, somebody, everyone, everybody
    - i'm, i've, i'd, i'll, we're, we've, we'd, we'll, you're, you've, you'd, you'll, he's, she's, they're, he'd, she'd, he'll, she'll, they'll
  condition:
    - maybe, perhaps
    - if, unless, whether, when, whenever, while, until, till, til, before, after, once, suppose, supposing, imagine, assuming, pretend, hypothetically
    - in case, as soon as, provided, providing, as long as, should (it|the|you|i|we|he|she|they), otherwise, on condition, depending, every time, each time
  time:
    - in a (second|sec|moment|minute|while|bit), tomorrow, later, tonight, someday, eventually, soon, shortly, some other time, not (yet|now|today)
    - next (time|round|week|month|year), this (evening|afternoon|weekend), in the (morning|afternoon|evening), (on|at) my (signal|mark|command|count|word|go), o'clock
    - (on|next|by) (monday|tuesday|wednesday|thursday|friday|saturday|sunday), at (noon|midnight|lunch), wait for
  report: said, says, saying, say, told, tells, telling, asked, asks, heard, yelled, shouted, wrote, quote, for (example|instance), example, command, commands, word, words, sentence, phrase, note to self
  aside: you (there|) (with|in|at|by) the, you (guys|lot|two|all|folks|kids), (one|any|all|each|both|none) of you
  talk:
    - his, her, their, who, why, how, wonder, wondering, myself, ourselves, yourself
    - was, were, had, been, did, does, would, could, might, may, will, shall, should, am
    - tell, ask, thought, wanted, tried, means, mean, took, got, gave, threw, went, made
    - ever, yesterday, earlier, ago, usually, always, sometimes, often, accidentally, last (time|round|week)
  denial: didn't, doesn't, wasn't, weren't, hasn't, haven't, isn't, aren't, ain't, wouldn't, couldn't, shouldn't, won't, can't, cannot, mustn't, hardly, almost, nearly, nobody, no one
  governor:
    - is, was, be, means, to, not, never, ever, don't, can't, cannot, won't, didn't, would, could, might, may, must, will, shall, should, can, wouldn't, couldn't, shouldn't, mustn't, gonna, wanna, gotta
    - i, we, you, he, she, they, who, i'd, we'd, you'd, he'd, she'd, they'd, i'll, we'll, you'll, he'll, she'll, they'll, anyone, anybody, any one, someone, somebody, nobody, no one, everyone, people, like, than, rather, or, nor
  modal_verb: can, could, would, will, should, shall, might, may, must, did, does, won't, can't, don't
  agent: we, you, we'll, you'll, we're, you're
  present: now
  consequence: so, but, therefore, anyway, anyhow, hence, however, regardless, instead, for now, right now, meanwhile, in the meantime
  reason: because, since, cause, cos, coz, as, which (should|will|would), to (make|see|test|free|save|give|keep|get|finish|check|match|clear|show|help|line|complete|fill|open|tidy|fix|start), seeing as, so that, in order to, otherwise, or else
  opening:
    - it, it's, it'll, it'd, that, that's, that'll, that'd, this, these, those, there, there's, here's, the, my, our, your, his, her, their, what, what's, who, how
    - thanks, thank, cheers, ta, sorry, good, nice, let's, and, then, just, please, would, will, won't, could, can, is, isn't, no, nothing, oh, okay, ok, before, yes, yeah
  retraction: joking, kidding, (do|) nothing, forget, changed my mind, second thought, second thoughts, scratch, hold off, leave, no (don't|wait), instead, rather, not (really|that|this|it), no idea, or maybe, maybe not
  exception: but not, only, except
  assent: yes, yeah, yep, yup, sure, of course, absolutely, correct, exactly, certainly, definitely, (that's|that is) (right|correct|it), go ahead, please do, affirmative, aye
  dissent: no, nope, nah, negative
  sequel: then, and, and then
  container: does, do
  exists: exist, exists
  contains: have, contain, hold, have in it, have on it
  copula: is, are, it's, that's, looks, look, seems, seem
  verdict:
    - (is|are|would be|works|looks) (better|best|good|great|fine|nice|perfect|lovely), is what i (meant|want|wanted|mean|need)
    - (is|are) (in the way|in my way|wrong|useless), (is|are|) (not|no longer) (needed|required|wanted), (doesn't|does not) (fit|belong)
  please: please, pretty please
  opener:
    - (can|could|would|will|won't|can't|couldn't|wouldn't) you, (can|could|shall) we, (i|we) (want|need|wish|would like) (you|) to, (i'd|we'd) (like|love) (you|) to, i wanna
    - (i|we) (want|need|would like|ask|wish|demand|insist|require|request) that you, (i'd|i would) appreciate, requesting, i request (that you|), please to, is (it|) possible (that|) you, (how|what) about (you|we), (i'd|i would) say (we|you), let's say
    - (may|might|can|could) i suggest (that|) (you|we), i (kindly|) ask you (kindly|) to, do us a (favor|favour) (and|), (just|) gonna need you to, (can|could|would) you (say|tell me)
    - i (vote|suggest|propose|say|think|reckon) (that|) (we|you), (can|could) you (please|) to, i (hereby|kindly|formally|) (request|order|command|instruct) (you to|)
    - you (couldn't|wouldn't) (just|possibly), i don't suppose you (could|would|can), (it|that) (wouldn't|won't|can't) hurt to, your (mission|goal|assignment) is to, (perhaps|maybe) (you'd|you would) be (good|kind) enough to, you'll (want|like) to
    - let's, let us, you (can|may|should|must|need to|have to|ought to|gotta), we (should|must|need to|have to|can|want to), you'll (need|have) to
    - go ahead and, go on and, go and, try (to|and), (be|make) sure (to|you), remember to, feel free to, (it's|it is|) time to, do me a (favor|favour) (and|)
    - (be|would you be) (so kind|kind enough|able) (as|) to, be (a dear|so kind) and, (do you think|i wonder if|i was wondering if|maybe|perhaps) you (could|can), be (good|kind|nice) enough to
    - (it'd|it would) be (great|nice|good|helpful) if you (could|would), (i'd|i would) appreciate it if you (could|would), if you (could|would), any chance you (could|can)
    - is it possible (for you|) to, would it be possible to, are you able to, help me, the next (step|thing) is to, your (job|task) is to
    - kay, aw, hey, hi, hello, so, well, oh, ooh, aha, first, firstly, first of all, first off, for (starters|now|a start), to (start|begin) (with|), next up, listen, anyway
    - good, great, nice, perfect, cool, fine, excellent, awesome, brilliant, lovely, wonderful, super, (good|nice|great) (job|work), well done, wow, got it, i see, there (we|you) go
    - (that's|that is|that looks|looks|this is|that was) (good|great|nice|perfect|fine|better|cool), i think, i guess, i suppose, (i'd like|i want|i need) to know, i reckon, i'd say, i believe, let's see, let me (see|think), for a (second|sec|moment|minute)
    - (what|how) about, what (if|say) (you|we), right then, right so, righto, okey dokey, oh well, now then, all righty, alrighty, here we go, come on, you know what, tell you what, guess what
    - (i was|i'm|i am|we were) (hoping|wondering if|thinking) (that|) you (could|can|would|might), (i was|i'm) hoping you'd, i (hope|suggest|propose) (that|) (you|we) (can|could|), i'm asking you to
    - (could|can|may|might) i (ask|get|trouble) you to, i (have|need) to ask you to, (i'm|we're) (going to|gonna) need you to, i'll (need|ask) you to, i'd be (grateful|glad|happy) if you (could|would), if you'd
    - (you'd|you had|we'd) better, (all|what) (you|we) (need|have) to do is, (what|all) (i|we) (want|need) (you to do|) is (for you|) (to|), (the|your|my|our) (next|first|last) (step|move|task|job) is (to|), (the|) (first|next|last) thing (is|to do is)
    - (would|could|will) you be (so good|good enough|willing) (as|) to, (would|do) you (like|care|want) to, wanna, (you|) (think|reckon) you (can|could), see if you can, (you|) gotta, (you|we) (might|may) as well, be (a pal|a love|a sport|a good robot|an angel) and
    - for (the|my|our|your) (next|first|last) (step|move|one|trick), (one|another) (more|last|) thing, (last|first) (but not least|things first|of all), in (that|any) case, moving on, to finish (up|off|), in addition, on top of that, meanwhile
    - love, dear, darling, pal, man, dude, sir, bro, friend, bud, yo, hey there, good (morning|afternoon|evening), ta, thanks (so much|a bunch|a million|very much), much (obliged|appreciated), many thanks
    - (that's|that'd be|that would be|it'd be) (better|best|good|great|fine|nice|perfect|lovely), that's what i (meant|want|wanted|mean|need), that'll do, that's (all|enough), and (we're|you're) done, beautiful, sweet, neat, fantastic, amazing, terrific, very (good|nice)
    - (the|your) (best|next|right|obvious|smart|sensible|easiest|simplest) (thing|move|bet|option|step|choice) (to do|) (is|would be) to, (it'd|it would|it might) be (best|better|wise|sensible|helpful|nice|good|great|a good idea) to, (it's|it is) (best|a good idea) to
    - (my|our) (suggestion|advice|proposal|request|recommendation|wish|instruction|order|vote|idea|plan) (is|would be) (to|that you|that we|for you to), (the|) (plan|idea|goal|task|instruction|order) (is|now is) to
    - (i|i'd|i would|we) (recommend|advise|suggest|propose|urge|prefer) (that|) (you|we), (i|i'd|i would|we) (advise|urge|beg|implore|beseech|invite|encourage|ask|direct|authorize|bid|entreat) (you|thee) to, (i'm|i am) (telling|begging|ordering|instructing|asking) you to
    - (you are|you're) (hereby|now|kindly|) (instructed|requested|ordered|asked|directed|required|invited|cleared|free|welcome|authorized|authorised|to) to, (you are|you're) (now|) to, you have (my|) (permission|clearance) to, you (shall|will now|will please), thou shalt, (you|we) (might|may|will) (want|like|wish) to
    - (i'd|i would|we'd) (like|love) for you to, (i|we) (want|need) for you to, proceed (to|and), (hurry up|get on with it|get a move on|be quick|be good|be nice|help me out|humor me|humour me|do the needful|do your thing) and, (quit|stop) (stalling|dawdling|messing around|messing about|fooling around|wasting time) and
    - (would|is) it (be|) too much (trouble|to ask) (for you|you|) to, is there (any|a) (way|chance|possibility) (that|) you (could|can|might), (do|would) you (suppose|reckon|happen to think) you (could|can|might), (might|may) you, would you (happen to|ever|) be able to, (will|would) you be able to, (can|could) you (manage|try) to
    - i (wonder|was wondering|wondered) (if|whether) (you|we) (could|would|might|can), i (wonder|was wondering) (if|whether) you'd, (i'm|i am|i was) (wondering|curious) whether you (could|can|would), i (trust|assume) you (can|could), (i|we) (really|just|only|now|still) (want|need) you to, (i'd|i would) (really|just|very much) (like|love) you to
    - (at|) your (earliest|) convenience, (for|) (heaven's|goodness|god's|pete's|pity's|christ's) sake, for crying out loud, (sorry|i hate) to (bother|trouble|disturb|interrupt) (you|) (but|), (when|if) you (get|have|have got) a (chance|sec|second|moment|minute|mo), pray, prithee, meh, (mister|mr|dear|good|little) (robot|machine), young man, for the last time
    - (now|next|first) (we're|you're|we are|you are) (going to|gonna), (now|next|first) (we'll|you'll|we will|you will), (we|you) (must|should|can) to, i am wanting that you, what (i'm|i am) (going to|gonna) (have you|ask you to) do is, what (we're|you're) (going to|gonna) do (now|next|) is
    - (i'd|i would) (very much|really|greatly|much) (appreciate|like) it if you (could|would), hurry, hurry up, chop chop, which is why, that's why, that is why, how (do|) you say
    - i ask you, (don't|do not) just (sit|stand) there, go go (go|), it's your turn, your turn
    - howdy, g'day, hiya, ahoy, oi, aight, y'all, be so (good|kind) as to, (may|might|could|can) i (ask|request) (that|), it is (requested|required|desired) that
    - haha, ha ha, hehe, lol, yay, whee, my turn, where it belongs, (that's|that is) where it (belongs|goes|fits), (and|) let's see (how|what|if) (that|it) (looks|goes|does|fits|works), let's see what happens
    - (action|command|operation|instruction|execute|request) (colon|), how many times (do i have to|must i) (tell you|say it|ask)
    - step (one|two|three), (lying|sitting|) around (here|anywhere|somewhere), tell me, (have|has) been (placed|put), (have|did) (we|you|i) (placed|put|place)
    - (are|is) (there|) left, remain, there are, are we (looking at|talking about|dealing with), (would|does) that (be|make)
    - what are you waiting for, (two|three|four) (things|steps|jobs|tasks), if you would be so (good|kind)
    - thanks, thank you, thanks a lot, thank you (very|so) much, cheers, huh
    - (it's|it is|that's|they're) (in the way|in my way|wrong|useless|not needed|no longer needed), (it|that) (doesn't|does not) (fit|belong)
    - confirm, over and out, roger, (let's|here we) go
    - (i|we|) (don't|do not) (need|want|like) (it|that|them|that one|this one) (anymore|any more|), (it's|it is|that's) (no|of no) (use|good) (to (me|us|anyone)|), whatever (it is|it's called|that is|you call it), or (whatever|something), alone, be, where it is, as it is
  cue: right, second, third, last
  next_step: next, at the end
  doubting: (would|will|did|do) you (really|ever|seriously|actually|honestly|dare), yeah right, as if
  next: next, next up, next is, second, third, last
  weak_opener: this way, that way, look, around, actually, right, then, now, next, still, left, here, there, as well
  filler:
    - just, kindly, simply, quick, real quick, really, very, far, extreme, only, exact, basically, like, kind of, sort of, kinda
    - robot, computer, buddy, mate, my friend, entirely, altogether, definitely, even, currently, still, already, so far, by now, at this point, though, however, anyhow, literally, honestly, obviously, apparently, promptly, neatly, nicely, properly, permanently, totally, straight
    - namely, specifically, presently, forthwith, pronto, itself, themselves, overall, you see, oh, so to speak, asap, at the moment
    - for (granny|grandma|grandpa|mummy|mommy|mum|mom|daddy|dad|teacher), for my (grandson|granddaughter|son|daughter|wife|husband|friend|kid|mum|mom|dad), for (fun|a change|luck|good measure|a laugh|the win)
    - available, present, for (him|her|them), hon, honey bun, boy, lad, pet, chief, boss, partner, hereby, awfully, terribly, ever so, possibly, on (here|there), in (here|there)
    - here, there, over (here|there), anywhere, somewhere, at all, in total, total, all told, in all, anymore, any more, yet, this time, immediately
  idiom:
    - nothing (but|except|other than), of (all|them all|the lot|the bunch), (of|in) its (row|column), such a thing as, (could|can|would) you (maybe|perhaps|possibly)
    - (thanks|thank you|hello|hi|sorry|come|you) again, give (it|that|this) a (try|go|shot|rest), take (a look|it easy|your time|care|a break|a seat|five)
    - right (now|away), straight away, at once, you know, whatever you do, why don't you, why not, don't (forget|hesitate|fail|be afraid|be shy|be scared) to, if you please, if you can manage (it|), there's a (dear|love|pet), there's a good (robot|boy|girl|chap|lad|fellow), right you are, (no need to|don't) (ask|worry|panic|hesitate), don't be (shy|afraid|scared), if you (haven't|have not) already, and nothing else, before i forget, before (you do|) anything else, before you (do|take|touch) anything, if (it's|it is|that's) (no|not a) (bother|problem), (would|will) (ya|you mind), no (problem|worries|rush)
    - if you (can|will|please|like|don't mind|wouldn't mind), if (possible|that's okay), when (you're ready|you can|you get a chance), whenever you're ready, while you're at it
    - if (it's|it is|that's|that is) (not too much (trouble|to ask)|okay|ok|alright|all right|no trouble|possible) (with you|), if (you'd|you would) be so kind, if you have a (second|moment|minute|sec), when you have a (second|moment|minute|sec), whenever you (can|like), as (soon|fast|quickly) as (you can|possible), you know what
  unheard: <unk>

replies:
  accepted: Okay.
  queued: Okay, after this.
  halted: Stopped.
  dropped: Okay, I won't.
  which_of_two: "{first}, or {second}?"
  which: "{count} of them fit. Which one do you mean?"
  which_object: Which one shall I {verb}?
  what: What shall I {verb}?
  where_to: Where to?
  which_slot: Which {slot}?
  ask_person: Who?
  ask_name: Who?
  ask_recipient: Who?
  ask_length: How far?
  ask_angle: How many degrees?
  ask_time: How long?
  ask_temperature: What temperature?
  ask_share: How many percent?
  ask_mass: How much?
  ask_volume: How much?
  which_value: "{values}?"
  where: Where shall I {verb} it?
  what_to_do: What shall I do with {thing}?
  confirm: Shall I {verb} {thing}{rest}?
  confirm_word: I don't know "{word}". Shall I {verb} {thing}{rest}?
  confirm_without: I would leave out "{word}". Shall I {verb} {thing}{rest}?
  out_of_range: I can only do {low} to {high}.
  not_so: That is not the case, so I won't.
  unseen: I don't know, since I haven't seen {thing}.
  taught_word: Okay, "{word}" means {thing}.
  taught_place: Okay, this place is "{word}".
  word_in_use: '"{word}" means something else already.'
  lost: I don't know where I am.
  not_kept: "I can't remember that: {reason}"
  unknown_word: I don't know "{word}".
  unclear: Sorry, I didn't get that. What shall I do?
  gone: That is no longer there.
  nothing_to_do: That is so already.
  absent: I don't see {thing}.
  no_place: There is no such place.
  occupied: That place is taken.
  unable: I can't do that.
  unmet: I can't {verb} {thing}, since {attribute} is {value}.
  which_partner: Which other one?
  no_plan: I see no way to {verb} {thing}{rest}.
  blind: I can't see the scene right now.
  busy: I have too much to do already.
  failed: That didn't work{reason}.
  timed_out: That took too long, so I gave up.
  yes: Yes.
  no: No.
  unsure: I can't tell.
  count: "{count}."
  located: "{thing} is {location}."
  seen: I see {things}.
  or: or
  and: and
  that: that
  you: you
  landmark_you: you
  nearest: nearest to you
  behind_robot: behind you
  before_robot: in front of you
  at: at {thing}
  for: for {thing}
  things: "{count} things"
  the: the {words}
  landmark_the: the {words}
  adjective: "{word}"
  landmark_adjective: "{word}"
  any_noun: one
  the_one: the one {location}
  times: "{count} times"
  area: in the {name}
  cell: in row {row}, column {column}
  top_row: in the top row
  left: on the left
  right: on the right
  top: at the top
  bottom: at the bottom
  middle: in the middle
  top left: at the top left
  top right: at the top right
  bottom left: at the bottom left
  bottom right: at the bottom right
  to: to {thing}
  with: with {thing}
  from: from {thing}
  next_to: next to {thing}
  left_of: to the left of {thing}
  right_of: to the right of {thing}
  above: above {thing}
  below: below {thing}
  in_front_of: in front of {thing}
  behind: behind {thing}
  on: on {thing}
  in: in {thing}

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
  dictation: ["(hello|good morning|thank you|dinner is ready|i am on my way|please make room|the door is open)"]
  described: ["(a|the|the|some) ({adjective}|||) {noun} ({source}|||)"]
  source: ["(from|in|on) {known_place}"]
  known_place: ["the {place}"]
  someone: ["(the ({adjective}|) {noun}|{proper_name}) (in {known_place}|||)"]
