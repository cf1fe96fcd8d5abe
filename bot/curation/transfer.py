"""Entries and checks as files, in the repository's own layout."""

from __future__ import annotations

from pathlib import Path
from typing import get_args

from bot.curation.changes import IMPORTED, Change
from bot.curation.edition import Edition
from bot.curation.entry_set import CHECK, Source
from bot.curation.revisions import CurationError
from bot.curation.yaml_text import tidy
from knowledge.loader import CHECKS, ENTRIES
from knowledge.model.schema import Stage

DISABLED = ".disabled"


def export(edition: Edition, folder: Path, only_local: bool = False) -> list[Path]:
    """Writes <stage>/<id>.yaml exactly as it was saved, and <id>.yaml.disabled for one that is."""
    written = []
    for id_, (entry, source) in edition.entries.parsed.items():
        is_disabled = id_ in edition.entries.disabled
        if only_local and not (is_disabled or edition.is_local(id_)):
            continue
        path = folder / entry.stage / f"{id_}.yaml{DISABLED * is_disabled}"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source.text.encode())
        written.append(path)
        if id_ in edition.in_force:
            # An earlier export may hold it under another stage or state.
            places = (
                folder / s / f"{id_}.yaml{end}" for s in get_args(Stage) for end in ("", DISABLED)
            )
            for stale in set(places) - {path}:
                stale.unlink(missing_ok=True)
    return written + _export_checks(edition, folder)


def _export_checks(edition: Edition, folder: Path) -> list[Path]:
    """Maintainers' only. In a checkout they go beside the entries' folder, and else inside it."""
    beside = folder.resolve().parent / CHECKS.name
    is_checkout = folder.resolve().name == ENTRIES.name and beside.is_dir()
    root, written = beside if is_checkout else folder / CHECKS.name, []
    for key, (_, source) in edition.entries.items.items():
        if key.startswith(CHECK) and edition.is_local(key):
            bundled = edition.bundle.items.get(key)
            group = Path(bundled.source.file).parent.name if bundled else "local"
            written.append(path := root / group / f"{key.removeprefix(CHECK)}.yaml")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(source.text.encode())
    return written


def files_under(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [
        file
        for file in sorted(path.rglob("*"))
        if file.name.removesuffix(DISABLED).endswith((".yaml", ".yml"))
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]
    if not found:
        raise CurationError(f"{path} holds no .yaml file.")
    return found


def imported(file: str, text: str) -> Change:
    return Change(Source(file, tidy(text)), note=IMPORTED, disabled=file.endswith(DISABLED))
