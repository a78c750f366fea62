# How a name on a map or a label may differ from what people say. See reference/paraphrases.py.
names:
  links: of, in, on, at, for, with    # after one comes what describes the thing: "the lamp on the piano"
  fillers: the, dash, hyphen, slash, stroke, underscore
  twice: double                       # before a digit
  thrice: triple, treble
  # Ways to give a NEW word for an OLD one, and the lesson that each is read as.
  definitions:
    - (a|an|the|) NEW (means|is (another|our|my|a) (word|name) for|is short for) (a|an|the|) OLD
    - (a|an) NEW is (a|an) OLD, (by|when i say) (a|the|) NEW i mean (a|the|) OLD
  lesson: the OLD is also called NEW

# Each short form, with the words that are the same in a name.
abbreviations:
  {"&": and, "+": plus, "%": percent, "no": "number, nr, num", "0": oh, x: "by, ex", vs: versus,
   mr: mister, mrs: "missus, missis", ms: miss, dr: "doctor, drive", prof: professor, jr: junior, sr: senior, capt: captain,
   sgt: sergeant, lt: lieutenant, rev: reverend, st: "saint, street", mt: mount, ft: fort, rd: road, ave: "avenue, av",
   blvd: boulevard, ln: lane, ct: court, sq: square, pl: place, hwy: highway, stn: station,
   apt: apartment, bldg: "building, bld", fl: "floor, flr", lvl: level, rm: room, ste: suite, dept: department,
   sec: "section, sect", ctr: "center, centre, cntr", ent: "entrance, entr", hq: headquarters, lab: laboratory,
   conf: conference, mtg: meeting, ofc: office, admin: administration, recep: reception, whse: "warehouse, wh",
   mstr: master, bdrm: "bedroom, bedrm, br", bath: "bathroom, bathrm", kit: "kitchen, kitch", lvng: "living, liv",
   din: dining, bsmt: basement, gar: garage, util: utility, stor: storage, corr: corridor, elev: elevator,
   ext: "exterior, external, extension", int: "interior, internal", frnt: front, upr: upper, lwr: lower, mid: middle,
   n: north, s: south, e: east, w: west, ne: northeast, nw: northwest, se: southeast, sw: southwest,
   l: "left, lft", r: "right, rt", sm: "small, sml", med: medium, lg: "large, lrg",
   blk: black, wht: white, grn: green, blu: blue, ylw: "yellow, yel",
   tv: "television, telly", fridge: refrigerator, temp: temperature, cam: camera, pc: computer, aux: auxiliary,
   misc: miscellaneous, maint: maintenance, equip: equipment, assy: assembly, pkg: package, info: information,
   co: company, corp: corporation, inc: incorporated, ltd: limited, bros: brothers, intl: international, xmas: christmas,
   tb: terabyte, gb: gigabyte, mk: mark, vol: volume, ver: version, 
   theater: theatre, color: colour, gray: grey, harbor: harbour, parlor: parlour, donut: doughnut, dryer: drier, tire: tyre,
   thru: through, nite: night, disk: disc, yogurt: yoghurt, aluminum: aluminium, cozy: cosy, pajamas: pyjamas, barbecue: "barbeque, bbq", ok: okay,
   "$": "dollar, dollars", "€": "euro, euros",
   a: "alpha, alfa, α", b: "bee, bravo, beta, β", c: "cee, charlie", d: "dee, delta, δ", f: "eff, foxtrot", g: "gee, gamma, γ", h: aitch, j: jay,
   k: kay, p: pee, q: "cue, queue", t: tee, v: vee, z: "zed, zee"}
