title: Man, dog, chicken and rice
description: >
  A man has a dog, a chicken and a sack of rice to ferry, and room for one of them at a time. When
  he is not there, the dog kills the chicken and the chicken eats the rice.
source: A form of Alcuin's problem 18
cast:
  man:     {icon: 👨}
  dog:     {icon: 🐕}
  chicken: {icon: 🐔}
  rice:    {icon: 🍚}
rowers: man
boat: {capacity: 2}
rules:
  - {predator: dog, prey: chicken, unless: man}
  - {predator: chicken, prey: rice, unless: man}
