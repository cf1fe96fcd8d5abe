"""`ksdiag plan`."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from adapters.cli.common import Unreadable
from adapters.terminal import render
from bot.installs import planning
from bot.replies.plan import word_plan, word_question
from knowledge.loader import load_bundled
from knowledge.model.schema import Language


@click.command()
@click.argument("words", nargs=-1)
@click.option("--text", default="", help="The same as WORDS.")
@click.option("--answer", "given", multiple=True, metavar="NAME=VALUE", help="Answer a question.")
@click.option("--lang", type=click.Choice(["en", "zh"]), help="By default, that of the words.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, and ask nothing.")
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write the files to this folder.",
)
def plan(
    words: tuple[str, ...],
    text: str,
    given: tuple[str, ...],
    lang: Language | None,
    as_json: bool,
    output: Path | None,
) -> None:
    """Plan an install, a further node or an upgrade, described in WORDS or on standard input."""
    text = " ".join([*words, text]).strip()
    if text == "-" or not (text or sys.stdin.isatty()):
        text = sys.stdin.buffer.read(4 * planning.wishes.LONGEST_WISH).decode(errors="replace")
    answers = dict(answer.partition("=")[::2] for answer in given)
    try:
        result = planning.plan(text, load_bundled(), answers, lang)
    except ValueError as error:
        raise Unreadable(str(error)) from None
    while result.questions and sys.stdin.isatty() and not as_json:
        question = result.questions[0]
        click.echo(render(word_question(question, result.language)))
        chosen = click.prompt(
            "", 1, type=click.IntRange(1, len(question.options)), prompt_suffix="> "
        )
        answers[question.name] = list(question.options)[chosen - 1]
        result = planning.plan(text, load_bundled(), answers, lang)
    if output:
        _write(result.files, output)
    click.echo(
        result.model_dump_json().encode() if as_json else render(word_plan(result, not output))
    )


def _write(files: dict[str, str], folder: Path) -> None:
    if taken := [name for name in files if (folder / name).exists()]:
        raise Unreadable(f"{folder} already holds {', '.join(taken)}. Nothing was written.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (folder / name).write_text(text, "utf-8")
            click.echo(f"Wrote {folder / name}", err=True)
    except OSError as error:
        raise Unreadable(f"{folder}: {error.strerror}") from None
