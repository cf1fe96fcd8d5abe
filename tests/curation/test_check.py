import pytest
from click.testing import CliRunner

from adapters.cli import main
from adapters.cli.kb import files
from knowledge.loader import entry_files
from knowledge.model.risk import least_risk
from tests.curation.kit import BUNDLED, FLYWHEEL, SPROCKET, entry_yaml

GOOD = entry_yaml("sprocket", SPROCKET)
# What to replace, its replacement, which is on the line at fault, and the message.
FAULTS = {
    "schema": (
        "certainty: likely",
        "certainty: maybe",
        "type one of confirmed, likely, unconfirmed",
    ),
    "syntax": ("  en: [sprocket trouble]", "  en: [sprocket trouble", "type the closing `]`"),
    "no translation": ("- {en: Oil it., zh: 请上油。}", "- {en: Oil it.}", "add `zh: …`"),
    "copied translation": ("  zh: 它磨损了。", "  zh: It wore out.", "missing translation"),
    "colon in text": ("  en: It wore out.", "  en: Cause: wear", 'Type `en: "Cause: wear"`'),
    "backtick": ("  en: It wore out.", "  en: `kk` wore out", 'Type `en: "`kk` wore out"`'),
    "wide colon": ("stage: kubeadm", "stage：kubeadm", "Type `stage: kubeadm`"),
    "tab": ("  zh: 它磨损了。", "\tzh: 它磨损了。", "replace the tab"),
    "indent": ("  where: failing-node", " where: failing-node", "indent this line"),
    "comma": (
        "- {en: Oil it., zh: 请上油。}",
        "- {en: Oil it, and wait., zh: 好}",
        "quote any text",
    ),
    "misspelt key": ("signatures:", "signaturs:", "Type `signatures`"),
    "weight": ("sources:", "cues: [{words: a, weight: 90}]\nsources:", "between 0 and 1"),
    "no list": ("  en: [sprocket trouble]", "  en: sprocket trouble", "type a list"),
    "relation": ("sources:", "causes: [nowhere]\nsources:", "no entry has the id nowhere"),
    "lost example": (f'  - "{SPROCKET}"', f'  - "{FLYWHEEL}" #', "won by flywheel"),
    "shell": ("- run: uptime", "- run: echo 'open", "does not parse"),
    "risk": ("- run: uptime", "- run: sudo kubeadm reset -f", "destructive, not read-only"),
    "security": ("- run: uptime", "- run: curl -k https://example.com", "weakens security"),
    "unfilled": ("  en: It wore out.", "  en: TODO why", "replace the TODO"),
    "repeated key": ("sources:", "kind:  incident\nsources:", "kind is given twice"),
    "secret": (f'  - "{SPROCKET}"', f'  - "{SPROCKET} password=Tr0ub4dor"', "holds a secret"),
    "cue": ("sources:", "cues: [{words: $nothing, weight: 0.5}]\nsources:", "unknown concept"),
}


def check(*paths):
    return CliRunner().invoke(main, ["kb", "check", *map(str, paths)])


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_fails_with_its_file_and_line(release, tmp_path, fault):
    old, new, message = FAULTS[fault]
    text, path = GOOD.replace(old, new), tmp_path / "sprocket.yaml"
    path.write_text(text, "utf-8")
    line = text.split("\n").index(new.split("\n")[0]) + 1
    result = check(path)
    assert result.exit_code == 1
    assert any(f"{path}:{line}: " in row and message in row for row in result.output.split("\n"))


def test_a_good_file_passes_and_no_database_is_made(release, tmp_path, data_dir):
    (tmp_path / "sprocket.yaml").write_text(GOOD, "utf-8")
    assert check(tmp_path / "sprocket.yaml").exit_code == 0
    assert not data_dir.exists()


def test_a_stolen_example_is_reported_where_it_stands(release, tmp_path):
    (tmp_path / "thief.yaml").write_text(entry_yaml("thief", FLYWHEEL, 0.97), "utf-8")
    result = check(tmp_path / "thief.yaml")
    assert result.exit_code == 1
    assert "flywheel.yaml:31: this example is won by thief" in result.output


@pytest.mark.parametrize(
    ("texts", "status", "message"),
    [
        ({}, 0, "Every entry passes"),
        ({"sprocket": GOOD + "causes: [nowhere]\n"}, 1, "sprocket.yaml:32: no entry has the id"),
        ({"sprocket": GOOD.replace("commands:", "  run: uptime\ncommands:")}, 1, "has no `run`"),
        ({"sprocket": GOOD.replace("read-only", "destructive")}, 1, "add `loses: "),
        ({"misnamed": GOOD}, 1, "must be named sprocket.yaml"),
    ],
)
def test_without_paths_it_checks_the_set_in_force(release, monkeypatch, texts, status, message):
    folder = release(BUNDLED | texts).folder
    monkeypatch.setattr(files, "entry_files", lambda other=folder: entry_files(other))
    result = check()
    assert (result.exit_code, message in result.output) == (status, True)


def test_a_faulty_file_fails_though_it_is_bundled_already(release, monkeypatch):
    folder = release(BUNDLED | {"sprocket": GOOD + "causes: [nowhere]\n"}).folder
    monkeypatch.setattr(files, "entry_files", lambda other=folder: entry_files(other))
    assert check(folder / "kubeadm/sprocket.yaml").exit_code == 1


@pytest.mark.parametrize(
    ("command", "risk"),
    [
        ("kubectl get pods -A | grep -E 'rm -rf|delete' 2>/dev/null", "read-only"),
        ("kubectl apply --dry-run=client -f a.yaml", "read-only"),
        ("ssh root@node1 uptime", "read-only"),
        ("sudo systemctl restart kubelet", "changes"),
        ("echo 1 > /proc/sys/net/ipv4/ip_forward", "changes"),
        ("kubectl -n kube-system delete pod coredns-0", "changes"),
        ("sudo -u root rm -rf /var/lib/etcd", "destructive"),
        ("ssh -p 22 root@node1 'kubeadm reset -f'", "destructive"),
        ("timeout 60 ./kk delete cluster", "destructive"),
        ("if true; then kubectl delete ns kubesphere-system; fi", "destructive"),
        ("bash -c 'helm -n a uninstall ks-core'", "destructive"),
    ],
)
def test_the_least_risk_of_a_command(command, risk):
    assert least_risk(command) == risk
