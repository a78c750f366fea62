# Words that show an utterance to differ from the example that it resembles.
#   narration: it tells a story.
#   enquiry: as its first word, it asks a question.
#   poles: opposites, by their scale and their end of it.
en:
  narration:
    - he, she, they, he's, she's, they're, he'll, she'll, they'll, he'd, she'd, they'd, somebody, someone, nobody, everyone, people
    - was, were, had, been, did, didn't, wasn't, used to, already, yesterday, earlier, ago, last (night|time|week|year), usually, always, never, sometimes, often
    - (i|we|you) (just|) (made|took|got|gave|went|put|set|ran|left|saw|told|sent|bought|turned|switched|started|stopped|cleaned|played|opened|closed)
    - i've, we've, i'll, we'll, (i|we) (will|might|may|can), (i'm|i am|we're|we are) (going to|gonna), let me (do|make|get|take|put|go|try|check|think|just), myself, (i|we) (love|hate)
  enquiry: who, whose, why, where, when, which, what, what's, how, is, are, does, has
  poles:
    power +: on, start, begin, activate, enable, engage, resume, connect
    power -: off, deactivate, disable, disengage, halt, end, disconnect, kill, stop, cancel, delete, remove, clear, mute, silent, shut down, power down
    opening +: open, unlock, unlatch
    opening -: close, closed, shut, lock, latch
    amount +: up, raise, increase, more, higher, boost, lift, extend, brighter, brighten, louder, faster, warmer, stronger
    amount -: down, lower, decrease, reduce, less, lessen, retract, dim, dimmer, darker, quieter, softer, slower, cooler, weaker
    side +: right, clockwise
    side -: left, anticlockwise, counterclockwise
    way +: forward, forwards, ahead
    way -: backward, backwards, reverse
de:
  narration:
    - er, jemand, niemand, man, war, waren, hat, hatte, hatten, habe, hab, haben, wurde, schon, gestern, vorhin, neulich, immer, nie, oft, manchmal
    - ich (werde|mache|mach|liebe|hasse), lass mich, selbst, selber
  enquiry: wer, warum, wieso, wo, wann, welche, welcher, was, wie, ist, sind
  poles:
    power +: an, ein, einschalten, anschalten, anmachen, starte, starten, aktiviere, aktivieren
    power -: aus, ausschalten, abschalten, ausmachen, beende, beenden, deaktiviere, deaktivieren
    opening +: auf, öffne, öffnen, aufmachen
    opening -: zu, schließ, schließe, schließen, zumachen
    amount +: hoch, rauf, höher, mehr, erhöhe, erhöhen, heb, heller, lauter, schneller, wärmer
    amount -: runter, herunter, tiefer, weniger, verringere, verringern, senk, senke, dunkler, leiser, langsamer, kälter
    side +: rechts
    side -: links
    way +: vorwärts
    way -: rückwärts
