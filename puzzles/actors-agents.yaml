title: Actors and agents
description: >
  Each actor, a_1 and so on, travels with an agent, A_1 and so on, and all of them can row the boat
  for two. An agent poaches any other actor who is in reach without their own agent. This is the
  form in which language models are tested.
source: Dijkstra, EWD 1250, for two pairs; arXiv 2506.09250, for six pairs in a boat for three
params:
  n: 3  # how many actors, each with an agent
cast:
  agent: {count: n, prefix: A_, icon: 💼}
  actor: {count: n, prefix: a_, icon: 🎭}
boat: {capacity: 2}
rules:
  - {predator: agent, prey: actor, unless-own: agent}
