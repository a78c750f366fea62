# What the robot says.
replies:
  accepted: Okay.
  queued: Okay, after this.
  halted: Stopped.
  dropped: Okay, I won't.
  which_of_two: "{first}, or {second}?"
  which: "{count} of them fit. Which one do you mean?"
  which_object: Which one shall I {verb}?
  what: What shall I {verb}?
  where_to: Where to?
  which_slot: Which {slot}?
  ask_person: Who?
  ask_name: Who?
  ask_recipient: Who?
  ask_length: How far?
  ask_angle: How many degrees?
  ask_time: How long?
  ask_temperature: What temperature?
  ask_share: How many percent?
  ask_mass: How much?
  ask_volume: How much?
  amount_time: for {amount}
  amount_delay: in {amount}
  amount_rate: at {amount}
  amount_state: to {amount}
  amount_named: with {slot} {amount}
  amount_of: "{amount} of {what}"
  which_value: "{values}?"
  where: Where shall I {verb} it?
  what_to_do: What shall I do with {thing}?
  confirm: Shall I {verb} {thing}{rest}?
  confirm_word: I don't know "{word}". Shall I {verb} {thing}{rest}?
  confirm_without: I would leave out "{word}". Shall I {verb} {thing}{rest}?
  out_of_range: I can only do {low} to {high}.
  not_so: That is not the case, so I won't.
  unseen: I don't know, since I haven't seen {thing}.
  taught_word: Okay, "{word}" means {thing}.
  taught_place: Okay, this place is "{word}".
  word_in_use: '"{word}" means something else already.'
  lost: I don't know where I am.
  not_kept: "I can't remember that: {reason}"
  unknown_word: I don't know "{word}".
  unclear: Sorry, I didn't get that. What shall I do?
  gone: That is no longer there.
  nothing_to_do: That is so already.
  absent: I don't see {thing}.
  no_place: There is no such place.
  occupied: That place is taken.
  unable: I can't do that.
  unmet: I can't {verb} {thing}, since {attribute} is {value}.
  which_partner: Which other one?
  no_plan: I see no way to {verb} {thing}{rest}.
  blind: I can't see the scene right now.
  busy: I have too much to do already.
  failed: That didn't work{reason}.
  timed_out: That took too long, so I gave up.
  yes: Yes.
  no: No.
  unsure: I can't tell.
  count: "{count}."
  located: "{thing} is {location}."
  seen: I see {things}.
  or: or
  and: and
  that: that
  you: you
  landmark_you: you
  nearest: nearest to you
  behind_robot: behind you
  before_robot: in front of you
  at: at {thing}
  for: for {thing}
  things: "{count} things"
  the: the {words}
  landmark_the: the {words}
  adjective: "{word}"
  landmark_adjective: "{word}"
  any_noun: one
  the_one: the one {location}
  times: "{count} times"
  area: in the {name}
  cell: in row {row}, column {column}
  top_row: in the top row
  left: on the left
  right: on the right
  top: at the top
  bottom: at the bottom
  middle: in the middle
  top left: at the top left
  top right: at the top right
  bottom left: at the bottom left
  bottom right: at the bottom right
  to: to {thing}
  with: with {thing}
  from: from {thing}
  next_to: next to {thing}
  left_of: to the left of {thing}
  right_of: to the right of {thing}
  above: above {thing}
  below: below {thing}
  in_front_of: in front of {thing}
  behind: behind {thing}
  on: on {thing}
  in: in {thing}
