title: Day and night
description: >
  Two lions, two raccoons and two squirrels have a boat for two, and no animal shares it with
  another species. A day lasts two crossings, and so does a night. Raccoons sleep by day and
  squirrels by night, and a sleeper cannot travel. It is morning.
source: The rules are those of a scenario of FlorinTulba/RiverCrossing
cast:
  lion:     {count: 2, plural: lions, icon: 🦁}
  raccoon:  {count: 2, plural: raccoons, icon: 🦝}
  squirrel: {count: 2, plural: squirrels, icon: 🐿️}
boat: {seats: 2}
counters:
  phase: {next: (phase + 1) % 4, max: 3}  # 0 and 1 are day, 2 and 3 are night
rules:
  - never: (lion > 0) + (raccoon > 0) + (squirrel > 0) > 1
    where: boat
    reason: one species at a time
  - {never: raccoon and phase < 2, where: boat, reason: raccoons sleep by day}
  - {never: squirrel and phase >= 2, where: boat, reason: squirrels sleep by night}
