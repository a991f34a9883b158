title: Big and small monsters
description: >
  Three big monsters, A, B and C, come to a river with their children, a, b and c. A big monster
  weighs 3 and a child 2, and the boat bears 6. The big ones can row, and so can little a. A child
  is eaten by another big monster unless its own parent is there, on either bank or in the boat.
params:
  n: 3  # how many families
cast:
  big:   {count: n, weight: 3, first: A, icon: 👹}  # past 13 families, see jealous-husbands
  small: {count: n, weight: 2, first: a, icon: 👾}  # past 13 families, see jealous-husbands
rowers: [big, a]
boat: {capacity: 6}
rules:
  - {predator: big, prey: small, unless-own: big}
