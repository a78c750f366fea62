# The word classes that en and de share. A sense is `CATEGORY : λ-term @cost`, and `$` is the meaning
# under which a word is listed. Readings within 1 of the cheapest compete; the others lose.
#
# A phrase of category S is one part of a clause. Parts may come in any order, as they do in speech.

types:
  S: s        # a part of a clause
  SKIP: s     # may stand anywhere, even inside a phrase
  V: s        # a verb in its base form
  VING: s     # "turning"
  VPP: s      # "turned"
  VEND: s     # a verb that follows its object: "goes", "drehen"
  VAL: s      # a slot's value: "clockwise"
  NVAL: s     # a value that may have an article: "a latte"
  AND: s
  NOR: s
  IS: s       # "another word for the towel is"
  SETTING: s  # what one of the domain's verbs sets: "the volume"
  ASPECT: s   # "colour", "shape"
  FOR: s      # "search the kitchen for"
  REST: s     # the end of a question: "left"
  QTY: v      # a number with its unit: "two feet"
  NP: d       # a description
  DP: d       # a description that can still be narrowed down
  N: e>t
  A: e>t      # an adjective
  PP: e>t     # where something is
  TO: e>t     # where something is to go
  L: e>t      # a noun for a location: "top left corner"
  LP: e>t     # the same with its article
  AREA: e>t   # a grid, or the whole scene
  SIDE: v
  NUM: v
  ORD: v
  FEW: v      # a small number above one
  STEPS: v    # a number of cells
  BY: v       # a relation seen from the landmark: "under it"
  FROM: v     # the side that is counted from

rules:
  - "DP => NP : λd.d"
  - "NP => S : λd.theme(d)"
  - "N => DP : λP.bare(P) @1.6"
  - "A => N : λP.P @1.1"
  - "A => N/N : λP.λQ.λx.P(x) ∧ Q(x)"
  - "PP => DP\\DP : λP.λd.narrowed(d, P)"
  - "PP => S : λP.at(P) @0.1"
  - "TO => S : λP.to(P)"
  - "L => LP : λP.P @0.2"
  - "LP => PP : λP.P @1.1"
  - "AREA => LP : λP.P @0.2"
  - "V => S : λv.v"
  - "VEND => S : λv.late(v)"
  - "VAL => S : λv.v"
  - "NVAL => VAL : λv.v"
  - "QTY => S : λq.quantity(q)"

# In these classes a phrase wins over the same words read one by one: "medium roast".
longest: [area, limit, long_name, noun_value, place, time]

