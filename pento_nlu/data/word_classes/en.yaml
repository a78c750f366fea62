# Common English words, model-written: Penn tag, then class, then words. The trainable parsers use
# a word's classes as features, so a word that a small treebank lacks is treated like the words of
# its class that it has. The tag is only where learning starts from. A word may stand in several
# classes; the first counts most.

DT:
  article: a an the another each every
  demonstrative: this that these those
  quantifier: some any all both no either neither few many much several more most less least enough

PRP$:
  possessive: my your his her its our their

PRP:
  subject: i we he she they you it i'd i'll i'm we'd we'll
  object: me us him her them you it
  reflexive: myself yourself himself herself itself ourselves yourselves themselves

WDT:
  relative: that which who whom whose what whatever whichever

WRB:
  question: where when why how

CC:
  conjunction: and or but nor

MD:
  modal: >
    can could may might must shall should will would 'll 'd ca wo cannot can't couldn't don't
    mustn't shouldn't won't wouldn't

VBZ:
  be: be am is are was were been being 's 're 'm

UH:
  interjection: >
    please hey hi hello ok okay yes yeah yep no nope oh uh um well thanks sorry alright goodbye bye

CD:
  number: >
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
    hundred thousand million

IN:
  subordinator: if whether because while although though unless until since as once
  path: to into onto towards toward from through across along via past around
  location: >
    in on at near by beside besides behind under underneath beneath below above over between among
    inside outside within against opposite upon atop beyond
  preposition: of for with without about after before during like than except despite per

RP:
  particle: on off up down out away back over apart aside

RB:
  negation: not n't never
  adverb: >
    then now again also just only very too quite rather almost nearly really still already always
    often sometimes soon later first next finally afterwards once twice even maybe perhaps ever yet
    so instead together fast well today tomorrow tonight yesterday
  direction: >
    left right forward forwards backward backwards back ahead straight sideways upward upwards
    downward downwards upstairs downstairs clockwise counterclockwise anticlockwise north south east
    west home here there somewhere anywhere everywhere nearby

VB:
  auxiliary: do does did have has had 've
  motion: >
    go come move walk drive run head return proceed travel advance step roll ride navigate hurry
    climb fly swim crawl jump continue arrive get
  placing: >
    put place set lay leave drop release hang throw insert store stack pour load mount position
    stick attach connect plug
  carrying: >
    bring carry take give deliver hand pass send fetch get move show offer serve lend transport push
    pull drag slide shift lead guide escort accompany follow
  taking: >
    take grab grasp catch get pick collect gather lift raise hold remove retrieve seize fetch detach
    disconnect unplug
  seeking: >
    find search look locate seek check inspect examine watch see observe scan spot identify
    recognise recognize detect control verify explore
  operating: >
    open close shut turn switch start stop restart activate deactivate lock unlock press rotate flip
    spin twist lower adjust dim
  wanting: want need like love prefer wish try hope
  verb: >
    add allow answer approach ask avoid bake become begin believe bend boil break build buy call
    cancel change charge choose clean clear cook count cover cross cut decide delete describe
    discard do draw drink dry eat empty enter erase exit explain face feed feel fill finish fix fold
    forget greet have hear heat help hide hit keep know learn let listen live lose make mean meet
    mix pack pause pay peel play point prepare reach read remember remind repair repeat replace
    report rinse save say select sell sit sleep sort speak stand stay swap sweep talk tell think
    tidy touch understand undo unload use visit wait wake wash wear wipe work write

JJ:
  colour: >
    red green blue yellow orange purple violet pink brown black white gray grey beige golden silver
    blond blonde dark light
  adjective: >
    bad beautiful best better big bright broken busy central cheap clean clear closed closer closest
    cold comfortable cool correct deep different dirty double dry early easy electric empty entire
    expensive famous far farthest favorite favourite fine first flat fourth free fresh full good
    great happy hard heavy high hot huge hungry important large last late little long loud low lower
    main metallic middle mobile modern narrow nearest new next nice old open other own personal
    portable possible pretty quick quiet ready real remote round sad safe same second sharp short
    sick simple single slow small smart soft special square strong sure sweet tall thick thin third
    thirsty tiny tired transparent true upper warm wet whole wide wooden wrong young

NN:
  indefinite: >
    something anything nothing everything someone anyone everyone somebody anybody nobody everybody
    mine yours ours theirs hers
  room: >
    room kitchen bathroom bedroom livingroom lounge hall hallway corridor studio study office garage
    garden balcony basement cellar attic restroom toilet pantry laundry lobby entrance exit terrace
    yard house apartment flat building lab laboratory library workshop warehouse
  furniture: >
    table desk chair armchair couch sofa bed bench stool shelf bookshelf bookcase cabinet cupboard
    closet wardrobe dresser drawer nightstand sideboard counter stand rack sink shower bath bathtub
    tub fridge refrigerator freezer oven stove microwave dishwasher washer dryer machine television
    tv floor wall ceiling window door carpet rug bin basket
  part: >
    left right front back top bottom side middle center centre end edge corner rear part row column
  person: >
    person man woman guy girl boy lady gentleman child kid baby friend guest visitor mother father
    mom mum dad brother sister wife husband son daughter doctor nurse neighbour neighbor
  container: >
    box bottle glass cup mug can jar bowl plate pack packet bag pot pan tray carton piece slice pair
    lot bit couple
  thing: >
    apple ball banana beer blanket block book bread brush butter cable cake camera candle cap card
    cat cereal charger cheese clock cloth coat coffee coke computer controller cover cube curtain
    cushion dish dog egg envelope fan flower food fork fruit hammer hat heater item jacket juice
    kettle key keyboard knife lamp laptop letter light magazine map meat medicine milk mirror
    monitor mouse napkin newspaper notebook object paper pen pencil phone picture pillow plant
    printer radio rubbish salt sandwich scarf screen sheet shirt shoe soap socket sponge spoon sugar
    tablet tap tea telephone thing tool toothbrush towel toy trash garbage umbrella vase wallet
    watch water wine wire

NNP:
  name: >
    adam alex alice andrew anna barbara ben bob carl charles chris daniel david elizabeth emily emma
    eric frank george hannah harry helen jack james jane jennifer jessica joe john julia kate kevin
    laura linda lisa luke maria martin mary matthew michael mike nancy nick oliver olivia paul peter
    richard robert sam sarah simon sophie steve susan thomas tim tom william
