title: Soldiers and two boys
description: >
  A troop of soldiers borrows a boat from two boys. It bears one soldier or both boys, and no more.
  Every soldier must cross, and the boys must end on their own bank with their boat.
source: Levitin, Algorithmic Puzzles
params:
  n: 25  # how many soldiers
cast:
  soldier: {count: n, weight: 1, plural: soldiers, icon: 💂}
  boy:     {count: 2, weight: 0.5, plural: boys, icon: 👦}
boat: {capacity: 1, goal: near}
goal: {far: soldier, near: boy}
