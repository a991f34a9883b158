title: The sinking ship
description: >
  Fifteen passengers are on a ship that sinks in 20 minutes. Their raft holds five, takes 4 minutes
  each way, and needs someone to bring it back. Can thirteen of them be saved?
params:
  saved: 13  # how many must reach the shore
cast:
  passenger: {count: 15, time: 4, plural: passengers, icon: 🧑}
places: [ship, shore]
boat: {seats: 5}
deadline: 20
until: passenger at shore >= saved
