"""The `ksdiag` command."""

from __future__ import annotations

import atexit
import gc
import os
from importlib import import_module

import click

# Each is a function of the same name in a module of the same name.
COMMANDS = ("diagnose", "chat", "plan", "collect", "serve", "mcp", "doctor", "backup", "kb")

# A cold start is mostly imports: spare it the search for plugins, and collections that free nothing.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
gc.set_threshold(100_000)
atexit.register(gc.freeze)


class LazyGroup(click.Group):
    """Imports only the command that is run, so `diagnose` does not wait for the chat SDKs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return (
            getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
            if cmd_name in COMMANDS
            else None
        )


@click.group(cls=LazyGroup)
@click.version_option(package_name="ksdiag")
def main() -> None:
    """Diagnose failed KubeSphere and KubeKey installs."""
