# What says how a request is meant, and the talk around it.
words:
  mark:
    back: back, undo (that|it|), back (to where it was|the way it was)
    reverse: (in|) the (other|opposite) (way|direction) (around|round|), other way (around|round|), in reverse, (the|) (inverse|opposite|reverse) (rotation|turn), opposite direction
    also: too, also, as well, instead
    yes: yes, yeah, yep, yup, sure, correct, exactly, okay, ok, alright, all right, (that's|that is) (right|correct|it|the one), uh huh, mhm, go ahead, go on, please do, of course, affirmative, absolutely
    speaker: let me, lemme
    statement:
      - (i'm|we're|i am|we are) (done|finished|through) with, (i've|we've) had enough of, (i'm|i am) (looking at|talking about|thinking of|sick of|tired of|fed up with)
      - (my|the|our) next (piece|one) is, (let's|) (start|begin|kick things|kick) (off|) with, i (really|quite|rather|just|still|) (like|love|hate|dislike), you (see|know), as for, speaking of, regarding, has, has got
      - there's, there (is|are), here's, look at, i (see|can see), (i|we) (left|forgot), (someone|somebody) (left|forgot), (someone's|somebody's) left
    unsure: maybe, perhaps, probably, possibly, (you|we) (could|might)
  subject:
    - i, we, you, he, she, they, someone, somebody, everyone, everybody
    - i'm, i've, i'd, i'll, we're, we've, we'd, we'll, you're, you've, you'd, you'll, he's, she's, they're, he'd, she'd, he'll, she'll, they'll
  condition:
    - maybe, perhaps
    - if, unless, whether, when, whenever, while, until, till, til, before, after, once, suppose, supposing, imagine, assuming, pretend, hypothetically
    - in case, as soon as, provided, providing, as long as, should (it|the|you|i|we|he|she|they), otherwise, on condition, depending, every time, each time, as a last resort, failing that
    - the (moment|minute|instant), wherever, so long as, by the time, during, as (he|she|they)
  time:
    - in a (second|sec|moment|minute|while|bit), tomorrow, later, tonight, someday, eventually, soon, shortly, some other time, not (yet|now|today)
    - next (time|round|week|month|year), this (evening|afternoon|weekend), in the (morning|afternoon|evening), (on|at) my (signal|mark|command|count|word|go), o'clock
    - (on|next|by) (monday|tuesday|wednesday|thursday|friday|saturday|sunday), at (noon|midnight|lunch), wait for
    - next (game|session|match|lesson|shift), for later
  report:
    - said, says, saying, say, told, tells, telling, asked, asks, heard, yelled, shouted, wrote, quote, for (example|instance), example, command, commands, word, words, sentence, phrase, note to self
    - barked, screamed, whispered, hollered, bellowed, insisted, demanded, sings, singing, sang, chants, chanting, chanted, screaming, yelling, shouting
  aside:
    - you (there|) (with|in|at|by) the, you (guys|lot|two|all|folks|kids), (one|any|all|each|both|none) of you
    - (could|can|would|will) (someone|somebody|anyone|anybody)
    - not (the|you) robot
    - (the|that|some) other robot, another robot
    - thinking (out loud|aloud), not (for|to|) (the|you) (robot|machine)
    - (ignore|don't mind) me, (i'm|i am|just) (only|just|) (rehearsing|practicing|practising), for the other (team|group|table|robot|player)
    - alexa, siri, (okay|ok|hey) google, whoever
  talk:
    - his, her, their, who, why, how, wonder, wondering, myself, yourself
    - was, were, had, been, did, does, would, could, might, may, will, shall, should, am
    - tell, ask, thought, wanted, tried, means, mean, took, got, gave, threw, went, made
    - ever, yesterday, earlier, ago, usually, always, sometimes, often, accidentally, last (time|round|week)
  denial: didn't, doesn't, wasn't, weren't, hasn't, haven't, isn't, aren't, ain't, wouldn't, couldn't, shouldn't, won't, can't, cannot, mustn't, hardly, almost, nearly, nobody, no one
  governor:
    - is, was, be, means, to, not, never, ever, don't, can't, cannot, won't, didn't, would, could, might, may, must, will, shall, should, can, wouldn't, couldn't, shouldn't, mustn't, gonna, wanna, gotta
    - i, we, you, he, she, they, who, i'd, we'd, you'd, he'd, she'd, they'd, i'll, we'll, you'll, he'll, she'll, they'll, anyone, anybody, any one, someone, somebody, nobody, no one, everyone, people, like, than, rather, or, nor
    - already, of
  modal_verb: can, could, would, will, should, shall, might, may, must, did, does, won't, can't, don't
  agent: we, you, we'll, you'll, we're, you're
  present: now, today, this (round|time), at the moment, for the moment
  prompt: immediately, straight away, right away, at once
  consequence: so, but, therefore, anyway, anyhow, hence, however, regardless, instead, for now, right now, today, meanwhile, in the meantime
  reason: because, since, cause, cos, coz, as, which (should|will|would), to (make|see|test|free|save|give|keep|get|finish|check|match|clear|show|help|line|complete|fill|open|tidy|fix|start), seeing as, so that, in order to, otherwise, or else
  opening:
    - it, it's, it'll, it'd, that, that's, that'll, that'd, this, these, those, there, there's, here's, the, my, our, your, his, her, their, what, what's, who, how
    - thanks, thank, cheers, ta, sorry, good, nice, let's, and, then, just, please, would, will, won't, could, can, is, isn't, no, nothing, oh, okay, ok, before, yes, yeah, go
  retraction:
    - joking, kidding, do nothing, forget, changed my mind, second thought, second thoughts, scratch, hold off, leave, no (don't|wait), instead, rather, not (really|that|this|it), no idea, or maybe, maybe not
    - out of your mind, are you (mad|crazy|kidding|joking|serious)
    - scrap that, strike that, sike, psych, are you having a laugh, you (must be|are) joking, not a chance, over my dead body, in your dreams, i think not
  exception: but not, only, except
  assent:
    - yes, yeah, yep, yup, sure, of course, absolutely, correct, exactly, certainly, definitely, (that's|that is) (right|correct|it), go ahead, please do, affirmative, aye
    - go for it
  dissent: no, nope, nah, negative
  copula: is, are, it's, that's, looks, look, seems, seem
  verdict:
    - (is|are|would be|works|looks) (better|best|good|great|fine|nice|perfect|lovely), is what i (meant|want|wanted|mean|need)
    - (is|are) (in the way|in my way|wrong|useless), (is|are|) (not|no longer) (needed|required|wanted), (doesn't|does not) (fit|belong)
  please: please, pretty please, pls, plz
  opener:
    - (can|could|would|will|won't|can't|couldn't|wouldn't) you, wouldn't you like to, good (morning|afternoon|evening|day) to you, champ, (can|could|shall) we, (i|we) (want|need|wish|would like) (you|) to, (i'd|we'd) (like|love) (you|) to, i wanna
    - (i|we) (want|need|would like|ask|wish|demand|insist|require|request) that you, (i'd|i would) appreciate, requesting, i request (that you|), please to, is (it|) possible (that|) you, (how|what) about (you|we), (i'd|i would) say (we|you), let's say
    - (may|might|can|could) i suggest (that|) (you|we), i (kindly|) ask you (kindly|) to, do us a (favor|favour) (and|), (just|) gonna need you to, (can|could|would) you (say|tell me)
    - i (vote|suggest|propose|say|think|reckon) (that|) (we|you), (can|could) you (please|) to, i (hereby|kindly|formally|) (request|order|command|instruct) (you to|)
    - you (couldn't|wouldn't) (just|possibly), i don't suppose you (could|would|can), (it|that) (wouldn't|won't|can't) hurt to, your (mission|goal|assignment) is to, (perhaps|maybe) (you'd|you would) be (good|kind) enough to, you'll (want|like) to
    - let's, let us, you (can|may|should|must|need to|have to|ought to|gotta), we (should|must|need to|have to|can|want to), you'll (need|have) to
    - go ahead and, go on and, go and, try (to|and), (be|make) sure (to|you), remember to, feel free to, (it's|it is|) time to, do me a (favor|favour) (and|)
    - (be|would you be) (so kind|kind enough|able) (as|) to, be (a dear|so kind) and, (do you think|i wonder if|i was wondering if|maybe|perhaps) you (could|can), be (good|kind|nice) enough to
    - (it'd|it would) be (great|nice|good|helpful) if you (could|would), (i'd|i would) appreciate it if you (could|would), if you (could|would), any chance you (could|can)
    - is it possible (for you|) to, would it be (possible|okay|alright) to, what do you say we, are you able to, help me, the next (step|thing) is to, your (job|task) is to
    - kay, aw, hey, hi, hello, so, well, oh, ooh, aha, first, firstly, first of all, first off, for (starters|now|a start), to (start|begin) (with|), next up, listen, anyway
    - good, great, nice, perfect, cool, fine, excellent, awesome, brilliant, lovely, wonderful, super, (good|nice|great) (job|work), well done, wow, got it, i see, there (we|you) go
    - (that's|that is|that looks|looks|this is|that was) (good|great|nice|perfect|fine|better|cool), i think, i guess, i suppose, (i'd like|i want|i need) to know, i reckon, i'd say, i believe, let's see, let me (see|think), for a (second|sec|moment|minute)
    - (what|how) about, what (if|say) (you|we), right so, righto, okey dokey, oh well, now then, all righty, alrighty, here we go, come on, you know what, tell you what, guess what
    - (i was|i'm|i am|we were) (hoping|wondering if|thinking) (that|) you (could|can|would|might), (i was|i'm) hoping you'd, i (hope|suggest|propose) (that|) (you|we) (can|could|), i'm asking you to
    - (could|can|may|might) i (ask|get|trouble) you to, i (have|need) to ask you to, (i'm|we're) (going to|gonna) need you to, i'll (need|ask) you to, i'd be (grateful|glad|happy) if you (could|would), if you'd
    - (you'd|you had|we'd) better, (all|what) (you|we) (need|have) to do is, (what|all) (i|we) (want|need) (you to do|) is (for you|) (to|), (the|your|my|our) (next|first|last) (step|move|task|job) is (to|), (the|) (first|next|last) thing (is|to do is)
    - (would|could|will) you be (so good|good enough|willing) (as|) to, (would|do) you (like|care|want) to, wanna, (you|) (think|reckon) you (can|could), see if you can, (you|) gotta, (you|we) (might|may) as well, be (a pal|a love|a sport|a good robot|an angel) and
    - for (the|my|our|your) (next|first|last) (step|move|one|trick), (one|another) (more|last|) thing, (last|first) (but not least|things first|of all), in (that|any) case, moving on, to finish (up|off|), in addition, on top of that, meanwhile
    - love, dear, darling, pal, man, dude, sir, bro, friend, bud, yo, hey there, good (morning|afternoon|evening), ta, thanks (so much|a bunch|a million|very much), much (obliged|appreciated), many thanks
    - (that's|that'd be|that would be|it'd be) (better|best|good|great|fine|nice|perfect|lovely), that's what i (meant|want|wanted|mean|need), that'll do, that's (all|enough), and (we're|you're) done, beautiful, sweet, neat, fantastic, amazing, terrific, very (good|nice)
    - (the|your) (best|next|right|obvious|smart|sensible|easiest|simplest) (thing|move|bet|option|step|choice) (to do|) (is|would be) to, (it'd|it would|it might) be (best|better|wise|sensible|helpful|nice|good|great|a good idea) to, (it's|it is) (best|a good idea) to
    - (my|our) (suggestion|advice|proposal|request|recommendation|wish|instruction|order|vote|idea|plan) (is|would be) (to|that you|that we|for you to), the (plan|idea|goal|task|instruction|order) (is|now is) to
    - (i|i'd|i would|we) (recommend|advise|suggest|propose|urge|prefer) (that|) (you|we), (i|i'd|i would|we) (advise|urge|beg|implore|beseech|invite|encourage|ask|direct|authorize|bid|entreat) (you|thee) to, (i'm|i am) (telling|begging|ordering|instructing|asking) you to
    - (you are|you're) (hereby|now|kindly|) (instructed|requested|ordered|asked|directed|required|invited|cleared|free|welcome|authorized|authorised|to) to, (you are|you're) (now|) to, you have (my|) (permission|clearance) to, you (shall|will now|will please), thou shalt, (you|we) (might|may|will) (want|like|wish) to
    - (i'd|i would|we'd) (like|love) for you to, (i|we) (want|need) for you to, proceed (to|and), (hurry up|get on with it|get a move on|be quick|be good|be nice|help me out|humor me|humour me|do the needful|do your thing) and, (quit|stop) (stalling|dawdling|messing around|messing about|fooling around|wasting time) and
    - (would|is) it (be|) too much (trouble|to ask) (for you|you|) to, is there (any|a) (way|chance|possibility) (that|) you (could|can|might), (do|would) you (suppose|reckon|happen to think) you (could|can|might), (might|may) you, would you (happen to|ever|) be able to, (will|would) you be able to, (can|could) you (manage|try) to
    - i (wonder|was wondering|wondered) (if|whether) (you|we) (could|would|might|can), i (wonder|was wondering) (if|whether) you'd, (i'm|i am|i was) (wondering|curious) whether you (could|can|would), i (trust|assume) you (can|could), (i|we) (really|just|only|now|still) (want|need) you to, (i'd|i would) (really|just|very much) (like|love) you to
    - (at|) your (earliest|) convenience, (for|) (heaven's|goodness|god's|pete's|pity's|christ's) sake, for crying out loud, (sorry|i hate) to (bother|trouble|disturb|interrupt) (you|) (but|), (when|if) you (get|have|have got) a (chance|sec|second|moment|minute|mo), pray, prithee, meh, (mister|mr|dear|good|little) (robot|machine), young man, for the last time
    - (now|next|first) (we're|you're|we are|you are) (going to|gonna), (now|next|first) (we'll|you'll|we will|you will), (we|you) (must|should|can) to, i am wanting that you, what (i'm|i am) (going to|gonna) (have you|ask you to) do is, what (we're|you're) (going to|gonna) do (now|next|) is
    - (i'd|i would) (very much|really|greatly|much) (appreciate|like) it if you (could|would), hurry, hurry up, chop chop, which is why, that's why, that is why, how (do|) you say
    - i ask you, (don't|do not) just (sit|stand) there, go go (go|), it's your turn, your turn
    - all (that's|that is) left (to do|) is (to|), (first|next) (action item|order of business) is to, drumroll, splendid, marvellous, marvelous, superb, och, reckon
    - howdy, g'day, hiya, ahoy, oi, aight, y'all, be so (good|kind) as to, (may|might|could|can) i (ask|request) (that|), it is (requested|required|desired) that
    - haha, ha ha, hehe, lol, yay, whee, my turn, where it belongs, (that's|that is) where it (belongs|goes|fits), (and|) let's see (how|what|if) (that|it) (looks|goes|does|fits|works), let's see what happens
    - (action|command|operation|instruction|execute|request) (colon|), how many times (do i have to|must i) (tell you|say it|ask)
    - step (one|two|three), (lying|sitting|) around (here|anywhere|somewhere), tell me, (have|has) been (placed|put), (have|did) (we|you|i) (placed|put|place)
    - (are|is) (there|) left, there are, are we (looking at|talking about|dealing with), (would|does) that (be|make)
    - what are you waiting for, (two|three|four) (things|steps|jobs|tasks), if you would be so (good|kind)
    - thanks, thank you, thanks a lot, thank you (very|so) much, cheers, huh
    - (it's|it is|that's|they're) (in the way|in my way|wrong|useless|not needed|no longer needed), (it|that) (doesn't|does not) (fit|belong)
    - confirm, over and out, roger, (let's|here we) go
    - (i|we|) (don't|do not) (need|want|like) (it|that|them|that one|this one) (anymore|any more|), (it's|it is|that's) (no|of no) (use|good) (to (me|us|anyone)|), whatever (it is|it's called|that is|you call it), or (whatever|something), alone, be, where it is, as it is
    - (can|could|would|will) (ya|ye), no delay, (i am|i'm) wanting you to, as it is not (required|needed)
    - (could|may|might|can) i (possibly|perhaps|just) (ask|trouble|get) you to, i'm afraid, right ho, (stop|quit) (chatting|talking|staring|dithering|waiting) and, (the|) sequence is
    - (would|will) it be (a|an) (awful|terrible|great|huge|) (nuisance|bother|trouble|imposition) to, (there's|there is) nothing for it but to, task (one|two|three), poof, abracadabra, smashing, (that's|that is) the ticket, how hard can it be, like i said (before|), as i said (before|)
    - at first, chop, long story short, (would|will) it be (a|an) (frightful|dreadful|tremendous) (nuisance|bother) to
    - (can|could|would) you see your way to, would it (kill|hurt) you to, i beg you, (perhaps|maybe) we (could|can|might), i think we might, might we, (it's|it is) best (we|you), it is (needed|necessary|required) to, i (will|would) like to, off you go and, (first|second|third|next) operation, procedure, how is the word, nothing's stopping you
    - (so|) what we'll do is, (could|may|might|can) i (possibly|) prevail (upon|on) you to, i (must|have to) ask you to, i wonder if i might (trouble|ask) you to, may we
    - (i'll|i will|let me) (say|repeat) (it|that|this) (again|once more|one more time), read my lips, take a deep breath and, (could|can|would|will) y'all, we ought to, excuse me
    - (i was|i'm|i am) (talking|speaking) about, (i was|i'm|i am|i) (referring|refer) to, i (had|have) in mind, (good|nice) (point|question|spot), well spotted, i (should|would) (rather|quite|very much|) like you to, i'd (rather|quite) like you to, (it|) is (it|) possible to, (you|we) (might|could) (perhaps|possibly), (perhaps|maybe) (you would|you'd) be so (good|kind) as to, (now's|now is) the (moment|time) to, how bout you
    - (my|our|your) (move|choice|decision) is to, (i'll|i will) have you, (i am|i'm) (grateful|happy|glad) if you, say (would|could|can|will) you, while you're about it, before i change my mind, mind you
    - let's have you, (i'd|i would) be (awfully|terribly|really|most|so|very) (grateful|obliged) if you, off you go
    - (make|be) sure that you, (it's|it is) (important|essential|necessary|vital) that you
    - i was (just|only) wondering (if|whether) you (could|would|might), (two|three|four) (things|steps|jobs|tasks) for you, first (job|task), the (plan|thing|idea) is, here's (what we'll do|the plan), the (time|moment) has come to, i can't wait for you to
    - (it's|it is) finally time to, in order to make (some|) (room|space), done, eww, ew, yuck
  doubting:
    - (would|will|did|do) you (really|ever|seriously|actually|honestly|dare), do (i|we) (really|) (need|want), yeah right, as if, (seems|seem|appears|appear) to be
    - do (i|we) (seem|look|sound) (like|as if|as though), what if (i|we)
  weak_opener: this way, that way, look, around, actually, right, then, now, next, still, left, here, there, as well
  filler:
    - just, kindly, simply, quick, real quick, really, very, far, extreme, only, exact, basically, like, kind of, sort of, kinda
    - robot, computer, buddy, mate, my friend, entirely, altogether, definitely, even, currently, still, already, so far, by now, at this point, though, however, anyhow, literally, honestly, obviously, apparently, promptly, neatly, nicely, properly, permanently, totally, straight
    - (along|) with you, namely, specifically, presently, forthwith, pronto, itself, themselves, overall, you see, oh, so to speak, asap, at the moment
    - for (granny|grandma|grandpa|mummy|mommy|mum|mom|daddy|dad|teacher), for my (grandson|granddaughter|son|daughter|wife|husband|friend|kid|mum|mom|dad), for (fun|a change|luck|good measure|a laugh|the win)
    - available, present, for (him|her|them), hon, honey bun, boy, lad, pet, chief, boss, partner, hereby, awfully, terribly, ever so, possibly, on (here|there), in (here|there)
    - here, there, over (here|there), anywhere, somewhere, at all, in total, total, all told, in all, anymore, any more, yet, this time, immediately
    - someplace, in stock, sure
    - ourselves
    - direct
    - sweetie, sweetheart, honey, dearie, old (boy|chap|bean|sport|thing), my (dear|love|lad|boy|man), buddy boy, big guy, little (guy|buddy), all together, (the|) target (piece|object) is, ideally, preferably
    - tippy, mode
    - presumably, conceivably, in mind
    - out there, subsequently, folks, son, fella, young fella, ladies and gentlemen
  idiom:
    - nothing (but|except|other than), of (all|them all|the lot|the bunch), (of|in) its (row|column), such a thing as, (could|can|would) you (maybe|perhaps|possibly)
    - (thanks|thank you|hello|hi|sorry|come|you) again, give (it|that|this) a (try|go|shot|rest), take (a look|it easy|your time|care|a break|a seat|five)
    - right (now|away), straight away, at once, you know, whatever you do, why don't (you|we), why not, if i may, if i'm not mistaken, from my (point of view|perspective|side), i dunno, i should think, without (further ado|delay|hesitation|fail), don't think twice, where (were we|was i), make it so, don't (forget|hesitate|fail|be afraid|be shy|be scared) to, if you please, if you can manage (it|), there's a (dear|love|pet), there's a good (robot|boy|girl|chap|lad|fellow), right you are, (no need to|don't) (ask|worry|panic|hesitate), don't be (shy|afraid|scared), if you (haven't|have not) already, and nothing else, before i forget, before (you do|) anything else, before you (do|take|touch) anything, if (it's|it is|that's) (no|not a) (bother|problem), (would|will) (ya|you mind), no (problem|worries|rush)
    - if you (can|will|please|like|don't mind|wouldn't mind), if (possible|that's okay), when (you're ready|you can|you get a chance), whenever you're ready, while you're at it
    - if (it's|it is|that's|that is) (not too much (trouble|to ask)|okay|ok|alright|all right|no trouble|possible) (with you|), if (you'd|you would) be so kind, if you have a (second|moment|minute|sec), when you have a (second|moment|minute|sec), whenever you (can|like), as soon as (you can|possible), you know what
    - if it's all the same (to you|), if that's (alright|all right) (with you|), (no need to|don't) wait, don't ask why, sorry to be a (bother|pain|nuisance)
    - any one will do, from (anywhere|wherever|somewhere), for (dinner|lunch|breakfast|supper)
    - (i|we) (want|need) that you, if it's not too much (bother|of a bother), if at all possible, when you've (got|) a (moment|minute|second|sec), while i think of it, with (the|your) (gripper|end effector|arm|hand|claw), for the same reason, after all, with apologies, as i (see it|look at it|look at the (board|screen))
    - get (it|this|that) right, (that|it) can't wait
    - (you|) (mustn't|must not|do not|don't) (forget|neglect) to, if it isn't too much (trouble|to ask), if i might, if that's (quite|) (alright|all right|okay|ok), by any chance, all told, for a change, i dare say
    - if it isn't too much (bother|of a bother), yes or no
    - (right|) this (very|) (second|instant|minute), on the double, in that order, (if|when) (you're|you are) ready, if (you've|you have) (got|) a (second|sec|moment|minute), if you can reach (it|), while (you've got|you have|you're holding) it, whether it fits or not, call you back, not gonna lie, to (put it bluntly|be honest), and no other, and leave (the rest|everything else) (alone|be|as is|as it is|), (as|) (seen|viewed) from above, in a second step
    - (good|nice) catch
    - wherever (it is|one is|they are|it may be), (and|) keep (it|them) in your (hand|gripper), of all (places|things)
    - (i|we) (request|ask|wish|demand|insist|require) that you, do not (hesitate|fail|be afraid|be shy) to, would you not be so (good|kind) as to, in reading order, without (touching|moving|disturbing) anything
    - if that's not asking too much, no offence, no offense, not counting (the|) empty (cells|squares|spaces), would you not just
    - by the way, (be sure|make sure|try) not to forget to, if (nobody|no one) minds
    - as seen from here, from where (i'm|i am) (standing|sitting), from where i (stand|sit), believe it or not, all by yourself, be a (star|dear|love|pal|darling) and
    - (knocking|kicking) (about|around), if you have (the|) time, real fast, with your robot (hand|arm), go for it
  unheard: <unk>
  meanwhile: while, before, until
  therefore: so, therefore, hence
  forewarning:
    - (don't|do not) do anything (until|till|unless|before), do nothing (until|till|unless), (next|following) (sentence|command|instruction) is, read (out|aloud)
    - (the following|this next|the next) (one|bit|thing|part|move|order|) (is for|only|isn't|is not|doesn't), (do|ignore) (the following|this next), what i say next, until i say, not to do, don't do (it|this|that) yet, ignore this, don't mind me, (i'm|i am) (just|only|) talking to (my|myself), (i'm|i am) (just|only) (reading|thinking|brainstorming|rehearsing)
  tentative: you (couldn't|wouldn't)
  question_tag: (could|would) you
  there_should_be: there (should|must|might|ought to) be
  insisting: but i say, which is why i say, (i|let me) repeat, i say again, and (you robot|robot you), (okay|ok) robot
  taking_up: so (please|just|let's|) do (it|that|so|just that), so please do
  inverting: (did|does|has|had|was|were) (you|we|i|he|she|they|the|your|my|anyone|someone), do (they|we|people), do the (rules|instructions|others)
  deadline: before
  purpose: to
  third_party: his, her, their
  that_you: that you
  ban: under no circumstances, on no account
  restart: (can|could|would) you
  someone_is: (i'm|i am|we're|we are|i'll be|he's|he is|she's|she is) (sitting|standing|waiting|here|)
  proviso: without, but with no
  relating: that, that's, which, who, whose, where