classes:
  # Words for objects.
  thing: ["N : λx.thing(x, $)", "N/N : λP.P @1"]
  plural_thing: ["N : λx.thing(x, $) ∧ many(x)"]
  one: ["N : λx.one(x)"]
  plural_one: ["N : λx.one(x) ∧ many(x)"]
  kind: ["N : λx.kind(x, $)", "N/N : λP.λx.kind(x, $) ∧ P(x) @0.3"]
  plural_kind: ["N : λx.kind(x, $) ∧ many(x)"]
  name: ["N : λx.named(x, $) @0.6", "N/N : λP.λx.called(x, $) ∧ P(x) @1"]
  plural_name: ["N : λx.named(x, $) ∧ many(x) @0.6"]
  # Those that the domain or the scene has names for need no article.
  place: ["N : λx.place(x, $)", "DP : the(λx.place(x, $)) @0.2", "N/N : λP.λx.P(x) ∧ relation(x, in, the(λy.place(y, $))) @1.2"]
  indefinite: ["DP : some(λx.kind(x, $)) @0.3"]    # "someone"
  proper_name: ["DP : the(λx.has(x, $))"]
  known_name: ["N : λx.named(x, $) @0.1", "DP : the(λx.named(x, $)) @0.3"]
  long_name: ["N : λx.named(x, $) @-0.1", "DP : the(λx.named(x, $))", "N/N : λP.λx.named(x, $) ∧ P(x) @0.5"]
  loose_name: ["N : λx.named(x, $) @0.4", "DP : the(λx.named(x, $)) @0.5", "N/N : λP.λx.named(x, $) ∧ P(x) @0.9"]    # in other words
  named_as: ["(N\\N)/N : λQ.λP.λx.P(x) ∧ Q(x)"]    # "the box labelled tools"
  halting_name: ["N : λx.named(x, $) @-4.3", "DP : the(λx.named(x, $)) @-4.2"]    # "the door stop"
  plural_known_name: ["N : λx.named(x, $) ∧ many(x) @0.1"]
  numeral: ["((DP\\N)/NUM)/AND : λa.λn.λP.every(λx.count(x, 2) ∧ either(numbered(x, P, $), numbered(x, P, n))) @0.3",
    "N\\N : λP.λx.numbered(x, P, $) @0.6", "DP\\N : λP.the(λx.numbered(x, P, $)) @0.7"]
  owner: ["DP/N : λP.the(λx.owned(x) ∧ called(x, $) ∧ P(x)) @1", "N/N : λP.λx.owned(x) ∧ called(x, $) ∧ P(x) @1",
    "S : unknown($) @2.6"]
  property: ["A : λx.has(x, $)"]
  plural_property: ["N : λx.has(x, $) ∧ many(x)"]    # "the greens"
  # A property other than a colour may follow its noun: "the person raising her arm".
  state: ["DP\\DP : λd.narrowed(d, λx.has(x, $)) @0.1", "PP/PP : λP.λx.has(x, $) ∧ P(x) @0.1", "PP : λx.has(x, $) @0.4"]
  extreme: ["A : λx.extreme(x, $)"]
  alone: ["DP\\DP : λd.narrowed(d, λx.alone(x))"]
  quality: ["A : λx.quality(x, $) @0.3"]
  state_of_thing: []    # a `quality`, for a robot that takes only descriptions: "empty"
  shaped: ["A\\N : λP.P", "A\\A : λP.P"]
  like: ["(DP\\DP)/NP : λy.λd.narrowed(d, λx.among(x, y))"]
  # "Of colour red", "with a cross shape".
  of_aspect: ["(DP\\DP)/A : λP.λd.narrowed(d, P) @-0.5", "(DP\\DP)/N : λP.λd.narrowed(d, P) @-0.4",
    "(DP\\DP)/NP : λy.λd.narrowed(d, λx.among(x, y)) @-0.3"]
  with_aspect: ["((DP\\DP)/ASPECT)/A : λP.λa.λd.narrowed(d, P) @-0.5", "((DP\\DP)/ASPECT)/N : λP.λa.λd.narrowed(d, P) @-0.4"]
  in_color: ["(DP\\DP)/A : λP.λd.narrowed(d, P) @0.4"]
  aspect: ["ASPECT : nothing"]
  other: ["A : λx.other(x)"]
  twin: ["DP : the(λx.other(x))"]
  twin_of: ["NP/NP : λy.the(λx.one(x) ∧ relation(x, same_kind, y) ∧ relation(x, same_color, y)) @-1"]
  selected: ["A : λx.selected(x)"]
  selection: ["DP : the(λx.selected(x))"]
  selected_after: ["DP\\DP : λd.narrowed(d, λx.selected(x))"]
  unselected: ["DP\\DP : λd.narrowed(d, λx.non(selected(x))) @-1"]
  superlative: ["A : λx.most(x, $)"]
  the_most: ["DP/N : λP.the(λx.most(x, $) ∧ P(x)) @0.3"]    # "the up one"
  superlative_after: ["PP : λx.most(x, $) @-0.5"]
  ordinal: ["ORD : $", "A : λx.rank(x, $) @0.1"]
  number: ["NUM : $", "N/N : λP.λx.count(x, $) ∧ P(x) @0.3", "N : λx.count(x, $) @1",
    "DP/N : λP.some(λx.count(x, $) ∧ P(x)) @0.8"]
  counting_from: ["S/SIDE : λs.at(λx.counted_from(x, s))"]
  reading_order: ["S : at(λx.counted_from(x, $)) @-2", "DP\\DP : λd.narrowed(d, λx.counted_from(x, $)) @-2.1"]
  from_side: ["FROM/SIDE : λs.s", "(DP\\DP)/SIDE : λs.λd.narrowed(d, λx.counted_from(x, s))"]

  # Determiners and pronouns.
  the: ["DP/N : λP.the(P)", "VAL/NVAL : λv.v @0.1", "LP/L : λP.P", "LP/AREA : λP.P", "S : dangling(determiner) @3"]
  that: ["DP/N : λP.that(P)", "VAL/NVAL : λv.v @0.1", "S : dangling(determiner) @3"]
  a: ["DP/N : λP.some(P)", "VAL/NVAL : λv.v @0.1", "LP/L : λP.P @0.2", "S : dangling(determiner) @3"]
  any: ["DP/N : λP.any(P)", "LP/L : λP.P @0.2"]
  all: ["DP/N : λP.every(P) @0.1"]
  all_of: ["NP/NP : λd.each(d)"]
  one_of: ["DP/DP : λd.single(d)"]
  it: ["NP : pronoun($)"]
  # The robot and the speaker as landmarks: "behind you".
  person: ["PP\\(PP/NP) : λr.r(pronoun($))"]
  something: ["DP : some(λx.one(x))", "DP/A : λP.some(P)"]
  whichever: ["NP : any(λx.one(x)) @0.3"]
  everything: ["DP : every(λx.one(x))", "DP/A : λP.every(P)"]
  all_but: ["DP/NP : λy.every(λx.one(x) ∧ except(x, y)) @-1"]
  whatever: ["DP/PP : λP.the(P) @0.5"]

  # Locations.
  side: ["L : λx.side(x, $)"]
  side_adjective: ["SIDE : $", "A : λx.most(x, $)", "L/L : λP.λx.side(x, $) ∧ P(x)"]
  # "On your left, that's my right": the speaker's side counts.
  speakers_side: ["PP : λx.side(x, $) @-4", "A : λx.most(x, $) @-3"]
  own_side: ["PP : λx.relation(x, $, pronoun(you)) @0.3"]
  compass: ["(PP\\(TO/LP))\\(LP/L) : λthe.λto.λx.compass(x, $) @0.1", "L : λx.compass(x, $) @0.1", "N/N : λP.λx.compass(x, $) ∧ P(x) @0.1", "PP : λx.compass(x, $) @1.2"]
  side_adverb: ["PP : λx.side(x, $) @0.3"]
  valued_side: ["DP\\DP : λd.narrowed(d, λx.side(x, $)) @-1"]    # see domain/variants.py
  # Cheap, so that "turn the cross top left" is never read as "the cross at the top, to the left".
  diagonal:
    - "L : λx.side(x, $) @-2.6"
    - "L/L : λP.λx.side(x, $) ∧ P(x) @-2.6"
    - "N/N : λP.λx.most(x, $) ∧ P(x) @-2.6"
  diagonal_adverb: ["PP : λx.side(x, $) @-2.5", "L : λx.side(x, $) @-2.6"]
  corner: ["L : λx.corner(x)", "N/N : λP.λx.corner(x) ∧ P(x) @1", "N : λx.named(x, $) @1.4"]
  edge: ["L : λx.edge(x)", "N : λx.named(x, $) @1.4"]
  half: ["L\\SIDE : λs.λx.side(x, s)"]
  cell:
    - "L : λx.anywhere(x)"
    - "L\\ORD : λn.λx.rank(x, n)"
    - "(L/FROM)\\ORD : λn.λs.λx.rank(x, n) ∧ counted_from(x, s)"
    - "L/PP : λP.P @0.1"
  gap: ["L : λx.vacant(x) @0.1", "L/PP : λP.P @0.1"]
  vacant: ["L/L : λP.λx.vacant(x) ∧ P(x)"]
  line:
    - "L\\SIDE : λs.λx.line(x, $, 1, s)"
    - "L\\ORD : λn.λx.line(x, $, n, start)"
    - "(L/FROM)\\ORD : λn.λs.λx.line(x, $, n, s) @-0.85"
    - "L/NUM : λn.λx.line(x, $, n, start)"
    - "(L/L)/NUM : λn.λP.λx.line(x, $, n, start) ∧ P(x)"
    - "(L/LP)\\ORD : λn.λP.λx.line(x, $, n, start) ∧ P(x)"
    - "(L/LP)\\SIDE : λs.λP.λx.line(x, $, 1, s) ∧ P(x)"
  area: ["AREA : λx.area(x, $)"]
  area_s: ["L/L : λP.λx.area(x, $) ∧ P(x)"]
  premises: ["SKIP : nothing @-1"]    # "in the house", unless that is one of the places
  scene: ["AREA : λx.anywhere(x) @0.1"]
  # The same without grids, where it needs an article or a preposition: "the key board" is no key.
  surroundings: ["LP\\(LP/AREA) : λthe.λx.anywhere(x) @0.1", "PP\\(PP/LP) : λin.λx.anywhere(x) @0.3"]
  in: ["PP/LP : λP.P", "S : dangling(preposition) @3"]
  into: ["TO/LP : λP.P", "S : dangling(preposition) @3"]
  outside: ["PP/LP : λP.λx.non(P(x))"]
  of: ["(LP\\LP)/LP : λQ.λP.λx.P(x) ∧ Q(x)", "(DP\\DP)/AREA : λP.λd.narrowed(d, P) @0.4",
    "(DP\\DP)/LP : λP.λd.narrowed(d, P) @0.9", "S : dangling(preposition) @3"]
  its_cell: ["TO/L : λP.P"]    # "that is the target, so put it in its centre"
  end_of: ["LP/LP : λP.λx.side(x, $) ∧ P(x) @-0.3"]
  from: ["S/LP : λP.source(P) @0.2", "(DP\\DP)/LP : λP.λd.narrowed(d, P) @0.1"]
  among: ["(DP\\DP)/NP : λy.λd.narrowed(d, λx.among(x, y)) @1.1"]
  relation: ["PP/NP : λy.λx.relation(x, $, y)", "S : dangling(preposition) @3"]
  offset: ["(PP/NP)\\NUM : λn.λy.λx.offset(x, n, $, y) @-1"]
  # "The piece two below the cross", and "the one beside the cross on its left".
  few: ["FEW : $"]
  bare_offset: ["((DP\\DP)/NP)\\FEW : λn.λy.λd.narrowed(d, λx.offset(x, n, $, y)) @-0.5"]
  on_its_side: ["(PP\\(PP/NP))\\NP : λy.λr.λx.relation(x, $, y) @-0.3"]
  relation_to_it: ["PP : λx.relation(x, $, pronoun(it)) @1.2"]
  to_object: ["TO/NP : λy.λx.relation(x, $, y)", "S : dangling(preposition) @3"]
  to_speaker_at: ["TO/NP : λy.λx.relation(x, to, y) @-0.7"]
  for_someone: ["S/NP : λy.to(λx.relation(x, to, y)) ∧ mark(for_someone) @0.4"]
  between: ["((PP/NP)/AND)/NP : λy.λa.λz.λx.between(x, y, z)", "PP/NP : λy.λx.between(x, y, y) @1.2", "S : dangling(preposition) @3"]
  directly: ["PP/PP : λP.λx.directly(x) ∧ P(x) @0.1", "TO/TO : λP.P @0.1"]
  roughly: ["PP/PP : λP.P @0.1", "TO/TO : λP.P @0.1"]
  step: ["(TO/SIDE)\\NUM : λn.λs.λx.step(x, n, s)"]
  # "Up two", "left two cells", "two rows down".
  way: ["TO/NUM : λn.λx.step(x, n, $) @0.3", "TO\\STEPS : λn.λx.step(x, n, $) @-0.5", "TO/STEPS : λn.λx.step(x, n, $) @-0.5"]
  steps: ["STEPS\\NUM : λn.n"]
  bare_way: ["TO\\FEW : λn.λx.step(x, n, $) @0.3"]    # "two to the left"
  one_step: ["TO : λx.step(x, 1, $)"]
  which:
    - "(DP\\DP)/PP : λP.λd.narrowed(d, P)"
    - "(DP\\DP)/A : λP.λd.narrowed(d, P) @0.2"
    - "S/PP : λP.source(P) @1"
    - "(DP\\DP)/NP : λy.λd.narrowed(d, λx.among(x, y)) @1.1"
  # "The piece that the cross is left of".
  stranded: ["(DP\\DP)\\NP : λy.λd.narrowed(d, λx.relation(x, $, y)) @0.3"]
  relative_that: ["NP/NP : λd.d @0.9"]
  # "… is on the desk" says which object is meant, and never where it is to go.
  is_located: ["(DP\\DP)/PP : λP.λd.narrowed(d, P) @0.1", "S/PP : λP.source(P) @0.3"]
  which_lies: ["(DP\\DP)/PP : λP.λd.narrowed(d, P) @-1.2"]
  it_lies: ["(DP\\DP)/NP : λy.λd.narrowed(d, λx.thing(x, object) ∧ relation(x, $, y)) @-1.2",    # a thing is no place
    "S/NP : λy.source(λx.relation(x, $, y)) ∧ mark(located) @-0.6"]
  someone_lies: ["(DP\\DP)/PP : λP.λd.narrowed(d, λx.someone(x) ∧ P(x)) @-1"]    # "to Ann, she is at the sink"
  located: ["PP/PP : λP.P @0.1"]
  same_line: ["PP\\PP : λP.λx.directly(x) ∧ P(x) @-0.5"]    # "next to the cross, in the same row"
  its_line: ["LP\\NP : λy.λx.relation(x, $, y) @0.3"]
  untouching: ["(DP\\DP)/NP : λy.λd.narrowed(d, λx.non(relation(x, $, y)))"]
  not_having: ["((DP\\DP)/BY)/NP : λy.λr.λd.narrowed(d, λx.non(relation(x, r, y)))"]
  having: ["((DP\\DP)/BY)/NP : λy.λr.λd.narrowed(d, λx.relation(x, r, y))"]
  by_it: ["BY : $"]
  neighbor: ["N/NP : λy.λx.one(x) ∧ relation(x, $, y) @-1"]
  neighbor_of_it: ["DP : the(λx.relation(x, $, pronoun(it))) @-0.5"]
  its_neighbor: ["DP\\NP : λy.the(λx.relation(x, $, y))"]
  out_of: ["S/NP : λy.source(λx.among(x, y)) @1.2"]
  but_except: ["(DP\\DP)/NP : λy.λd.narrowed(d, λx.except(x, y)) @1.3"]    # "every piece but the cross"
  from_there: ["DP\\DP : λd.d @-0.6", "NP\\NP : λd.d @-0.5"]    # see interpretation/whereabouts.py
  there: ["S : mark(there) @0.1"]
  unless_it_is: ["(DP\\DP)/NP : λy.λd.narrowed(d, λx.except(x, y)) @-3"]
  sparing: ["(DP\\DP)/NP : λy.λd.narrowed(d, λx.except(x, y)) @-1.5", "S/NP : λd.not_theme(d) @-1.4"]
  except: ["(DP\\DP)/NP : λy.λd.narrowed(d, λx.except(x, y))", "S/NP : λd.not_theme(d) @1.1"]

  # Verbs and what goes with them. Each language says where its `verb` stands.
  gerund: ["VING : verb($)", "S : verb($) ∧ mark(aside) @1.5"]
  participle: ["VPP : verb($)", "S : verb($) ∧ mark(aside) @1.5"]
  third_person: ["S : mark(aside) @1.5"]
  late_verb: ["VEND : verb($)"]
  expected: ["VEND : verb(go) ∧ mark(expected)"]
  modal: ["S\\NP : λd.theme(d) ∧ verb($)"]
  go: ["S\\NP : λd.theme(d) ∧ verb(go) @1"]    # "make it go left"
  wish: ["S : verb($)", "(S/VPP)/NP : λd.λv.theme(d) ∧ v"]
  prefers: ["((S/NP)/(TO/NP))/NP : λd.λto.λy.verb(want) ∧ theme(d) ∧ not_theme(y) @-1"]    # "the cross to the bar"
  first_wish: ["S/NP : λd.link(cue) ∧ verb(want) ∧ theme(d) @2"]    # "need the cross", said first
  causative: ["(S/VPP)/NP : λd.λv.theme(d) ∧ v"]
  serial: ["S/V : λv.v @-1.2"]     # "go find it"
  before_verb: ["S/V : λv.v"]
  before_gerund: ["S/VING : λv.v"]
  the_one_to: ["VEND/V : λv.v"]
  is_to: ["(S\\NP)/V : λv.λd.theme(d) ∧ late(v) @1.2"]    # "the bar should turn"
  not_passive: ["VEND/VPP : λv.mark(negated) ∧ v @-1"]
  be: ["VPP/VPP : λv.v"]    # "could it be turned"
  passive: ["VEND/VPP : λv.v"]
  # "A quick flip", "one clockwise rotation of the cross".
  deed:
    - "S/V : λv.late(v ∧ mark(light)) @0.6"
    - "(S/V)/VAL : λa.λv.late(v ∧ a ∧ mark(light))"
    - "(S/V)/QTY : λq.λv.late(v ∧ quantity(q) ∧ mark(light))"
    - "((S/V)/VAL)/QTY : λq.λa.λv.late(v ∧ a ∧ quantity(q) ∧ mark(light))"
  verb_noun: ["V : verb($) @0.5", "V/NP : λd.verb($) ∧ theme(d)"]
  before_participle: ["S/VPP : λv.v"]
  instead_of: ["S/VING : λv.link(not) ∧ v"]
  before: ["S/V : λv.link(later) ∧ v", "S/VING : λv.link(later) ∧ v"]
  after: ["S/V : λv.link(after) ∧ v", "S/VING : λv.link(earlier) ∧ v", "S/VPP : λv.link(earlier) ∧ v"]
  # Before a plain verb, "after" is "afterwards".
  bare_after: ["S/V : λv.link(then) ∧ v @0.3", "S/VING : λv.link(earlier) ∧ v"]
  the_place: ["S\\LP : λP.to(P) @-0.5", "S\\NP : λy.to(λx.relation(x, to, y)) @-0.5"]    # "the corner is where it goes"
  needs: ["VEND : verb(do)", "VEND/VING : λv.v"]
  particle: ["S : particle($) @0.3"]
  strong_particle: ["S : particle($) @-1"]
  weak_particle: ["S : particle($) @1.6"]
  value: ["VAL : value($)"]
  noun_value: ["NVAL : value($)", "VAL\\AND : λa.value($) @0.1"]
  opposite_of: ["S/VAL : λv.v ∧ mark(opposite)"]
  to_value: ["VAL/VAL : λv.v @0.4"]
  and_value: ["VAL/VAL : λv.v @0.5"]
  # A slot's own name: "set the level to high", "a speed of three".
  choice_name: ["VAL\\VAL : λv.v @0.3", "S : limit(slot, $) @1.4", "S\\(DP/N) : λthe.limit(slot, $) @1.2"]
  number_name: ["QTY/QTY : λq.for_slot(q, $)", "QTY\\QTY : λq.for_slot(q, $) @0.1", "(QTY/QTY)\\(DP/N) : λthe.λq.for_slot(q, $)",
    "S : limit(slot, $) @1", "S\\(DP/N) : λthe.limit(slot, $) @0.8", "QTY\\ORD : λn.for_slot(n, $)",
    "(QTY\\(DP/N))\\ORD : λn.λthe.for_slot(n, $)"]
  of_object: ["S/NP : λd.partner(d) @1.3", "(S/NP)\\QTY : λq.λd.quantity(q) ∧ theme(d)",
    "(S/N)\\QTY : λq.λP.quantity(q) ∧ theme(the(P)) @0.2", "(S/VAL)\\QTY : λq.λv.quantity(q) ∧ v"]
  # See domain/variants.py.
  setting: ["SETTING : verb($)", "S : verb($) @0.5"]
  setting_verb: ["S/SETTING : λv.v", "(S/SETTING)/VAL : λa.λv.v ∧ a"]
  strong_verb: ["V : verb($) @-4.5"]    # "see if there is" is no condition, and "wait in" no halt
  counted: ["QTY\\QTY : λq.for_slot(q, $) @-0.3"]
  zero: ["QTY : $ @-1.5"]
  goal: ["TO : λx.relation(x, to, the(λy.place(y, $))) @-1.2"]    # "go home", "to the study on the desk"
  without_to: []
  none_of: []
  another: []    # see slots/descriptions.py
  arrival: ["S : link(then) @-0.5"]    # what follows waits for the running command
  finding: ["S : link(then) @-2.1"]    # the same for a search
  success: ["S : link(success) @-2"]
  duration: ["QTY/QTY : λq.for_slot(q, duration)"]
  me: ["S : theme(pronoun(me)) @0.8", "V\\(V/NP) : λv.v(pronoun(me))", "S\\(S/NP) : λv.v(pronoun(me)) @0.8"]    # "film me"
  in_need: ["(S\\NP)/NP : λy.λd.verb(bring) ∧ theme(y) ∧ to(λx.relation(x, to, d))"]
  go_for: ["((S/NP)/FOR)/NP : λp.λf.λd.verb(get) ∧ theme(narrowed(d, λx.relation(x, in, p))) @-1.5"]
  on_place: ["PP : λx.relation(x, on, the(λy.place(y, $))) @-1.5"]    # "in the study on the desk"
  path: ["S/NP : λd.limit(path, $) @1.3"]    # "two feet forward, through the door"
  quantity: ["QTY : $ @-0.3"]
  bare_quantity: ["QTY : $ @0.8"]
  angle: ["QTY : $ @-0.2"]
  before_quantity: ["QTY/QTY : λq.q"]
  estimate: ["QTY/QTY : λq.q @-0.3"]    # the "maybe" of "maybe ten degrees" doubts no command
  stop_between: ["S\\QTY : λq.quantity(q) ∧ link(then) @-1.8"]    # "go two feet, stop and turn"
  after_quantity: ["QTY\\QTY : λq.q @-0.2"]
  reflexive: ["SKIP : nothing"]     # "turn yourself around", for a robot that moves by numbers
  view: ["S : nothing @-0.5"]       # "a picture of what you see", for an object that is optional
  difference: ["QTY/QTY : λq.for_slot(q, by)"]   # "by ten percent" is not "to ten percent"
  after_difference: ["QTY\\QTY : λq.for_slot(q, by)"]
  comparative: ["S : limit(always, $) @0.3"]   # "ten percent lower" is not "ten percent"
  little_of: ["S/N : λP.limit(little, $) ∧ theme(the(P)) @-1.2"]
  verb_of: ["V/NP : λd.verb($) ∧ theme(d)", "V/N : λP.verb($) ∧ theme(the(P)) @0.3"]   # "take a picture of"
  timed_verb: ["S/QTY : λq.verb($) ∧ quantity(q) @-2"]   # the domain's "wait ten seconds" is no halt
  valued_verb: ["VEND : valued($)"]   # a verb with a value for its prefix: "zurückfahren"
  delay: ["QTY/QTY : λq.for_slot(q, delay)"]
  # Words that no slot takes, and that the robot must not drop in silence.
  limit: ["S : limit(always, $) @0.3"]
  little: ["S : limit(little, $) @0.2"]
  little_more: ["S : mark(again) ∧ limit(little, $) @-1.1"]    # not as much again
  manner: ["S : limit(manner, $) @0.2"]
  care: []    # a `manner` among game pieces, and a `limit` anywhere else: "gently"
  interval: ["S/QTY : λq.quantity(for_slot(q, interval)) @-2.8"]    # "every five minutes"
  speaker: ["S : mark(to_speaker) @0.1"]
  dictated: ["S : text($)"]
  before_text: ["S : particle(text) @-1.6"]
  opening_text: ["S : text($) @-3.2"]   # the "that" of "say that is fine" belongs to the text
  teach: ["V : verb(teach) @0.5"]
  teach_after: ["S\\NP : λd.theme(d) ∧ verb(teach) ∧ mark(closed) ∧ mark(defining)"]
  teach_before: ["S/NP : λd.verb(teach) ∧ theme(d) ∧ mark(defining)"]    # "we also call the towel"
  word_for: ["(S/IS)/NP : λd.λis.verb(teach) ∧ theme(d) ∧ mark(defining) @-1"]
  is_word: ["IS : nothing"]
  after_name: []    # see dialogue/teaching.py
  teach_here: ["S : verb(teach) ∧ theme(pronoun(you)) @-0.5"]
  amount: ["S : amount($)"]
  times: ["S\\NUM : λn.times(n)"]
  multiple: ["S : times($)"]
  emptying: ["S/AREA : λP.verb(remove) ∧ theme(every(P)) @-0.5"]    # "clear the target"
  from_object: ["S/NP : λd.at(λx.relation(x, from, d)) @0.3"]
  with_it: ["S : theme(pronoun(it)) ∧ mark(directed) @-0.5"]
  leave_it: ["S/PP : λP.link(then) ∧ verb(put) ∧ theme(pronoun(it)) ∧ at(P) @-3"]
  keep_it: ["S/NP : λy.link(then) ∧ verb(put) ∧ theme(pronoun(it)) ∧ at(λx.relation(x, $, y)) @-1.5"]
  leave_it_at: ["S/PP : λP.verb(leave) ∧ theme(narrowed(pronoun(it), P)) @-2.5"]    # no cancel
  leave_there: ["S : link(then) ∧ verb(put) ∧ theme(pronoun(it)) ∧ mark(there) @-1.5"]
  so_it_is: ["TO/PP : λP.P"]
  after_value: ["VAL\\VAL : λv.v @0.1"]
  with: ["S/NP : λd.partner(d) @0.3", "S : dangling(preposition) @3"]
  question: ["S : verb($)"]
  search: ["((S/NP)/FOR)/NP : λp.λf.λd.verb(locate) ∧ theme(narrowed(d, λx.relation(x, in, p))) @-1"]
  search_for: ["FOR : nothing"]
  any_left: ["(S/REST)/N : λP.λv.verb(check) ∧ theme(any(P))"]    # "any red ones left?"
  remaining: ["REST : nothing"]
  question_with_aspect: ["(S/A)/N : λP.λQ.verb($) ∧ theme(every(λx.P(x) ∧ Q(x))) @0.3"]    # "how many pieces blue"
  question_about: ["S/N : λP.verb($) ∧ theme(every(P))", "(S/REST)/N : λP.λv.verb($) ∧ theme(every(P)) @-0.3"]
  question_is: ["S/NP : λd.link(inverted) ∧ verb($) ∧ theme(d)", "(S/A)/NP : λd.λP.link(inverted) ∧ verb($) ∧ theme(d) ∧ at(P)",
    "(S/NP)/PP : λP.λd.link(inverted) ∧ verb($) ∧ theme(d) ∧ at(P)"]

  # Negation.
  dont: ["S : link(not) @-0.3"]
  dont_want: ["S : link(not) ∧ verb(want)"]
  bare_not: ["S : link(not) @1.2"]
  not:
    - "S/NP : λd.not_theme(d)"
    - "S/PP : λP.not_at(P) @0.1"
    - "S/TO : λP.not_at(P) ∧ mark(directed)"
    - "S/VAL : λv.not_value(v)"
    - "A/A : λP.λx.non(P(x)) @0.2"
  in_place_of: ["(S/NP)/NP : λy.λd.theme(d) ∧ not_theme(y) @-0.2"]
  which_not:
    - "(DP\\DP)/PP : λP.λd.narrowed(d, λx.non(P(x))) @-0.5"
    - "(DP\\DP)/A : λP.λd.narrowed(d, λx.non(P(x))) @-0.5"
    - "(DP\\DP)/NP : λy.λd.narrowed(d, λx.except(x, y)) @-0.5"
  no_such: ["S/N : λP.not_theme(every(P)) ∧ mark(strained)"]

  # What joins, mends or ends clauses.
  and:
    - "S : link(and)"
    - "AND : nothing"
    - "(PP\\PP)/PP : λQ.λP.λx.P(x) ∧ Q(x) @0.1"
    - "(LP\\LP)/LP : λQ.λP.λx.P(x) ∧ Q(x) @0.1"
    - "S/VING : λv.link(and) ∧ v"
    - "(S/VPP)/NP : λd.λv.link(and) ∧ v ∧ theme(d)"
  or: ["S : link(or) @1.1", "(N\\N)/N : λQ.λP.λx.either(P(x), Q(x))"]
  nor: ["NOR : nothing"]
  next: ["S/NP : λd.link(then) ∧ theme(d)"]
  but_first: ["S : link(earlier) @-1", "S/VING : λv.link(earlier) ∧ v @-1", "S/VPP : λv.link(earlier) ∧ v @-1"]
  first: ["S : link(first) @0.1"]
  link: ["S : link($)"]
  # A condition that the scene can check.
  if: ["S : link($) @-0.3"]
  is_free: ["S\\LP : λP.link(if) ∧ at(λx.P(x) ∧ vacant(x)) @-1"]    # "if the corner is free, put it there"
  if_seen: ["S : link(if) ∧ verb(check) @-3.5"]
  if_held: ["S/NP : λd.link(if) ∧ verb(check) ∧ theme(narrowed(d, λx.selected(x)))"]
  repair:
    - "S : link(repair) @-0.2"
    - "S/LP : λP.link(repair) ∧ at(P) @0.5"    # "in the corner, no, the middle"
    - "(NUM\\NUM)/NUM : λnew.λold.new"
    - "(ORD\\ORD)/ORD : λnew.λold.new"
    - "(A\\A)/A : λnew.λold.new"
    - "(N\\N)/N : λnew.λold.new @0.2"
    - "(SIDE\\SIDE)/SIDE : λnew.λold.new @0.2"
    - "((PP/NP)\\(PP/NP))/(PP/NP) : λnew.λold.new"
  afterthought: ["S : link(afterthought) @0.1"]
  stalling: ["SKIP : nothing @0.2", "S : link(repair) @1.2"]
  hesitation: ["SKIP : nothing", "S : link(repair) @1.2"]
  cancel: ["S : link(cancel) @-1.2"]
  # "Better not" takes back what came before, and negates what comes after.
  better_not: ["S : link(cancel) ∧ link(not) @-1.2"]
  stop: ["S : link(stop) @-1.2"]
  pause: ["S : link(pause) @-1.2"]

  # What says how a clause is meant: `aside` is talk that asks nothing of the robot.
  back_again: ["S : mark(back) @-2"]
  again: ["S : mark(again) @-1.1"]
  mark: ["S : mark($)"]
  there_should_be: ["S : mark(statement) @-1.2"]
  doubting: ["S : mark(unsure) @-0.5", "S/V : λv.mark(unsure) ∧ v @-1.5"]
  aside: ["S : mark(aside) @1"]
  # More kinds of such talk. They also say how far a remark reaches; see semantics/licensing/.
  harmless: ["SKIP : nothing @0.8"]   # what such a word is within a gist
  talk: ["S : mark(aside) @1"]      # unlike `aside`, harmless within a remark
  denial: ["S : mark(aside) @1"]    # likewise, but never passed over within a request
  subject: ["S : mark(aside) @1"]
  condition: ["S : mark(aside) @1"]
  time: ["S : mark(aside) @1"]
  report: ["S : mark(aside) @1"]
  someone_is: []    # before a place that is not the wanted thing's
  governor: []      # what takes a verb into a clause of its own: "to", "would"
  inverting: []     # what opens a question, which asks for no action: "did you", "do the rules"
  modal_verb: []
  agent: []         # who is to act, in a request worded as a statement
  consequence: []   # what ends the reach of a lead-in: "so", "but"
  meanwhile: []     # a `condition` that puts nothing off if it comes first: "while I think, take it"
  third_party: []   # whose left the robot cannot know
  purpose: []       # "to", before a verb that says what a request is for
  deadline: []      # nor does this one after a request: "take it before he sees it"
  insisting: ["S : nothing @-1"]    # so does "but I say"
  taking_up: []     # "so do that", which makes a quoted command the speaker's own
  therefore: []     # what makes a reason of the words before it
  present: []       # "now", which ends the reach of a "later" beside it
  forewarning: []   # what covers the next utterance too; see dialogue/lead_ins.py
  ban: []           # what covers a request from anywhere in its lead-in
  prompt: []        # "at once", which may also be after a "when"
  tentative: []     # a polite negative, if a `question_tag` follows
  question_tag: []
  protest: []       # said alone, like a "no", it halts a running command
  reason: []
  opening: []       # what else a sentence may begin with
  retraction: []
  exception: []
  relating: []      # what may begin a relative clause
  proviso: []       # "without", which may limit any of a domain's own verbs
  assent: []        # a "yes" or "no" that may be followed by chat
  dissent: []
  sequel: []        # after these, "stop" is a later step
  addressee: ["SKIP : nothing @-0.5"]
  copula: ["S : mark(statement) @1.2", "S/A : λP.mark(statement) ∧ at(P) @1.2"]
  verdict: ["S : mark(judged) @0.2"]
  please: ["S : mark(please)", "SKIP : nothing @0.1"]
  opener: ["S : nothing @0.2"]
  restart: ["(S/V)\\V : λold.λv.v"]    # "bring, can you put"
  next_step: ["S/V : λv.link(then) ∧ v @0.2"]
  cue: ["S/V : λv.link(cue) ∧ v @1.3"]
  weak_opener: ["S : nothing @1.3"]
  filler: ["SKIP : nothing @0.2"]
  idiom: ["SKIP : nothing @-3"]
  verb_as_name: ["N : λx.named(x, $) @2", "N/N : λP.λx.called(x, $) ∧ P(x) @2.6", "S : unknown($) @4"]    # "the plant", "the ripped bag"
  stray: ["S : unknown($) @4"]
  # "The yel, the orange one." The word must be the start of one of its kind, and be replaced.
  broken_adjective: ["A/A : λP.P @0.9", "(DP/DP)\\(DP/N) : λthe.λd.d @0.9"]
  broken_noun: ["N/N : λP.P @1.9"]
  broken_value: ["VAL/VAL : λv.v @0.9", "S : dangling(preposition) @2.5"]
  unheard: ["S : mark(unheard)"]
  unknown:
    - "N : λx.named(x, $) @2"
    - "N/N : λP.λx.called(x, $) ∧ P(x) @2.05"
    - "S : unknown($) @2.6"
  # "The piece squeezed between the two": before a place, such a word only says how it lies there.
  posture_unknown:
    - "(DP\\DP)/PP : λP.λd.narrowed(d, λx.quality(x, $) ∧ P(x)) @1"
    - "N : λx.named(x, $) @2"
    - "N/N : λP.λx.called(x, $) ∧ P(x) @2.05"
    - "S : unknown($) @2.6"
  plural_unknown:
    - "N : λx.named(x, $) ∧ many(x) @2"
    - "N/N : λP.λx.called(x, $) ∧ P(x) @2.05"
    - "S : unknown($) @2.6"

