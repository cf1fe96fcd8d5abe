import pytest

from adapters.settings import read_settings

SLACK = {"SLACK_BOT_TOKEN": "xoxb-1"}


@pytest.mark.parametrize(
    ("environ", "host"),
    [
        ({}, "127.0.0.1"),
        ({"TELEGRAM_BOT_TOKEN": "1:a", "PORT": "9000"}, "127.0.0.1"),
        (SLACK | {"SLACK_APP_TOKEN": "xapp-1", "SLACK_SIGNING_SECRET": "s"}, "127.0.0.1"),
        (SLACK | {"SLACK_SIGNING_SECRET": "s"}, "0.0.0.0"),
        ({"KSDIAG_PUBLIC_URL": "https://bot.example"}, "0.0.0.0"),
        ({"KSDIAG_PUBLIC_URL": "https://bot.example", "KSDIAG_HOST": "::1"}, "::1"),
    ],
)
def test_it_listens_beyond_this_machine_only_if_it_must_be_called(environ, host):
    assert read_settings(environ).host == host
