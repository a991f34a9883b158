title: Six tigers
description: >
  Three tigresses, A, B and C, must take their cubs, a, b and c, over a river in a boat for two.
  The mothers can row, and so can cub a. A cub is eaten by another tigress unless its own mother is
  there, on either bank or in the boat.
cast:
  mother: {members: [A, B, C]}
  cub:    {members: [a, b, c]}
rowers: [mother, a]
boat: {capacity: 2}
rules:
  - {predator: mother, prey: cub, unless-own: mother}
