# General German: its own word classes and its inflections. The words are in de/, and grammar.yaml says
# what each word class does. `(a|b|)` is a, b or nothing.
extends: grammar
code: de

separable: [ab, an, auf, aus, durch, ein, fest, her, hin, hoch, los, mit, nach, raus, rein, runter, um, vor, weg, zu, zurück, zusammen]

longest: [limit, long_name, time, relation, relation_the]

spellings: {ä: ae, ö: oe, ü: ue}

classes:
  # "das rechts neben dem Kreuz liegt"
  relative: ["((DP\\DP)/LIES)/PP : λP.λv.λd.narrowed(d, P)", "(S/LIES)/PP : λP.λv.source(P) @0.3",
    "((DP\\DP)/LIES)/A : λP.λv.λd.narrowed(d, P) @0.2",
    "((DP\\DP)/LIES)/NP : λy.λv.λd.narrowed(d, λx.among(x, y)) @1.1"]
  relative_not:
    - "((DP\\DP)/LIES)/NP : λy.λv.λd.narrowed(d, λx.except(x, y))"
    - "((DP\\DP)/LIES)/PP : λP.λv.λd.narrowed(d, λx.non(P(x)))"
    - "((DP\\DP)/LIES)/A : λP.λv.λd.narrowed(d, λx.non(P(x)))"
  neither: ["((((DP\\DP)/LIES)/A)/NOR)/A : λP.λn.λQ.λv.λd.narrowed(d, λx.non(P(x)) ∧ non(Q(x))) @-2"]
  # The same after the verb: "das Teil nehmen, das kein T ist".
  far_relative_not: ["(S/LIES)/NP : λy.λv.source(λx.except(x, y)) @0.5", "(S/LIES)/A : λP.λv.source(λx.non(P(x))) @0.5",
    "(S/LIES)/PP : λP.λv.source(λx.non(P(x))) @0.5"]
  # "Das Teil, unter dem das Kreuz liegt".
  inverse_relative: ["((DP\\DP)/LIES)/NP : λy.λv.λd.narrowed(d, λx.relation(x, $, y)) @-0.5",
    "(S/LIES)/NP : λy.λv.source(λx.relation(x, $, y))"]
  offset_the: ["(PP/N)\\NUM : λn.λP.λx.offset(x, n, $, the(P)) @-1"]
  adjoining: ["A\\NP : λy.λx.relation(x, $, y)", "(DP\\DP)\\NP : λy.λd.narrowed(d, λx.relation(x, $, y))"]
  excepted: ["S\\NP : λd.not_theme(d)"]
  that_which: ["(DP/LIES)/PP : λP.λv.the(P)"]
  far_side: ["TO : λx.side(x, $) @-1.5"]
  # The accusative says that it is a destination: "(unten links) in die Ecke".
  into_the: ["TO/LP : λP.P @-1.7", "(TO/LP)\\PP : λQ.λP.λx.P(x) ∧ Q(x) @-1.6"]
  bare_side: ["SIDE : $"]
  of: ["(PP\\PP)/LP : λQ.λP.λx.P(x) ∧ Q(x) @0.1"]
  among_the: ["(DP\\DP)/N : λP.λd.narrowed(d, λx.among(x, every(P))) @0.6"]
  farthest_from: ["(PP/AWAY)/NP : λy.λv.λx.relation(x, $, y) @-0.5"]
  farthest_from_the: ["(PP/AWAY)/N : λP.λv.λx.relation(x, $, the(P)) @-1"]
  away: ["AWAY : nothing"]
  farthest_after: ["(PP/FARTHEST)/N : λP.λv.λx.relation(x, $, the(P)) @-1"]    # "der vom Kreuz am weitesten entfernt ist"
  farthest_away: ["FARTHEST : nothing"]
  # Before its subject, it makes a question: "muss das Kreuz weg".
  modal: ["S : verb($) ∧ mark(unsure) @1"]
  verb_with_it: ["S : verb($) ∧ theme(pronoun(it))"]
  genitive_kind: ["N : λx.kind(x, $) @0.1"]
  kind_adjective: ["A : λx.kind(x, $)"]
  value_adjective: ["VAL : value($) @0.1"]
  looks_like: ["((DP\\DP)/LOOKS)/NP : λy.λv.λd.narrowed(d, λx.among(x, y))"]
  that_like: ["DP/NP : λy.the(λx.one(x) ∧ among(x, y))"]
  looks: ["LOOKS : nothing"]
  whether: ["(S/SEES)/NP : λd.λv.verb(check) ∧ theme(d) @-0.5"]
  lying: ["A\\PP : λP.P"]
  better_not: ["S/V : λv.link(cancel) ∧ v @-1.4"]
  lies: ["LIES : nothing"]
  say_to: ["(S/SAYS)/N : λP.λv.verb(teach) ∧ theme(the(P)) ∧ mark(defining) @-1"]    # "zum Ofen sagen wir auch"
  says: ["SAYS : nothing"]
  touches: ["TOUCHES : nothing"]
  nearest_to: ["PP\\NP : λy.λx.relation(x, $, y)"]
  neighbor_the: ["N/N : λP.λx.one(x) ∧ relation(x, $, the(P)) @-1"]
  relative_object: ["((DP\\DP)/TOUCHES)/NP : λy.λv.λd.narrowed(d, λx.relation(x, next_to, y))"]
  relative_object_not: ["((DP\\DP)/TOUCHES)/N : λP.λv.λd.narrowed(d, λx.non(relation(x, next_to, the(P))))"]
  # "dreh es nicht" negates the clause so far, "nicht drehen" the one to come.
  nicht: ["S : mark(negated) @1.2", "S/VEND : λv.late(mark(negated) ∧ v)"]
  weder: ["S : link(not) ∧ mark(neither) @-0.3"]
  # Verbs are listed as infinitives, which end their clause.
  verb: ["VEND : verb($)"]
  zu_infinitive: ["VEND : verb($) ∧ mark(dependent)"]
  finite: ["V : verb($)"]
  # "Warum nimmst du nicht einfach …" asks for it.
  why_not: ["(S/WHY_NOT)/V : λv.λn.v @-1", "((S/WHY_NOT)/NP)/V : λv.λd.λn.v ∧ theme(d) @-1"]
  could_you: ["(S/WHY_NOT)/NP : λd.λn.theme(d) @-1"]    # so does "kannst du es nicht mal …"
  why_not_end: ["WHY_NOT : nothing"]
  to_be_done: ["S\\VEND : λv.v @-0.5"]    # "zu löschen ist das Kreuz"
  have_done: ["VEND\\VPP : λv.v @1"]    # "nachdem du es gedreht hast"
  werden: ["VEND\\VPP : λv.v", "S\\VEND : λv.late(v)"]
  # "Sie" is mostly the listener, as in "nehmen Sie", and only else an object.
  sie: ["NP : pronoun(them) @1.2"]
  # Right after the verb it only colours the sentence: "nimm halt das rote".
  remarking: ["(S/NP)\\VEND : λv.λd.late(v) ∧ theme(d) ∧ mark(unsure) @-1.5", "(S/VAL)\\VEND : λv.λa.late(v) ∧ a ∧ mark(unsure) @-1.5"]    # "du löschst ja das Kreuz"
  modal_particle: ["V\\V : λv.v @-1.5"]
  it_then: ["NP : pronoun(it) @-0.5"]    # "pack es dann in die Mitte" is one clause
  zu: ["VEND/VEND : λv.v ∧ mark(dependent)"]
  we: ["S/VEND : λv.v @0.3"]    # "wir drehen es"
  if_you: ["(S/SEES)/NP : λd.λv.link(if) ∧ verb(check) ∧ theme(d)"]
  sees: ["SEES : nothing"]
  how_many_are: ["((S/LIES)/A)/N : λP.λQ.λv.verb(count) ∧ theme(every(λx.P(x) ∧ Q(x)))"]
  make: ["(S/EMPTY)/AREA : λP.λv.verb(remove) ∧ theme(every(P)) @-0.5"]    # "mach das Ziel leer"
  empty: ["EMPTY : nothing"]
  asks_for: ["S/NP : λd.verb($) ∧ theme(d)"]
  to_the_object: ["TO/N : λP.λx.relation(x, $, the(P))"]
  relation_the: ["PP/N : λP.λx.relation(x, $, the(P))"]

