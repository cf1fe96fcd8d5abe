import random
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.paste.redaction import LIKELY_CUT, MARK, MARK_OF_BAD_YAML, MARK_OF_NUMBER, redact

BLOB = "TWFkZS11cCBrZXkgbWF0ZXJpYWwgMTIzNDU2Nzg5MA=="
HEX = "0f1e2d3c4b5a69788796a5b4c3d2e1f0" * 2
SHAPES = [
    "- {{name: n1, user: root, password: {}}}",
    '- {{name: n1, user: root, password: "{}", port: 22}}',
    "  PASSWORD = '{}'",
    "password: “{}”",
    '{{\\"password\\":\\"{}\\"}}',
    "- {{name: n1, password:\n    {}, port: 22}}",
    "password: |\n  {}",
    "\x1b[1mpassword\x1b[0m: {}",
    "ansible_ssh_pass={}",
    'jwtSecret: "{}"',
    "docker login -u admin -p {} registry.example",
    "helm registry login --password {} registry.example",
    "helm install ks-core --set adminPassword={} chart",
    "curl -u admin:{} https://registry.example/v2/",
    "https_proxy=http://ops:{}@proxy.example:3128",
    "sshpass -p {} ssh n1",
    "my password is {} and it is refused",
    "密码是{}，登录不了",
    "账号admin/{} 登录不了",
    "my password {} does not work",
    "the password for root is {}",
    "pwd: {}",
    "- name: MINIO_ROOT_PASSWORD\n  value: {}",
    "echo {} | docker login -u admin --password-stdin",
    'echo "root:{}" | chpasswd',
    "curl -uadmin:{} https://registry.example",
    "mysql -uroot -p{}",
    "htpasswd -Bbn admin {}",
    "restSecret: {}",
    "secret: {}",
    "- {{name: n1, user: ops, pasword: '{}'}}",
    'password: "ab"{}"',
    "connector:\n  password:\n    {}",
    "export REGISTRY_PASS={}",
    "helm upgrade ks-core chart --set redis.auth={},global.tag=v4",
    "nerdctl login -u ops \\\n  -p {}",
    "etcdctl --user=ops:{} endpoint health",
    "HTTPS_PROXY=ops:{}@proxy.example:3128",
    '{{"name":"DB_PASSWORD","value":"{}"}}',
    "ops:{}@tcp(db.example:3306)/app",
    "| n1 | 192.0.2.7 | root | {} |",
    "**Password:** {}",
    "密碼已經改成了{}",
    "三台机器密码一样，都是 {}",
    "I changed it to {} and the login still fails",
    "   7\tpassword: {}",
]
# Commands and sentences that no keyword of a password leads.
UNANNOUNCED = [
    "mc alias set local http://192.0.2.5:9000 backups {}",
    "192.0.2.5:6379> AUTH {}",
    "printf '%s' '{}' | sudo -S ls",
    "sudo -S true <<< '{}'",
    "root/{}",
    "both nodes use {} as the root password",
    'curl -H "X-Auth-Token: {}" https://api.example',
    "rabbitmqctl add_user ops {}",
    "smbclient //nas.example/a -U ops%{}",
    r"net use Z: \\nas\share /user:ops {}",
    r"net use \\nas\share {} /user:ops",
    "net user ops {} /add",
    "mongo -u ops -p {} admin",
    "etcdctl user add root:{}",
    "I log in as ops with {}",
    "我用 {} 这个密码登录",
]


@pytest.mark.parametrize("shape", UNANNOUNCED)
def test_a_weak_password_is_known_by_its_place(shape):
    assert redact(shape.format("qzx7h2mplw9")).text == shape.format(MARK)


@pytest.mark.parametrize(
    "shape", ["{}", "frobctl join n1 {} --now", "试了{}也不行", "tried '{}' too"]
)
def test_a_strong_password_is_known_by_its_looks_alone(shape):
    assert redact(shape.format("Autumn4!Ridge")).text == shape.format(MARK)


