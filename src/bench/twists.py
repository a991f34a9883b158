#!/usr/bin/env python3
"""Prints an ordinary puzzle with one extra rule: twists.py BASE TWIST N [SEED]

docs/performance.md describes the bases and the twists.
"""
import json
import random
import sys
from typing import Any

BASES = ["weights", "times", "couples"]
TWISTS = [
    "none", "feud", "guard", "outnumber", "island", "oncoming",
    "crew", "staying", "trips", "counter", "toll", "current",
]

Puzzle = dict[str, Any]


def make_base(base: str, n: int, rng: random.Random) -> tuple[Puzzle, list[str]]:
    """Returns the puzzle without a twist, and the names of its travellers."""
    if base == "couples":
        couples = range(1, n // 2 + 1)
        return {
            "cast": {
                "husband": {"prefix": "H", "weight": [rng.randint(65, 100) for _ in couples]},
                "wife": {"prefix": "W", "weight": [rng.randint(48, 75) for _ in couples]},
            },
            "boat": {"seats": 4, "capacity": 300},
            "rules": [{"predator": "husband", "prey": "wife", "unless-own": "husband"}],
        }, [f"{role}{i}" for i in couples for role in "HW"]
    names = [f"P{i + 1}" for i in range(n)]
    if base == "weights":
        person = {"prefix": "P", "weight": [rng.randint(45, 120) for _ in names]}
        boat, rowers = {"seats": 3, "capacity": 200}, names[::2]
    else:
        person = {"prefix": "P", "time": [rng.randint(1, 3 * n) for _ in names]}
        boat, rowers = {"seats": 2}, names
    return {"cast": {"person": person}, "rules": [], "boat": boat, "rowers": rowers}, names


def make(base: str, twist: str, n: int, seed: int = 1) -> Puzzle:
    rng = random.Random(f"{base} {n} {seed}")
    puzzle, names = make_base(base, n, rng)
    rules, boat = puzzle["rules"], puzzle["boat"]
    shuffled = rng.sample(names, n)

    def feud(i: int) -> dict[str, str]:
        return dict(zip(["predator", "prey", "unless"], shuffled[3 * i:]))

    if twist == "feud":
        rules += [feud(i) for i in range(3)]
    elif twist == "guard":
        children = n // 10
        puzzle["groups"] = {"child": shuffled[:children], "nanny": shuffled[children:][:3]}
        rules.append({"never": "child and not nanny"})
    elif twist == "outnumber":
        monks = n // 5
        puzzle["groups"] = {"monk": shuffled[:monks], "bandit": shuffled[monks:2 * monks - 1]}
        rules.append({"predator": "bandit", "prey": "monk", "when": "outnumbering"})
    elif twist == "island":
        puzzle["places"] = ["near", "island", "far"]
        puzzle["routes"] = [["near", "island"], ["island", "far"]]
    elif twist == "oncoming":
        oncoming = n // 8 * 2
        puzzle["start"] = {"far": names[-oncoming:]}
        puzzle["goal"] = {"near": names[-oncoming:], "far": names[:-oncoming]}
    elif twist == "crew":
        boat.update(crew=2, seats=boat["seats"] + 1)
        if "capacity" in boat:
            boat["capacity"] += 70
    elif twist == "staying":
        boat["landing"] = "may-stay-aboard"
        rules.append(feud(0))
    elif twist == "trips":
        for entry in puzzle["cast"].values():
            entry["trips"] = [5] * len(entry.get("weight") or entry["time"])
    elif twist == "counter":
        puzzle["counters"] = {"tide": {"next": "(tide + 1) % 3", "max": 2}}
        heavy = f"everyone > {boat['seats'] - 1}"
        if base == "times":
            heavy = f"time(everyone) > 2 * {n}"
        rules.append({"never": f"tide = 2 and {heavy}", "where": "boat"})
    elif twist == "toll":
        puzzle["cost"] = "time(everyone) + everyone" if base == "times" else "2 + everyone"
    elif twist == "current":
        returning = 2 if base == "couples" else 1
        rules.append({"never": f"to(near) and everyone > {returning}", "where": "boat"})
    return {key: value for key, value in puzzle.items() if value}


if __name__ == "__main__":
    if len(sys.argv) not in (4, 5) or sys.argv[1] not in BASES or sys.argv[2] not in TWISTS:
        sys.exit(__doc__)
    print(json.dumps(make(sys.argv[1], sys.argv[2], *map(int, sys.argv[3:]))))
