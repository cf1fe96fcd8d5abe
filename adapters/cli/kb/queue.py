"""The commands about what people asked, and the way into the console."""

from __future__ import annotations

import click

from adapters.cli.kb import shared
from adapters.cli.kb.shared import as_json_option, entry_argument, for_reading, for_writing
from adapters.settings import read_settings
from bot.curation import access, queue, stats
from bot.curation.revisions import when
from bot.curation.wording import word_queue
from bot.locales import say
from bot.store.database import transaction


@click.command("queue")
@click.argument("number", metavar="[GROUP]", type=int, required=False)
@click.option("--limit", type=click.IntRange(1), default=20, show_default=True)
@click.option("--dismiss", is_flag=True, help="Take GROUP off the queue without answering it.")
@click.option("--dismissed", is_flag=True, help="List what was dismissed instead.")
@click.option("--restore", is_flag=True, help="Put a dismissed GROUP back on the queue.")
@as_json_option
def show_queue(
    number: int | None, limit: int, dismiss: bool, dismissed: bool, restore: bool, as_json: bool
) -> None:
    """List what the bot could not answer, or show what the people of one GROUP sent."""
    library = for_reading()
    db = library.db
    if (dismiss or restore) and number is None:
        raise click.UsageError("--dismiss and --restore need a GROUP")
    dismissed = dismissed or restore
    if dismiss and dismissed:
        raise click.UsageError("--dismiss takes no --dismissed and no --restore")
    groups = (
        queue.groups(db, dismissed) if number is None else [queue.group_of(db, number, dismissed)]
    )
    if dismiss:
        click.echo(f"Cases dismissed: {queue.dismiss(db, groups[0].case_ids, groups[0].last_seen)}")
        click.echo(f"To undo it: ksdiag kb queue {number} --restore")
    elif restore:
        click.echo(f"Cases restored: {queue.restore(db, groups[0].case_ids)}")
    elif as_json:
        shared.print_json(
            [
                {
                    "id": g.id,
                    "template": g.template,
                    "people": g.people,
                    "reasons": g.reasons,
                    "cases": g.case_ids,
                }
                for g in groups[:limit]
            ]
        )
    else:
        reply = word_queue(groups, limit)
        if dismissed:
            reply.blocks[0].text = f"Dismissed groups: {len(groups)}"
        if number is not None:
            del reply.blocks[0]
            for report, excerpts, tried in queue.stories(db, groups[0], library.current(), limit):
                reply.add("text", f"Case {report.case}, {when(report.at)}")
                for turn, excerpt in enumerate(excerpts, 1):
                    reply.add("note", f"Message {turn}" * (len(excerpts) > 1)).add("quote", excerpt)
                for step in tried:
                    place = f" ({step.entry}, step {step.number})" * bool(step.entry)
                    reply.add("text", f"Did not help{place}: {step.text}")
        shared.print_reply(reply)


@click.command()
@entry_argument
def answer(entry_id: str) -> None:
    """Send an entry to the people in the queue whom it answers."""
    shared.answer_waiting(for_reading(), entry_id)


@click.command("stats")
@click.option("--days", type=click.IntRange(1, 3660), default=30, show_default=True)
@as_json_option
def show_stats(days: int, as_json: bool) -> None:
    """Show questions, answer rate and fix rate, in all and for each entry."""
    measured = stats.measure(for_reading().db, days)
    if as_json:
        entries = {id_: tally.as_json() for id_, tally in measured.entries.items()}
        shared.print_json({"days": days, **measured.total.as_json(), "entries": entries})
        return
    rows = {f"All, in {days} days": measured.total, **measured.entries}
    width = max(map(len, rows))
    click.secho(f"{'':<{width}}  questions  {'answer rate':>18}  {'fix rate':>18}", bold=True)
    for name, tally in rows.items():
        answered = (
            f"{stats.percent(tally.answer_rate)} ({len(tally.answered)}/{len(tally.questions)})"
        )
        fixed = f"{stats.percent(tally.fix_rate)} ({len(tally.fixed)}/{len(tally.heard)})"
        click.echo(f"{name:<{width}}  {len(tally.questions):>9}  {answered:>18}  {fixed:>18}")


@click.command()
def console() -> None:
    """Print a one-time sign-in link for the web console of `ksdiag serve`."""
    url, db = read_settings().console_url, for_writing().db
    with transaction(db):
        link = access.sign_in_link(db, url, shared.author())
    click.echo(say("kb.link", "en", minutes=access.LINK_MINUTES), err=True)
    click.echo(link)


COMMANDS = (show_queue, answer, show_stats, console)