verbs:
  put: {off: put}
  throw: {off: remove}
  get: {off: remove}

types: {SAYS: s, LIES: s, TOUCHES: s, AWAY: s, EMPTY: s, FARTHEST: s, SEES: s, WHY_NOT: s, LOOKS: s}

forms:
  verb:
    verb: ["hen > hn"]
    finite: ["en >", "en > e", "en > s", "un > u's", "eln > el", "eln > le", "eln > ele", "ern > er", "ern > ere", "un > u", "en > 's", "en > st du",
      "en > est du", "eln > elst du", "n > n sie", "n > n s", "n > n wir", "eln > el's", "eln > els", "en > ste", "eln > elste", "un > uste", "en > ste's",
      "erfen > irf", "ehmen > imm", "^geben > gib", "essen > iss", "^lesen > lies", "echen > ich", "elfen > ilf", "elzen > ilz", "ergen > irg", "^treten > tritt", "^sehen > sieh"]
    late_verb: ["en > st", "en > est", "eln > elst", "ern > erst", "un > ust", "un > uste", "en > ste", "eln > elste",
      "ahren > ährst", "^laufen > läufst", "^tragen > trägst", "aden > ädst", "^halten > hältst", "erfen > irfst", "ehmen > immst", "^geben > gibst"]
    third_person: ["en > t", "en > te", "en > ten", "eln > elt", "eln > elte"]
  thing: {plural_thing: ["> e", "> en", "> n", "> s"]}
  kind:
    plural_kind: ["> e", "> en", "> n", "> er", "> s", "> 's", "> ¨e", "> ¨er", "el > ¨el", "en > ¨en"]
    genitive_kind: ["> es"]
    kind_adjective: ["> förmige", "> förmigen", "> förmiges", "> förmiger"]
  value: {value_adjective: ["al > ale", "al > aler", "al > alen", "echt > echte", "echt > echter", "echt > echten"]}
  property: {property: ["> e", "> er", "> es", "> en", "> em", "e > er", "e > es", "e > en", "e > em", "> farbene", "> farbenen", "> farbenes", "> farbige", "> farbigen", "> ne", "> nen", "> nes"]}
  quality: {quality: ["> e", "> er", "> es", "> en", "> em"]}
  other: {other: &weak ["e > er", "e > es", "e > en", "e > em"]}
  selected: {selected: *weak}
  superlative: {superlative: *weak}
  extreme: {extreme: *weak}
  side_adjective: {side_adjective: *weak}
  diagonal: {diagonal: *weak}
  ordinal: {ordinal: *weak}
  vacant: {vacant: *weak}
  shaped: {shaped: *weak}
  area: {area: ["> s", "> es"]}
  scene: {scene: ["> s", "> es"]}
