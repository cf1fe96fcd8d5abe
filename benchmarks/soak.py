"""10,000 messages through the stand-ins, with files, planted secrets, kills and 429s.

Half go while Slack is on Socket Mode and half while it is on HTTP. Telegram takes every other one.
A smaller number can be given as the argument.
"""

from __future__ import annotations

import asyncio
import re
import signal
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.load import ordinary_output
from knowledge.loader import load_bundled
from tests.standins.base import until
from tests.standins.reports import ETCD, VARIABLE, diagnoses
from tests.standins.world import World, open_world

MESSAGES, WAVES_A_HALF, A_FILE_IN = 10_000, 25, 25
# A kill resets memory, so the kills come early, and memory is read over the long life after them.
KILLED_WAVES, WARM_WAVE, GROWTH_ALLOWED = (1, 3, 5), 9, 1.1
# Every secret holds MARK. CONTROL is no secret, and shows that the search finds what is stored.
MARK, CONTROL = "zq7plant", "quokka"
SECRETS = (
    "password: Xy{mark}{number}",
    "kubeadm join 192.0.2.1:6443 --token abc123.{mark}{number:08}",
    "export https_proxy=http://deploy:{mark}{number}@192.0.2.9:3128",
    "Authorization: Bearer {mark}{number:08}Ab3dEf6hIj9kLm2n",
    "root 密码是 Xy{mark}{number}",
)
UNFINISHED = "SELECT 1 FROM inbox WHERE message IS NOT NULL UNION ALL SELECT 1 FROM outbox"


@dataclass
class Totals:
    counts: Counter[str] = field(default_factory=Counter)
    leaks: set[str] = field(default_factory=set)
    # For each transport: megabytes after each wave, from WARM_WAVE on.
    memory: dict[str, list[float]] = field(default_factory=dict)


def report_for(number: int) -> str:
    return ETCD if number % 4 < 2 else VARIABLE


def chat_of(number: int) -> str:
    return f"DU{number}" if number % 2 else str(number)


def megabytes(pid: int) -> float:
    """Resident, with the process's children. Linux only."""
    folder = Path(f"/proc/{pid}")
    own = int(re.findall(r"VmRSS:\s*(\d+)", (folder / "status").read_text())[0]) / 1024
    children = " ".join(path.read_text() for path in folder.glob("task/*/children"))
    return own + sum(megabytes(int(child)) for child in children.split())


