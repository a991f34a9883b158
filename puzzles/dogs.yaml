title: Owners and dogs
description: >
  Each person, P1 and so on, has a dog, D1 and so on, and the boat holds three. The people can drive
  it, and so can the trained dog D1. No dog may be with another person unless its owner is there.
source: Duisenberg's puzzle of the week, 1999-01-04
params:
  n: 5  # how many people, each with a dog
cast:
  owner: {count: n, prefix: P, icon: 🧑}
  dog:   {count: n, prefix: D, icon: 🐕}
rowers: [owner, D1]
boat: {capacity: 3}
rules:
  - {predator: owner, prey: dog, unless-own: owner}
