# The words around values, numbers and dictated text.
values:
  forward: forward, forwards, ahead, straight (ahead|on|forward|), onward, onwards, (to|toward|towards) the front
  backward: backward, backwards, back, (in|) reverse, (to|toward|towards) the (back|rear), straight back
  left: left, (to|toward|towards) (the|your|my|) left (hand side|side|), leftward, leftwards
  right: right, (to|toward|towards) (the|your|my|) right (hand side|side|), rightward, rightwards
  up: up, upward, upwards, higher
  down: down, downward, downwards, lower
  on: on
  off: off
  clockwise: clockwise, clock wise
  counterclockwise: counterclockwise, anticlockwise, (counter|anti) (clockwise|clock wise)
  turning left: counterclockwise, anticlockwise, (counter|anti) (clockwise|clock wise)
  turning right: clockwise, clock wise

words:
  setting_verb: set, turn, switch, put, change, adjust, make, i (want|need|would like), i'd like, (can|could) i (have|get)
  without_to: home, upstairs, downstairs, outside, inside, indoors, outdoors
  none_of: no, without (any|), with no
  another: another, one more, a second, a different
  arrival: (when|once|after|as soon as) (you get there|you arrive|you're there|you are there|you finish|you've finished|done|finished), (when|once|after) (you're done|you are done|you finish|you're finished) (turning|moving|driving|rotating)
  success:
    - (if|when|once|after|as soon as) (you find|you've found|you have found|you have|you've got|you get) (it|one|them|any), if so, if there (is|are) (one|any|some)
    - (if|when|once|as soon as) you (see|spot|locate) (it|one|them)
  duration: over, over the course of
  me: me
  in_need: needs, wants, would like, is out of, has run out of, is asking for, could use, could do with
  go_for: (go|head|run|pop|nip) (over|) (to|into), (swing|stop|drop) by
  path: to, toward, towards, through, into, down, past, out of
  opposite_of: (the|) (opposite|reverse) (way|direction|) (of|to|from)
  to_value: to, directly
  after_value: direction, way, wise
  and_value: (and|) with, in, on, at, for
  of_object: of
  before_quantity: with, at least, on, to, for, at, of, a, an, about, around, approximately, roughly, exactly, like, (up|down) to, through
  after_difference: more, further, farther
  comparative: higher, lower, less, louder, quieter, warmer, hotter, colder, cooler, brighter, darker, dimmer, longer, shorter, wider
  after_quantity: angle, or so, ish, exactly, approximately
  angle:
    180 degree: (completely|right|) (around|round) (behind you|), directly behind you, about face, (a|) u turn, (to|) the (opposite|other) (way|direction)
    360 degree: (around|) in a circle, (a|one|in a) (full|complete) (circle|rotation|revolution|spin), all the way (around|round)
  reflexive: yourself
  view:
    - (of|) (what|whatever) (you see|you can see|you're seeing|you are seeing|you're looking at|you are looking at|you're facing|you are facing)
    - (of|) (where you are|your (current|) (view|surroundings|position|location)), and send it (to me|), from (here|there)
  difference: another, (an|) (extra|additional|further), by
  little_of: a (little|little bit of|bit of|drop of|splash of)
  delay: in, after, in about, within
  limit:
    - as (far|long|much|high|low|close) as (you can|you can go|it goes|it will go|possible), slowly, slow, slower, very slowly, faster, halfway, half way, partly, partially, briefly, for a (while|bit), (at|) (half|full|top|low|high) speed, forever, continuously, repeatedly
    - (zero|no) times, at most, no more than, (as|) (seen|viewed) from (below|underneath|beneath|behind|the other side)
    - part of the way, temporarily, momentarily, intermittently, periodically, hourly, daily
    - go easy (on it|), (every|) now and (then|again), from time to time, once in a while, bit by bit, little by little, in stages
  little:
    - (just|) a (bit|little|little bit|tad|touch|smidge|hair|tiny bit), slightly, a slight, somewhat, a (tiny|small|little) amount
    - (a few|several|a couple|a couple of) (more|) (feet|inches|yards|meters|metres|centimeters|centimetres|millimeters|degrees|percent)
  manner: quickly, fast, swiftly, rapidly, sharply, sharp, all the way, completely, fully
  care:
    - carefully, gently, firmly, softly, hard, harder, quietly, loudly, silently, lightly, tightly, loosely, evenly, thoroughly, delicately, cautiously, gingerly
    - gradually, steadily, smoothly, vigorously, generously, sparingly, forcefully, with (care|caution|force), nice and (easy|gentle|steady|tight|quiet)
    - as (fast|quickly) as (you can|possible)
  interval: every, once every
  opening_text: that (is|was|will|would|looks|sounds|one|way)
  before_text: that, saying, the following
  times: times, time
  multiple:
    1: once
    2: twice
    3: thrice
  estimate: maybe, perhaps, (let's|) say
  stop_between: stop (and|then|and then)
  finding: (when|once|after|as soon as) (you find|you've found|you have found) (it|one|them)
  little_more: a (bit|little|little bit|tad|touch|tiny bit) (more|further|farther)
