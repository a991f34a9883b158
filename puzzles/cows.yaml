title: Cows on a raft
description: >
  A farmer must raft his cows across, and each cow aboard slows the raft by its own margin. Large
  loads are slow, but every further load means a trip back. How soon can they all be over?
source: USACO March 2008, River Crossing
params:
  minutes: [10, 13, 17, 23, 123, 124]  # what a crossing takes with 0, 1, 2 and more cows aboard
  n: 5                                 # how many cows
cast:
  farmer: {icon: 🤠}
  cow:    {count: n, plural: cows, icon: 🐄}
rowers: farmer
boat: {seats: 6}
cost: minutes(cow)
