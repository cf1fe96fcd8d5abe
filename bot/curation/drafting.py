"""Turning reports into YAML: a new entry, or an addition to an existing one."""

from __future__ import annotations

import json
import re
import time
from collections.abc import Iterable

from sqlite_utils import Database

from bot.curation.changes import Change, Draft, open_entry
from bot.curation.entry_set import CHECK
from bot.curation.faults import fault
from bot.curation.generalise import plain_words, signature
from bot.curation.queue import Group
from bot.curation.revisions import CurationError
from bot.curation.yaml_text import append_item, inline
from bot.library import Library
from knowledge.base import Knowledge
from knowledge.loader import InvalidEntry, parse_entry
from knowledge.matching.words import HAN

SIGNATURE_WEIGHT, CUE_WEIGHT = 0.9, 0.85

_NEW_ENTRY = """\
id: {id}
kind: incident
stage: {stage}
certainty: likely
title:
  en: TODO the cause, in a few words
  zh: TODO 用一句话说明原因
explanation:
  en: TODO why it happens
  zh: TODO 为什么会发生
steps:
- en: TODO the fix
  zh: TODO 解决办法
sources:
- https://TODO
{key}:
- {matcher}
phrasings:
  en: [{en}]
  zh: [{zh}]
checks:
- {{use: {check}}}
examples:
  match:
{examples}
"""

_NEW_CHECK = """\
id: {id}
ask:
  en: TODO the question that the output answers
  zh: TODO 输出所回答的问题
run: TODO a read-only command
where: failing-node
readings:
  bad:
    matches: TODO a pattern, as for grep -Ei
    en: TODO its button
    zh: TODO 按钮文字
  good:
    sound: true
    en: TODO its button
    zh: TODO 按钮文字
samples:
- {{output: TODO output that shows the fault, reading: bad, origin: written}}
- {{output: TODO output of a working node, reading: good, origin: written}}
"""


def _matcher(group: Group) -> tuple[str, dict[str, object]]:
    """A signature for output, and a cue for people's own words."""
    words = plain_words(group.template)
    if group.reports[0].is_output or not words:
        return "signatures", {"text": signature(group.template), "weight": SIGNATURE_WEIGHT}
    telling = sorted(words, key=len, reverse=True)[:4]
    return "cues", {"words": " + ".join(w for w in words if w in telling), "weight": CUE_WEIGHT}


def _examples(group: Group) -> list[str]:
    return list(dict.fromkeys(report.line for report in group.reports))[:3]


def _first_check(knowledge: Knowledge, group: Group | None) -> tuple[str, str]:
    """The likely stage, and the log that would show the error: a suspect's, or else the stage's."""
    reports, guesses = (group.reports, group.guesses) if group else ((), [])
    suspects = [knowledge.entries[id_] for id_ in guesses if id_ in knowledge.entries]
    guides = {str(stage): guide for stage, guide in knowledge.tables.stages.items()}
    stages = [r.stage for r in reports if r.stage] or [entry.stage for entry in suspects]
    stage = max(stages, key=stages.count, default="general")
    ids = [link.use for entry in suspects if entry.kind == "triage" for link in entry.checks]
    ids += [*guides[stage].checks, *guides["general"].checks]
    logs = (id_ for id_ in ids if id_ in knowledge.checks and knowledge.checks[id_].log)
    return stage, next(logs, "TODO")


def new_entry(library: Library, group: Group | None = None, entry_id: str = "") -> Draft:
    """Everything that the reports can say is filled in. What only a person knows is a TODO."""
    entries = library.edition().entries
    stage, check = _first_check(entries.knowledge, group)
    if group:
        key, matcher = _matcher(group)
        words = plain_words(str(matcher.get("text", group.template)))
        said, examples = " ".join(words) or group.template, _examples(group)
    else:
        key, matcher = "signatures", {"text": "TODO the error line", "weight": SIGNATURE_WEIGHT}
        words, said, examples = [], "TODO how people say it", ["TODO a real error line"]
    name = "-".join([word for word in words if word.isascii()][:4])[:50].strip("-") or "new-entry"
    free = (
        id_
        for n in range(1, 1000)
        if (id_ := f"{name}-{n}".removesuffix("-1")) not in entries.parsed
    )
    text = _NEW_ENTRY.format(
        id=inline(entry_id or next(free)),
        stage=stage,
        key=key,
        matcher=inline(matcher),
        en=inline(said),
        zh=inline(said),
        check=check,
        examples="\n".join(f"  - {inline(example)}" for example in examples),
    )
    return Draft(text)


def new_check(check_id: str = "") -> Draft:
    return Draft(_NEW_CHECK.format(id=inline(check_id.removeprefix(CHECK) or "new-check")))


def teach(library: Library, entry_id: str, group: Group) -> Draft:
    """The entry with the reports' signature or words, and an example, added."""
    if entry_id.startswith(CHECK):
        raise CurationError(fault("no_entry", id=entry_id))
    draft = open_entry(library, entry_id)
    try:
        entry = parse_entry(draft.text, entry_id)
    except InvalidEntry as error:
        raise CurationError(fault("mend_first", id=entry_id, problems=error)) from None
    if entry_id in library.edition().entries.disabled:
        raise CurationError(fault("is_disabled", id=entry_id))
    text, line, (key, matcher) = draft.text, group.reports[0].line, _matcher(group)
    if matcher not in entry.model_dump(exclude_defaults=True).get(key, []):
        text = append_item(text, [key], matcher)
        if key == "cues":
            text = append_item(
                text, ["phrasings", "zh" if re.search(f"[{HAN}]", line) else "en"], line
            )
    if line not in entry.examples.match:
        text = append_item(text, ["examples", "match"], line)
    return draft._replace(text=text)


def keep(db: Database, draft: Draft, people: Iterable[str]) -> int:
    """Stores a draft made in chat from these people's reports, for a button or a link to name."""
    query = "INSERT INTO drafts (source, entry, base, at, people) VALUES (?, ?, ?, ?, ?)"
    return db.execute(query, [*draft, time.time(), json.dumps(list(people))]).lastrowid or 0


def kept(db: Database, number: int) -> Draft:
    row = db.execute("SELECT source, entry, base FROM drafts WHERE id = ?", [number]).fetchone()
    if not row:
        raise CurationError(fault("no_draft", number=number))
    return Draft(*row)


def as_lesson(library: Library, draft: Draft) -> Change:
    """Teaching adds lines unseen, so it is no review of an outdated override."""
    return draft.as_change()._replace(
        note="taught", origin=library.edition().in_force.get(draft.entry)
    )
