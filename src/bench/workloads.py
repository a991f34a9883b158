#!/usr/bin/env python3
"""Prints one benchmark puzzle for one tool: workloads.py solve|clingo FAMILY N [SEED]

The families are ladder, island, weights, bridge, bridge3, chain, conflicts, couples, stranded
and ferry, as docs/performance.md describes them. A seed other than 1 also shuffles the order of
the cast, which must not matter.

Run the puzzle with `solve FILE --format number`, or with `clingo FILE -q`, whose answer is one
less than its number of calls.
"""
import random
import sys
from dataclasses import dataclass, field

Pair = tuple[int, int]


@dataclass
class Model:
    """A puzzle whose travellers are the numbers below `size`.

    With conflicts or errands the last is the ferryman. With couples, 2i is the husband of 2i + 1.
    An errand is a start and a goal. If no rowers are listed, everyone rows.
    """

    size: int
    seats: int
    capacity: int = 0
    places: int = 2
    weights: list[int] = field(default_factory=list)
    times: list[int] = field(default_factory=list)
    rowers: list[int] = field(default_factory=list)
    conflicts: list[Pair] = field(default_factory=list)
    couples: bool = False
    errands: list[Pair] = field(default_factory=list)


def largest_independent_set(edges: set[Pair], items: frozenset[int]) -> int:
    """Takes an item with at most one neighbour, or else tries the busiest one both ways."""
    if not items:
        return 0
    near = {item: {a + b - item for a, b in edges if item in (a, b)} & items for item in items}

    def taking(item: int) -> int:
        return 1 + largest_independent_set(edges, items - near[item] - {item})

    loneliest = min(items, key=lambda item: len(near[item]))
    if len(near[loneliest]) <= 1:
        return taking(loneliest)
    busiest = max(items, key=lambda item: len(near[item]))
    return max(taking(busiest), largest_independent_set(edges, items - {busiest}))


def random_conflicts(n: int, rng: random.Random) -> Model:
    edges: set[Pair] = set()
    while len(edges) < n * 5 // 4:
        a, b = sorted(rng.sample(range(n), 2))
        edges.add((a, b))
    cover = n - largest_independent_set(edges, frozenset(range(n)))
    return Model(n + 1, seats=cover + 1, rowers=[n], conflicts=sorted(edges))


def distinct_couples(n: int, capacity: int, rng: random.Random) -> Model:
    wives = list(range(n))
    rng.shuffle(wives)
    weights = [weight for i in range(n) for weight in (80000 + i, 60000 + wives[i])]
    return Model(2 * n, seats=4, capacity=capacity, weights=weights, couples=True)


