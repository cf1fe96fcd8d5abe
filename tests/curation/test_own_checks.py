"""Maintainers' checks, and their entries in the first release's format."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from adapters.cli import main
from bot.curation import changes, drafting, editing, revisions, transfer
from bot.curation.merging import reopen
from bot.curation.revisions import CurationError
from bot.diagnosis import diagnose
from bot.inquiry.collect import collect_script
from knowledge.loader import parse_entry
from tests.curation.kit import BUNDLED, MAINTAINER, OIL, SPROCKET, entry_yaml, press, put, send

KEY, DRY = "check:oil-level", "root@node1:~# cat /run/oil\nlevel: dry\n"
USER = entry_yaml("sprocket", SPROCKET, extra="checks: [{use: oil-level, proves: [dry]}]\n")
RELEASED = (Path(__file__).parents[1] / "released" / "entry-1.yaml").read_text("utf-8")


def kb(*arguments, **options):
    return CliRunner().invoke(main, ["kb", *map(str, arguments)], **options)


def refusals(saved):
    assert not saved.live
    return " ".join(problem.message for problem in saved.problems)


def edited(library, key, old, new):
    draft = changes.open_entry(library, key)
    assert old in draft.text
    return draft._replace(text=draft.text.replace(old, new)).as_change()


def test_a_check_goes_live_in_every_process_and_confirms_an_entry(library, start):
    assert "no check has the id oil-level" in refusals(put(library, USER))
    assert put(library, OIL + "collect: {needs: any}\n").live and put(library, USER).live
    found = diagnose(f"{SPROCKET}\n{DRY}", start().current())
    assert (found.first, found.is_confirmed) == ("sprocket", True)
    assert "oil" not in collect_script()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("cat /run/oil", "rm -rf /run/oil", "must be read-only"),
        ("cat /run/oil", "swapon --show", "the check swap reads this command"),
        ("id: oil-level", "id: collect", "the collector's name"),
        ("reading: dry", "reading: full", "this sample reads as dry"),
        ('"level: full"', '"level: full password=Tr0ub4dor"', "holds a secret"),
        (OIL[OIL.index("samples:") :], "", "add `samples: "),
        (OIL[OIL.index("readings:") : OIL.index("samples:")], "", "add `readings: "),
    ],
)
def test_a_faulty_check_is_refused(library, old, new, message):
    assert message in refusals(put(library, OIL.replace(old, new)))


def test_what_an_entry_relies_on_cannot_be_taken_away(library):
    assert put(library, OIL).live and put(library, USER).live
    assert "sprocket relies on the reading dry" in refusals(put(library, OIL.replace("dry", "low")))
    removal = changes.rollback(library, KEY, 0)
    assert "no check has the id" in refusals(editing.save(library, [removal], MAINTAINER))
    with pytest.raises(CurationError, match="cannot be disabled"):
        changes.disable(library, KEY)


def test_two_edits_are_merged_and_one_is_rolled_back(library):
    put(library, OIL)
    first = edited(library, KEY, "Is there oil?", "Any oil left?")
    second = edited(library, KEY, "en: Plenty", "en: Enough")
    assert editing.save(library, [first], "terminal:ann").live
    (lost,) = editing.save(library, [second], "terminal:bo").conflicts
    assert editing.save(library, [reopen(library, lost).draft.as_change()], "terminal:bo").live
    check = library.current().checks["oil-level"]
    assert (check.ask.en, check.readings["full"].en) == ("Any oil left?", "Enough")
    assert editing.save(library, [changes.rollback(library, KEY, 1)], MAINTAINER).live
    assert library.current().checks["oil-level"].ask.en == "Is there oil?"
    assert len(revisions.history(library.db, KEY)) == 5


def test_a_collected_check_keeps_its_command(library):
    change = edited(library, "check:swap", "run: swapon --show", "run: swapon --summary --raw")
    assert "keep `run: swapon --show`" in refusals(editing.save(library, [change], MAINTAINER))


def test_a_check_and_its_entry_outlast_an_upgrade(library, release, start):
    put(library, OIL), put(library, USER)
    release({"gearbox": BUNDLED["gearbox"]})
    assert not start().edition().withheld and "oil-level" in start().current().checks


def test_the_terminal_tries_exports_and_imports_a_check(library, tmp_path):
    assert "id: oil-level" in kb("new", KEY, "--print").stdout
    put(library, OIL), put(library, USER)
    assert kb("try", "oil-level", input="level: dry\r\n").stdout.startswith("dry: None left")
    assert kb("checks", "/run/oil").stdout == f"{KEY}  Is there oil? [local]\n"
    assert kb("show", KEY).stdout == OIL
    assert kb("export", "--local", tmp_path / "out").exit_code == 0
    assert (tmp_path / "out/checks/local/oil-level.yaml").read_text("utf-8") == OIL
    assert kb("rollback", "sprocket", 0).exit_code == kb("rollback", KEY, 0).exit_code == 0
    assert "oil-level" not in library.current().checks
    assert kb("import", tmp_path / "out").exit_code == 0
    assert diagnose(f"{SPROCKET}\n{DRY}", library.current()).is_confirmed


def test_an_export_into_a_checkout_puts_checks_beside_the_entries(library, tmp_path):
    put(library, OIL)
    (tmp_path / "checks").mkdir()
    (written,) = transfer.export(library.edition(), tmp_path / "entries", only_local=True)
    assert written == tmp_path / "checks/local/oil-level.yaml"


def test_a_draft_links_a_check_and_asks_no_question(library):
    entry = parse_entry(drafting.new_entry(library).text, "draft")
    assert library.current().checks[entry.checks[0].use].log and not entry.questions


def test_an_entry_in_the_released_format_imports_passes_and_answers(release, start, tmp_path):
    # Its `no_match` example needs the entry that should win it.
    line = "could not establish connection to 192.0.2.7:22: dial tcp 192.0.2.7:22: i/o timeout"
    release(BUNDLED | {"timeout": entry_yaml("timeout", line)})
    library = start()
    (path := tmp_path / "own.yaml").write_text(RELEASED, "utf-8")
    for result in (kb("import", path), kb("check")):
        assert result.exit_code == 0, result.output
    entry = library.current().entries["own-ssh-refused"]
    (answer,) = send(library, "ann", entry.examples.match[0])
    assert entry.title.en in answer.reply.plain and entry.steps[0].en in answer.reply.plain
    (more,) = press(library, "ann", answer.reply, "more")
    assert "sudo systemctl start sshd" in more.reply.plain
    assert "rm -rf" not in more.reply.plain and "Remove its SSH settings" in more.reply.plain
