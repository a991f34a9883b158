cast: {商人: {count: 2}, 随从: {count: 2}}
boat: {seats: 2}
rules:
  - {predator: 随从, prey: 商人, when: outnumbering}
