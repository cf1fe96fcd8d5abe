import json

import pytest
from click.testing import CliRunner

from adapters.cli import main
from tests import samples


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def test_a_file_stdin_and_text_agree(tmp_path, data_dir):
    (path := tmp_path / "log.txt").write_text(samples.HAPROXY, "utf-16")
    results = [
        run("diagnose", path, "--json"),
        run("diagnose", "-", "--json", stdin=samples.HAPROXY),
        run("diagnose", "--json", stdin=samples.HAPROXY),
        run("diagnose", "--json", "--text", samples.HAPROXY),
    ]
    assert len({result.stdout for result in results}) == 1
    result = json.loads(results[0].stdout)
    assert (result["outcome"], result["language"]) == ("diagnosis", "zh")
    assert result["findings"][0].keys() >= {"id", "role", "confidence", "evidence", "sources"}
    assert result["commands"][0].keys() >= {"command", "risk", "purpose"}
    assert not data_dir.exists()


def test_a_backup_in_the_data_folder_is_not_taken_for_the_database(data_dir):
    data_dir.mkdir()
    (data_dir / "ksdiag-backup.db").touch()
    assert run("diagnose", "--text", "2G memory").exit_code == 0
    assert [path.name for path in data_dir.iterdir()] == ["ksdiag-backup.db"]


def test_lang_and_explain():
    shown = run("diagnose", "--text", samples.HAPROXY, "--lang", "en", "--explain").stdout
    assert "no confirmed root cause" in shown
    assert "ha-haproxy-service-ip-timeout: won" in shown
    assert "installer-pod-not-running: lost: a consequence" in shown


@pytest.mark.parametrize(
    ("data", "words"), [(b"", "empty"), (bytes(range(256)) * 9, "not text"), (None, "No such file")]
)
def test_unreadable_input_gets_one_line_and_status_2(tmp_path, data, words):
    if data is not None:
        (tmp_path / "input").write_bytes(data)
    result = run("diagnose", tmp_path / "input")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert words in result.stderr


def test_a_bad_batch_line_keeps_its_place(tmp_path):
    lines = [
        json.dumps({"text": samples.ETCD}),
        "",
        "not json",
        json.dumps({"text": samples.SUCCESS}),
    ]
    (path := tmp_path / "batch.jsonl").write_text("\r\n".join(lines), "utf-8-sig")
    result = run("diagnose", "--batch", path)
    outcomes = [json.loads(line)["outcome"] for line in result.stdout.splitlines()]
    assert (outcomes, result.exit_code) == (["diagnosis", "unknown", "healthy"], 2)
    assert "batch.jsonl:3" in result.stderr


def test_chat_takes_answers_buttons_and_files(tmp_path):
    (path := tmp_path / "etcd.log").write_text(samples.ETCD)
    shown = run(
        "chat", stdin=f"{samples.BARE_TIMEOUT}\n\n3\n/fixed\n/file {path}\n/file missing\n"
    ).output
    expected = [
        "When does it fail?",
        "Confirmed",
        "recorded the fix",
        "leader changed",
        "No such file",
    ]
    assert sorted(expected, key=shown.index) == expected


def test_eval_counts_each_kind_of_result(tmp_path):
    cases = [
        {"text": samples.ETCD, "kind": "log", "expected": ["etcd-slow-or-unstable"]},
        {"text": samples.OVERLOADED, "kind": "log", "expected": ["low-memory"]},
        {"text": samples.BARE_TIMEOUT, "kind": "log", "expected": ["service-ip-timeout"]},
        {"text": "good morning", "kind": "negative"},
    ]
    (path := tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    lines = run("kb", "eval", path).stdout.splitlines()
    rows = [line.split()[1:] for line in lines if line.startswith("all ")]
    assert rows[0] == ["4", "75.0%", "100.0%", "50.0%", "25.0%", "50.0%"]
    assert len(rows) == 3
    assert any(
        line.startswith("WRONG: wanted low-memory; got apiserver-overloaded") for line in lines
    )