# What a verb means with a particle, with a place to go `to` or to be `at`, with `me`, and what
# `else` to try if the domain has no action like it. Of several, the one whose slots fit wins.
# `on_grids` is the `else` of a domain with grids: "clear the table" removes no table in a house.
verbs:
  get: {up: get, down: get, over: get, away: remove, out: wipe, to: put bring, me: bring, else: pick bring}
  pick: {up: get, out: get, else: get}
  bring: {up: bring, down: bring, over: bring, back: bring, away: remove, out: wipe, to: bring put, at: put bring, else: get}
  give: {over: give, to: give bring put, else: bring}
  want: {away: remove, out: remove, down: put, to: put bring, at: put, else: bring}
  put: {down: put, up: put, over: put, in: put, back: put, away: wipe, out: wipe, to: put bring}
  throw: {away: remove, out: remove, down: put, to: put, at: put, on_grids: remove}
  go: {away: remove, out: remove, down: put, up: put, over: put, in: put, to: put bring, at: put}
  dismiss: {away: remove, out: remove, down: put, to: put bring, at: put, else: remove}
  do: {away: remove, out: remove}
  remove: {away: remove, out: remove}
  wipe: {away: remove, out: remove, on_grids: remove}
  tap: {up: get, out: remove, away: remove, to: put, on_grids: get}
  turn: {around: turn, over: flip}
  flip: {around: flip, over: flip}
  swap: {around: swap, over: swap, out: swap, back: swap}
  leave: {down: leave, out: leave, in: leave}
