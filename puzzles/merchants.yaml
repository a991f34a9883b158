title: Merchants and servants
description: >
  Merchants travel with as many servants, and find a boat for two that any of them can row. The
  servants have agreed to rob the merchants on any bank where they outnumber them.
params:
  n: 3  # how many merchants, and how many servants
cast:
  merchant: {count: n, plural: merchants, icon: 🎩}
  servant:  {count: n, plural: servants, icon: 🧹}
boat: {capacity: 2}
rules:
  - {predator: servant, prey: merchant, when: outnumbering, where: banks}
