title: The family, the policeman and the thief
description: >
  Two parents, their two sons and two daughters, and a policeman with his prisoner have a raft for
  two. Only the parents and the policeman can work it. The father cannot be with a daughter unless
  the mother is there, nor the mother with a son unless the father is. The thief cannot be with
  anyone unless the policeman is there.
cast:
  father:    {icon: 👨}
  mother:    {icon: 👩}
  son:       {count: 2, plural: sons, icon: 👦}
  daughter:  {count: 2, plural: daughters, icon: 👧}
  policeman: {icon: 👮}
  thief:     {icon: 🦹}
rowers: [father, mother, policeman]
boat: {capacity: 2}
rules:
  - {predator: father, prey: daughter, unless: mother}
  - {predator: mother, prey: son, unless: father}
  - {predator: thief, prey: everyone, unless: policeman}
