# Verbs, questions and lessons, and the ways to word them.
words:
  speaker:
    - me, us, (for|to|over to|back to|in to|through to) (me|us), me in, (round|around|straight back|along) to (me|us)
    - (over|back|) to where (i am|i'm sitting|i'm standing|i sit), (here|) (in|into) my (hand|hands)
  teach: call
  teach_after: (is|are) (also|now) (called|known as|named), can (also|) be called, (is|are) called, also goes by, (is|are) (known|also referred to|referred to) as, (is|are) (sometimes|often) called
  teach_before: (we|i|people|they) (also|usually|sometimes|often) call, (we|i) call, (let's|we'll|i'll|we will|i will) (also|) call, from now on (we|i|) call, you can (also|) call
  word_for: (another|a different|our|my) (word|name|term) for
  is_word: is
  teach_here:
    - (call|name|label) (this|your current|the current) (place|spot|location|position|room|area), (call|name) where you are
    - (remember|save|mark|store) (this|your current|the current) (place|spot|location|position|room|area) as
    - this (place|spot|location|room) is (now|) (called|named), (remember|save|mark) here as
  verb:
    get:
      - take, get, grab, fetch, lift, grasp, grip, seize, snatch, snag, nab, collect, retrieve, hold, scoop
      - clutch, clasp, yank, hoist, gather, acquire, obtain, claim, nick, yoink, fish, hold on to, hold onto, clamp (onto|on to|), steal
      - (get|take|grab) (hold|ahold|a hold) of, reach for, go for, go with, go get, go grab, pluck
      - latch (onto|on to|on), equip, bag, cop, procure, rescue, (lay|get) (your|) hands on, (i'd|i would) be (honored|honoured|pleased|delighted|glad|happy) to have
      - (set|change|move|switch) the selection to, (engage|close) (the|your) (gripper|hand|claw) (on|around), get a grip on, (put|get) your hand on
      - lay hold of, take possession of, (get|take) a (good|firm|) (hold|grip) (of|on), fish out, dig out
    pick: pick, select, choose, single, opt for, settle on, zero in on, lock on to, lock onto
    bring: bring, carry, deliver, haul, lug, transport, ferry, convey
    give: give, hand, pass, gimme, (chuck|toss|throw|fling|sling|lob|bung) (me|us), giz, issue
    put:
      - put, place, move, set, drop, lay, position, shift, slide, drag, push, stick, pop, plop, plonk, park, slot, insert
      - advance, release, nestle, perch, transfer, relocate, deposit, send, scoot, nudge, shove, fit
      - plunk, bung, bump, translate, reposition, seat, settle, stash, stow, tuck, slip, slap, whack, shuffle, budge, station, situate, land, dock, assign, stand, lower, wedge, jam, cram, squeeze, stack, pin, displace, return
      - plant, deploy, berth, herd, route, shunt, hang, mount, rest, load, pose, steer, guide, install, lodge, slam, plug, drop off
      - post
      -  steer over, (change|set) the (position|location) of, run (over|across)
      - offset
    throw:
      - throw, cast, kick, knock, sweep, turf, fling, sling, hurl, boot, lob
      - pitch, hoy, biff, punt, flick, heave, weed, rip, rub, brush, blast, dismiss, strip
    dismiss: toss, chuck, dump, yeet
    remove:
      - remove, delete, erase, discard, eliminate, destroy, trash, bin, scrap, ditch, junk, nuke
      - purge, strike off, expunge, annihilate, exterminate, evict, cull, demolish, jettison, despawn, poof
      - (get|be) (rid|shot) of, get rid, (say|wave) (goodbye|bye|bye bye) to, do without, dispense with, away with, off with, out with, dispose of, do away with, lose, axe, banish, vaporize, obliterate
      - suppress, excise, exclude, write off, (get|be) (shut|shed) of, (get|be) rid off, eject, expel, abolish, wave off, rule out
      - strike out, cross (off|out)
    wipe: clear, wipe, scrub, kill, smash, unload, retire, withdraw, terminate, zap
    tap: mark, highlight, click, click on, activate, tap, tap on, swipe, pinch, pull, raise, secure, catch, try
    turn:
      - turn, rotate, spin, twist, crank, wheel, swivel, twirl, pivot, swing, revolve, tilt, roll, tip, whirl, whip, swirl, twizzle, reorient, yaw, wind
      - tweak, index, screw, torque, pirouette
    flip: flip, mirror, reflect, invert, mirror image
    swap: swap, exchange, switch, interchange, (swap|exchange|switch|trade) the (places|positions) of
    leave:
      - leave, keep, save, protect, preserve, (stay|steer|keep) clear of, (stay|keep|lay) off, hold (off|back) (on|with|), pass over, pass on, stay away from, hands off, keep away from, ignore, skip, spare, forget, forget about, never mind, let go of
      - hang on to, hang onto, pay no attention to, take no notice of
    do:
      - make, let, do, apply, perform, execute, have, touch, bother, bother with, worry about
      - initiate, commence, conduct, implement, effect, carry out, undertake, trigger, proceed with
  go: go
  late_verb:
    go:
      - goes, belongs, belong, (should|must|can|shall|will|to|had better|better|is to) (go|move|sit|end up|land), (can|shall|to|had better|better|is to) be, (could|may|might|wants to|is gonna|is going to) (go|move), ends up, is going, (needs|need|has|have|ought|is) to (go|be|move), (he|she) (goes|can go|should go|must go)
      - maps, must to go, should to go, can to go, is go, is headed, heads, lives, is destined for, is bound for, (gotta|has got to|have got to) go, (needs|has) to get
    remove: ((has|have|needs|need|has got) to|should|must|can) come (off|out), comes (off|out), (comes|goes|can go|has to go) off the board
    dismiss: (has|have|needs|need|has got|will have|is going to have|is gonna have) to go, (must|can|should|gotta) go
    want: (that|) (i|we) (want|need), is (the one|what|the piece) (i|we) (want|need|would like), is (the one|what) (i'd like|i'm after), is (next|my pick|my choice), (that's|that is|that'll be) (the one|what|the piece) (i|we) (want|need|would like|mean), (that's|that is) (the one|what) (i'd like|i'm after)
    leave: (can|will|must) wait, stays, stay, remains, remain, (can|should|must) (stay|remain), (has|have|needs|need) to (stay|remain), to (stay|remain), stays (put|where it is), stay put
  expected: (should|must|will) be
  wish:
    give: (may|might|could|can) i (trouble|ask|bother) you for
    want:
      - (gonna|going to) need, hook me up with, (i'd|i would) like to (begin|start) with, (i|we) (ask for|request), (i'm|i am) (gonna|going to) (want|have), one would like, (i|we) (wanna|want to|need to|gotta|must|should like to) (have|get), i should like, (i'm|i am|we are|we're) (needing|wanting|taking|choosing|picking), me (want|need), (what|all) (i|we) (want|need|would like) (now|next|) is, (what|all) i'd like (now|next|) is, (can|could|may) (i|we) (please|pretty please|just|now) (have|get), (the one|the piece) (i|we) (want|need) is
      - (i|we) (want|need|would like|would love|choose|pick|select|prefer|will take|will have|require), (i'd|we'd) (like|love|prefer|rather have)
      - (i'll|we'll|i'd) (take|have|go with|go for|need|pick|choose), (i'm|i am|we're) (after|looking for|going with|going for|gonna need|going to need), (i|we) (could|can) (use|do with), i fancy, my (pick|choice) is, (i'd|i would) like to (have|get), (can|could|may|might) (i|we) (have|get), (let me|lemme|let's) have, (i'll|we'll|let's) be having
      - (i'd|i would) (so|sure|dearly|really|quite|rather|very much|just|also|now|still) (like|love), (i'd|i would|i) (so|sure|dearly|really|quite|rather|very much|just|also|now|still) (want|need|fancy), me have, (i'll|we'll) (just|now|also) (take|have)
      - (i'll|we'll|let's) (start|begin) with
      - (i|we) (wanted|meant to have), may we have, (i|we) (wish|would wish) (for|to have), i like (to|) have
      - shall we have, (may|might|could|can) i ask for, i might have
      - i'll trouble you for, i am want, any chance of
      - (i|we) (could|can) (really|sure|just) (use|do with)
      - let's (start|begin) off with, (i'll|we'll) (start|begin) off with
      - (i'd|i would) be (ever so|very|so|) glad of, i (wouldn't|would not) say no to, (let me|lemme) get
  past:
    bring: brought
    get: took, got
    give: gave
    throw: threw
    pick: chose
    remove: got rid of
  first_wish: need, want
  causative: have, get, (could|can|might|may), (let's|let us|let me|can we|could we|can i|could i) (have|get|see), (let's|let us|) try, (see to it|ensure|make sure) (that|), arrange for, (i'd|i would) be (grateful|obliged|glad) if, (i'd|i would) like to (have|see), i want to (have|see)
  serial: go, come, go and, come and, (i|we) (want|need|would like) you
  the_place: is where
  before_verb:
    - i (would like|want|need), you, do, (now|then|next|first|and|so|finally) we
    - you (will|are), (please|) (can|must) to
  before: before (you|we|), prior to, ere (you|we), before to, before of
  after: (after|once|as soon as) (you|we|you've|you have), (after|) having, having first
  bare_after: after, once
  they:
    - they (need to be|have to be|should be|must be|can be|need)
  before_participle:
    - (i'd|i would) (be (grateful|glad|happy|obliged)|appreciate it|like it|love it|prefer it) if you, (it'd|it would) (be (great|nice|good|helpful|lovely)|help) if you
    - i (wouldn't|would not) mind if you, (it'd|it would) be (a|an) (great|big|huge|enormous|) help if you, would you mind if we
    - (it'd|it would) (make (my day|me happy)|mean a lot (to me|)|be (best|better|wonderful|brilliant|fantastic|awesome|amazing|kind|perfect|useful)) if (you|we), (i'd|i would) be (ever so|very|so|most|really|much) (grateful|glad|happy|obliged|pleased) if you, how about if (you|we)
    - (i'd|i would) (very much|really|greatly|much) (appreciate|like) it if you
    - (i'd|i would) (rather|prefer) you, (it's|it is|isn't it) (high|about|) time you, (i'd|i would) (really|just|so) (love|like) it if you
    - (i'd|i would) be (ever so|very|so|most|really|) thankful if you, would it be (all right|alright|okay|ok) if you, (you'd|you would) be doing me a (big|huge|great|) (favor|favour) if you
  instead_of: instead of, rather than, avoid, without, no, refrain from, (don't|do not) (bother|go), no (point|use|sense) (in|), forget (about|)
  verb_noun:
    put: (placement|relocation|transfer|repositioning|displacement|translation) (of|)
    get: selection of, (acquisition|pickup|retrieval|selection) (of|)
    turn: rotation (of|on|), (rotate|turn|spin|twist) (of|on)
    flip: (reflection|mirroring) (of|on|), (flip|mirror|mirror image) (of|on), inversion (of|on|)
    remove: (removal|deletion) (of|), (disposal|elimination|erasure|discarding) (of|)
  deed: (a|an|another|one|one more) (nice|good|) (little|quick|small|gentle|single|wee|swift|), (run|do) (a|an|the)
  needs: needs, need, wants, (could|can) (use|do with), requires, gets, want
  before_gerund:
    - (i|i'd|i would|we) (suggest|recommend|propose|advise|vote for), (how|what) (would|do) you (feel about|say to|think about), your (next|first|) (job|task|step) is, (the|our) (next|first) (job|task|step) is, (proceed|go on|carry on) (with|by), any chance of (you|)
    - (i (wonder|was wondering) (if|whether)|i don't suppose|i hope) (you'd|you would|you wouldn't|you don't) mind, (i'd|i would) appreciate (you|your), (would|could) you consider
    - please to be, (would|could|will) you be, (do you|) (fancy|feel like)
    - (would|do) you mind, mind, (how|what) about, try, (we|you|let's|) (start|begin|finish|end|continue) (by|with|off by), take care of, see to, start, keep, keep on, by
    - (i|we) (would like|want|wish|need) to, you are
    - (can|could|would) you see your way to
    - (can|could) you, (i'll|we'll|i will|let's) (open|start|begin|finish) by
  the_one_to:
    - is (the one|the piece|what|the next one) (to|i want you to|i'd like you to|you should|we should|we need to|you need to)
  passive:
    - (needs|need|has|have|ought|is|are|has got|must) to be, (should|must|can|shall|may|could|will) (be|get), (is|are) getting, be, to be, gets, needs, (needs|need|has|have) to get
    - (i|we) (want|need), (i'd|we'd) (like|love), i would like
  particle:
    up: up, (in|into) (your|the|) (hand|gripper)
    down: down
    over: over, across, through
    around: around, round
    back: back
    out: out, outta (here|there), out of (here|there)
    away:
      - away, off, gone, disappear, vanish, go away, go poof, for good, overboard, out of (the way|sight|my sight|the picture|existence)
  strong_particle:
    away:
      - off the face of the earth, (off|off of|out of) (the|my|this|our) (board|grid|screen|field|game board|game), out of play, (in|into|to) the bin, get lost, (in|into|to) (the|) (trash|garbage|rubbish|dustbin|wastebasket) (can|bin|)
      - (away|down|out|loose|) from (the|) (game|play), (away|down|out|loose) from (the|) board, (in|into|to) the (skip|scrap bin|scrap heap|scrapheap|recycling), (go|) bye bye
      - (clean|right) off the board, (off|from) (the|) display
  weak_particle:
    in: in
  with: with, for
  with_it: with it, with it in your (hand|gripper)
  leave_it: (and|then|and then|next|finally) leave (it|them)
  keep_it:
    on: (and|then|and then) keep (it|them) on
  leave_it_at: leave it
  leave_there: (and|then|and then) (leave|drop) (it|them) there
  so_it_is: so (that|) (it's|it is|it sits|it lies|it ends up), until it's
  question:
    check:
      - (verify|confirm|check|state|say|report|indicate|determine) (that|if|whether) (there's|there is|there are|we have), is (one|any) of (them|these|those|the pieces), are any of (them|these|those), is there (by any chance|perhaps|maybe), (would|does|do|might) there happen to be, have we, (can|could|do) you (see|spot|find), (do|have) (we|you|i) (still|actually|even|) (have|got), (do|can) you still see, do (you|we) happen to (have|see), (can|could) you (check|confirm|tell me) (if|whether|that) (there's|there is|there are|we have|you see|you can see), (do you know|i wonder|let me know|i'd like to know) (if|whether) (there's|there is|there are|we have), (would|might) there be, does the board (have|contain), see, (is|are) there, (you|have you) got, (is|are) there still, anyone see, (check|tell me|see) (if|whether) (there's|there is|there are)
      - (y'all|ya|we) got, is there (also|even|maybe)
      - verify (whether|if|that), confirm (whether|if), check (whether|if)
      - is having, have you, has (the|this) (board|grid), is (there|) exist, (check|see|verify) (if|whether) (the board|we) (has|have)
      - (ask|know|wonder|wondering|ask you) (if|whether) (there's|there is|there are), whether (there's|there is|there are), i don't suppose (there's|there is|there are)
      - there has, (do|can) you detect, does there exist, (exists|exist)
    count: (can|do|did) you count, how many of, (remind me|show me|report|list|query|state) (how many|the number of|number of), count, count up, (what's|what is|tell me|give me|) (the|a|) (total|) (number|count|tally) (of|on|for), how many
    locate: where (is|are|can i find|would i find), where's, (find|locate|look for), whereabouts is, (show|tell) me where, do you know where
    describe: what (color|colour|shape) (is|are), what's, what (is|are), describe, what do you see, what can you see
  search:
    - search, check, scan, try, look (in|around|through), scout, inspect, (have|take) a (look|peek|rummage) (in|around|round)
    - scope out, (have|take) a (nose|gander|hunt|poke|snoop) (in|around|round), look round, rummage (in|around|through), go (and|) (search|check|scan|look in)
  search_for: for
  any_left: any
  remaining:
    - left, left over, remaining, ya got, you got, you have, we got, in stock, about, around, have, is present
    - there are, there is, it have, (did|do) we have, are there, is there, remain, remains
  question_about:
    count:
      - (tell me|do you know|count|) how many, how much, how many of them, how many different, total
      - (state|give|report) the (quantity|number|count) of, how many there are of
    describe: which, what
    check: got any, got (a|an)
  question_is:
    check: is, are
  container: does, do
  exists: exist, exists
  contains: have, contain, hold, have in it, have on it
  is_to: should, must
  be: be, get
  not_passive: not (be|to be|get|being)
  question_with_aspect:
    count: how many, how much
  prefers: (i|we|i'd|we'd|i would) prefer
  emptying: (clear|empty|clear out|clear off|empty out) (the|)
  holding: hold, hold (on to|onto)
  for_me: for (me|us)
  asks_free: is
  counts_cells: how many (cells|squares|spaces|spots|slots) (are|)
  free: (still|) (free|empty|vacant|unoccupied)
  and_hold_it: (and|and just|just) (hold|hold on to|hold onto|hang on to|keep hold of) it (for me|steady|)
  keeping: but hang (on to|onto)
