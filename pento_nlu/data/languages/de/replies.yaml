# What the robot says.
replies:
  accepted: Okay.
  queued: Okay, gleich danach.
  halted: Angehalten.
  dropped: Gut, dann nicht.
  which_of_two: "{first} oder {second}?"
  which: Es passen {count}. Welches meinst du?
  which_object: Welches soll ich {verb}?
  what: Was soll ich {verb}?
  where_to: Wohin?
  which_slot: Welchen Wert für {slot}?
  ask_person: Wer?
  ask_name: Wer?
  ask_recipient: Für wen?
  ask_length: Wie weit?
  ask_angle: Wie viel Grad?
  ask_time: Wie lange?
  ask_temperature: Welche Temperatur?
  ask_share: Wie viel Prozent?
  ask_mass: Wie viel?
  ask_volume: Wie viel?
  amount_time: "{amount} lang"
  amount_delay: in {amount}
  amount_rate: mit {amount}
  amount_state: auf {amount}
  amount_named: mit {slot} {amount}
  amount_of: "{amount} {what}"
  which_value: "{values}?"
  where: Wohin soll es?
  what_to_do: "{thing}: Was soll ich damit tun?"
  confirm: Soll ich {thing}{rest} {verb}?
  confirm_word: Ich kenne "{word}" nicht. Soll ich {thing}{rest} {verb}?
  confirm_without: Ich würde "{word}" weglassen. Soll ich {thing}{rest} {verb}?
  out_of_range: Das geht nur von {low} bis {high}.
  not_so: Das ist nicht so, also lasse ich es.
  unseen: Das weiß ich nicht, denn ich habe {thing} noch nicht gesehen.
  taught_word: Okay, "{word}" bedeutet {thing}.
  taught_place: Okay, dieser Ort heißt "{word}".
  word_in_use: '"{word}" bedeutet schon etwas anderes.'
  lost: Ich weiß nicht, wo ich bin.
  not_kept: "Das kann ich mir nicht merken: {reason}"
  unknown_word: Ich kenne "{word}" nicht.
  unclear: Das habe ich nicht verstanden. Was soll ich tun?
  gone: Das ist nicht mehr da.
  nothing_to_do: Das ist schon so.
  absent: Ich sehe {thing} nicht.
  no_place: Diesen Platz gibt es nicht.
  occupied: Der Platz ist besetzt.
  unable: Das kann ich nicht.
  unmet: Ich kann {thing} nicht {verb}, denn {attribute} ist {value}.
  which_partner: Und welches andere?
  no_plan: Ich sehe keinen Weg, das zu tun.
  blind: Ich sehe gerade nichts.
  busy: Ich habe schon zu viel zu tun.
  failed: Das hat nicht geklappt{reason}.
  timed_out: Das hat zu lange gedauert.
  yes: Ja.
  no: Nein.
  unsure: Das kann ich nicht erkennen.
  count: "{count}."
  located: "{thing} liegt {location}."
  seen: Ich sehe {things}.
  or: oder
  and: und
  that: das
  you: dich
  landmark_you: dir
  nearest: am nächsten
  behind_robot: hinter dir
  before_robot: vor dir
  at: bei {thing}
  for: für {thing}
  things: "{count} Teile"
  the: das {words}
  landmark_the: dem {words}
  adjective: "{word}e"
  landmark_adjective: "{word}en"
  any_noun: Teil
  the_one: das Teil {location}
  times: "{count} mal"
  area: im {name}
  cell: in Reihe {row}, Spalte {column}
  top_row: in der obersten Reihe
  left: links
  right: rechts
  top: oben
  bottom: unten
  middle: in der Mitte
  top left: oben links
  top right: oben rechts
  bottom left: unten links
  bottom right: unten rechts
  to: zu {thing}
  with: mit {thing}
  from: von {thing}
  next_to: neben {thing}
  left_of: links von {thing}
  right_of: rechts von {thing}
  above: über {thing}
  below: unter {thing}
  in_front_of: vor {thing}
  behind: hinter {thing}
  on: auf {thing}
  in: in {thing}