def post(world: World, number: int, totals: Totals) -> tuple[asyncio.Task, dict | None]:
    """A new person's report. Slack's event is returned too, to send again as Slack would."""
    slack, telegram = world.slack, world.telegram
    secret = SECRETS[number // A_FILE_IN % len(SECRETS)].format(mark=MARK, number=number)
    words = f"Our cluster is called {CONTROL}."
    log = f"{secret}\n{report_for(number)}"
    is_file = number % A_FILE_IN == 0
    data = (ordinary_output(50_000, number) + log).encode() if is_file else b""
    totals.counts["files"] += is_file
    text = words if is_file else f"{words}\n{log}"
    if number % 2:
        files = {"files": [slack.file("install.log", data)]} if is_file else {}
        event = slack.message(f"U{number}", chat_of(number), text, **files)
        return asyncio.create_task(slack.event(event)), event
    if is_file:
        document = telegram.document("install.log", data)
        said = telegram.say(number, number, caption=text, document=document)
    else:
        said = telegram.say(number, number, text)
    return asyncio.create_task(said), None


async def wave(world: World, numbers: range, totals: Totals, kills: bool) -> None:
    slack, telegram, counts = world.slack, world.telegram, totals.counts
    limited = [slack.faults["chat.postMessage"], telegram.faults["sendMessage"]]
    for faults in limited:
        faults.extend([429] * (len(numbers) // 40 + 1))
        counts["429s"] += len(faults)
    # The later half is still arriving at a kill, while the earlier is being answered.
    middle = len(numbers) // 2 if kills else len(numbers)
    sending = [post(world, number, totals) for number in numbers[:middle]]
    if kills:
        await until(lambda: slack.sent or telegram.sent)
        sending += [post(world, number, totals) for number in numbers[middle:]]
        await asyncio.wait([task for task, _ in sending[middle:]], return_when="FIRST_COMPLETED")
        await world.stop(signal.SIGKILL)
        search(world, totals)
        counts.update(kills=1, in_hand=len(world.query(UNFINISHED)))
        cut = [(t, event) for t, event in sending if event and (not t.done() or t.exception())]
        for task, _ in cut:
            task.cancel()
        await world.start()
        counts["sent_again"] += len(cut)
        sending = [pair for pair in sending if pair not in cut]
        sending += [(asyncio.create_task(slack.event(event)), event) for _, event in cut]
    await asyncio.gather(*(task for task, _ in sending))
    await world.settle()
    counts["429s"] -= sum(map(len, limited))
    for faults in limited:
        faults.clear()
    tally(world, numbers, totals, kills)


def tally(world: World, numbers: range, totals: Totals, was_killed: bool) -> None:
    replies = [*world.slack.sent, *world.telegram.sent]
    for number in numbers:
        own = [reply for reply in replies if reply.chat == chat_of(number)]
        is_right = bool(own) and all(diagnoses(reply, report_for(number)) for reply in own)
        totals.counts["answered"] += is_right
        totals.counts["twice_at_a_kill" if was_killed else "twice"] += len(own) > 1
    if any(MARK in str(reply.raw) for reply in replies):
        totals.leaks.add("a reply")
    world.slack.sent.clear()
    world.telegram.sent.clear()


def search(world: World, totals: Totals) -> None:
    """Every file of the data folder, the write-ahead log included, and the bot's own log."""
    places = {path.name: path.read_bytes() for path in world.folder.rglob("*") if path.is_file()}
    places["the log"] = "".join(world.output).encode()
    totals.leaks |= {name for name, data in places.items() if MARK.encode() in data.lower()}
    totals.counts["control"] += any(CONTROL.encode() in data for data in places.values())


async def half(folder: Path, transport: str, numbers: range, totals: Totals) -> None:
    async with open_world(folder) as world:
        world.settings = world.slack.settings(transport == "HTTP") | world.telegram.settings()
        await world.start()
        size = len(numbers) // WAVES_A_HALF
        for index in range(WAVES_A_HALF):
            await wave(world, numbers[index * size :][:size], totals, index in KILLED_WAVES)
            if index >= WARM_WAVE:
                totals.memory.setdefault(transport, []).append(megabytes(world.process.pid))
            if index % 5 == 4:
                search(world, totals)
                print(f"{transport}: {totals.counts['answered']} answered", file=sys.stderr)
        await world.stop()
        search(world, totals)


async def measure(folder: Path, messages: int) -> bool:
    # Builds the search index if need be, so that no start of the bot has to.
    load_bundled()
    totals, started, each = Totals(), time.monotonic(), messages // 2
    await half(folder, "Socket Mode", range(1000, 1000 + each), totals)
    await half(folder, "HTTP", range(1000 + each, 1000 + messages), totals)
    counts = totals.counts
    print(f"answered rightly: {counts['answered']} of {messages}, {counts['files']} of them files")
    print(f"429s: {counts['429s']}; kills: {counts['kills']}")
    print(f"at the kills: {counts['in_hand']} in hand, {counts['sent_again']} sent again by Slack")
    print(f"answered twice: {counts['twice_at_a_kill']} at a kill, {counts['twice']} otherwise")
    print(f"planted secrets found in: {', '.join(sorted(totals.leaks)) or 'nothing'}")
    for transport, sizes in totals.memory.items():
        print(f"memory, {transport}: {sizes[0]:.0f} MB to {sizes[-1]:.0f}, most {max(sizes):.0f}")
    print(f"took {time.monotonic() - started:.0f} s")
    targets = {
        "none lost": counts["answered"] == messages,
        "twice only at a kill": not counts["twice"],
        "no planted secret on disk": not totals.leaks and counts["control"] > 0,
        "memory flat": all(max(m) <= m[0] * GROWTH_ALLOWED for m in totals.memory.values()),
    }
    for target, is_met in targets.items():
        print(f"{'met' if is_met else 'MISSED'}: {target}")
    return all(targets.values())


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else MESSAGES
    if count <= 0 or count % (4 * WAVES_A_HALF):
        sys.exit(f"The number of messages must be a multiple of {4 * WAVES_A_HALF}.")
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(not asyncio.run(measure(Path(temporary), count)))
