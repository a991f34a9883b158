title: Bridge and torch
description: >
  Some people must cross a bridge at night. It bears two at a time, and whoever is on it needs their
  one torch, which plays the part of the boat. Two together walk at the slower one's pace. How soon
  can they all be over?
params:
  times: [1, 2, 5, 8]  # the minutes that each person takes; one entry for each person
cast:
  person: {prefix: P, time: times, icon: 🚶}
boat: {capacity: 2}
