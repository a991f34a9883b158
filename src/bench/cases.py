"""The commands that the benchmark times, with their known answers."""
import json
import random
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import twists
import workloads

NUMBER = "--format number"

# The sizes that the reach table tries for each family, in rising order: (solve, clingo).
REACH_SIZES = {
    "ladder": ([3000, 10_000, 20_000], [16, 19, 22]),
    "island": ([1000, 3000, 6000], [9, 11, 13]),
    "weights": ([300, 800], [12, 14, 16]),
    "bridge": ([1000, 5000, 10_000], []),
    "bridge3": ([1000, 3000, 6000], []),
    "chain": ([601, 1001, 1501], [41, 51, 61]),
    "conflicts": ([80, 120, 160], [40, 60, 80]),
    "couples": ([100, 200, 300], [7, 9, 11]),
    "stranded": ([100, 200, 400], []),
    "ferry": ([80, 128], [9, 10, 11]),
}

THREE_RULES = """
rules:
  - {predator: P24, prey: P2, unless: P1}
  - {predator: P22, prey: P4, unless: P3}
  - {predator: P20, prey: P6, unless: P5}
"""

# This counts the crossings with a full boat, and so gives four times as many states.
COUNTER = "\ncounters: {full: {next: (full + (person = 3)) % 4, max: 3}}\n"


def last_number(output: str) -> str:
    return re.findall(r"\d[\d,]*", output[-4096:])[-1].replace(",", "")


def line_count(output: str) -> str:
    return str(output.count("\n"))


def answers_in_batch(output: str) -> str:
    return str(len(re.findall('"status":"(?:solved|unsolvable)"', output)))


def score_of_plan(output: str) -> str:
    """Reads a JSON answer, which must come with its plan."""
    answer = json.loads(output)
    if len(answer["steps"]) != answer["crossings"]:
        raise ValueError("the plan is not as long as the answer says")
    return str(answer.get("cost", answer.get("time", answer["crossings"])))


@dataclass
class Case:
    """One command of solve. `answer` is empty if it is not known in advance."""

    name: str
    arguments: str
    answer: str = ""
    stdin: str = ""
    read_answer: Callable[[str], str] = last_number


def family_text(tool: str, family: str, size: int) -> str:
    # Seed 2 also shuffles the cast, which would otherwise be sorted by weight or time.
    seed = 2 if family in ("weights", "bridge", "bridge3", "ferry") else 1
    model = workloads.make(family, size, seed)
    return workloads.for_solve(model, seed) if tool == "solve" else workloads.for_clingo(model)


def family_case(family: str, size: int, answer: str = "", flags: str = "") -> Case:
    name = f"{family}-{size} {flags}".strip()
    return Case(name, f"- {flags} {NUMBER}", answer, family_text("solve", family, size))


def twist_case(base: str, twist: str, size: int) -> Case:
    puzzle = json.dumps(twists.make(base, twist, size))
    return Case(f"{base} {twist} {size}", "- --format json", "", puzzle, score_of_plan)


def small_puzzles(count: int) -> str:
    """Returns lines for `solve batch`: distinct puzzles of five to eight travellers."""
    rng = random.Random(1)
    lines: set[str] = set()
    while len(lines) < count:
        weights = [rng.randint(1, 9) for _ in range(rng.randint(5, 8))]
        puzzle = {
            "cast": {"p": {"prefix": "P", "weight": weights}},
            "boat": {"seats": rng.randint(2, 3), "capacity": rng.randint(10, 15)},
            "rules": [
                {"predator": f"P{rng.randint(3, len(weights))}", "prey": "P2", "unless": "P1"}
            ],
        }
        lines.add(json.dumps({"puzzle": puzzle}) + "\n")
    return "".join(sorted(lines))


def hard_puzzles() -> list[Path]:
    """Large puzzles, most of which are not proven in ten seconds."""
    return sorted((Path(__file__).parent / "hard").iterdir())


def speed_cases() -> list[Case]:
    def stored(name: str) -> str:
        return (Path(__file__).parent / "puzzles" / f"{name}.json").read_text()

    def ladder(size: int) -> str:
        return family_text("solve", "ladder", size)

    couples, missionaries = "jealous-husbands --set n=", "missionaries --set n="
    return [
        family_case("ladder", 26, "27"),
        family_case("ladder", 200, "201"),
        family_case("island", 100, "202"),
        family_case("weights", 100, "99"),
        family_case("bridge", 500, "616610"),
        family_case("bridge3", 100, "20236"),
        family_case("chain", 201, "7"),
        family_case("conflicts", 40, "7"),
        family_case("couples", 60, "177"),
        family_case("stranded", 100, "none"),
        family_case("ferry", 20, "30"),
        family_case("conflicts", 30, "7", "--capacity min"),
        family_case("ladder", 24, "564074422433280", "--count"),
        family_case("ladder", 26, "27", "--search bitset"),
        family_case("ladder", 30, "31", "--search bitset"),
        Case("ladder-24 with three rules", f"- {NUMBER}", "25", ladder(24) + THREE_RULES),
        Case("ladder-18 with a counter", f"- --search explicit {NUMBER}", "19",
             ladder(18) + COUNTER),
        Case("bridge-500 with its plan", "- --format moves", "997",
             family_text("solve", "bridge", 500), line_count),
        Case("slow-count --count", f"- --count {NUMBER}",
             "28505099777957064736100285920969248118915157329920", stored("slow-count")),
        Case("slow-remedies, as text", "-", "none", stored("slow-remedies")),
        Case("1,000 couples", f"{couples}1000 --capacity 4 {NUMBER}", "1997"),
        Case("10,000 couples, boat for 5,000", f"{couples}10000 --capacity 5000 {NUMBER}", "9"),
        Case("50,000 couples, as text", f"{couples}50000 --capacity 4", "99997"),
        Case("100,000 missionaries", f"{missionaries}100000 --capacity 4 {NUMBER}", "199997"),
        Case("100,000 missionaries, boat for 1,000",
             f"{missionaries}100000 --capacity 1000 {NUMBER}", "401"),
        Case("1,000,000 missionaries, as text", f"{missionaries}1000000 --capacity 4", "1999997"),
        Case("island with 50 couples", f"island --set n=50 {NUMBER}", "394"),
        Case("sweep of 700 cells",
             "sweep jealous-husbands --vary capacity=2..8 --vary n=1..100", "65"),
        Case("batch of 1,000 puzzles", "batch", "1000", small_puzzles(1000), answers_in_batch),
        Case("generate 500 puzzles",
             "generate --limit 500 --crossings 7..15 --unsolvable 10% --format json --seed 1",
             "500", "", line_count),
        Case("generate 500 short twins",
             "generate --limit 500 --crossings 5..7 --unsolvable 50% --format json --seed 1",
             "500", "", line_count),
    ]
