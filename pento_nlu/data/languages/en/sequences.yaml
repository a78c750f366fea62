# What negates, joins, mends, repeats or ends a clause.
words:
  dont:
    - don't, do not, n't, never, never ever, don't ever, don't you, don't you dare, let's not, not to, no longer
    - (you|we) (shouldn't|should not|mustn't|must not|can't|cannot|may not|won't), (you|we) (don't|do not) (need|have) to, you needn't
    - (there's|there is|) no (need|reason) to, (i|we) (don't|do not) (want|need) (you|) to, (be careful|careful|make sure|be sure|try|remember|take care) (not to|you don't|never to), (i'm not|i am not) asking you to, i (didn't|did not|never) (say|ask you|tell you) (to|), (you're|you are) not (to|allowed to|supposed to), (it's|it is) not necessary to, better not, (i'd|i would) rather (you|we) didn't
    - (i'd|i would) rather not, under no circumstances, on no account, avoid, refrain from, without, neither, nor
    - no way, not that (you|we) should, let (no one|nobody|no man|none), (i|we) (don't|do not) (want|like|need|wish|ask) that (you|we), (i|we) (no|not) want (that|) you
    - (it's|it is|) not (that|as if|as though|like) (i|we) (want|need) you to
  dont_want: (i|we) (don't|do not) (want|need|like), (it's|it is) not, it isn't
  bare_not: not
  not: not, non, in place of, instead of, rather than, than, without (touching|moving|disturbing), as opposed to, in lieu of, in preference to
  no_such: no, none of the
  and: and, plus, as well as, along with, together with, &, followed by
  or: or
  link:
    then:
      - then (we'll|you'll|we will|you will), then, now, after that, and next, next step, step (two|three|four), afterwards, afterward, thereafter, from there, after this, whereupon, finally, lastly, secondly, (once|when|after) (you're|that's|you are|that is|it's) (done|finished) (with that|), (once|when|after) (you've|you have) done (that|it|so), after (doing that|which|this), (following|with) that (done|), subsequently, later on then, to top it off
      - and after (you|we), (second|third|next|last) (job|task|thing)
    but: but, (that|) i (want|need|meant|mean) (it's|it is)
    reason: because, since, cause, cos, so that, so (we|i|it|you) (can|could|will|fits), so it (lines|matches|faces|points|looks|doesn't|won't), to see (if|whether|how|what), which (should|will|would), in order to, to make (room|space)
  if:
    if: (only|) if, provided (that|), as long as
    unless: unless
  if_seen: (only|) if (you (can|) (still|) (see|spot)|there's (still|)|there (is|are) (still|)|we (still|) have)
  if_held: if (you're|you are) (still|) holding, if you (still|) (have|hold), if you've (still|) got
  but_first:
    - but (first|before that|beforehand), before that, beforehand, but before this, before this, but (not before|only after) (you|you've|you have), but before it
    - but before you do (that|), but (begin|start) by
  repair:
    - no, nope, nah, sorry, i'm sorry, i mean, i meant, meant, i meant to say, oops, whoops, woops, or rather, rather, or better, or actually
    - or (more (accurately|precisely|exactly|specifically)|to be (precise|exact)), actually, correction, my (bad|mistake), excuse me, pardon, pardon me, (i|) beg your pardon, apologies, my apologies, (i|) tell a lie, better, or even better, that is to say, (that|it) should be, should be, i wanted to say, of course i mean, no no, make (that|it), (scratch|strike) that, (that's|that was|) wrong, wrong (one|piece|way)
    - on reflection, on second (thought|thoughts), what am i (saying|talking about), why did i say (that|), oh (it's|it is), no it's, i mean to say, let me try (that|) again, i should say, i should have said, i misspoke, let me (rephrase|correct that), change (that|it) to, change of plan, or should i say, hang on no, ugh, argh, darn it, whoa no, better yet, no not (that|that one|this one), (i|i've) changed my mind, not that, i said, or no, oh no
    - no that's (taken|wrong|occupied), not like that, nope i wanted, i wanted
    - (silly|stupid|clumsy) me
    - i (do|) (apologise|apologize), (dang|damn) it, forgive me, (silly|stupid) old me, the (correct|right) word is, or you know what, or instead (of that|), wrong (op|move|command)
    - more (exactly|precisely), i want to say, or better still, that's not (it|right|what i meant), not that one, i actually (wanted|meant)
  afterthought: rather, i mean, i meant, sorry, actually, i should say, my (bad|mistake), apologies, my apologies, oops, whoops, silly me
  stalling:
    - (what's|what is) (it|that) (called|again|), what do you call (it|that), how do (you|i) say, what's the word, whatchamacallit, let me (see|think), let's see
    - how (do|shall) i put it, what is it
  hesitation: ff, fff, sss, shh, shhh, thh, uh, um, uhm, er, erm, eh, ehm, ah, hmm, hm, mm, mmm, uhh, umm, err, hmmm
  cancel:
    - never mind, nevermind, forget (it|that|about it|about that), cancel, cancel (that|it|the command|everything), (leave|skip) (it|that), leave it (alone|be|as it is)
    - (just|only) (kidding|joking), kidding, ignore (that|me), disregard (that|)
    - i take (that|it) back, don't bother, as you were, belay that, (let me|let's|) start (over|again), (scratch|forget|cancel) all (that|of that)
    - (no|actually|oh|wait) scrap that
    - (scrap|strike|ditch|drop|bin|forget) (that|this|the) (idea|plan|thought)
    - (it's|it is) fine (as it is|where it is)
  better_not: (or|maybe|better|rather|actually|perhaps) not, not (yet|now|really|right now)
  stop:
    - (terminate|end|cancel|interrupt|suspend) (the|this|that|your|all) (movement|motion|operation), stop, abort, cease, halt, freeze, stop (it|that|now|moving|everything|right there), hold (it|still|everything), whoa
    - (please|) stopping, (stand|stay|keep) still, woah, estop, desist, go no further, hold (your|) position
    - (stop|halt|end|cease|terminate|abort|cancel) (the|this|all|your) (current|) (move|movement|motion|run|operation|action|machine|arm), stop what you're doing, all stop, emergency stop
    - (interrupt|stop|halt|abort) (the|) execution, stopp, come to a (full|complete|) (stop|halt)
  pause:
    - wait, hold on, hang on, hold up, (wait|hold on|hang on) (a|one) (second|sec|moment|minute), (one|just a|give me a|give me one) (second|sec|moment|minute), pause
    - hold your horses
  back_again: back again
  again:
    - again, another one, once (more|again), one more (time|turn|), another (time|turn|go|one of those|one of those turns), (in|) (the|) same (way|direction|manner), (in|) that (same|) direction, (another|one more) quarter (turn|), like (before|last time), (just|) like that one, as before, (a|one) second time, keep (going|turning), repeat (that|it|), (a bit|a little|some|) (further|more)
    - do (that|it|this|so) (again|) (to|with|for|on), repeat (that|it|) (with|for|on)
    - (the|) same (thing|again|move|deal|treatment|) (to|with|for|on|goes for|), likewise (for|with|), ditto (for|)
    - give it (another|one more) (one|go|), yet (once|one time|again), other time, second time, repeat (the|your|) (last|previous) (instruction|command|move|step|action), repeat the (move|manoeuvre|maneuver|action|step|operation), encore, (one|two) more of (those|that|the same), more one time
    - same again, (just|) the same (again|)
    - one more increment, same (operation|action|command|procedure|step) (on|for|with|to|)
    - (the|) same (drill|transformation|procedure|operation|action|routine) (to|with|for|on|), (the|) same applies (to|for), (replicate|do likewise) (that|) (with|for|on), similarly (for|), one (last|final) time
  sequel: then, and, and then
  cue: right, second, third, last, right then
  next_step: next, at the end
  next: next, next up, next is, second, third, last
  in_place_of: instead of, rather than, in place of
  first: first
  protest: enough, that's enough, quit (it|that|), cut (it|that) out, knock it off, call it off, (don't|do not) move, no further, hold, brake, back off, stand (down|by), standby, time out, kill it, shut (it|) down, wrong (one|piece|way|), noo, nooo
  is_free: is (still|) (free|empty|vacant|available|unoccupied)
  meant: i mean, i meant, sorry
  last_and: last and
  misquoted: (why|) did i (just|) say
  by_that: (and|) (by|when i say)
  cleft: (it's|it is) not, it isn't
  it_is: it's, it is, but
