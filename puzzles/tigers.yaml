title: Tigresses and cubs
description: >
  Three tigresses, A, B and C, must take their cubs, a, b and c, over a river in a boat for two.
  The mothers can row, and so can cub a. A cub is eaten by another tigress unless its own mother is
  there, on either bank or in the boat.
params:
  n: 3  # how many families
cast:
  mother: {count: n, first: A, icon: 🐅}  # past 13 families, see jealous-husbands
  cub:    {count: n, first: a, icon: 🐯}  # past 13 families, see jealous-husbands
rowers: [mother, a]
boat: {capacity: 2}
rules:
  - {predator: mother, prey: cub, unless-own: mother}
