"""`python -m evaluation.lab`."""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, closing
from pathlib import Path

import click

from evaluation.lab import rigs
from evaluation.lab.faults import Fault, load_faults
from evaluation.lab.fixes import entry_commands_in, note_result
from evaluation.lab.hosts import LabError
from evaluation.lab.record import Scene, play
from evaluation.lab.recording import Recording, as_pasted, load_recording, path_of
from evaluation.lab.replay import replay, report
from evaluation.lab.user import CHECKOUT, Bot

FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group()
def main() -> None:
    """Break real nodes, record what they print, and play that to the bot."""


def _named(names: Sequence[str]) -> list[Fault]:
    """Faults by their own names or their rig's. With no names, all of them."""
    faults = load_faults()
    if unknown := set(names) - faults.keys() - rigs.RIGS.keys():
        raise click.UsageError(f"no fault or rig is called {min(unknown)}")
    chosen = {f.name: f for name in names for f in faults.values() if name in (f.name, f.rig)}
    return list((chosen if names else faults).values())


def _recorded(faults: Iterable[Fault]) -> list[tuple[Fault, Recording]]:
    return [(fault, found) for fault in faults if (found := load_recording(fault.name))]


def _readable(names: Sequence[str]) -> list[Fault]:
    faults = _named(names)
    if refused := [f.name for f in faults if f.is_set_aside and f.name in names]:
        raise click.ClickException(f"{refused[0]} is set aside: only totals may be read")
    return [fault for fault in faults if not fault.is_set_aside]


@main.command("list")
def list_faults() -> None:
    """The development faults and the sound nodes."""
    for fault, _ in _recorded(_readable(())):
        click.echo(f"{fault.name} ({fault.rig}) -> {fault.entry}: {fault.about}")


@main.command()
@click.argument("names", nargs=-1)
@click.option("-c", "--command", "part", help="Print each recorded command that has this in it.")
def show(names: tuple[str, ...], part: str | None) -> None:
    """Print recorded openings, or with -c, outputs. Faults that printed the same are grouped."""
    alike: dict[str, list[str]] = {}
    for fault, recording in _recorded(_readable(names)):
        texts = [recording.opening] if part is None else [
            as_pasted(node, command, printed.output)
            for node, commands in recording.printed.items()
            for command, printed in commands.items() if part in command
        ]  # fmt: skip
        for text in texts:
            alike.setdefault(text, []).append(fault.name)
    for text, printers in alike.items():
        click.echo(f"===== {' '.join(printers)}\n{text}")


@main.command("replay")
@click.argument("names", nargs=-1)
@click.option("--checkout", type=FOLDER, default=CHECKOUT, help="Measure that checkout's bot.")
@click.option("--misses", is_flag=True, help="List the development faults that went wrong.")
def replay_recordings(names: tuple[str, ...], checkout: Path, misses: bool) -> None:
    """Count how the conversations end. With names, print those conversations."""
    with closing(Bot(checkout)) as bot:
        results = [replay(bot, *pair) for pair in _recorded(_readable(names) if names else _named(()))]  # fmt: skip
    for fault, *endings, _ in results if names else ():
        for title, ending in zip(("talk", "collect alone"), endings, strict=True):
            click.echo(f"===== {fault.name}, {title}: {ending.diagnosis}")
            click.echo("\n-----\n".join(ending.transcript))
    click.echo("\n".join(report(results, misses)))


@main.command()
@click.argument("names", nargs=-1, type=click.Choice(list(rigs.RIGS)))
def build(names: tuple[str, ...]) -> None:
    """Make these rigs' snapshots again."""
    rigs.build_root()
    for name in names:
        began = time.monotonic()
        rigs.build(name)
        click.echo(f"built {name} in {time.monotonic() - began:.0f} s")


def _play_timed(fault: Fault, bots: list[Bot], *options: bool) -> tuple[str | None, float]:
    began = time.monotonic()
    return play(fault, bots, *options), time.monotonic() - began