@pytest.mark.parametrize("symbol", "!@#$%^*?&")
@pytest.mark.parametrize(
    "shape", ["--set redis.auth={},a.b=c", "token: {}", "/join?token={}&node=a"]
)
def test_a_secret_that_starts_like_a_token_is_removed_to_its_end(shape, symbol):
    assert redact(shape.format(f"Harbour2031west{symbol}9z")).text == shape.format("[redacted]")


@pytest.mark.parametrize("symbol", "([{<:)")
@pytest.mark.parametrize("shape", ["--set redis.auth={},a.b=c", "token: {}", '"auth": "{}"'])
def test_a_bracket_does_not_end_a_secret(shape, symbol):
    assert "9z" not in redact(shape.format(f"Harbour2031west{symbol}9z")).text


@pytest.mark.parametrize("shape", SHAPES)
@given(st.from_regex(r"[A-Z][a-z]{2,6}[0-9][a-z0-9!%^+]{2,12}", fullmatch=True))
def test_a_password_never_survives(shape, secret):
    result = redact(f"before\n{shape.format(secret)}\nerror: after")
    assert secret not in result.text
    assert result.kinds
    assert result.text.startswith("before\n")
    assert result.text.endswith("\nerror: after")
    assert redact(result.text).text == result.text


@pytest.mark.parametrize(
    ("text", "secret", "kind"),
    [
        ("kubeadm join lb:6443 --token ab12cd.0123456789abcdef \\", "0123456789abcdef", "token"),
        ("[bootstrap-token] Using token: abcdef.ghijklmnopqrstuv", "ghijklmnopqrstuv", "token"),
        ("stdout: [n1]\nab12cd.0123456789abcdef\n", "ab12cd", "token"),
        (f"--control-plane --certificate-key {HEX}", HEX[-20:], "certificate_key"),
        (f"[upload-certs] Using certificate key:\n{HEX}", HEX[-20:], "certificate_key"),
        (
            f"-----BEGIN RSA PRIVATE KEY-----\n{BLOB}\nAb==\n-----END RSA PRIVATE KEY-----",
            BLOB,
            "private_key",
        ),
        (f'"-----BEGIN OPENSSH PRIVATE KEY-----\\n{BLOB}\\n"', BLOB, "private_key"),
        (f"    client-key-data: {BLOB}\n{BLOB}\nusers:", BLOB, "kubeconfig"),
        (f'{{"auths": {{"r.example": {{"auth": "{BLOB}"}}}}}}', BLOB, "registry_login"),
        ("Authorization: Bearer eyJhbGciOiJIUzI1.eyJzdWIiOiIxIn0.c2ln", "c2ln", "token"),
        ("password: 111111}", "111111", "password"),
        ("password: letmein\n", "letmein", "password"),
        ('password: "two words, a comma"', "comma", "password"),
        ("password: pa,ss}word}", "word", "password"),
    ],
)
def test_other_secrets(text, secret, kind):
    result = redact(text)
    assert secret not in result.text.replace("password", "")
    assert kind in result.kinds


@pytest.mark.parametrize(
    "text",
    [
        'jwtSecret: ""\nzone: ""',
        "Password: P@88w0rd",
        "[sudo] password for ops:\nSorry, try again.",
        "sudo: a password is required",
        "ssh: unable to authenticate, attempted methods [none password], no supported methods",
        "the password is wrong",
        "failed to get token: Unauthorized",
        "secret kube-etcd-client-certs not found",
        "--kubeconfig=/etc/kubernetes/admin.conf",
        'privateKeyPath: "~/.ssh/id_rsa"',
        "failed to reset password: connection refused",
        "journalctl -u kubelet",
        "PasswordAuthentication: no",
        "Invalid password: unauthorized",
        "docker run -u 1000:1000 busybox",
        "docker run -u nobody -p 8080:80 busybox",
        'kubectl apply -f - <<< "$manifest"',
        "cat /root/kubekey2/log and root/config-1.yaml",
        "secret: ks-webhook-cert1",
        "default login admin/P@88w0rd fails",
        "PWD=/root/install",
        "attempted methods [none password], no supported methods remain\nn1:~ # ./kk version",
        "attempted methods [none password], no supported methods remain\nRocky9 on all",
        "ks-account-7d57dc95fc-lk9wr   0/1   Init:1/2",
        "root@n1's password:\nPermission denied, please try again.",
        "I cannot log in after changing the admin password\nerror: unauthorized",
        "修改密码 Internal Server Error",
        'password: "${NODE_PASSWORD}"',
        'failed to get secret "kubesphere-secret" in KubeSphere v3.4.1 at 192.0.2.7:6443',
        f"--discovery-token-ca-cert-hash sha256:{HEX}",
    ],
)
def test_what_is_no_secret_stays(text):
    assert redact(text)[:2] == (text, ())


