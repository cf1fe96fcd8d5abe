"""The features of the development cases, as the bot would meet them for the first time.

Entries are mended against these cases, which makes them look easier than new reports. So each is read
with the entries of a commit from before that. This needs the git history; the fit needs only the result.
"""

from __future__ import annotations

import gzip
import io
import json
import subprocess
import tarfile
from functools import cache

from bot.observation import observe
from bot.scoring.features import NO_ENTRY, features
from evaluation.labelled import FOLDER, Case, load
from evaluation.softmax import Lesson
from knowledge.base import Knowledge
from knowledge.loader import ENTRIES, load_tables, parse_entry

SAVED = FOLDER.with_name("unseen-features.json.gz")
# The written messages outnumber the real reports, and must not outweigh them.
WEIGHTS = {"development": 1.0, "short-development": 1.0, "written-development": 0.15}


@cache
def entries_at(commit: str) -> Knowledge:
    archive = subprocess.check_output(["git", "archive", commit], cwd=ENTRIES)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        files = {member.name: tar.extractfile(member) for member in tar}
        entries = [parse_entry(file.read().decode(), name) for name, file in files.items() if file]
    return Knowledge(entries, load_tables()).indexed()


def lesson(case: Case, knowledge: Knowledge, weight: float) -> Lesson:
    found = features(observe(case.text, knowledge), knowledge)
    rounded = {id_: {name: round(v, 2) for name, v in own.items()} for id_, own in found.items()}
    return Lesson(rounded, [id_ for id_ in case.expected if id_ in found] or [NO_ENTRY], weight)


def saved_lessons() -> list[Lesson]:
    return [Lesson(*row) for row in json.loads(gzip.decompress(SAVED.read_bytes()))]


if __name__ == "__main__":
    lessons = [
        lesson(case, entries_at(case.unseen_by), weight)
        for name, weight in WEIGHTS.items()
        for case in load(name)
        if case.unseen_by
    ]
    SAVED.write_bytes(gzip.compress(json.dumps(lessons, separators=(",", ":")).encode(), mtime=0))
