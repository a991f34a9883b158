title: The tamed strays
description: >
  Keepers and as many stray dogs have a boat for two, which any of them can row. Wild strays may
  never outnumber keepers. A stray who is left behind with three keepers and no other wild stray is
  tamed, and counts as a keeper from then on.
source: McCarthy's converted cannibal, variation 11 of the missionaries and cannibals
params:
  n: 3  # how many keepers, and how many strays
cast:
  keeper: {count: n, plural: keepers, icon: 🧑}
  stray:  {count: n, prefix: S, icon: 🐕}
boat: {seats: 2}
counters:
  tame:
    each: stray
    next: >
      tame or (behind(self) and behind(keeper) + behind(tame) >= 3 and
      behind(stray) - behind(tame) = 1)
    max: 1
rules:
  - {never: 0 < keeper + tame < stray - tame, reason: wild strays may not outnumber keepers}
