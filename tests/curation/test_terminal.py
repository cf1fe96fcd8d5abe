import json
import shlex
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from adapters.cli import main
from adapters.cli.kb import kb as kb_group
from bot.store import outbox
from knowledge.loader import ENTRIES
from tests.curation.kit import BUNDLED, SPROCKET, entry_yaml, manifold, put, send

DOCS = Path(__file__).parents[2] / "docs"
NEW = entry_yaml("sprocket", SPROCKET)


def kb(*arguments, status=0):
    result = CliRunner().invoke(main, ["kb", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def tree(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*.yaml*")}


@pytest.fixture
def editor(tmp_path, monkeypatch):
    """Sets $EDITOR to a program that makes these replacements."""
    monkeypatch.delenv("VISUAL", raising=False)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def replacing(*pairs):
        script = tmp_path / "editor.py"
        replacements = "".join(f".replace({old!r}, {new!r})" for old, new in pairs)
        script.write_text(
            "import pathlib, sys\nfile = pathlib.Path(sys.argv[1])\n"
            f"file.write_text(file.read_text('utf-8'){replacements}, 'utf-8')"
        )
        monkeypatch.setenv("EDITOR", shlex.join([sys.executable, str(script)]))

    return replacing


def test_from_the_queue_to_a_live_entry(library, editor):
    send(library, "ann", manifold(7))
    (group,) = json.loads(kb("queue", "--json").stdout)
    assert "192.0.2.7" in kb("queue", group["id"]).stdout
    editor(("https://TODO", "https://example.com/quux"), ("TODO ", ""))
    output = kb("new", "quux", "--from", group["id"]).stdout
    assert "Queued cases that it answers: 1" in output
    assert "ksdiag kb answer quux" in output
    kb("answer", "quux")
    assert outbox.waiting(library.db) == [("telegram", "ann")]
    assert json.loads(kb("stats", "--json").stdout)["entries"]["quux"]["answer_rate"] == 1
    diagnosed = CliRunner().invoke(main, ["diagnose", "--json", "--text", manifold(8)])
    assert json.loads(diagnosed.stdout)["findings"][0]["id"] == "quux"


def test_edit_diff_history_and_rollback(release, editor):
    editor(("It wore out.", "It rusted."))
    kb("edit", "gearbox")
    assert "-  en: It wore out.\n+  en: It rusted." in kb("diff", "gearbox").stdout
    assert "[override]" in kb("list", "--local").stdout
    kb("rollback", "gearbox")
    assert kb("show", "gearbox").stdout == BUNDLED["gearbox"]
    assert "It rusted." in kb("show", "gearbox", 1).stdout
    assert [row.split()[0] for row in kb("history", "gearbox").stdout.splitlines()] == ["2", "1"]


def test_an_edit_that_fails_is_kept_in_a_file(release, editor, tmp_path):
    editor(("It wore out.", "An hour of work."), ("likely", "maybe"))
    result = kb("edit", "gearbox", status=1)
    (kept,) = tmp_path.glob("gearbox-*.yaml")
    assert str(kept) in result.stderr
    assert "An hour of work." in kept.read_text("utf-8")
    assert kb("show", "gearbox").stdout == BUNDLED["gearbox"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_from_windows_import_as_they_were_written(release, tmp_path, encoding):
    (tmp_path / "a.yml").write_bytes(NEW.replace("\n", "\r\n").encode(encoding))
    kb("import", tmp_path / "a.yml")
    assert kb("show", "sprocket").stdout_bytes == NEW.encode()


def test_export_then_import_loses_nothing(release, tmp_path, monkeypatch):
    (tmp_path / "a.yaml").write_text(NEW, "utf-8")
    kb("import", tmp_path / "a.yaml")
    kb("export", tmp_path / "one")
    kb("disable", "gearbox")
    kb("export", tmp_path / "one")
    assert tree(tmp_path / "one") == {
        "kubeadm/sprocket.yaml": NEW.encode(),
        "kubeadm/flywheel.yaml": BUNDLED["flywheel"].encode(),
        "kubeadm/gearbox.yaml.disabled": BUNDLED["gearbox"].encode(),
    }
    monkeypatch.setenv("KSDIAG_DATA_DIR", str(tmp_path / "elsewhere"))
    kb("import", tmp_path / "one")
    kb("export", tmp_path / "two")
    assert tree(tmp_path / "two") == tree(tmp_path / "one")
    assert [row["id"] for row in json.loads(kb("list", "--json").stdout)] == [
        "flywheel",
        "sprocket",
    ]


def test_one_bad_file_stops_the_whole_import(release, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/good.yaml").write_text(NEW, "utf-8")
    (tmp_path / "in/bad.yaml").write_text("- not an entry")
    assert "bad.yaml:1:" in kb("import", tmp_path / "in", status=1).stdout
    assert "sprocket" not in kb("list").stdout


def test_the_real_entries_export_as_the_repository_holds_them(tmp_path, data_dir):
    kb("export", tmp_path / "out")
    assert tree(tmp_path / "out") == tree(ENTRIES)
    assert not data_dir.exists()
    assert "changes nothing" in kb("import", tmp_path / "out").stdout


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("list --json", '"sources": [\n   "https://example.com/gearbox"'),
        ("search seized", "gearbox"),
        ("show gearbox", "id: gearbox"),
        ("history", "No revisions"),
        ("diff gearbox", "The text is the same"),
        ("queue", "The queue is empty"),
        ("stats", "answer rate"),
        ("new my-entry --print", "id: my-entry"),
        ("index", "](../knowledge/entries/ssh/"),
    ],
)
def test_reading_makes_no_database(release, data_dir, command, expected):
    assert expected in kb(*command.split()).stdout
    assert not data_dir.exists()


@pytest.mark.parametrize(
    "command",
    ["show nope", "show gearbox 9", "history nope", "diff nope", "disable nope", "rollback gearbox",
     "queue 9", "new gearbox", "new --draft 9", "answer nope", "import missing.yaml"],
)  # fmt: skip
def test_a_mistake_gets_one_line(release, command):
    assert kb(*command.split(), status=2).stderr.count("\n") == 1


def test_teaching_in_the_terminal_chat_needs_no_server(release):
    typed = f"{manifold(7)}\n\nthis is entry gearbox\n\n/save-1\n"
    assert "gearbox is now at revision 1" in CliRunner().invoke(main, ["chat"], input=typed).output


def test_the_published_schema_is_current():
    published = json.loads((DOCS / "entry.schema.json").read_text("utf-8"))
    assert published == json.loads(kb("schema").stdout), "ksdiag kb schema > docs/entry.schema.json"


def test_the_guide_lists_every_command():
    guide = (DOCS / "curate.md").read_text("utf-8")
    assert [name for name in kb_group.commands if f"`{name}" not in guide] == []


def test_an_edit_that_meets_a_conflict_is_merged(library, editor, monkeypatch):
    def overtaken(filename):
        put(library, BUNDLED["gearbox"].replace("is broken", "is stuck"))
        edit(filename=filename)

    edit = click.edit
    editor(("部件已损坏", "部件卡住了"))
    monkeypatch.setattr(click, "edit", overtaken)
    assert "ksdiag kb edit gearbox 2" in kb("edit", "gearbox", status=1).stderr
    monkeypatch.setattr(click, "edit", edit)
    assert "  | 部件卡住了" in kb("edit", "gearbox", 2).stdout
    title = library.current().entries["gearbox"].title
    assert (title.en, title.zh) == ("The gearbox is stuck", "部件卡住了")


def test_a_disabled_entry_is_edited_and_then_enabled_with_the_edit(library, editor):
    kb("disable", "gearbox")
    editor(("It wore out.", "It rusted."))
    assert "gearbox stays disabled" in kb("edit", "gearbox").stdout
    assert "gearbox" not in library.current().entries
    assert "this enables it" in kb("enable", "gearbox").stdout
    assert library.current().entries["gearbox"].explanation.en == "It rusted."


def test_a_dismissed_group_can_be_restored(library):
    send(library, "ann", manifold(7))
    before = kb("queue", "--json").stdout
    assert "kb queue 1 --restore" in kb("queue", 1, "--dismiss").stdout
    assert "empty" in kb("queue").stdout and "manifold" in kb("queue", "--dismissed").stdout
    kb("queue", 1, "--restore")
    assert kb("queue", "--json").stdout == before
