# The words for objects: nouns, adjectives, determiners and pronouns.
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

synonyms:
  living_room: lounge, front room, sitting room, family room
  corridor: hall, hallway
  hallway: hall, corridor
  bathroom: restroom, washroom, loo, lavatory, toilet room
  sofa: couch, settee
  couch: sofa, settee
  fridge: refrigerator
  refrigerator: fridge
  nightstand: (night|bedside) table
  bookshelf: bookcase, bookshelves
  wardrobe: closet
  counter: countertop, counter top, worktop
  desk: (writing|work|office) desk
  bedroom: sleeping room
  stove: cooker
  bathtub: tub, bath
  mug: cup
  coke: cola, coca cola
  tv: television
  trash: bin, garbage, rubbish, dustbin, wastebasket, waste basket, trashcan
  # For the first word of a domain's longer verbs.
  to go: head, proceed, navigate, travel, make your way, (get|take) yourself (over|), off you go, come, come (over|back), return
  to switch: turn
  # After the number for a slot of this name: "two inches deep".
  in depth: deep
  in width: wide
  in height: high, tall
  in length: long
  in thickness: thick

words:
  thing:
    - piece, object, item, thing, shape, part, thingy, guy, bit, element, form, whatsit, thingamajig, thingamabob, doohickey, doodad, gizmo, bad boy, instance, entity, fellow, fella, chap, sucker, puppy
    - unit, critter, beauty, blighter, bugger
    - component, workpiece, token, counter piece, module, specimen, target (piece|object|tile)
    - occupant
  one: one, un, yin
  plural_one: ones, pair, uns, yins
  name: box, light, watch, mirror, remote, table, desk, shelf, door, ball, key, bag, glass, chair, bin, picture, photo, coffee
  quality:
    - long, short, big, small, little, large, tiny, huge, tall, thin, thick, skinny, fat, wide, narrow, flat, slim
    - chunky, blocky, bulky, pointy, crooked, bent, wiggly, squiggly, wavy, jagged, funny, weird, odd, strange
    - nice, pretty, lovely, cute, ugly, silly, stupid, damn, darn, bloody, annoying, whole, entire, single, lone, lonely
    - lousy, wretched, pesky, dumb, freaking, flipping, bloomin', blasted, blooming, goddamn, dang, wee, teeny, beautiful, shiny, cool, poor, lucky, naughty, cheeky
    - light, dark, bright, pale, capital, remaining, little old, old
    - sole, solo, unique, gross, yucky
  shaped: shaped, colored, coloured, color, colour, looking, like, ish
  of_aspect:
    - (of|with|in|having|that has|which has) (the|) (color|colour|shape|type|form) (of|), whose (color|colour|shape|type|form) is
    - (that's|that is|which is|) (colored|coloured|painted) (in|)
    - with (the|) letter
  in_aspect: in (color|colour|shape)
  in_color: in
  with_aspect: (with|of|in|have|has|having|that has|which has|that's got) (a|an|the|)
  aspect: color, colour, shape, form
  like:
    - (that's|that is|which is|) shaped like, (that|which) (looks|is shaped) (a bit|a little|kind of|sort of|kinda|just|rather|) like, (that|which) resembles, looking like, resembling
    - (in|with) the (shape|form) of
    - known as, (that|which) (has|have) the (form|shape) of
  other: other
  selection:
    - the (current|active|) selection, what's selected, what is selected
    - (whatever|whatever's|whatever is|what's|what is) in (your|the) (grip|gripper|hand), (this|that) (what|which) you hold, (the|) same (piece|part)
  twin: its (twin|partner|double|counterpart|sibling|brother|sister|match|mate), the (twin|remaining one|matching one|duplicate), the rest, other one
  selected: selected, highlighted, current, marked, chosen, active, same, currently selected, held, gripped, grasped
  selected_after:
    - (that|which|) (you|i|we) (just|) (chose|took|picked|picked up|selected|grabbed|moved|turned|rotated|flipped|mirrored|placed)
    - (that|which|) (you're|you are) (currently|presently|now|still|) holding, what you (hold|have), (that|which|) (you have|you have selected|you hold|you've got|you have got|you've selected|you've just (picked up|taken|moved)), in your (hand|gripper)
    - (that's|that is|which is) (currently|) (selected|highlighted), (that|which|) (you're|you are) holding (now|right now), in (your|the) (grip|grasp|gripper|claw)
    - (currently|) in your possession, that you have in (the|your) hand
  superlative:
    left: leftmost, left most, (furthest|farthest|most) left
    right: rightmost, right most, (furthest|farthest|most) right
    top: topmost, top most, uppermost, highest, higher, most (high|up|top|upper), toppest, most upper, higher up
    bottom: bottommost, bottom most, lowermost, lowest, most (low|down|bottom), bottomest, lower down
    back: rearmost, backmost
    front: frontmost
    near: nearest, closest, closer, nearer, near
    far: farthest, furthest, farther, further
    middle: middlemost, centermost, most central
  superlative_after:
    bottom right: (furthest|farthest) (away|) from the (top|upper) left corner, (closest|nearest) (to|) the (bottom|lower) right (corner|)
    bottom left: (furthest|farthest) (away|) from the (top|upper) right corner, (closest|nearest) (to|) the (bottom|lower) left (corner|)
    top right: (furthest|farthest) (away|) from the (bottom|lower) left corner, (closest|nearest) (to|) the (top|upper) right (corner|)
    top left: (furthest|farthest) (away|) from the (bottom|lower) right corner, (closest|nearest) (to|) the (top|upper) left (corner|)
    left:
      - (furthest|farthest|further|farther|more|most) (to the|on the|over to the|) left, (closest|nearest|closer) (to|) the left (edge|side|)
      - (the|) most (at|on|in|to) (the|) left, (in|at|on) the most left, (furthest|farthest) (away|) from the right (edge|side|)
      - more (on|at|in) (the|) left, (further|farther) to left
      - more to (the|) left, more (on|to) the left side
    right:
      - (furthest|farthest|further|farther|more|most) (to the|on the|over to the|) right, (closest|nearest|closer) (to|) the right (edge|side|)
      - (the|) most (at|on|in|to) (the|) right, (in|at|on) the most right, (furthest|farthest) (away|) from the left (edge|side|)
      - more (on|at|in) (the|) right, (further|farther) to right
      - more to (the|) right, more (on|to) the right side
    top:
      - (furthest|farthest|further|farther|higher|highest|more) up, (closest|nearest|closer|nearer) (to|) the top (edge|), higher, highest
      - (in|at|on) the most top, of (up|above), (furthest|farthest) (away|) from the bottom (edge|)
      - (with|in) the (higher|highest|upper) position, perched up
      - more high, from up, (the|) highest up
      - (way|) up in the corner, all the way up
    bottom:
      - (furthest|farthest|further|farther|lower|lowest|more) down, (closest|nearest|closer|nearer) (to|) (the bottom|the bottom edge), lower, lowest
      - (in|at|on) the most bottom, of (down|below), (furthest|farthest) (away|) from the top (edge|)
      - (with|in) the (lower|lowest) position
      - more low, from down, (the|) lowest down, all the way down
    near: (closest|nearest|closer) to (me|you), (closest|nearest) (me|you), is (the|) (nearest|closest) (one|)
    far: (furthest|farthest|further|farther) (back|away|from me|away from me|from you|away from you)
    middle: (closest|nearest|closer|nearer) (to|) the (center|centre|middle)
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
    -3: last but two, third (to|from) last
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
    -2: (second|next) (to|) last, penultimate, last but one, second from (the|) (last|end)
  number:
    1: (number|) (one|1)
    2: (number|) (two|2), a (couple|pair) of
    3: (number|) (three|3)
    4: (number|) (four|4)
    5: (number|) (five|5)
    6: (number|) (six|6)
    7: (number|) (seven|7)
    8: (number|) (eight|8)
    9: (number|) (nine|9)
    10: (number|) (ten|10)
  from_side: (counting|counted|starting|) from (the|)
  counting_from: (counting|starting) from (the|), reading from (the|), counting (down|up|along|across|over) from (the|)
  the: the, my, your, our, whichever, whatever
  that: that, this, those, these, the (said|aforementioned|aforesaid), yon, yonder, thon, said (very|same)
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
  whatever:
    - (whichever|whatever) (piece|one) (is|that's|sits), whatever, whatever's, whatever is, what's, what is
    - that (which|what) is, this (which|what) is, that
  but_except: but
  except:
    - except, except (for|not), (just|) so (it's|it is) not, (anything|any one|any|anyone) (but|except|other than), apart from, other than, aside from, besides, excluding, with the exception of
    - save, barring, not counting, leaving out, (and|but) i don't mean, all bar, apart, at the exception of, with exception of
    - (that is|that's|which is) anything but, minus
  the_most:
    bottom: the (down|low|low down|under|below)
    top: the (up|high|high up|above)
  unless_it_is: (so|as) long as (it's not|it is not|it isn't)
  twin_of: the (other|) (twin|duplicate|double|copy|counterpart|sibling|partner) (of|to)
  sparing: save for, sparing, (but|while) (keeping|leaving), without (touching|moving|disturbing)
  reading_order:
    left: (reading|going|counting|read|counted) (from|) left to right
    right: (reading|going|counting|read|counted) (from|) right to left
  distant:
    nearest: nearest, closest, nearer, closer
    farthest: farthest, furthest, farther, further
  distant_to: to, from
  neither: (that|which) is neither, that's neither
  nor: nor
  handed:
    right: right hand
  unselected: (that|which|) (you aren't|you're not|you are not) holding
  which_distant:
    nearest: (that's|that is|which is) (the|) (closest|nearest|closer|nearer) to
  which_the: (that's|that is|which is) the
  state_of_thing: empty, full, fresh, cold, warm, ripe, rotten, stale, mouldy, moldy, leftover, dirty, half eaten
  named_as: (that is|that's|which is|) (called|named|labeled|labelled|marked)
