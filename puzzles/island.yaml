title: Jealous husbands with an island
description: >
  Married couples, H1 with W1 and so on, have a boat for two, and no wife may be with another man
  unless her husband is there. An island in midstream lets any number of couples cross, but the boat
  must call at it on every trip. With n couples, from two up, that takes 8n - 6 crossings.
params:
  n: 4  # how many couples
places: [near, island, far]
routes: [[near, island], [island, far]]
cast:
  husband: {count: n, prefix: H, icon: 👨}
  wife:    {count: n, prefix: W, icon: 👩}
boat: {capacity: 2}
rules:
  - {predator: husband, prey: wife, unless-own: husband}
