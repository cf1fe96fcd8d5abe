"""Diagnosis speed and memory against the targets. Exits with 1 if one is missed."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median, quantiles

from rapidfuzz import fuzz, process

from bot.diagnosis import diagnose
from evaluation.labelled import load
from evaluation.ordinary import bury
from knowledge.base import Knowledge
from knowledge.loader import load_bundled
from knowledge.model.schema import Entry

CAUSE = 'fatal: [localhost]: FAILED! => {"stderr": "Error from server: etcdserver: leader changed"}'
EXPECTED = "etcd-slow-or-unstable"
MEGABYTE = 1024 * 1024

# What was measured, its value, and the most (or, if negative, the least) that it may be.
Row = tuple[str, float, float]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def every_line_against_every_signature(text: str, signatures: list[str]) -> None:
    process.cdist(text.lower().splitlines(), signatures, scorer=fuzz.partial_ratio, score_cutoff=85)


def ten_times(knowledge: Knowledge) -> Knowledge:
    """Nine more entries for each: alike in most words, with the longest word of each text changed."""

    def altered(text: str, mark: str) -> str:
        words = re.findall(r"[A-Za-z]{3,}|[\u4e00-\u9fff]", re.sub(r"<[^>]*>", "", text))
        return text.replace(word := max(words, key=len), mark + word[::-1], 1) if words else text

    def copies(entry: Entry) -> Iterator[Entry]:
        for mark in ("qa", "qb", "qc", "qd", "qe", "qf", "qg", "qh", "qi"):
            data = entry.model_dump() | {"id": f"{mark}-{entry.id}"[:60].rstrip("-")}
            for signature in data["signatures"]:
                signature |= (
                    {"text": altered(signature["text"], mark)}
                    if signature["text"]
                    else {"pod": mark}
                )
            for cue in data["cues"]:
                cue["words"] += f" + {mark}"
            data["phrasings"] = {
                k: [altered(p, mark) for p in v] for k, v in data["phrasings"].items()
            }
            yield Entry.model_validate(data)

    entries = knowledge.entries.values()
    return Knowledge(
        [*entries, *(copy for entry in entries for copy in copies(entry))], knowledge.tables
    )


def warm_times(texts: list[str], *bases: Knowledge) -> list[list[float]]:
    """As in a running bot that has met other reports. In turns, since a machine's speed drifts."""
    for case, knowledge in product(load("development")[-60:], bases):
        diagnose(case.text, knowledge)
    rounds = [[seconds(partial(diagnose, text, base)) for base in bases] for text in texts]
    return [list(times) for times in zip(*rounds, strict=True)]


def pastes(knowledge: Knowledge) -> Iterator[Row]:
    reports = [case.text for case in load("development")[:-60] if case.kind == "log"]
    texts = [bury(report, 20 * 1024 - len(report), seed) for seed, report in enumerate(reports)]
    (times,) = warm_times(texts, knowledge)
    usual, larger = warm_times(texts, knowledge, ten_times(knowledge))
    signatures = [
        s.text.lower() for e in knowledge.entries.values() for s in e.signatures if s.text
    ]
    baseline = median(
        seconds(partial(every_line_against_every_signature, text, signatures)) for text in texts[:5]
    )
    yield "20 KB paste, p95 (ms)", quantiles(times, n=20)[-1] * 1000, 30
    yield f"times faster than cdist ({baseline * 1000:.0f} ms)", baseline / median(times), -20
    yield "time with ten times the entries (ratio)", median(larger) / median(usual), 2


def command(*arguments: str, folder: str | None = None) -> tuple[float, float]:
    """Seconds and peak megabytes of a whole `ksdiag diagnose`, which must find the cause."""
    program = str(Path(sys.executable).with_name("ksdiag"))
    # A process's peak memory starts at its parent's, so a small process stands between.
    launcher = (
        "import resource, subprocess, sys, time; start = time.perf_counter(); subprocess.run(sys.argv[1:]); "
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"
    )
    with tempfile.TemporaryDirectory() as empty:
        printed = subprocess.check_output(
            [sys.executable, "-c", launcher, program, "diagnose", "--json", *arguments],
            env=os.environ | {"KSDIAG_DATA_DIR": folder or empty},
        )
    result, figures = printed.splitlines()
    if json.loads(result)["findings"][0]["id"] != EXPECTED:
        sys.exit("the cause was not found")
    elapsed, megabytes = map(float, figures.split())
    return elapsed, megabytes


def large_logs(knowledge: Knowledge) -> Iterator[Row]:
    large, small = bury(CAUSE, 5 * MEGABYTE), bury(CAUSE, MEGABYTE // 2)
    for name, text in (("5 MB log", large), ("5 MB line", large.replace("\n", " "))):
        with tempfile.NamedTemporaryFile("w") as file:
            file.write(text)
            file.flush()
            elapsed, megabytes = sorted(command(file.name) for _ in range(3))[1]
        yield f"{name}, whole command (s)", elapsed, 2
        yield f"{name}, peak memory (MB)", megabytes, 300
    times = [
        median(seconds(partial(diagnose, text, knowledge)) for _ in range(3))
        for text in (large, small)
    ]
    yield "time with ten times the text (ratio)", times[0] / times[1], 12


def cold_starts() -> Iterator[Row]:
    yield "cold start (s)", median(command("--text", CAUSE)[0] for _ in range(7)), 0.7
    with tempfile.TemporaryDirectory() as folder:
        program = Path(sys.executable).with_name("ksdiag")
        disable = [str(program), "kb", "disable", "swap-enabled"]
        subprocess.check_output(disable, env=os.environ | {"KSDIAG_DATA_DIR": folder})
        times = [command("--text", CAUSE, folder=folder)[0] for _ in range(8)]
    yield "cold start with a maintainer's change (s)", median(times[1:]), 0.7


def main() -> int:
    knowledge, missed = load_bundled(), False
    for name, value, limit in (*cold_starts(), *large_logs(knowledge), *pastes(knowledge)):
        met = value <= limit if limit > 0 else value >= -limit
        missed |= not met
        target = f"{'at most' if limit > 0 else 'at least'} {abs(limit):g}"
        print(f"{name:<44}{value:>9.2f}  {target}{'' if met else '  MISSED'}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
