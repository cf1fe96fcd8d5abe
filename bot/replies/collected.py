"""What the collector found, when that names no cause."""

from __future__ import annotations

from collections.abc import Iterator

from bot.diagnosis import Diagnosis
from bot.locales import listing, say
from bot.observation.results import is_collected_whole, oddities
from bot.parsers.collected import DIFFERENCES, UNCHECKED, by_host
from bot.replies.reply import Reply
from knowledge.base import Knowledge
from knowledge.model.checks import COLLECT

MOST_SHOWN, LONGEST_LINE = 3, 130
# A check that stands for each part of what the collector covers.
PARTS = {
    "host": "disk-space",
    "services": "kubelet-state",
    "cluster": "nodes",
    "peers": "peer-ping",
}


def add_all_clear(reply: Reply, diagnosis: Diagnosis, knowledge: Knowledge) -> None:
    language, results = diagnosis.language, diagnosis.results
    runs = [result for result in results if result.key == COLLECT]
    roles = {name for r in results if r.key == "node-role" for name in r.readings}
    is_uninstalled = bool(roles) and "member" not in roles
    key = "partly" if any(run.quotes for run in runs) else "ready" if is_uninstalled else "sound"
    hosts = listing((run.host for run in runs), language)
    reply.add("heading", say(f"collected.{key}", language, hosts=hosts))
    ran = {result.key for result in results}
    wanted = [part for part in PARTS if not is_uninstalled or part in ("host", "peers")]
    checked = [say(f"collected.{part}", language) for part in wanted if PARTS[part] in ran]
    left = [say(f"collected.no_{part}", language) for part in wanted if PARTS[part] not in ran]
    left += [say("collected.no_downloads" if is_uninstalled else "collected.no_apps", language)]
    lines = [
        say("collected.checked", language, parts=listing(checked, language)) * bool(checked),
        say("collected.unchecked", language, parts=listing(left, language)),
        *_gaps(diagnosis),
    ]
    reply.add("text", "\n".join(filter(None, lines)))
    _add_list(reply, "harmless", list(_seen(diagnosis, knowledge, are_harmless=True)))


def add_unexplained(reply: Reply, diagnosis: Diagnosis, knowledge: Knowledge) -> None:
    odd = [*_differences(diagnosis), *_seen(diagnosis, knowledge, are_harmless=False)]
    _add_list(reply, "saw", odd)
    if not odd:
        reply.add("text", say("collected.nothing", diagnosis.language))
        _add_list(reply, "harmless", list(_seen(diagnosis, knowledge, are_harmless=True)))
    reply.add("note", "\n".join(_gaps(diagnosis)))


def _add_list(reply: Reply, key: str, lines: list[str]) -> None:
    if lines:
        reply.add("text", say(f"collected.{key}", reply.language))
        reply.add("quote", "\n".join(list(dict.fromkeys(lines))[:MOST_SHOWN]))


def _seen(diagnosis: Diagnosis, knowledge: Knowledge, are_harmless: bool) -> Iterator[str]:
    language = diagnosis.language
    for result, name, reading in oddities(diagnosis.results, knowledge):
        if reading.harmless == are_harmless:
            quote = result.quotes.get(name, "")
            told = f"{knowledge.checks[result.key].ask[language]} {reading[language]}"
            is_plain = knowledge.checks[result.key].log and quote
            line = quote if is_plain else told
            yield (f"{result.host}: {line}" if result.host else line)[:LONGEST_LINE]


def _differences(diagnosis: Diagnosis) -> Iterator[str]:
    facts = diagnosis.seen.facts
    for name in (name for name in DIFFERENCES if name in facts):
        values = by_host(diagnosis.seen.found, DIFFERENCES[name])
        hosts = ", ".join(f"{host} {value}" for host, value in values.items())
        yield say(f"collected.{name}", diagnosis.language, hosts=hosts, count=facts[name])


def _gaps(diagnosis: Diagnosis) -> Iterator[str]:
    runs, language = [r for r in diagnosis.results if r.key == COLLECT], diagnosis.language
    for reason in UNCHECKED:
        if ids := sorted({id_ for run in runs for id_ in run.quotes.get(reason, "").split()}):
            names = ", ".join(ids[:4]) + "…" * (len(ids) > 4)
            yield say(f"collected.{reason}", language, count=len(ids), names=names)
    if not is_collected_whole(runs, diagnosis.seen):
        yield say("collected.partial", language)
