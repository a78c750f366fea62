# The words for where something is, or is to go.
words:
  side:
    left: left, left hand, lefthand
    right: right, right hand, righthand
    top: top
    bottom: bottom
    back: back, rear
    front: front
    middle: middle, center, centre, dead (center|centre), midst
  side_adjective:
    left: left, left hand, lefthand, leftmost, left most, left side, left hand side, left sided
    right: right, right hand, righthand, rightmost, right most, right side, right hand side, right sided
    top: top, upper, topmost, top most, uppermost, highest, (up|top|upper) side
    bottom: bottom, lower, bottommost, bottom most, lowest, (down|bottom|lower) side
    back: back, rear
    front: front
    middle: middle, center, centre, central, mid
  side_adverb:
    left: (to|toward|towards) the left, (on|to) (my|your) left
    right: (to|toward|towards) the right, (on|to) (my|your) right
    top: up top, on top, up there, up high, up above, (toward|towards) the top, up the top
    bottom: down there, down below, down low, (toward|towards) the bottom, down the bottom
    front: in front, (up|straight|) ahead
    middle: centrally, (toward|towards) the (middle|center|centre)
  diagonal:
    top left: (top|upper|back) left (hand|), left (top|upper), (up left|left up) corner, up (and|) (to the|) left, left up
    top right: (top|upper|back) right (hand|), right (top|upper), (up right|right up) corner, up (and|) (to the|) right
    bottom left: (bottom|lower|front) left (hand|), left (bottom|lower), (down left|left down) corner, down (and|) (to the|) left, left down
    bottom right: (bottom|lower|front) right (hand|), right (bottom|lower), (down right|right down) corner, down (and|) (to the|) right
    top middle: (top|upper) (middle|center|centre), (middle|center|centre) top, top mid, up (middle|center|centre)
    bottom middle:
      - (bottom|lower) (middle|center|centre), (middle|center|centre) bottom, bottom mid, (middle|center|centre) below
      - down (middle|center|centre)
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
  half: side, half, end, part, area, section, flank, wing
  cell: cell, square, spot, slot, position, space, field, place, box, location
  gap: gap, hole, opening
  vacant: free, empty, open, vacant, available, unoccupied
  line:
    row: row, line
    column: column, col
  scene:
    - (two|three|four|five) by (two|three|four|five) (grid|board), (whole|entire|this|its) (board|grid|table|scene), board, grid, table, desk, screen, scene, game, game board, playing field, play, field
    - workspace, work space, work area, work surface, display, (same|that) (grid|board), both (grids|boards), layout, assembly
  its_cell: (in|into|to|on|at) its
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
      - (near|beside) of, near by, nearby, neighbouring, bordering, bordering on, up against, against, next door to, at, (that|which) (touches|borders|neighbors)
      - at (the|) side of, next of, next door to
      - adjoining, hugging, abutting, (that|which) (adjoins|abuts|neighbours|is touching), (snuggled|cuddled|cozied|butted) up (to|against|next to)
    left_of: (to the|on the|at the|at|on|to|) (immediate|) left (hand|) (side|) (of|from), (to the|) left next to, (in|from) (the|) left (side|) of
    right_of: (to the|on the|at the|at|on|to|) (immediate|) right (hand|) (side|) (of|from), (in|from) (the|) right (side|) of
    above:
      - above, above of, on (the|) (up|upper) side of, over, north of, higher than, up from, (one|a) (row|cell|square) (above|up from)
      - up of, in (the|) top of
      - above from, at (the|) top of
    below:
      - below, under, (under|below) of, on (the|) (down|bottom|lower) side of, underneath, beneath, south of, lower than, down from, (one|a) (row|cell|square) (below|under|down from)
      - down of, in (the|) bottom of
      - below from, under from, at (the|) bottom of
    on: on, on top of, upon, atop
    in: in, inside, inside of, within
    in_front_of: in front of, ahead of
    wearing: wearing, dressed in
    behind: behind, in back of, at the back of
    nearest:
      - (the|) (closest|nearest|closer|nearer) (to|), (the|) (more|most) (near|close) (to|), with the (smaller|smallest|shorter|shortest|least) distance (to|from)
      - in (closest|close) proximity to, (that|which) has (the|) (smaller|smallest|shorter|shortest) distance (to|from), less far (away|) from, not (so|as) far from
      - (the|) least far from
    farthest:
      - (the|) (more|most) far from, (the|) (farthest|furthest|farther|further|far) (away|) from, with the (larger|largest|greater|greatest|longer|longest) distance (to|from)
      - (that|which) has (the|) (larger|largest|greater|greatest) distance (to|from), (the|) (more|most) (remote|distant) from
      - (the|) most far away from, at (max|maximum|the greatest) distance from, at the (greater|larger|largest) distance from
      - a long way from, not (so|as) (close|near) to, (the|) (greatest|longest) distance from
    diagonal: diagonal (to|from), diagonally (next to|across from|from|adjacent to|opposite), (kitty|catty) corner (to|from)
    above_left: (diagonally|) (above|up) and (to the|) left of, diagonally (up|above) (and|) (to the|) left (from|of)
    above_right: (diagonally|) (above|up) and (to the|) right of, diagonally (up|above) (and|) (to the|) right (from|of)
    below_left: (diagonally|) (below|down) and (to the|) left of, diagonally (down|below) (and|) (to the|) left (from|of)
    below_right: (diagonally|) (below|down) and (to the|) right of, diagonally (down|below) (and|) (to the|) right (from|of)
    diagonal_above: diagonally (above|over|up from)
    diagonal_below: diagonally (below|under|underneath|beneath|down from)
    same_row: in the same (row|line) as, in the row (of|with), level with, (that|which|) (shares|sharing) (a|the|its) row with, in (the|) same (row|line) (with|like), in same (row|line) as
    same_column: in the same column as, in the column (of|with), (that|which|) (shares|sharing) (a|the|its) column with, in (the|) same column (with|like), in same column as
    same_color:
      - (with|of|in|that has|that's|that is) the same (color|colour) as, (that|which) matches the (color|colour) of, with (the|) same (color|colour) like
      - (that|which) has same (color|colour) as
    same_kind: (with|of|that has|that's|that is) the same (shape|type|kind) as, with (the|) same (shape|form) like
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
  from_object: from, off, off of, out of, in from, from (inside|within|on top of)
  to_object:
    to:
      - to, toward, towards, over to, (right|) up to, (and|) (over|back|across) to, (to|in|) (get|getting) to, the way to, (to|) find (the|their|his|her) way to
      - through to
    in: into, in to
    on: onto, on to
  between:
    - between, in between, (sandwiched|wedged|squeezed) (in|) between, in the middle of, (that|which) separates, separating, flanked by
    - betwixt, between of
    - in middle of
  directly: directly, right, immediately, straight, just, exactly, precisely, bang, slap bang, squarely, smack, smack dab, dead
  roughly: all the way (over|up|down|), way (over|up|down|), a (bit|little|little bit), slightly, somewhere, roughly, about, more or less, over
  step: (cell|cells|tile|tiles|box|place|places|square|squares|step|steps|space|spaces|spot|spots|field|fields|column|columns) (over|) (to the|)
  way:
    top: up (by|), higher, upward, upwards
    bottom: down (by|), lower, downward, downwards
    left: (to the|) left (by|)
    right: (to the|) right (by|)
  steps: cells, squares, steps, spaces, spots, fields, rows, columns, places, positions
  one_step:
    top:
      - up (by|) (one|a) (cell|square|step|space|spot|field|row), up (by|) one, one (cell|square|step|space|spot|field|row|tile|box|place|) (further|more|) (up|higher)
      - one (cell|square|step|space|row) (upward|upwards)
      - (up|upward|upwards) (by|) (one|a) (cell|square|step|space|row)
    bottom:
      - down (by|) (one|a) (cell|square|step|space|spot|field|row), down (by|) one, one (cell|square|step|space|spot|field|row|tile|box|place|) (further|more|) (down|lower)
      - one (cell|square|step|space|row) (downward|downwards)
      - (down|downward|downwards) (by|) (one|a) (cell|square|step|space|row)
    left: left (by|) one (cell|square|step|space|spot|field|column|), one (to the|) left
    right: right (by|) one (cell|square|step|space|spot|field|column|), one (to the|) right
  which:
    - what is, that's, who's, (that|which|who) (is|are|sits|sit|lies|lie|stands|stand|stay|stays|rests), (that|which) you (can|) see, that are
    - (that|which|who) (lives|comes|goes), who is
    - (that|which) occupies
  which_not:
    - that's not, is not, isn't, (that|which) (isn't|aren't|is not|are not), (that|which) (ain't|is no|not is), (what|who) (is not|isn't)
    - that's no, (that|which) (doesn't|does not|don't|do not) (sit|lie|stand), (that|which) (hasn't|has not) been (put|placed)
  stranded:
    above:
      - is (directly|right|just|) (under|below|beneath|underneath)
      - (sits|lies|stands|is sitting|is lying) (directly|right|just|) (under|below|beneath|underneath) (it|), is (under|below) (of|) it
    below:
      - is (directly|right|just|) (above|over|on top of)
      - (sits|lies|stands|is sitting|is lying) (directly|right|just|) (above|over|on top of) (it|), is (above|over) it
    left_of: is (directly|just|) (to the|) right of, (sits|lies|stands|is sitting|is lying) (directly|just|) (to the|) right of
    right_of: is (directly|just|) (to the|) left of, (sits|lies|stands|is sitting|is lying) (directly|just|) (to the|) left of
    next_to: is (directly|right|just|) (next to|beside|touching), (sits|lies|stands|is sitting|is lying) (directly|right|just|) (next to|beside)
  relative_that: that, which
  is_located: is, lie, sit, lies, sits, stands
  which_lies:
    - (that's|that is|which is) (sitting|lying|standing)
    - (that|which|) (i|we|you|he|she|they|someone|somebody) (left|forgot|saw|dropped), what is
  it_lies:
    in: (i think|) (it's|it is|they're|they are) in, it (should|must|will) be in
    on: (i think|) (it's|it is|they're|they are) on, it (should|must|will) be on
  located:
    - sitting, lying, laying, standing, located, positioned, situated, resting, placed, kept, hiding, tucked
    - sat, stood, found, coming, staying, stay, parked, stuck, nestled, perched, hanging
    - occupying, squeezed, sandwiched, wedged
    - lodged, lined up, pinned, trapped, caught, squished, squashed
  its_line:
    same_row: row
    same_column: column
  untouching:
    next_to: (that|which) (doesn't|does not) (touch|border|border on|neighbor|neighbour)
  not_having: without, (that|which) (doesn't|does not) have
  having_no: (that|which) (has|has got) no, that's got no, with no
  having_nothing: (that|which) (has|has got) nothing, that's got nothing, with nothing
  having: with, (that|which) (has|have|has got), that's got, having
  by_it:
    above: (right|directly|just|) (under|below|underneath|beneath) (it|them|)
    below: (right|directly|just|) (above|over|on top of) (it|them), (right|directly|just|) above
    next_to: (right|directly|just|) (next to|beside|near|by|touching) (it|them)
    left_of: (to|on) its right (side|), (to the|) right of it, (directly|just|right|immediately) (to|on) its right
    right_of: (to|on) its left (side|), (to the|) left of it, (directly|just|right|immediately) (to|on) its left
  neighbor:
    next_to: (neighbor|neighbour|neighbors|neighbours) (of|to), (nearest|closest|direct|immediate) (neighbor|neighbour) (of|to)
    left_of: left (hand|) (neighbor|neighbour) of, (neighbor|neighbour) (to|on) the left of, left (hand|) side (neighbor|neighbour) of
    right_of: right (hand|) (neighbor|neighbour) of, (neighbor|neighbour) (to|on) the right of, right (hand|) side (neighbor|neighbour) of
    above: (upper|top|upstairs) (neighbor|neighbour) of
    below: (lower|bottom|downstairs) (neighbor|neighbour) of
  neighbor_of_it:
    next_to: its (neighbor|neighbour)
    left_of: its left (hand|) (neighbor|neighbour)
    right_of: its right (hand|) (neighbor|neighbour)
  its_neighbor:
    next_to: neighbor, neighbour
    left_of: left (hand|) (neighbor|neighbour), (neighbor|neighbour) (on|to) the left, left side (piece|one)
    right_of: right (hand|) (neighbor|neighbour), (neighbor|neighbour) (on|to) the right, right side (piece|one)
    above: (upper|top|upstairs) (neighbor|neighbour), (up|above) (piece|one)
    below: (lower|bottom|downstairs) (neighbor|neighbour), (down|below|under) (piece|one)
  out_of: (out|) of, from, among
  there: there, in there, right there, over there
  few:
    4: four
    3: three
    2: two
  bare_offset:
    right_of: (blocks|tiles|boxes|slots|bays|doors|along|) (over|) (to the|) right (of|from)
    left_of: (blocks|tiles|boxes|slots|bays|doors|along|) (over|) (to the|) left (of|from)
    below: (blocks|tiles|boxes|slots|bays|doors|along|) (below|under|beneath|down from)
    above: (blocks|tiles|boxes|slots|bays|doors|along|) (above|over|up from)
  on_its_side:
    below: below it
    above: above it
    right_of: (on|to) its right (side|hand side|)
    left_of: (on|to) its left (side|hand side|)
  speakers_side:
    left:
      - (on|to|at|from) your right (that's|that is|which is|it means|meaning|i mean|so|) (on|to|) my left
      - (on|to|at|from) (the|my) left (my left|) (i mean|) not (yours|your left), (on|to|at|from) the left (that's|that is|i mean|) my left
      - (on|to|at|from) my left (that's|that is|which is|which would be|so|) (on|to|) your right
    right:
      - (on|to|at|from) your left (that's|that is|which is|it means|meaning|i mean|so|) (on|to|) my right
      - (on|to|at|from) (the|my) right (my right|) (i mean|) not (yours|your right), (on|to|at|from) the right (that's|that is|i mean|) my right
      - (on|to|at|from) my right (that's|that is|which is|which would be|so|) (on|to|) your left
  same_line: in the same (row|column)
  from_there: from there
  off_area: off (of|) the
  bare_way:
    bottom: down
    top: up
    right: to the right
    left: to the left
  outside: outside (of|)
  premises: (in|around) the (house|flat|apartment|building)
  to_speaker_at: to me (in|at)
  for_someone: for
  someone_lies: he's, he is, she's, she is
