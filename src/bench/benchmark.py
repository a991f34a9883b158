"""Times solve as a whole process, and prints the Markdown tables of docs/performance.md.

The exit code is 1 if a command fails or an answer is wrong. Giving up is not a failure.
"""
import argparse
import json
import math
import os
import re
import resource
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import cases
import twists
from cases import Case

ROOT = Path(__file__).resolve().parents[2]
SOLVE = os.environ.get("SOLVE", str(ROOT / "solve"))
SEARCHES = ["explicit", "bitset", "heuristic", "symbolic"]

# The limits on CPU time, in seconds.
REACH_LIMIT = 10
SPEED_LIMIT = 30

# A quick command is repeated this often, or until it has run for this many seconds.
MAX_REPEATS = 11
ENOUGH_SECONDS = 1.5

UNKNOWN, REFUSED, FAILED = "unknown", "refused", "failed"

faults: list[str] = []


@dataclass
class Run:
    answer: str
    seconds: float
    cpu_seconds: float
    megabytes: int

    def has_answer(self) -> bool:
        return self.answer not in (UNKNOWN, REFUSED, FAILED)


def execute(command: list[str], stdin: str, cpu_limit: int) -> tuple[int, str, Run]:
    """Returns the exit code, the output, and a run whose answer is still unknown."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as output:
        source.write(stdin)
        source.seek(0)
        began = time.perf_counter()
        process = subprocess.Popen(
            command, stdin=source, stdout=output, stderr=subprocess.DEVNULL,
            env=os.environ | {"JAVA_OPTS": "-Xmx2g"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (cpu_limit, cpu_limit)))
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        # Only the end of a huge output is read, or the next child would inherit its size.
        output.seek(max(0, os.fstat(output.fileno()).st_size - (8 << 20)))
        run = Run(UNKNOWN, seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024)
        return process.returncode, output.read(), run


def was_stopped(code: int) -> bool:
    """The limit kills a process, which the launcher reports as 128 plus the signal."""
    return code in (-signal.SIGKILL, 128 + signal.SIGKILL)


def run_solve(case: Case, cpu_limit: int, launcher: str = SOLVE, search: str = "") -> Run:
    command = [launcher, *case.arguments.split(), *(["--search", search] if search else [])]
    code, output, run = execute(command, case.stdin, cpu_limit)
    if code in (0, 1):
        run.answer = case.read_answer(output) if code == 0 else "none"
        check_answer(case, run.answer)
    elif code == 2 and search:
        run.answer = REFUSED
    elif code != 3 and not was_stopped(code):
        run.answer = FAILED
        faults.append(f"{case.name}: {' '.join(command)} ended with {code}")
    return run


def run_clingo(family: str, size: int) -> Run:
    """Clingo is called once for each length from 0, and exits with 10 or 30 if it has a plan."""
    program = cases.family_text("clingo", family, size)
    code, output, run = execute(["clingo", "-q"], program, REACH_LIMIT)
    if code in (10, 30):
        run.answer = str(int(re.findall(r"Calls +: (\d+)", output)[0]) - 1)
        run_solve(cases.family_case(family, size, run.answer), SPEED_LIMIT)
    elif not was_stopped(code):
        faults.append(f"{family}-{size}: clingo ended with {code}")
    return run


def check_answer(case: Case, answer: str) -> None:
    """If the answer is not known in advance, every run must agree with the first."""
    case.answer = case.answer or answer
    if answer != case.answer:
        faults.append(f"{case.name}: the answer is {answer}, and should be {case.answer}")


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(*cells: object) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def cpu_cell(run: Run) -> str:
    return f"{run.cpu_seconds:.1f} s" if run.has_answer() else run.answer


def start_table(launchers: list[str]) -> None:
    """Runs the commands in turns, so that a change in the machine's load affects them equally."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "Empty.java")
        source.write_text("class Empty { public static void main(String[] args) {} }")
        subprocess.run(["javac", source], check=True)
        commands = {"an empty Java program": ["java", "-cp", folder, "Empty"]}
        for arguments in ["monsters", "monsters --capacity 8"]:
            for launcher in launchers:
                name = "solve" if launcher == SOLVE else launcher
                commands[f"`{name} {arguments}`"] = [launcher, *arguments.split()]
        seconds: dict[str, list[float]] = {name: [] for name in commands}
        for name in list(commands) * 2 * MAX_REPEATS:
            code, _, run = execute(commands[name], "", SPEED_LIMIT)
            seconds[name].append(run.seconds)
            if code != 0:
                faults.append(f"{name} ended with {code}")
    print_heading("command", "time", "ratio")
    empty = median(seconds["an empty Java program"])
    for name, times in seconds.items():
        print_row(name, f"{median(times):.3f} s", f"{median(times) / empty:.1f}")


