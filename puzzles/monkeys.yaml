title: Humans and monkeys
description: >
  Humans, a big monkey and some small monkeys have a boat for two. The humans and the big monkey can
  row. Wherever the monkeys outnumber the humans, they attack.
source: The rec.puzzles archive
params:
  humans: 3  # how many humans
  small: 2   # how many small monkeys, besides the big one
cast:
  human:        {count: humans, plural: humans, icon: 🧑}
  big monkey:   {icon: 🦍}
  small monkey: {count: small, plural: small monkeys, icon: 🐒}
groups:
  monkey: [big monkey, small monkey]
rowers: [human, big monkey]
boat: {capacity: 2}
rules:
  - {predator: monkey, prey: human, when: outnumbering}
