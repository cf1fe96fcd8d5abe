"""How long the first chat reply to a development report is."""

from __future__ import annotations

from statistics import median

from bot.diagnosis import diagnose
from bot.replies.brief import ROOM, add_brief, length, next_move
from bot.replies.reply import Reply
from evaluation.labelled import load
from knowledge.loader import load_bundled

if __name__ == "__main__":
    knowledge = load_bundled()
    results = [diagnose(case.text, knowledge) for case in load("development")]
    for outcome in ("diagnosis", "clarify"):
        lengths = []
        for result in (result for result in results if result.outcome == outcome):
            reply = Reply(language=result.language)
            add_brief(reply, result, next_move(result), knowledge)
            lengths.append(length(reply))
        over = sum(size > ROOM for size in lengths)
        print(
            f"{outcome}: {len(lengths)} replies; median {median(lengths):.0f}; over {ROOM}: {over}"
        )
