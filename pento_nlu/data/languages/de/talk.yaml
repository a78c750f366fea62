# What says how a request is meant, and the talk around it.
words:
  mark:
    back: zurück, rückgängig
    reverse: andersrum, andersherum, anders (rum|herum), (in die|) (andere|entgegengesetzte) richtung, in die gegenrichtung
    also: gleich mit, auch mit, auch, ebenfalls, ebenso, außerdem, stattdessen
    yes: ja, jawohl, jo, jap, genau, richtig, stimmt, okay, ok, korrekt, alles klar, klar, mhm
    statement: da (ist|liegt|sind|liegen), es gibt, ich sehe
    unsure: vielleicht, eventuell, wahrscheinlich, möglicherweise, (man|wir) (könnte|könnten), ich würde, würde ich
  doubting: (würdest|willst) du (wirklich|etwa|echt|ernsthaft), (würden|wollen) sie (wirklich|etwa|ernsthaft), von wegen, (hätte|hätt) ich (doch|nur|bloß)
  subject: ich, wir, du, er, man, jemand
  condition: wenn, falls, ob, bevor, nachdem, während, sobald, solange, sofern, bis, angenommen, stell dir vor, theoretisch, vielleicht
  time:
    - morgen, übermorgen, später, nachher, irgendwann, heute (abend|nachmittag), nächste woche, nach der (pause|mittagspause)
    - (erst|) auf (mein|das|ein) (zeichen|kommando|signal), auf zuruf, erst nach (dem|der)
  report:
    - sagte, sagt, gesagt, sagen, gemeint, gefragt, erzählt, rief, befehl, zum beispiel
    - gebrüllt, brüllte, geschrien, schrie, gerufen, befohlen, befahl, verlangt, geschrieben, schrieb, meinte er, meinte sie, geflüstert, kommandiert, verwechselt, heißt, singt, ruft
  aside:
    - (du|sie) da (mit|in|an|hinten|vorne|drüben), ihr (zwei|beide|beiden|alle|da), (einer|eine|jeder|alle) von euch, (vorsicht|achtung|pass auf) (gleich|sonst|du)
    - alexa, siri, (okay|ok|hey) google, nicht (du|den|der|dich) roboter
  talk:
    - wer, warum, wieso, weshalb, wie, dich, als, dass, sag, dachte, wollte
    - war, waren, wäre, hat, hatte, hatten, habe, hab, hast, habt, wurde, wurden, würde, würden, wird, soll ich, sollen wir, muss ich
    - gestern, vorhin, neulich, immer, oft, manchmal, versehentlich
    - selbst, selber
  denial: fast, beinahe, kaum, niemand, ohne
  governor: warum, wieso, weshalb, wozu, wann, wie, wie (oft|lange), zu, nicht, nie, niemals, man, ich, er, würde, würden, könnte, kann, soll, sollte, darf, dass, ohne, statt, um, oder
  agent: du, wir, man
  present: heute, jetzt, fürs erste, vorerst, erst mal, erstmal
  prompt: sofort
  consequence: heute, zuerst, jetzt, nun, also, aber, deshalb, daher, deswegen, darum, drum, trotzdem, jedenfalls
  reason: um platz, mal (sehen|schauen|gucken), weil, denn, da, damit, sonst
  opening: das, es, der, die, den, dem, dieses, mein, meine, unser, danke, dann, und, so, bitte, sie, ist, hier
  retraction: spaß, scherz, vergiss, nichts, lass, lassen, lieber, doch nicht
  exception: aber nicht, nur
  assent: ja, jawohl, genau, richtig, klar, natürlich, gern, gerne
  dissent: nein, nee, nö
  copula: ist, sind, liegt, liegen, steht, stehen, sieht, befindet sich, befinden sich
  please: bitte, bitteschön
  opener:
    - kannst, kannste, könnteste, würdeste, ich (möchte|darf|muss|würde) (sie|dich) (gern|gerne|) bitten, (hiermit|) bitte ich (sie|dich), ich (bitte|ersuche) sie, (dürfte|darf) ich (sie|dich) bitten, seien sie so (gut|lieb) (und|)
    - (vergiss|vergessen sie|zöger|zögere|zögern sie) nicht, wissen sie (was|), weißt du, wo war ich, denk (dran|daran), (wäre es|ist es) (dir|ihnen|) möglich, (hätten sie|hättest du) die güte, (hättest du|hätten sie) lust, es wird zeit
    - (kannst|könntest|willst|magst) du nicht (mal|bitte|einfach|endlich|kurz|eben), (können|könnten|würden) sie nicht (mal|bitte|einfach|endlich|kurz|eben)
    - ich (schlage|schlag) vor (dass|) (du|wir|sie|), ich (empfehle|rate) (dir|ihnen|), mein vorschlag (ist|wäre), (deine|ihre) (nächste|) aufgabe (ist|ist es|lautet), am besten, es (wäre|ist) (am besten|zeit|an der zeit), ich fordere (dich|sie) auf, ich weise (dich|sie) an
    - (es|das) wäre (mir|) (recht|lieb|nett|schön|gut|toll|super|prima|hilfreich|freundlich|sehr (nett|freundlich|schön)) wenn (du|sie|wir), wie (wär's|wäre es) wenn (sie|wir), ich wäre (dir|ihnen) (sehr|) (dankbar|verbunden) wenn (du|sie), ich würde mich freuen wenn (du|sie)
    - (entschuldigen sie|entschuldige|verzeihen sie) die störung, (mach|machen sie) (schon|hin|mal) und, (beeil dich|beeilen sie sich) und, (macht|würde) es (dir|ihnen) (etwas|was) (aus|ausmachen), ich frage mich ob (du|sie), (meinst du|meinen sie) (du|sie) (kannst|könntest|können|könnten)
    - (kannst du|können sie|könnten sie|könntest du) mir (bitte|) (sagen|verraten), sagen sie (mir|mal), verrat mir, mach schon
    - moin, grüezi, mahlzeit, huhu, tach, servus, grüß gott, guten (morgen|tag|abend), ey, alter, digga, geh, gell, oder, bitten
    - (kannst|könntest|würdest|magst) du, (können|könnten|würden|dürfen) (sie|wir), du (kannst|sollst|musst|solltest|darfst), (sollst|musst) du, (lass|lasst) uns
    - ich (möchte|will|hätte gern|hätte gerne) dass du, (ich würde|würde ich) (gern|gerne), wir (müssen|sollten), (versuch|versuche), sei so (gut|nett|lieb) und, tu mir (den|einen) gefallen und
    - (wärst du|wären sie) so (nett|lieb|gut|freundlich) (und|), (seien sie|sei) so (nett|freundlich) (und|), es wäre (nett|schön|gut|toll|super) wenn du, wie (wär's|wäre es) (mit|wenn du), weißt du was, na gut, na dann, los, komm, auf geht's, ich bitte dich
    - du (siehst|hast), es gibt, wir haben, sag (mal|mir), sage mir, ich (wüsste gern|möchte wissen)
    - hallo, hey, hi, so, also, na, tja, oh, ach, aha, naja, zuerst, zunächst, erst, erstmal, als erstes, pass auf, hör (mal|zu)
    - gut, super, prima, toll, schön, perfekt, klasse, wunderbar, sehr (gut|schön), gut gemacht, danke, merci, danke schön, dankeschön, vielen dank, ich (glaube|denke)
    - in (ruhe|frieden), wo es ist, (das|es) (stört|passt nicht), (das|den|die|) (brauche|brauch|brauchen) (ich|wir) nicht (mehr|), sehen, gibt es, gibt's, siehst du, haben wir, hast du
    - (teilen sie|teil) mir (bitte|) mit, boah, zack, ey mann
    - gemeint ist, wie gesagt, nicht lange fackeln, ich (fände|fänd) es (schön|gut|nett|toll) wenn (du|sie), ich hätte nichts dagegen wenn (du|sie)
    - (hiermit|) weise ich (sie|dich) an, worauf wartest du (noch|), worauf warten sie (noch|), es geht (mir|) um, cool, hihi, selbstverständlich, (genauer|präziser) gesagt, es hilft nichts, sie (dürfen|können|möchten), erstens
    - hätten sie etwas dagegen, hättest du (etwas|was) dagegen, gemeint war, und gut (is|ist), fertig, krass, mann, mensch, in der zwischenzeit
  weak_opener: dann, jetzt, nun, danach, anschließend, und, zum schluss, als nächstes, denn, halt
  filler:
    - mal, doch, einfach, noch, kurz, eben, gleich, sofort, ruhig, nur, schon, wohl, eigentlich, gern, gerne, ganz, sehr, endlich, bloß
    - sowohl, amal, emal, ma, vorhanden, zu sehen, von (den|) beiden, und zwar, dabei, nämlich, übrigens, jedenfalls, quasi, sozusagen, direkt mal, schleunigst, umgehend, unverzüglich
    - trotzdem, inzwischen, diesmal, fix, flott, rasch, denn, endgültig, unbedingt, dorthin, dahin
    - dir, roboter, computer, da, dort, hier, irgendwo, insgesamt, überhaupt, gerade, übrig, na, ach, ja, halt mal, freundlicherweise, netterweise, bereits, momentan, so, erst, erstmal, zuerst
    - sich, einstweilen, vorerst, grad, janz, gefälligst, alsbald, sogleich, zügig, hübsch, brav
    - sodann
    - derzeit, aktuell, momentan, dafür, da rum
    - nunmehr, ordnungsgemäß, ersatzlos, bittschön, gleichfalls
    - auf dem bildschirm, gezählt, bro, yo, drüben, jedoch, soeben, lediglich, hingegen, hintereinander, nacheinander
  verdict: (ist|wäre) (besser|gut|nett|schön|toll|falsch|im weg), stört, nervt, passt nicht, (mag|will) ich nicht (mehr|), gefällt mir nicht, wird nicht (mehr|) (gebraucht|benötigt)
  idiom:
    - zum (letzten|zweiten|dritten|hundertsten|tausendsten) mal, wenn's (recht ist|geht|passt), gute frage, sagen wir (mal|), schon wieder, bevor (ich es|ich das|ich's) vergesse, wenn es (dir|ihnen) (nichts ausmacht|recht ist|passt|keine umstände macht), wenn (ich bitten darf|sie so (nett|freundlich|gut) wären|du so (nett|lieb) wärst|sie können|sie mögen), weiter so, danke (nochmal|noch mal), wenn (du kannst|es geht|möglich|du magst), sei so gut
    - wenn (es|das) (recht|möglich|ok|okay|in ordnung) ist, wenn sie so weit sind, wenn du so weit bist, von (mir|hier) aus (gesehen|), aus meiner sicht
    - (leg|legen sie) (mal|) einen zahn zu, von oben (betrachtet|gesehen), nicht vergessen, wenn s (recht ist|geht|passt)
  unheard: <unk>
  meanwhile: während, bevor, solange, bis
  therefore: also, deshalb, daher, deswegen, darum
  remarking: ja
  forewarning:
    - (mach|tu|machen sie|tun sie) nichts (bis|bevor|solange), (nächste|folgende) (satz|befehl) ist
    - (das|) (nächste|folgende|folgendes) (gilt|bitte nicht), ich (rede|spreche) (gerade|) (nur|) mit (mir|meinem|meiner), erst auf (mein|das|ein)
    - folgendes ist, jetzt kommt was
  insisting: aber ich sage, ich wiederhole, ich sagte (doch|), und du roboter, (okay|ok) roboter
  taking_up: also (mach|tu|machen sie|tun sie) (das|es)
  deadline: bevor, ehe
  ban: niemals, keinesfalls, unter keinen umständen
  proviso: ohne
  relating: der, die, das, den, dem, dessen, deren, welcher, welche, welches, wo