def make(family: str, n: int, seed: int) -> Model:
    rng = random.Random(seed * 1000 + n)
    every_other = list(range(0, n, 2))
    if family in ("ladder", "island"):
        places = 3 if family == "island" else 2
        weights = list(range(1, n + 1))
        return Model(n, seats=3, capacity=n + 1, places=places, weights=weights, rowers=every_other)
    if family == "weights":
        weights = sorted(rng.sample(range(200, 1000), n))
        return Model(n, seats=3, capacity=1500, weights=weights, rowers=every_other)
    if family in ("bridge", "bridge3"):
        times = sorted(rng.sample(range(1, 10 * n), n))
        return Model(n, seats=2 if family == "bridge" else 3, times=times)
    if family == "chain":
        neighbours = [(i, i + 1) for i in range(n - 1)]
        return Model(n + 1, seats=n // 2 + 1, rowers=[n], conflicts=neighbours)
    if family == "conflicts":
        return random_conflicts(n, rng)
    if family == "couples":
        return distinct_couples(n, 280000 + n, rng)
    if family == "stranded":
        return distinct_couples(n, 239999, rng)
    if family == "ferry":
        ends = [rng.sample(range(n // 2), 2) for _ in range(n)]
        errands = [(start, goal) for start, goal in ends]
        return Model(n + 1, seats=2, places=n // 2, rowers=[n], errands=errands)
    sys.exit(f"there is no family called {family}")


def errand_lines(model: Model, name: dict[int, str]) -> list[str]:
    lines = [f"places: [{', '.join(f'L{place}' for place in range(model.places))}]"]
    for end, key in enumerate(["start", "goal"]):
        lines.append(f"{key}:")
        for place in range(model.places):
            who = [name[i] for i, errand in enumerate(model.errands) if errand[end] == place]
            if who:
                lines.append(f"  L{place}: [{', '.join(who)}]")
    return lines


def for_solve(model: Model, seed: int) -> str:
    order = list(range(model.size // 2 if model.couples else model.size))
    if seed != 1:
        random.Random(seed).shuffle(order)
    name = {traveller: f"P{position + 1}" for position, traveller in enumerate(order)}
    lines = ["cast:"]
    if model.couples:
        for role, group in enumerate(["husband", "wife"]):
            weights = [model.weights[2 * i + role] for i in order]
            lines.append(f"  {group}: {{prefix: {group[0].upper()}, weight: {weights}}}")
        lines += ["rules:", "  - {predator: husband, prey: wife, unless-own: husband}"]
    elif model.times:
        lines.append(f"  person: {{prefix: P, time: {[model.times[i] for i in order]}}}")
    elif model.weights:
        lines.append(f"  person: {{prefix: P, weight: {[model.weights[i] for i in order]}}}")
    else:
        lines.append(f"  person: {{prefix: P, count: {model.size}}}")
    if model.conflicts:
        ferryman = name[model.size - 1]
        lines.append("rules:")
        for a, b in model.conflicts:
            lines.append(f"  - {{predator: {name[a]}, prey: {name[b]}, unless: {ferryman}}}")
    if model.errands:
        lines += errand_lines(model, name)
    if model.rowers:
        lines.append(f"rowers: [{', '.join(name[i] for i in model.rowers)}]")
    if model.places == 3 and not model.errands:
        lines += ["places: [near, island, far]", "routes: [[near, island], [island, far]]"]
    capacity = f", capacity: {model.capacity}" if model.capacity else ""
    lines.append(f"boat: {{seats: {model.seats}{capacity}}}")
    return "\n".join(lines)


def clingo_facts(model: Model) -> list[str]:
    facts = [f"p(0..{model.size - 1}). boat(0,0). #show."]
    if model.errands:
        facts.append(f"at({model.size - 1},0,0).")
    ends = model.errands or [(0, model.places - 1)] * model.size
    facts += [f"at({i},{start},0). goal({i},{goal})." for i, (start, goal) in enumerate(ends)]
    facts += [f"row({i})." for i in model.rowers or range(model.size)]
    facts += [f"w({i},{weight})." for i, weight in enumerate(model.weights)]
    facts += [f"odds({a},{b})." for a, b in model.conflicts]
    if model.couples:
        facts += [f"couple({i},{i + 1})." for i in range(0, model.size, 2)]
    return facts


def clingo_step(model: Model) -> list[str]:
    """The rules of crossing t: where the boat goes, who goes with it, and what must not happen."""
    last = model.places - 1
    if last == 1:
        boat = "boat(t\\2,t)."
    else:
        adjacent = "M!=L" if model.errands else "|M-L|=1"
        boat = f"1 {{ boat(M,t) : M=0..{last}, {adjacent} }} 1 :- boat(L,t-1)."
    step = [
        boat,
        f"{{ go(I,t) : p(I) }} {model.seats}.",
        ":- go(I,t), boat(L,t-1), not at(I,L,t-1).",
        ":- not go(I,t) : row(I).",
        "at(I,L,t) :- go(I,t), boat(L,t). at(I,L,t) :- at(I,L,t-1), not go(I,t).",
        f":- p(I), not 1 {{ at(I,0..{last},t) }} 1.",
    ]
    if model.capacity:
        step.append(f":- #sum {{ W,I : go(I,t), w(I,W) }} > {model.capacity}.")
    if model.conflicts:
        step.append(":- odds(A,B), at(A,L,t), at(B,L,t), not boat(L,t).")
    if model.couples:
        step += [
            "man(L,t) :- couple(H,_), at(H,L,t)."
            " :- couple(H,W), at(W,L,t), not at(H,L,t), man(L,t).",
            "man(b,t) :- couple(H,_), go(H,t). :- couple(H,W), go(W,t), not go(H,t), man(b,t).",
        ]
    return step


def for_clingo(model: Model) -> str:
    """An incremental program, which tries one more crossing until the goal can be met."""
    if model.times:
        sys.exit("there is no clingo encoding of least time")
    return "\n".join([
        *clingo_facts(model),
        "#include <incmode>.",
        "#program step(t).",
        *clingo_step(model),
        "#program check(t).",
        "#external query(t).",
        ":- query(t), goal(I,L), not at(I,L,t).",
    ])


def main(args: list[str]) -> None:
    if len(args) not in (3, 4) or args[0] not in ("solve", "clingo"):
        sys.exit(__doc__)
    seed = int(args[3]) if len(args) == 4 else 1
    model = make(args[1], int(args[2]), seed)
    print(for_solve(model, seed) if args[0] == "solve" else for_clingo(model))


if __name__ == "__main__":
    main(sys.argv[1:])
