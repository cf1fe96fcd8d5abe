"""The hand-off report: what a maintainer needs in order not to ask it all again."""

from __future__ import annotations

from bot.conversation.case import Case
from bot.locales import say
from bot.locales.facts import environment
from bot.observation.model import Result, latest
from bot.scoring.grounds import told
from bot.scoring.standing import standings
from knowledge.base import Knowledge

LONGEST_REPORT, MOST_LINES, MOST_LISTED, LONGEST_ITEM = 3400, 4, 8, 200


def report(case: Case, knowledge: Knowledge) -> str:
    """Markdown for a forum or an issue tracker. Everything in a case is already redacted."""
    language, seen = case.language, case.seen
    lines = [seen.failure.task, seen.failure.line] if seen.failure else []
    lines += [e.quote for e in sorted(seen.evidence, key=lambda e: -e.value)]
    results = latest([*seen.results, *case.progress.answers])
    refuted = [
        id_ for id_, standing in standings(results, knowledge).items() if standing.is_refuted
    ]
    entry = knowledge.entries.get(case.entry or "")

    def titles(ids: list[str]) -> list[str]:
        return [e.title[language] for e in map(knowledge.entries.get, ids) if e]

    def checked(result: Result) -> list[str]:
        host = f"{result.host}: " * bool(result.host)
        return [
            f"{host}{told(result, name, knowledge, language)} {result.quotes.get(name, '')}".strip()
            for name in result.readings or [""] * bool(result.answer)
        ]

    sections = {
        "environment": environment(seen.facts, language),
        "problem": seen.prose[:500],
        "evidence": "\n".join(
            f"    {line}" for line in list(dict.fromkeys(filter(None, lines)))[:MOST_LINES]
        ),
        "diagnosis": entry.title[language] if entry and case.outcome == "diagnosis" else "",
        "checked": _listed(
            [c for r in sorted(results, key=lambda r: not r.quotes) for c in checked(r)]
        ),
        "ruled_out": _listed(titles(sorted(refuted, key=lambda id_: id_ not in case.candidates))),
        "tried": _listed([*titles(case.progress.exhausted), *case.tried]),
    }
    text = "\n\n".join(
        f"### {say(f'chat.report_{name}', language)}\n{body or say('chat.report_blank', language)}"
        for name, body in sections.items()
    )
    return text[:LONGEST_REPORT]


def _listed(items: list[str]) -> str:
    more = [f"… +{len(items) - MOST_LISTED}"] * (len(items) > MOST_LISTED)
    return "\n".join(f"- {item[:LONGEST_ITEM]}" for item in [*items[:MOST_LISTED], *more])
