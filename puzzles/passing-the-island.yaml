title: Four couples who pass an island
description: >
  Four youths, A to D, elope with four girls, a to d, in a boat for two. No girl may be with another
  youth unless her own is there. They may use an island in midstream, but every crossing passes it,
  so those aboard must also be safe with whoever waits there.
source: Dudeney 376
places: [near, island, far]
cast:
  youth: {members: [A, B, C, D], icon: 👨}
  girl:  {members: [a, b, c, d], icon: 👩}
boat: {seats: 2}
rules:
  - {predator: youth, prey: girl, unless-own: youth}
  - never: >
      not from(island) and (youth or youth at island) and
      (a + a at island > A + A at island or b + b at island > B + B at island or
      c + c at island > C + C at island or d + d at island > D + D at island)
    where: boat
    reason: the load must be safe with those on the island