def speed_table(chosen: list[Case], launchers: list[str], cpu_limit: int) -> None:
    comparing = len(launchers) > 1
    print_heading("workload", "answer", "solve", *([launchers[1], "ratio"] if comparing else []))
    for case in chosen:
        runs = [[run_solve(case, cpu_limit, launcher)] for launcher in launchers]
        while len(runs[0]) < MAX_REPEATS and all(
            sum(run.seconds for run in side) < ENOUGH_SECONDS for side in runs
        ):
            for launcher, side in zip(launchers, runs):
                side.append(run_solve(case, cpu_limit, launcher))
        times = [median(run.seconds for run in side) for side in runs]
        cells = [
            f"{seconds:.2f} s, {max(run.megabytes for run in side)} MB"
            if side[0].has_answer() else side[0].answer
            for seconds, side in zip(times, runs)
        ]
        if comparing:
            both_answer = all(side[0].has_answer() for side in runs)
            cells.append(f"{times[0] / times[1]:.2f}" if both_answer else "")
        print_row(case.name, case.answer, *cells)


def searches_table(chosen: list[Case]) -> None:
    """Only a search that beats `auto` matters, so each one is stopped once it has taken longer."""
    print_heading("workload", "auto", *SEARCHES, "auto / best")
    for case in chosen:
        if "--search" in case.arguments or case.arguments.startswith("generate"):
            continue
        auto = run_solve(case, REACH_LIMIT)
        limit = math.ceil(auto.cpu_seconds) if auto.has_answer() else REACH_LIMIT
        forced = [run_solve(case, limit, search=search) for search in SEARCHES]
        times = [run.cpu_seconds for run in [auto, *forced] if run.has_answer()]
        if auto.has_answer():
            ratio = f"{auto.cpu_seconds / min(times):.1f}"
        else:
            ratio = "**only forced**" if times else ""
        cells = [f"over {limit} s" if run.answer == UNKNOWN else cpu_cell(run) for run in forced]
        print_row(case.name, cpu_cell(auto), *cells, ratio)


def twists_table(puzzles: list[tuple[str, str]], sizes: list[int]) -> None:
    print_heading("puzzle", "twist", *(f"{size} travellers" for size in sizes))
    answered = dict.fromkeys(sizes, 0)
    for base, twist in puzzles:
        cells = []
        for size in sizes:
            run = run_solve(cases.twist_case(base, twist, size), REACH_LIMIT)
            cells.append(cpu_cell(run))
            if run.has_answer():
                answered[size] += 1
        print_row(base, twist, *cells)
    print_row("**answered**", f"of {len(puzzles)}", *answered.values())


def reach_table(tool: str, families: list[str]) -> None:
    print_heading("family", tool, "sizes tried")
    for family in families:
        solve_sizes, clingo_sizes = cases.REACH_SIZES[family]
        sizes = solve_sizes if tool == "solve" else clingo_sizes
        largest = "none" if sizes else "not run"
        for size in sizes:
            if tool == "solve":
                run = run_solve(cases.family_case(family, size), REACH_LIMIT)
            else:
                run = run_clingo(family, size)
            if not run.has_answer():
                break
            largest = f"{size} ({cpu_cell(run)})"
        print_row(family, largest, ", ".join(map(str, sizes)))


