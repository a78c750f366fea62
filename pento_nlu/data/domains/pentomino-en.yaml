extends: pentomino
language: en

nouns: [pentomino, pento, tile, block, brick, stone, figure, letter, (puzzle|game|pentomino) (piece|tile)]

properties:
  shape:
    F: [eff, ef]
    I: [bar, long, stick, line, rod, beam, pole, strip, plank, straight, straight line, eye, pillar]
    L: [el, ell, elle, hook, boot, hockey stick]
    N: [en, lightning, lightning bolt]
    P: [pea, pee, flag, thumb, fist, chunk, lump]
    T: [tee, tea, hammer, mallet]
    U: [cup, bridge, horseshoe, horse shoe, bowl, arch, bucket, magnet, gate, you, c]
    V: [vee, angle, right angle, roof, wedge, boomerang, chevron, elbow]
    W: [double u, stepped, double you, m, stairs, steps, staircase, stair, stairway, (stair|step) (case|steps)]
    X: [cross, plus, plus sign, plus symbol, star, ex]
    Y: [why, wye, branch, gun, rifle]
    Z: [zed, zee, s, snake, zigzag, zig zag, swan]

grids:
  top:
    words:
      - (upper|top|up|big|bigger|large|larger|first|source|start|starting|main|supply) (grid|board|field|area|section|tray)
      - (grid|board) (above|up top|on top|at the top), supply, pool, source
  bottom:
    words:
      - (lower|bottom|down|downstairs|below|small|smaller|little|second|target|goal|destination) (grid|board|field|area|section|tray|zone|level|table)
      - (grid|board|target|target grid) (below|down below|at the bottom|down there|of bottom|of the bottom|of below|of down), target, goal, destination
      - of the (bottom|lower) (box|square)

actions:
  take: {words: [take]}
  delete: {words: [delete]}
  rotate:
    words: [rotate]
    slots:
      option:
        cw:
          - clockwise, clock wise, right, (to|toward|towards) (the|) right (hand side|side|), to right side, to (your|my) right, to right
          - rightward, rightwards, (in|on|to) the right direction, with the clock, in (the|) (sense|direction) of (the|a|) clock, (in|) (a|the|) clockwise (direction|way), clockwise direction
          - (the|in the) (same|) (way|direction) (a|the|that a) clock (goes|turns|runs), like (a|the) clock (goes|turns|does|)
          - (by|in|) (the|) clock (direction|sense|way), (according to|following|like|as) (the|a) clock, with clock, (in|to) (the|) right side, going (to the|) right, rightways
          - direction (clockwise|right)
          - at right, for the right, cw
        ccw:
          - counterclockwise, anticlockwise, (counter|anti) (clockwise|clock wise), left
          - (to|toward|towards) (the|) left (hand side|side|), to left side, to (your|my) left, to left, leftward, leftwards, (in|on|to) the left direction, (against|opposite|opposite to) the clock
          - (in|) (a|an|the|) (counterclockwise|anticlockwise|counter clockwise|anti clockwise) (direction|way)
          - (against|opposite|opposite of|opposite to|contrary to) (the|) (direction of|) (the|) clock (direction|), (in|to) (the|) left side, going (to the|) left, leftways, widdershins
          - direction (counterclockwise|anticlockwise|left)
          - at left, for the left, ccw, the opposite (way to|of) (how|) (a|the) clock (goes|), the way (a|the) clock (doesn't|does not) go
    amounts:
      1:
        - (by|through|) (90|ninety) (degrees|degree|°|), (on|at|for|a) (90|ninety) (degrees|degree), (90|ninety) degrees of, (by|) (a|one|) quarter (of a|of|) (turn|rotation|circle)
        - (by|) (a|one) (quarter|notch|step|click|turn|spin|twist|rotation), (by|at|to|for|) a (90|ninety) (degree|°) (turn|rotation|angle|)
        - (by|) (a|one) quarter revolution
      2:
        - (by|through|) (180|one eighty|one hundred eighty|(a|one) hundred and eighty) (degrees|°|)
        - (by|) (half a|a half) (turn|rotation|circle), (by|) two (quarter turns|turns|steps|notches)
      3: ["(by|through|) (270|two seventy|two hundred (and|) seventy) (degrees|°|)", (by|) three (quarter turns|turns|steps)]
  mirror:
    words: [mirror]
    slots:
      option:
        hor:
          - horizontally, horizontal, sideways, (from|) left to right, (from|) right to left, (from|) side to side
          - (in|) the horizontal (direction|way)
          - with a horizontal (flip|reflection|mirror)
          - in (a|the|) horizontal (way|sense)
        vert:
          - vertically, vertical, upside down, (from|) top to bottom, (from|) bottom to top, up and down
          - (in|) the vertical (direction|way), on its head
          - with a vertical (flip|reflection|mirror)
          - in (a|the|) vertical (way|sense)
