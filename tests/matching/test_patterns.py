import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.matching.folding import FoldedText, clean, lower_in_place, squash
from knowledge.matching.patterns import PatternIndex

PATTERN = "dial tcp <ip>:443: connect: no route to host"
LINE = 'Get "https://10.96.0.1:443/api": dial tcp 10.96.0.1:443: connect: no route to host'


def finds(pattern, text):
    return PatternIndex([pattern]).scan(clean(text).split("\n")).has([pattern])


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        LINE.upper(),
        LINE.replace(":", "：").replace('"', "“"),
        LINE.replace("connect", "\x1b[31mconnect\x1b[0m"),
        LINE.replace("connect", "^[[0;31mconnect"),
        LINE.replace(": connect", ":\\nconnect").replace('"', '\\"'),
        LINE.replace("route", "ro ute"),
        LINE.replace("route", "ruote"),
        f"> `{LINE}`",
    ],
)
def test_the_way_a_line_was_copied_makes_no_difference(text):
    assert finds(PATTERN, text)


@given(st.integers(20, 90))
def test_a_hard_wrap_at_any_column_makes_no_difference(width):
    assert finds(PATTERN, "\n".join(LINE[n : n + width] for n in range(0, len(LINE), width)))
    assert finds(PATTERN, textwrap.fill(LINE, width))


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        (PATTERN, LINE.replace("no route to host", "connection refused")),
        (PATTERN, LINE.replace("443", "6443")),
        ("dial tcp <ip>:22: connect", "dial tcp 192.0.2.1:2222: connect"),
        ("Process exited with status 127", "Process exited with status 126"),
        ("exited with status 1", "exited with status 137"),
        ("supported kernel version found", "unsupported kernel version found"),
        (
            "the node is registered with the control plane of the cluster",
            "the node is unregistered with the control plane of the cluster",
        ),
        ("etcd", "cat /etc/docker/daemon.json"),
        ("failed to <name> volume", "failed to start\none\ntwo\nvolume"),
    ],
)
def test_errors_numbers_and_negations_do_not_blur(pattern, text):
    assert not finds(pattern, text)


def test_a_long_gap_crosses_lines():
    assert finds("failed to <...> volume", "failed to start\none\ntwo\nvolume")


def test_a_quote_is_the_users_own_words_around_the_match():
    text = FoldedText(["x " * 300 + "Leader Changed!" + " y" * 300])
    start = text.squashed.index(b"leaderchanged")
    quote = text.quote(start, start + 13)
    assert "Leader Changed!" in quote
    assert len(quote) < 250


@given(st.text())
def test_folding_accepts_any_text_and_keeps_offsets(text):
    cleaned = clean(text)
    assert len(lower_in_place(cleaned)) == len(cleaned)
    assert "\x1b" not in cleaned
    assert "\r" not in cleaned


@given(st.text(st.sampled_from("abcXYZ019 .:/-_\"'内存"), max_size=200))
def test_folding_is_blind_to_case_and_spacing(text):
    assert squash(text) == squash(text.upper().replace(" ", "\t \n"))


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        ("Failed to start containerd", "Failed to start ContainerManager"),
        ("Failed to get Local IP", "failed to get local inventory"),
        ("FAILED - RETRYING: Kubefed", "FAILED - RETRYING: KubeEdge | Installing"),
    ],
)
def test_a_slip_does_not_turn_the_start_of_one_word_into_another(pattern, text):
    assert not finds(pattern, text)