@given(st.data())
def test_a_secret_cut_between_two_messages_is_gone_from_both(data):
    key = f"-----BEGIN PRIVATE KEY-----\n{'Zq7' * 20}\n{'Zq7' * 20}\n-----END PRIVATE KEY-----"
    tail = f'password: "Zq7Zq7Zq7Zq7"\n{key}\nend'
    cut = data.draw(st.integers(0, len(tail) - 4))
    first = redact("x\n" * LIKELY_CUT + tail[:cut])
    second = redact(tail[cut:], first.carry)
    assert "Zq" not in first.text + first.carry + second.text
    assert MARK in first.text + second.text
    assert second.text.endswith("end")


def wrapped(text, width):
    return "\n".join(
        line[at : at + width] for line in text.split("\n") for at in range(0, len(line), width)
    )


def is_gone(secret, text):
    flat = text.replace("\n", "")
    return not any(secret[at : at + 4] in flat for at in range(len(secret) - 3))


@pytest.mark.parametrize("shape", SHAPES)
def test_no_wrap_at_any_width_lets_a_password_through(shape):
    chance = random.Random(shape)
    for width in range(40, 161):
        secret = "Zq7" + "".join(chance.choices(string.ascii_letters + string.digits, k=9))
        # The indentation puts the cut at every place in the line in turn.
        line = " " * (width - 1 - width % len(shape.format(secret)) % width) + shape.format(secret)
        result = redact(wrapped(f"it fails\n{line}\nerror: timeout", width))
        assert is_gone(secret, result.text), result.text
        assert result.text.endswith("\nerror: timeout")


def test_no_wrap_lets_a_join_command_through():
    line = f"kubeadm join 192.0.2.9:6443 --control-plane --token zq7vkx.w4jq9zzk3vx8qk2w --certificate-key {HEX}"
    for width in range(30, len(line)):
        text = redact(wrapped(line, width)).text
        assert is_gone("w4jq9zzk3vx8qk2w", text) and is_gone(HEX, text), text


@pytest.mark.parametrize("margin", ["# {}", "> {}", "│{:<70}│", "    12\t{}", "+ {}"])
def test_a_key_behind_a_margin_is_gone_even_if_its_end_is_cut_off(margin):
    lines = ["-----BEGIN EC PRIVATE KEY-----", BLOB, BLOB]
    assert is_gone(BLOB, redact("\n".join(map(margin.format, lines))).text)


def test_a_secret_is_also_gone_where_nothing_announces_it():
    assert "Zq7" not in redact("password: Zq7kkv1x\n\n\nsh: Zq7kkv1x: not found").text


@pytest.mark.parametrize(
    ("value", "mark"),
    [
        ("902817", MARK_OF_NUMBER),
        ('"902817"', MARK),
        ("@zq7", MARK_OF_BAD_YAML),
        ('"z"q"', MARK_OF_BAD_YAML),
        ("z@q", MARK),
    ],
)
def test_the_mark_tells_a_review_how_yaml_would_read_the_password(value, mark):
    assert mark in redact(f"- {{name: n1, password: {value}}}").text
