"""`ksdiag mcp`."""

from __future__ import annotations

import click

from adapters.cli.kb.shared import for_reading
from adapters.mcp_tools import server


@click.command()
def mcp() -> None:
    """Serve the Model Context Protocol on standard input and output, for coding agents."""
    server(for_reading()).run()