def hard_table(puzzles: list[Path]) -> None:
    """Gives each puzzle ten seconds by the clock, and shows the best plan and the bound."""
    print_heading("puzzle", "best plan", "proven bound", "proven in")
    for puzzle in puzzles:
        command = [SOLVE, str(puzzle), "--format", "json", "--timeout", str(REACH_LIMIT)]
        code, output, run = execute(command, "", 4 * REACH_LIMIT)
        if code == 3:
            answer = json.loads(output)
            best = cases.score_of_plan(json.dumps(answer["best"])) if "best" in answer else ""
            print_row(puzzle.stem, best, answer.get("at-least", ""), "")
        elif code in (0, 1):
            score = cases.score_of_plan(output) if code == 0 else "none"
            print_row(puzzle.stem, score, score, f"{run.seconds:.1f} s")
        else:
            faults.append(f"{puzzle.stem} ended with {code}")


def compare(puzzles: int, seed: int) -> int:
    """Runs the tests' comparisons of the searches. They print each puzzle that shows a fault."""
    return subprocess.run(
        ["mvn", "--batch-mode", "--quiet", "test", "-Dtest=ComparisonTest",
         f"-Dpuzzles={puzzles}", f"-Dseed={seed}"], cwd=ROOT).returncode


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="src/bench/run", description=__doc__)
    parser.add_argument(
        "table", choices=["start", "speed", "twists", "hard", "reach", "clingo", "compare"])
    parser.add_argument("words", nargs="*", help="keep the rows whose names have all these words")
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 30, 60], metavar="N",
                        help="the numbers of travellers, for twists")
    parser.add_argument("--puzzles", type=int, default=100_000, metavar="N",
                        help="how many puzzles, for compare")
    parser.add_argument("--seed", type=int, default=0, help="the first puzzle's seed, for compare")
    beside = parser.add_mutually_exclusive_group()
    beside.add_argument("--against", metavar="LAUNCHER",
                        help="also time another launcher, for start, speed or twists")
    beside.add_argument("--searches", action="store_true",
                        help="compare auto with each forced search, for speed or twists")
    options = parser.parse_args()
    if options.against and options.table not in ("start", "speed", "twists"):
        parser.error("--against goes with start, speed or twists")
    if options.searches and options.table not in ("speed", "twists"):
        parser.error("--searches goes with speed or twists")
    return options


def main() -> None:
    options = parse_arguments()
    if options.table == "compare":
        sys.exit(compare(options.puzzles, options.seed))

    def is_chosen(name: str) -> bool:
        return all(word in name for word in options.words)

    launchers = [SOLVE, *([options.against] if options.against else [])]
    for launcher in launchers:
        # The first run may build the program, which must not be timed.
        subprocess.run([launcher, "--version"], stdout=sys.stderr, check=True)
    twisted = [(b, t) for b in twists.BASES for t in twists.TWISTS if is_chosen(f"{b} {t}")]
    if options.table == "start":
        start_table(launchers)
    elif options.table == "hard":
        hard_table([puzzle for puzzle in cases.hard_puzzles() if is_chosen(puzzle.stem)])
    elif options.table in ("reach", "clingo"):
        tool = "solve" if options.table == "reach" else "clingo"
        reach_table(tool, list(filter(is_chosen, cases.REACH_SIZES)))
    elif options.table == "twists" and not options.searches and not options.against:
        twists_table(twisted, options.sizes)
    else:
        if options.table == "speed":
            chosen = [case for case in cases.speed_cases() if is_chosen(case.name)]
        else:
            chosen = [cases.twist_case(*pair, size) for size in options.sizes for pair in twisted]
        if options.searches:
            searches_table(chosen)
        else:
            speed_table(chosen, launchers, SPEED_LIMIT if options.table == "speed" else REACH_LIMIT)
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
