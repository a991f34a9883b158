"""Tests the benchmark's puzzles and how it judges answers. Nothing here depends on speed.

Run them with: python3 -B -m unittest discover -s src/bench
"""
import contextlib
import io
import json
import tempfile
import unittest
from pathlib import Path

import benchmark
import cases
import twists
from cases import Case


class BenchmarkTest(unittest.TestCase):
    def setUp(self) -> None:
        benchmark.faults.clear()
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def fake_solve(self, script: str, name: str = "solve") -> str:
        launcher = self.folder / name
        launcher.write_text(f"#!/bin/sh\n{script}\n")
        launcher.chmod(0o755)
        return str(launcher)

    def test_only_a_wrong_answer_or_a_failure_is_a_fault(self) -> None:
        for script, answer, is_fault in [
            ("echo 7", "7", False),
            ("echo 9", "9", True),
            ("exit 1", "none", True),
            ("exit 2", "failed", True),
            ("exit 3", "unknown", False),
            ("echo 7; exit 4", "failed", True),
            ("while :; do :; done", "unknown", False),
        ]:
            with self.subTest(script):
                benchmark.faults.clear()
                run = benchmark.run_solve(Case("row", "", "7"), 1, self.fake_solve(script))
                self.assertEqual((run.answer, bool(benchmark.faults)), (answer, is_fault))

    def test_two_launchers_must_agree(self) -> None:
        launchers = [self.fake_solve("echo 7"), self.fake_solve("echo 9", "other")]
        with contextlib.redirect_stdout(io.StringIO()):
            benchmark.speed_table([Case("row", "")], launchers, 1)
        self.assertIn("row: the answer is 9, and should be 7", benchmark.faults)

    def test_clingo_is_given_the_same_puzzle_as_solve(self) -> None:
        sizes = dict(ladder=7, island=5, weights=7, chain=7, conflicts=9, couples=4, ferry=6)
        for family, size in sizes.items():
            self.assertTrue(benchmark.run_clingo(family, size).has_answer(), family)
        self.assertEqual(benchmark.faults, [])

    def test_the_random_puzzles_are_always_the_same(self) -> None:
        """The known answers hold only while Python draws the same numbers for a seed."""
        self.assertIn("time: [21, 26, 5, 36, 42, 4]", cases.family_text("solve", "bridge", 6))

    def test_solve_reads_every_small_puzzle_and_every_twist(self) -> None:
        lines = cases.small_puzzles(20)
        for base in twists.BASES:
            for twist in twists.TWISTS:
                lines += json.dumps({"puzzle": twists.make(base, twist, 10)}) + "\n"
        batch = Case("batch", "batch --max-states 1", "56", lines, cases.line_count)
        self.assertEqual(len(set(lines.splitlines())), 56)
        self.assertEqual(benchmark.run_solve(batch, 60).answer, "56")
