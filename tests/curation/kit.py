"""A small made-up bundle, so that a whole check takes milliseconds, and people who ask."""

import itertools

from bot.assistant import Assistant
from bot.attachments import read_message
from bot.curation import editing, transfer
from bot.curation.entry_set import Bundle
from bot.messages import Incoming
from bot.paste.redaction import redact
from bot.store.database import transaction
from knowledge.base import Knowledge
from knowledge.loader import entry_files, load_checks, load_tables, parse_entry

MAINTAINER = "telegram:1"
GEARBOX = "error: kubelet gearbox has seized completely"
FLYWHEEL = "error: kubelet flywheel is wobbling badly"
SPROCKET = "error: kubelet sprocket teeth are missing"
OIL = """\
id: oil-level
ask: {en: "Is there oil?", zh: 还有油吗？}
run: cat /run/oil
where: failing-node
readings:
  dry: {matches: "level: dry", en: None left, zh: 没有了}
  full: {sound: true, en: Plenty, zh: 充足}
samples:
- {output: "level: dry", reading: dry, origin: written}
- {output: "level: full", reading: full, origin: written}
"""
_keys = itertools.count()


def entry_yaml(id_, line, weight=0.9, extra=""):
    word = line.split()[2]
    return f"""\
# A comment that must survive: 注释，也要保留。
id: {id_}
kind: incident
stage: kubeadm
certainty: likely
title:
  en: The {word} is broken
  zh: 部件已损坏
explanation:
  en: It wore out.
  zh: 它磨损了。
steps:
- {{en: Replace it., zh: 请更换。}}
- {{en: Oil it., zh: 请上油。}}
signatures:
- {{text: "{line.removeprefix("error: ")}", weight: {weight}}}  # as printed
phrasings:
  en: [{word} trouble]
  zh: [{word} 坏了]
questions:
- ask: {{en: "Is it noisy?", zh: 有噪音吗？}}
commands:
- run: uptime
  purpose: {{en: Show the load, zh: 查看负载}}
  where: failing-node
  risk: read-only
sources:
- https://example.com/{id_}
examples:
  match:
  - "{line}"
{extra}"""


BUNDLED = {
    "gearbox": entry_yaml("gearbox", GEARBOX),
    "flywheel": entry_yaml("flywheel", FLYWHEEL, 0.8, "see_also: [gearbox]\n"),
}


def bundle(folder, texts):
    for id_, text in texts.items():
        (folder / "kubeadm").mkdir(parents=True, exist_ok=True)
        (folder / "kubeadm" / f"{id_}.yaml").write_text(text, "utf-8")
    entries = [parse_entry(path.read_text("utf-8"), str(path)) for path in entry_files(folder)]
    return Bundle(folder, Knowledge(entries, load_tables(), load_checks()))


def put(library, text, author="terminal:ann"):
    return editing.save(library, [transfer.imported("new.yaml", text)], author)


def manifold(number):
    """A failure that no entry knows, different on each node."""
    return (
        "10:02:11 CST [InitKubernetesModule] Generate kubeadm config\n"
        "error: Pipeline[CreateClusterPipeline] execute failed: Module[QuuxModule] exec failed:\n"
        f"failed: [node{number}] [ApplyFrobnicator] exec failed after 3 retries: "
        f"quux manifold {number} on 192.0.2.{number} has gone sideways after {number}s"
    )


def filled(draft):
    """A draft as a maintainer would finish it."""
    return draft.replace("https://TODO", "https://example.com/quux").replace("TODO ", "")


def send(library, user, text="", platform="telegram", **fields):
    """One message through the assistant, as the dispatcher would pass it."""
    fields = {"private": True, "route": {"chat": user}, "conversation": user} | fields
    message = Incoming(
        platform=platform,
        key=str(next(_keys)),
        chat=user,
        user=user,
        text=redact(text).text,
        **fields,
    )
    reading = read_message(f"{message.text}\n{message.quoted}".strip(), [], library.current())
    with transaction(library.db):
        return Assistant(library.db, library, {MAINTAINER}, "https://bot.example").respond(
            message, reading
        )


def press(library, user, reply, action):
    (data,) = [b.data for row in reply.buttons for b in row if action in b.data]
    return send(library, user, button=data)
