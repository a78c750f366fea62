# General English: its own word classes and its inflections. The words are in en/, and grammar.yaml says
# what each word class does. `(a|b|)` is a, b or nothing.
extends: grammar
code: en

classes:
  verb: ["V : verb($)"]
  # "The apple's gone off", "the bar's neighbour". Beyond the grammar, these count as their nouns.
  kind's: ["N : λx.kind(x, $) @0.3"]
  place's: ["N : λx.place(x, $)"]
  past: ["S\\(S/VPP) : λf.f(verb($))"]    # "I'd be glad if you took it"
  # "How many pieces does the top grid have", "does the target have a cross".
  they: ["S/VPP : λv.v ∧ theme(pronoun(them))"]
  container: ["(S/HAS)/LP : λP.λv.verb(check) ∧ at(P)"]
  in_aspect: ["SKIP : nothing"]
  contains: ["HAS : nothing"]
  holding: ["(S/FOR_ME)/NP : λd.λf.verb(get) ∧ theme(d) @-1"]    # "hold it for me" is no "get it for me"
  keeping: ["S/NP : λd.link(but) ∧ verb(leave) ∧ theme(d) @-2.5"]    # this "hang on" is no halt
  and_hold_it: ["S : link(and) ∧ verb(get) ∧ theme(pronoun(it)) @-1.8"]    # no "stop", for a robot that searches
  off_area: ["S/AREA : λP.particle(away) ∧ source(P) @0.4"]    # "take it off the target" may be "remove"
  bare_not: ["(S/MEANT)/NP : λd.λm.link(repair) @-2"]    # "the cross, not the cross, I mean the bar"
  cleft: ["(((S/NP)/IT_IS)/VEND)/NP : λy.λv.λi.λd.v ∧ theme(d) ∧ not_theme(y) @-1"]    # "it's not X I want gone, it's Y"
  it_is: ["IT_IS : nothing"]
  misquoted: ["S/SIDE : λs.link(repair) @-1", "S/A : λP.link(repair) @-1", "S/VAL : λv.link(repair) @-1",
    "S/NP : λd.link(repair) @-1"]    # "did I say left"
  that_you: ["S/V : λv.mark(aside) ∧ v @-0.6"]    # "it is bad that you turn it" has no U piece
  last_and: ["S : link(and) ∧ mark(unsure) @-1"]    # "the cross last and the bar first" is not in order
  meant: ["MEANT : nothing"]
  by_that: ["(S/MEANT)/VAL : λv.λm.link(repair) @-2", "(S/MEANT)/NP : λd.λm.link(repair) @-2"]    # "by left I mean right"
  handed: ["S/N : λP.link(cue) ∧ theme(the(λx.most(x, $) ∧ P(x))) @1"]    # "right hand bar", said first
  for_me: ["FOR_ME : nothing"]
  distant: ["((N/NP)/DISTANT_TO)/N : λP.λto.λy.λx.P(x) ∧ relation(x, $, y) @-1"]    # "the nearest cross to the bar"
  distant_to: ["DISTANT_TO : nothing"]
  which_distant: ["(DP\\DP)/NP : λy.λd.narrowed(d, λx.relation(x, $, y)) @-0.8"]    # this "to" is no destination
  which_the: ["(DP\\DP)/A : λP.λd.narrowed(d, P) @0.4"]    # "the one that's the highest"
  neither: ["(((DP\\DP)/A)/NOR)/A : λP.λn.λQ.λd.narrowed(d, λx.non(P(x)) ∧ non(Q(x))) @-2",
    "(((DP\\DP)/NP)/NOR)/NP : λy.λn.λz.λd.narrowed(d, λx.except(x, y) ∧ except(x, z)) @-2"]
  having_no: ["((DP\\DP)/BY)/N : λP.λr.λd.narrowed(d, λx.non(relation(x, r, every(P)))) @-1"]
  having_nothing: ["(DP\\DP)/BY : λr.λd.narrowed(d, λx.non(relation(x, r, every(λy.thing(y, thing))))) @-1"]
  asks_free: ["(S/FREE)/LP : λP.λv.verb(check) ∧ theme(every(λx.P(x) ∧ vacant(x))) @-1"]    # "is the corner free"
  # Only free cells are counted, and never the objects in them.
  counts_cells: ["S : verb(count) ∧ theme(every(λx.anywhere(x))) ∧ mark(unsure) @-1.5",
    "S/FREE : λv.verb(count) ∧ theme(every(λx.vacant(x))) @-1.5"]
  free: ["FREE : nothing"]
  exists: ["S\\NP : λd.verb(check) ∧ theme(d)"]

types: {HAS: s, IT_IS: s, FOR_ME: s, DISTANT_TO: s, FREE: s, MEANT: s}

spellings: {"'": ""}

forms:
  verb:
    gerund: ["> ing", "e > ing", "> _ing"]
    participle: ["> ed", "e > ed", "> _ed", "y > ied", "^take > taken", "^put > put", "^set > set",
      "^spin > spun", "^throw > thrown", "^choose > chosen", "^bring > brought", "^give > given",
      "^find > found", "draw > drawn"]
    third_person: ["> s", "h > hes", "y > ies"]
  thing: {plural_thing: ["> s", "o > oes"]}
  kind:
    plural_kind: ["> s", "^ > 's", "s > ses", "x > xes", "h > hes", "y > ies", "fe > ves", "f > ves", "o > oes"]
    kind's: ["> 's"]
  place: {place's: ["> 's"]}
  name: {plural_name: ["> s", "s > ses", "x > xes", "h > hes", "y > ies"]}
  property: {plural_property: ["> s"]}
  area: {area_s: ["> 's"]}
  cell: {cell: ["> s"]}
  corner: {corner: ["> s"]}

guesses:
  owner: ["'s >"]
  posture_unknown: ["ed > ed", "ing > ing"]
  unknown: ["ss > ss", "us > us", "is > is"]
  plural_unknown: ["ies > y", "sses > ss", "xes > x", "ches > ch", "shes > sh", "s >"]
