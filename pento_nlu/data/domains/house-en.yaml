# home-en in the house that comes with pyrobosim. A place's id is its name there, or its category.
extends: home-en

properties:
  type:
    apple:
    banana:
    water: [water bottle, bottled water, bottle of water, bottle]
    coke: [soda, cola, can, soda pop, (fizzy|soft) drink, (can|tin|bottle) of (coke|soda|cola|pop), (coke|soda|cola) (can|tin)]

places:
  kitchen: {pose: [0.75, 0.5]}
  bedroom: {pose: [2.6, 3.25], words: [my room]}
  bathroom: {pose: [-1.9, 2.3]}
  table: {pose: [0.85, -0.5], in: kitchen}
  trash: {pose: [0.9, 1.1], in: kitchen, words: [(trash|garbage|waste|rubbish) (can|bin), bin]}
  desk: {pose: [3.15, 3.65], in: bedroom}
  counter: {pose: [-2.45, 2.5], in: bathroom, words: [countertop]}

actions:
  put:
    words: [throw, toss, chuck]
  release:  # what it holds, where it stands
    words: [(put|set|lay) it down]
  find:
    words: [(is|are) there]
  discard:
    words: [throw away, throw out, toss out, toss away, chuck (out|away), chuck, pitch, trash, bin, toss, discard, ditch, dispose of, get rid of]
    slots: {argument: description}
    timeout: 600
