"""Whatever a reply holds, each platform takes it and shows it as it was."""

import click
import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters import terminal
from adapters.slack import render as slack
from adapters.slack.markup import typed
from adapters.telegram import render as telegram
from bot.replies.reply import Block, Button, Reply
from tests.standins import slack_rules, telegram_rules
from tests.standins.slack import marked_up

AWKWARD = [
    "<!channel>",
    "<@U1>",
    "<b>",
    "</pre>",
    "&amp;",
    "&",
    "`",
    "```",
    "`x`",
    "*",
    "{}",
    "😀",
    "错",
    " ",
    "\n",
]
snippets = st.lists(st.sampled_from(AWKWARD) | st.text("ab_\\\"'", max_size=6), max_size=8).map(
    "".join
)
texts = st.builds(lambda text, times: text * times, snippets, st.sampled_from([1, 1, 30, 700]))
blocks = st.builds(
    Block, kind=st.sampled_from(["heading", "text", "note", "quote", "code"]), text=texts
)
buttons = st.builds(Button, label=snippets.map("label {}".format), data=st.just("d" * 64))
replies = st.builds(
    Reply,
    blocks=st.lists(blocks, max_size=6)
    | st.builds(lambda block: [block] * 70, st.builds(Block, kind=st.just("code"), text=snippets)),
    buttons=st.lists(st.lists(buttons, min_size=1, max_size=4), max_size=20),
    case=st.just("c:1:1"),
)


def shown_by_slack(reply):
    route = {"response_url": "given", "user": "U1"}
    return [slack_rules.read_message(part) for part in slack.render(reply, route)]


def shown_by_telegram(reply):
    options = {"parse_mode": "HTML", "link_preview_options": {"is_disabled": True}}
    return [
        telegram_rules.read_message(
            options | {"text": html, "reply_markup": keyboard.to_dict() if keyboard else {}}
        )
        for html, keyboard in telegram.render(reply)
    ]


def letters(texts):
    return "".join("".join(texts).replace("`", "").split())


both = pytest.mark.parametrize("shown", [shown_by_slack, shown_by_telegram])


@both
@given(reply=replies)
def test_any_reply_is_accepted_whole_with_its_buttons_last(shown, reply):
    messages = shown(reply)
    assert letters(text for text, _, _ in messages) == letters(b.text for b in reply.blocks)
    assert not any(buttons for _, _, buttons in messages[:-1])
    if messages:
        assert {b.label[:75] for row in reply.buttons for b in row} <= set(messages[-1][2])


@both
@given(command=snippets.filter(str.strip), before=texts, times=st.integers(1, 15))
def test_commands_and_quotes_come_out_exactly(shown, command, before, times):
    command *= times
    messages = shown(Reply().add("text", before).add("code", command).add("quote", command))
    assert [code for _, codes, _ in messages for code in codes] == [command]
    assert messages[-1][0].endswith(command)


@both
def test_a_script_too_long_for_one_message_is_cut_between_lines(shown):
    script = "\n".join(f"  kubectl get pod web-{number} -o wide" for number in range(500))
    pieces = [code for _, codes, _ in shown(Reply().add("code", script)) for code in codes]
    assert len(pieces) > 1 and "\n".join(pieces) == script


@given(text=snippets.filter(lambda text: "```" not in text))
def test_slacks_escaping_is_undone(text):
    text += " Get https://10.0.0.1:443/api?a=1&b=2 failed"
    assert typed(marked_up(text)) == text


def test_slacks_links_become_what_was_typed():
    sent = (
        "<http://lb.local:6443|lb.local:6443> <mailto:root@node.io|root@node.io> <!here> <#C1|ops>"
    )
    assert typed(sent) == "lb.local:6443 root@node.io @here #ops"


LINKS = {
    "https://github.com/kubesphere/kubekey/issues/2019#issuecomment-1": "kubekey#2019",
    "https://github.com/kubesphere/kubekey/blob/v3.1.11/pkg/common/loader.go#L9": "loader.go",
    "https://github.com/kubesphere/kubekey/releases/tag/v3.1.1": "kubekey v3.1.1",
    "https://github.com/kubesphere/kubekey/tree/v3.1.1": "kubekey",
    "https://www.kubesphere.io/docs/a&b/": "kubesphere.io",
}


@both
def test_links_have_short_names_but_a_sign_in_link_stays_whole(shown):
    sign_in = "http://localhost:8080/console/sign-in?token=1&x=2"
    ((text, _, _),) = shown(Reply().add("links", "\n".join([*LINKS, sign_in])))
    assert text.split(" · ") == [*LINKS.values(), sign_in]


def test_a_named_link_leads_to_its_address():
    reply = Reply().add("links", "\n".join(LINKS))
    (message,), (part,) = slack.render(reply, {}), telegram.render(reply)
    elements = message["blocks"][0]["elements"][0]["elements"]
    assert {e["url"]: e["text"] for e in elements if e["type"] == "link"} == LINKS
    assert '<a href="https://www.kubesphere.io/docs/a&amp;b/">kubesphere.io</a>' in part.html
    assert all(url in terminal.render(reply) for url in LINKS)


def test_the_terminal_prints_a_file_so_that_it_can_be_copied():
    printed = terminal.render(Reply().attach("a.sh", "cat <<END\n\x07 b\nEND\n"))
    assert click.unstyle(printed) == "--- a.sh ---\ncat <<END\n b\nEND"
