title: Missionaries and cannibals
description: >
  Missionaries and cannibals share a boat for two, and all of them can row. Wherever cannibals
  outnumber missionaries, on a bank or in the boat, the missionaries are eaten.
source: OEIS A356480
params:
  n: 3      # how many cannibals
  extra: 0  # how many more missionaries than cannibals
cast:
  missionary: {count: n + extra, plural: missionaries, icon: 📖}
  cannibal:   {count: n, plural: cannibals, icon: 🍴}
boat: {capacity: 2}
rules:
  - {predator: cannibal, prey: missionary, when: outnumbering}
