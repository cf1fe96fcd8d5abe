"""The tools of `ksdiag mcp`. None runs a command, stores anything or shows a destructive one."""

from __future__ import annotations

from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from adapters.api.result import Result
from bot.conversation.transcript import diagnose_all
from bot.curation import browse
from bot.curation.revisions import CurationError
from bot.inquiry.collect import collect_script
from bot.installs import planning
from bot.library import Library
from bot.limits import LONGEST_MESSAGE, Refused
from bot.replies.entry import entry_as_json
from knowledge.model.schema import Language

INSTRUCTIONS = (
    "Diagnoses failed KubeSphere and KubeKey installs. Call diagnose with the error. While the result "
    "has a next_check, run its read-only command where it says, and call diagnose again with everything "
    "sent so far in `earlier`. What is listed as withheld destroys data: tell the person, and do not "
    "work around it."
)
MOST_FOUND = 10


def server(library: Library) -> MCPServer[Any]:
    """The tools are coroutines so that they run on the thread that the library's database belongs to."""
    app: MCPServer[Any] = MCPServer("ksdiag", instructions=INSTRUCTIONS, log_level="WARNING")
    tool = app.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    @tool
    async def diagnose(
        text: str, earlier: list[str] | None = None, lang: Language | None = None
    ) -> Result:
        """Diagnose an error, a whole terminal, a configuration file or a question.

        To answer `next_check`, give `$ <its command>` and its output as `text`, and the texts of the
        earlier calls, oldest first, as `earlier`.
        """
        try:
            found = diagnose_all([*(earlier or ()), text], [], library.current(), lang)
        except Refused as refused:
            raise ToolError(refused.words(lang or "en")) from None
        return Result.model_validate(found.as_json())

    @tool
    async def search(query: str, lang: Language = "en") -> list[dict[str, str]]:
        """Find known incidents and install questions by id, title, error line or description."""
        if not query.strip() or len(query) > LONGEST_MESSAGE:
            raise ToolError(Refused("too_long" if query.strip() else "empty").words(lang))
        found = [row.entry for row in browse.search(library, query) if "disabled" not in row.marks]
        return [{"id": e.id, "kind": e.kind, "title": e.title[lang]} for e in found[:MOST_FOUND]]

    @tool
    async def entry(id: str, lang: Language = "en") -> dict[str, Any]:
        """One entry: its cause, the checks that prove it, its fix and its sources."""
        try:
            library.edition().get(id[:100])
        except CurationError as error:
            raise ToolError(str(error)) from None
        if id not in (knowledge := library.current()).entries:
            raise ToolError(f"The maintainers have disabled {id}.")
        return entry_as_json(knowledge.entries[id], knowledge, lang)

    @tool
    async def collect() -> str:
        """A read-only POSIX script. Run `sudo sh collect.sh [PEER...]` on the node, and diagnose its output."""
        return collect_script()

    @tool
    async def plan(
        text: str, answers: dict[str, str] | None = None, lang: Language | None = None
    ) -> dict[str, Any]:
        """Versions, files and commands for an install, a further node or an upgrade, told in a sentence.

        The result's `questions` say what was assumed. `answers` settles them by name.
        """
        try:
            return planning.plan(text, library.current(), answers, lang).model_dump(mode="json")
        except ValueError as error:
            raise ToolError(str(error)) from None

    return app
