# A service robot in a home, as in RoboCup@Home. Extend it with your people, objects and places.
language: en
noun: type

properties:
  name: []
  pose:
    sitting: [seated, sitting down]
    standing: [standing up]
    lying: [(lying|laying) down, laying]
  gesture:
    waving: [waving (their|his|her|a) (hand|arm|hands|arms)]
    raising_left_arm: [(raising|lifting|holding up|with) (their|his|her|the|a) left (arm|hand) (raised|up|)]
    raising_right_arm: [(raising|lifting|holding up|with) (their|his|her|the|a) right (arm|hand) (raised|up|)]
    pointing_left: [pointing (to the|to their|to his|to her|) left]
    pointing_right: [pointing (to the|to their|to his|to her|) right]
  color: [black, blue, gray, green, orange, red, white, yellow]
  type:
    person: [people, guest, guy, human, individual, someone, somebody, anyone, anybody]
    blouse:
    coat:
    jacket:
    shirt:
    sweater: [jumper, pullover]
    t shirt: [tshirt, tee shirt]

actions:
  go:
    words:
      - go to, go, navigate, retreat, drive, walk, run, hurry, head, travel, proceed, come, return, (make|find) your way, get yourself
      - move (over|yourself|) (to|toward|towards|into|near|next to|close to), get to, go in, enter, visit, approach, reach
      - (roll|pop|nip|hop|trot|dash|rush|wander|cruise|scoot|zip|step) (on|) (over|along|) (to|into), go through to, (swing|stop|drop|pass) by, (wait|stay|stand by|start|begin|meet me) (in|at|by)
      - (wait (for me|with it|with them)|go stand|go and stand|park yourself|finish|finish up|end up) (in|at|by), (off|off you go|go away|report|make a trip) to, (go|move|carry|head|continue) on (to|into), (peek|look) into
      - come (on|) (back|over) to, (clear|head|take yourself) off to, (hide|rest|relax|chill|hang|hang out|hang around|sit tight|stay put|stay there|wait there|stand) (in|at|by)
      - (i need you|i want you|you are needed|you're needed|you are wanted) (in|at)
    slots: {target: description}
    timeout: 300
  come:
    words: [come (back|over|) here, come back, come (back|over|) to me, (return|get back) to me]
    script: [{action: go, target: speaker}]
  find:
    like: locate
    words:
      - find, locate, (look|search|seek|hunt|check) for, seek, search, seek out, (track|hunt) down, sniff out, spot, search out, identify, detect
      - (see|check) (if|whether) you (can|) (find|locate|spot|see|detect), (see|check|figure out|work out|find) where (is|), check and see (if|whether), look all over for, (hunt|look) around for, (check|see|look) (if|whether) (there is|there's|there are)
      - go (and|) (check|see|look) (if|whether) (there is|there's|there are), find out where, (go and|) (search|look|see|check) where (is|are)
      - (check|see|look|have a look|find out) (if|whether), (tell me|let me know) (if|whether) (there is|there's|there are), where did i (leave|put), (have|take) a (look|hunt|rummage|scout) (around|round|about|) for
      - (check|see|find out) (if|whether) (we have|we've got|i have|i left), (go (and|)|) (have|take) a look, go (and|) (look|check|see|confirm|make sure)
      - (find out|see|check|determine) where (i|we|he|she|they|you|someone) (put|left), (find out|see|check) where (i've|we've|he's|she's|they've|you've) (put|left)
      - determine where, localize, localise, have a search, (search|check) (all|every) (the|) (room|rooms) for
      - (search|look) (around|everywhere|(around|) the (whole|) (house|flat|apartment)) for
      - (search|look|keep looking) (around|everywhere|(through|) (the|all the) (house|flat|apartment|rooms)|) until you (find|see), find out (if|whether) (there is|there's|there are)
    slots: {target: description}
    timeout: 600
  count:
    like: count
    words:
      - count, count up, tally, tally up, what number of
      - (count|identify|determine|report|state|say|check|see|find out|figure out|let me know|inform me|inform me of) how many
      - (count|identify|determine|report|state|say|check|find|get|find out|figure out|let me know|take note of|provide|tell me|give me) the (total|) (number|amount|quantity|count) of
    slots: {target: description}
    timeout: 600
  get:
    like: get
    words: [pick up, remove, clear, take (away|out), (hold|hang) (on to|onto), keep hold of, hold]
    slots: {argument: description}
    timeout: 300
  bring:
    like: bring
    words: [bring, serve, return, run, walk, reach me, (come back|return) (to me|here|) with]
    slots: {argument: description, recipient: description after to}
    defaults: {recipient: speaker}
    timeout: 600
  put:
    like: put
    words: [put, drop, drop off, hang, store]
    slots: {argument: description, option: place}
    timeout: 300
  follow:
    words: [follow, (go|walk|come|move|tag|follow|chase) (after|with|behind|along with|along behind), chase, trail, trail behind, tail, shadow, pursue, (stay|keep up) (with|behind), track]
    slots: {target: description of person, destination: description after to}
    optional: [destination]
    ongoing: true
  guide:
    like: bring
    words: [guide, escort, lead, accompany, show, direct, usher, walk, help, assist, conduct, navigate]
    slots: {target: description of person, destination: description after to}
    timeout: 600
  meet:
    words: [meet, meet with, contact, get to know, get acquainted with]
    slots: {target: description of person}
    timeout: 600
  greet:
    words: [greet, salute, welcome, say (hello|hi) to, introduce yourself to]
    slots: {target: description of person}
    timeout: 600
  answer:
    words: [answer (a|the|their|his|her) (question|quiz) (of|from|)]
    slots: {target: description of person}
    optional: [target]
    timeout: 600
  # Finds something out, and tells it to the recipient.
  report:
    like: describe
    words: [describe, tell, report, find out, let me know, tell me (what is|what's|which is)]
    slots:
      target: description
      about:
        name: [by name, (the|) name of]
        pose: [by pose, (the|) pose of]
        gesture: [by gesture, (the|) gesture of]
      recipient: description after to
    optional: [about]
    defaults: {recipient: speaker}
    timeout: 600
  tell:
    words: [say, tell]
    slots:
      recipient: description of person
      topic:
        yourself: [something about yourself, about yourself]
        time: [the time, what time it is]
        today: [what day (is|it is) today, what day it is, today's date]
        tomorrow: [what day (is|it is) tomorrow]
        team_name: [your (team's|teams|team) name]
        team_country: [your (team's|teams|team) country]
        team_affiliation: [your (team's|teams|team) affiliation]
        day_of_week: [the day of the week]
        day_of_month: [the day of the month]
    optional: [recipient]
    timeout: 600
