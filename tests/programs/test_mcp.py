import json
import os
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters

from adapters.cli.kb.shared import for_reading
from adapters.mcp_tools import server
from bot.inquiry.collect import collect_script
from bot.replies.entry import entry_as_json
from knowledge.model.risk import least_risk

ROOT = Path(__file__).parents[2]


async def test_an_agent_runs_the_next_check_and_reaches_the_cause(data_dir):
    program = StdioServerParameters(
        command=sys.executable,
        args=["-c", "from adapters.cli import main; main()", "mcp"],
        env=dict(os.environ),
        cwd=ROOT,
    )
    async with Client(program) as client:
        names = {tool.name for tool in (await client.list_tools()).tools}
        opening = "kubesphere fails, 2G memory"
        check = (await client.call_tool("diagnose", {"text": opening})).structured_content[
            "next_check"
        ]
        output = f"$ {check['command']}\nMem:  1963  1300  90  9  573  380"
        last = await client.call_tool("diagnose", {"text": output, "earlier": [opening]})
    assert names == {"diagnose", "search", "entry", "collect", "plan"}
    assert last.structured_content["confirmed"]
    assert last.structured_content["findings"][0]["id"] == "low-memory"
    assert not data_dir.exists()


async def test_the_other_tools_and_their_refusals():
    async with Client(server(for_reading())) as client:

        async def call(name, **arguments):
            result = await client.call_tool(name, arguments)
            return result.is_error, result.content[0].text

        assert json.loads((await call("search", query="swap is on"))[1])["id"] == "swap-enabled"
        stale = json.loads((await call("entry", id="etcd-stale-state", lang="zh"))[1])
        assert stale["withheld"] and stale["checks"]
        assert await call("collect") == (False, collect_script())
        assert json.loads((await call("plan", text="install on three masters and two workers"))[1])[
            "files"
        ]
        for name, arguments, cause in (
            ("entry", {"id": "swap-enabld"}, "swap-enabled"),
            ("diagnose", {"text": " "}, "empty"),
            ("search", {"query": ""}, "empty"),
        ):
            failed, words = await call(name, **arguments)
            assert failed and cause in words


def test_no_entry_gives_a_program_a_destructive_command(knowledge):
    shown = [entry_as_json(entry, knowledge, "en") for entry in knowledge.entries.values()]
    assert any(entry["withheld"] for entry in shown)
    assert all(least_risk(c["command"]) != "destructive" for e in shown for c in e["commands"])
