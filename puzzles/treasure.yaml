title: Three men and their treasure
description: >
  Giles, Jasper and Timothy own 800, 500 and 300 of a treasure, each share in its own sack. The boat
  takes two men, or a man and a sack. None of them trusts another to be alone, on land or in the
  boat, with more than his own share.
source: Dudeney 374
cast:
  man:  {members: [Giles, Jasper, Timothy], value: [800, 500, 300], icon: 🧔}
  sack: {members: [large, middle, small], value: [800, 500, 300], icon: 💰}
rowers: man
boat: {capacity: 2}
rules:
  - never: man = 1 and value(sack) > value(man)
    reason: a man is alone with more than his share
