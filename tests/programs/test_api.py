import asyncio
import threading

import httpx
import pytest
import schemathesis
from aiohttp import web
from aiohttp.test_utils import TestServer
from hypothesis import HealthCheck, settings
from schemathesis.specs.openapi.checks import positive_data_acceptance

from adapters import api
from adapters.api.document import DIAGNOSE, DOCUMENT, openapi
from adapters.api.result import Result
from adapters.server import LARGEST_REQUEST
from adapters.settings import Settings
from bot.diagnosis import diagnose
from bot.limits import LARGEST_FILE, LONGEST_MESSAGE
from bot.store.database import open_database
from tests import samples

TOKEN = "a-token-for-these-tests"
SIGNED = {"Authorization": f"Bearer {TOKEN}"}
LITTLE = "$ free -m\nMem:  1963  1300  90  9  573  380"


def serving(folder, **more):
    open_database(folder).close()
    loop, app = asyncio.new_event_loop(), web.Application(client_max_size=LARGEST_REQUEST)
    api.mount(app, Settings(folder, **more))
    server = TestServer(app)
    threading.Thread(target=loop.run_forever, daemon=True).start()
    asyncio.run_coroutine_threadsafe(server.start_server(), loop).result()
    with httpx.Client(base_url=str(server.make_url("")), trust_env=False, timeout=60) as client:
        yield client
    asyncio.run_coroutine_threadsafe(server.close(), loop).result()
    loop.call_soon_threadsafe(loop.stop)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("api")


@pytest.fixture(scope="module")
def client(folder):
    yield from serving(folder, api_token=TOKEN, messages_a_minute=10_000)


def post(client, **body):
    return client.post(DIAGNOSE, headers=SIGNED, **body)


@pytest.mark.parametrize("text", [samples.ETCD, samples.CONFIG, samples.UNKNOWN], ids=range(3))
def test_it_returns_the_command_lines_json_in_the_published_shape(client, knowledge, text):
    found = post(client, json={"text": text}).json()
    assert found == diagnose(text, knowledge).as_json()
    assert Result.model_validate(found).outcome == found["outcome"]
    assert client.get(DOCUMENT).json() == openapi()


def test_a_conversation_ends_at_the_cause(client):
    opening = "kubesphere fails, 2G memory"
    first = post(client, json={"text": opening}).json()
    assert not first["confirmed"] and first["next_check"]["command"].startswith("free")
    turns = [{"role": "user", "content": opening}, {"role": "assistant", "content": "?"}, LITTLE]
    last = post(client, json={"messages": turns, "lang": "zh"}).json()
    assert (last["confirmed"], last["findings"][0]["id"], last["language"]) == (
        True,
        "low-memory",
        "zh",
    )


def test_files_are_read_and_nothing_is_stored(client, folder):
    files = [
        ("files", ("a.log", samples.ETCD.encode("utf-16"))),
        ("files", ("b.log", samples.SUCCESS)),
    ]
    found = post(client, files=files, data={"text": "password: Hunter2Hunter2"}).json()
    assert found["findings"][0]["id"] == "etcd-slow-or-unstable" and "password" in found["secrets"]
    kept = b"".join(path.read_bytes() for path in folder.iterdir() if path.is_file())
    assert kept and b"leader changed" not in kept and b"Hunter2" not in kept


def test_no_message_releases_a_destructive_command(client):
    turns = ["etcd: request cluster ID mismatch", "It is backed up.", "destroy", "1", "yes"]
    for count in range(1, len(turns) + 1):
        assert "kk delete cluster" not in str(
            post(client, json={"messages": turns[:count]}).json()["commands"]
        )
    assert post(client, json={"text": turns[0]}).json()["withheld"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"json": {"text": 7}}, 400, "text"),
        ({"json": {"txt": "a"}}, 400, "txt"),
        ({"json": {"text": "a", "messages": ["b"]}}, 400, "either"),
        ({"json": {"text": "  "}}, 422, "empty"),
        ({"json": {"text": "a" * (LONGEST_MESSAGE + 1)}}, 413, "200,000"),
        ({"json": {"messages": ["a"] * 21}}, 422, "20"),
        ({"content": b"plain"}, 415, "application/json"),
        ({"files": {"files": ("a", bytes(range(256)) * 9)}}, 422, "not text"),
        ({"files": {"files": ("a", b"a" * (LARGEST_FILE + 1))}}, 413, "20 MB"),
        ({"files": [("files", ("a", b"a"))] * 11}, 422, "10 files"),
    ],
    ids=range(10),
)
def test_bad_input_gets_a_4xx_that_names_the_cause(client, body, status, cause):
    response = post(client, **body)
    assert response.status_code == status and cause in response.json()["message"]


@pytest.mark.parametrize(
    "header", [{}, {"Authorization": "Bearer wrong"}, {"Authorization": TOKEN}]
)
def test_it_needs_the_token(client, header):
    assert client.post(DIAGNOSE, json={"text": "a"}, headers=header).status_code == 401


def test_it_is_off_without_a_token_and_limits_the_rate(data_dir):
    for off in serving(data_dir):
        assert post(off, json={"text": "a"}).status_code == off.get(DOCUMENT).status_code == 404
    for slow in serving(data_dir, api_token=TOKEN, messages_a_minute=1):
        assert [post(slow, json=7).status_code for _ in range(2)] == [400, 429]


@schemathesis.openapi.from_dict(openapi()).parametrize()
@settings(max_examples=40, derandomize=True, suppress_health_check=list(HealthCheck))
def test_it_keeps_to_its_document(case, client):
    # A well-formed body may still be empty, or hold a file that is not text.
    case.call_and_validate(
        str(client.base_url),
        headers=SIGNED,
        timeout=120,
        excluded_checks=[positive_data_acceptance],
    )
