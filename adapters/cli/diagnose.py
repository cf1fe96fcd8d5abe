"""`ksdiag diagnose`."""

from __future__ import annotations

import json
import sys
from typing import Any

import click

from adapters.cli.common import Unreadable, live_knowledge, read_bytes, read_text
from adapters.terminal import render
from bot import diagnosis
from bot.attachments import File, read_message
from bot.limits import Refused
from bot.replies.compose import add_secret_warning, compose
from bot.replies.explain import explain, explain_as_json
from knowledge.base import Knowledge
from knowledge.model.schema import Language


@click.command()
@click.argument("file", required=False)
@click.option("--text", help="The error or question itself.")
@click.option("--lang", type=click.Choice(["en", "zh"]), help="Default: the language of the prose.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option(
    "--batch", metavar="FILE", help='JSON lines with a "text" key; prints one result a line.'
)
@click.option("--explain", "explains", is_flag=True, help="Show why each entry won or lost.")
@click.option("--allow-destructive", is_flag=True, help="Also show commands that destroy data.")
def diagnose(
    file: str | None,
    text: str | None,
    lang: Language | None,
    as_json: bool,
    batch: str | None,
    explains: bool,
    allow_destructive: bool,
) -> None:
    """Diagnose a log, configuration, archive or screenshot: FILE, or - for standard input."""
    if batch is not None:
        if file or text:
            raise Unreadable("--batch takes no other input")
        sys.exit(_run_batch(batch, lang, allow_destructive))
    if file is None and text is None and sys.stdin.isatty():
        raise Unreadable("give a FILE or --text, or pipe the output in")
    file = file or ("-" if text is None else None)
    files = [File("standard input" if file == "-" else file, read_bytes(file))] if file else []
    if not files and not (text or "").strip():
        raise Unreadable(f"--text: {Refused('empty').words(lang or 'en')}")
    knowledge = live_knowledge()
    seen, refusals = read_message(text or "", files, knowledge)
    for name, reason in refusals:
        raise Unreadable(f"{name}: {Refused(reason).words(lang or 'en')}")
    result = diagnosis.conclude(seen, knowledge, lang, allow_destructive=allow_destructive)
    if as_json:
        _print_json(
            result.as_json() | ({"explain": explain_as_json(result, knowledge)} if explains else {})
        )
    else:
        click.echo(render(add_secret_warning(compose(result, knowledge), seen.secrets)))
        if explains:
            click.echo(f"\n{render(explain(result, knowledge))}")


def _print_json(result: dict[str, Any]) -> None:
    click.echo(json.dumps(result, ensure_ascii=False).encode())


def _run_batch(name: str, language: Language | None, allow_destructive: bool) -> int:
    """A line that cannot be read gets an error in its place, so that results stay in order."""
    lines = read_text(name).split("\n")
    knowledge, status = live_knowledge(), 0
    for number, line in enumerate(lines, 1):
        if line.strip():
            result = _batch_line(line, knowledge, language, allow_destructive)
            if "error" in result:
                click.echo(f"Error: {name}:{number}: {result['error']}", err=True)
                status = Unreadable.exit_code
            _print_json(result)
    return status


def _batch_line(
    line: str, knowledge: Knowledge, language: Language | None, allow_destructive: bool
) -> dict[str, Any]:
    try:
        case = json.loads(line, strict=False)
    except (ValueError, RecursionError):
        case = None
    if isinstance(case, dict) and isinstance(case.get("text"), str):
        seen = diagnosis.observe(case["text"], knowledge)
        return diagnosis.conclude(seen, knowledge, language, None, allow_destructive).as_json()
    return diagnosis.diagnose("", knowledge, language).as_json() | {
        "error": 'not a JSON object with a "text" string'
    }
