title: Wolf, goat and cabbage
description: >
  A farmer must row a wolf, a goat and a cabbage across, and the boat takes only one of them besides
  him. Out of his sight, a wolf eats a goat and a goat eats a cabbage.
source: Alcuin, problem 18; with several of each, the CheckiO river crossing mission
params:
  wolves: 1    # how many wolves he has
  goats: 1     # how many goats
  cabbages: 1  # how many cabbages
cast:
  farmer:  {icon: 🤠}
  wolf:    {count: wolves, plural: wolves, icon: 🐺}
  goat:    {count: goats, plural: goats, icon: 🐐}
  cabbage: {count: cabbages, plural: cabbages, icon: 🥬}
rowers: farmer
boat: {capacity: 2}
rules:
  - {predator: wolf, prey: goat, unless: farmer}
  - {predator: goat, prey: cabbage, unless: farmer}
