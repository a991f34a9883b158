title: Jealous husbands
description: >
  Married couples, H1 with W1 and so on, have a boat for two that anyone can row. No husband lets
  his wife be with another man, on a bank or in the boat, unless he is there himself.
source: Alcuin, problem 17; with five couples in a boat for three, Dudeney 375
params:
  n: 3  # how many couples
cast:
  husband: {count: n, prefix: H, icon: 👨}
  wife:    {count: n, prefix: W, icon: 👩}
boat: {capacity: 2}
rules:
  - {predator: husband, prey: wife, unless-own: husband}