@main.command()
@click.argument("names", nargs=-1)
@click.option("--fixes", type=click.Choice(["entries", "all"]), help="Try fixes afterwards.")
@click.option("--quick", is_flag=True, help="In guests, run only the checks that are asked for.")
@click.option("--missing", is_flag=True, help="Only faults that have no recording.")
@click.option("--jobs", default=2, show_default=True, help="Faults at a time.")
@click.option("--also", type=FOLDER, multiple=True, help="Record for that checkout's bot too.")
@click.pass_context
def record(
    context: click.Context,
    names: tuple[str, ...],
    fixes: str | None,
    quick: bool,
    missing: bool,
    jobs: int,
    also: tuple[Path, ...],
) -> None:
    """Record all faults, or those with these names or rigs. It needs root."""
    faults = [f for f in _named(names) if not (missing and path_of(f.name).exists())]
    failed = []
    if not (names or rigs.is_built("kubekey") or rigs.kubekey_binaries()):
        click.echo("KK3 and KK4 are not set, so KubeKey's faults keep their recordings")
        faults = [fault for fault in faults if fault.rig != "kubekey"]
    for rig in sorted({f.rig for f in faults if not rigs.is_built(f.rig)}):
        try:
            context.invoke(build, names=[rig])
        except (LabError, OSError, subprocess.TimeoutExpired) as error:
            click.echo(f"FAILED to build {rig}: {error}")
            failed.append(rig)
    faults = [fault for fault in faults if fault.rig not in failed]
    tried = {f.name for f in faults if fixes and f.fix and (fixes == "all" or entry_commands_in(f))}
    with ExitStack() as stack:
        bots = [stack.enter_context(closing(Bot(checkout))) for checkout in (CHECKOUT, *also)]
        pool = stack.enter_context(ThreadPoolExecutor(jobs))
        stack.callback(pool.shutdown, cancel_futures=True)
        runs = {pool.submit(_play_timed, f, bots, f.name in tried, quick): f for f in faults}
        for run in as_completed(runs):
            fault = runs[run]
            try:
                fix_failure, seconds = run.result()
            except (LabError, OSError, subprocess.TimeoutExpired) as error:
                click.echo(f"FAILED {fault.name}: {error}")
                failed.append(fault.name)
                continue
            click.echo(f"recorded {fault.name} in {seconds:.0f} s")
            if fault.name in tried:
                note_result(fault, mended=not fix_failure)
            if fix_failure:
                click.echo(f"FIX FAILED {fault.name}: {fix_failure}")
                failed.append(fault.name)
    if failed:
        raise click.ClickException(f"these failed: {' '.join(failed)}")


@main.command("try")
@click.argument("script", type=FILE)
@click.argument("files", nargs=-1, type=FILE)
@click.option("--rig", type=click.Choice(list(rigs.RIGS)), default="kubekey", show_default=True)
@click.option("--fault", help="Cause this development fault first, on its own rig.")
@click.option("--limit", default=600, show_default=True, help="Seconds.")
def try_script(script: Path, files: list[Path], rig: str, fault: str | None, limit: int) -> None:
    """Run a Bash script as root in a throw-away guest, with these files in its folder."""
    broken = _readable([fault])[0] if fault else None
    rig = broken.rig if broken else rig
    if not rigs.is_built(rig):
        raise click.ClickException(f"first run: python -m evaluation.lab build {rig}")
    with rigs.restored(rig) as hosts:
        guest = hosts[rigs.RIGS[rig].examined[0]]
        for path in files:
            guest.run(f'cat > "{path.name}"', given=path.read_bytes())
        if broken:
            Scene(broken, hosts).carry_out(broken.cause)
        printed = guest.script(f"set +e\n{script.read_text('utf-8')}", limit)
    click.echo(printed.output, nl=False)
    sys.exit(printed.status)


if __name__ == "__main__":
    main()
