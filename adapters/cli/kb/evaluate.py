"""`ksdiag kb eval`."""

from __future__ import annotations

from collections.abc import Iterator

import click
from pydantic import ValidationError

from adapters.cli.common import Unreadable, live_knowledge, read_text
from bot.curation import baselines
from bot.curation.evaluate import COLUMNS, LabelledCase, Scored, groups, score, shares, the_bot
from bot.paste.redaction import redact
from knowledge.base import Knowledge


@click.command("eval")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--no-misses", is_flag=True, help="Print only the figures, as for a held-out set.")
def evaluate(files: tuple[str, ...], no_misses: bool) -> None:
    """Score labelled cases: JSON lines with text, kind, lang and expected (entry ids)."""
    knowledge = live_knowledge()
    cases = [case for name in files for case in _cases(name, knowledge)]
    results = score(cases, the_bot(knowledge), knowledge)
    _print_table("ksdiag", results)
    for name, baseline in (
        ("token_set_ratio", baselines.token_set_ratio),
        ("BM25", baselines.bm25),
    ):
        _print_table(f"baseline: {name}", score(cases, baseline(knowledge), knowledge))
    for miss in (result for result in results if not (result.right_first or no_misses)):
        verdict = "WRONG" if miss.wrong_and_confident else "miss"
        wanted, got = (
            ", ".join(miss.case.expected) or "nothing",
            ", ".join(miss.guess.ids[:3]) or "nothing",
        )
        words = " ".join(redact(miss.case.text).text.split())[:100]
        click.echo(f"{verdict}: wanted {wanted}; got {got}\n    {miss.case.url or ''} {words}")


def _cases(name: str, knowledge: Knowledge) -> Iterator[LabelledCase]:
    for number, line in enumerate(read_text(name).split("\n"), 1):
        if not line.strip():
            continue
        try:
            case = LabelledCase.model_validate_json(line)
        except ValidationError as error:
            first = error.errors()[0]
            raise Unreadable(
                f"{name}:{number}: {'.'.join(map(str, first['loc'])) or 'line'}: {first['msg']}"
            ) from None
        if "expected" not in case.model_fields_set and case.kind != "negative":
            raise Unreadable(
                f'{name}:{number}: add "expected", a list of the entry ids that are right'
            )
        for id_ in set(case.expected) - knowledge.entries.keys():
            raise Unreadable(f"{name}:{number}: no entry has the id {id_}")
        yield case


def _print_table(title: str, results: list[Scored]) -> None:
    click.secho(f"{title:<26}{'n':>5}  " + "  ".join(COLUMNS), bold=True)
    for name, members in groups(results):
        cells = (f"{share:>{len(column)}.1%}" for column, share in shares(members).items())
        click.echo(f"{name:<26}{len(members):>5}  " + "  ".join(cells))
    click.echo()
