"""Reading a maintainer's YAML, with errors that say what to type."""

from __future__ import annotations

import difflib
import json
import re
from functools import cache

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.curation.entry_set import Item, Parsed, ParsedCheck, Source
from bot.curation.faults import fault, locate
from bot.locales import has_wording
from knowledge.loader import InvalidEntry, Problem
from knowledge.model.checks import Check
from knowledge.model.schema import Entry
from knowledge.safe_yaml import YamlError, load_yaml

_KEY_AND_VALUE = re.compile(r"\s*(?:- )?(?:(?P<key>\w+): +)?(?P<value>.*?)\s*")
_BAD_COLON = re.compile(r"\s*(?:- )?([a-z_]+)(?:：\s*|:(?=[^\s/]))(.*)")
_BOTH = "{en: …, zh: …}"
# What follows a key that is missing, where that is more than some text.
_SHAPES = {
    **dict.fromkeys(("title", "explanation", "purpose", "ask"), _BOTH),
    "kind": "incident",
    "stage": "general",
    "certainty": "likely",
    "where": "failing-node",
    "risk": "read-only",
    "weight": "0.9",
    "origin": "written",
    "sources": "[https://…]",
    "phrasings": "{en: […], zh: […]}",
    "examples": "{match: […]}",
    "match": "[…]",
    "readings": "{NAME: {matches: …, en: …, zh: …}}",
    "samples": "[{output: …, reading: NAME, origin: written}]",
}


def is_check(text: str) -> bool:
    """By its top-level keys, so that text which does not parse has an answer too."""
    keys = set(re.findall(r"^(\w+):", text, re.M))
    return len(keys & Check.model_fields.keys()) > len(keys & Entry.model_fields.keys())


def parse(source: Source) -> Item:
    """Raises InvalidEntry."""
    try:
        data = load_yaml(source.text)
        if is_check(source.text):
            return ParsedCheck(Check.model_validate(data), source)
        return Parsed(Entry.model_validate(data), source)
    except YamlError as error:
        raise InvalidEntry([_syntax(source, error)]) from None
    except ValidationError as error:
        faults = [(wrong["loc"], _shape(wrong)) for wrong in error.errors()]
        raise InvalidEntry(locate(source, faults)) from None


def _syntax(source: Source, error: YamlError) -> Problem:
    lines = source.text.split("\n")
    # A key without its colon is read as text, and noticed only on the next line.
    for number in (error.line, error.line - 1):
        if 0 < number <= len(lines) and (match := _BAD_COLON.fullmatch(lines[number - 1])):
            typed = f"{match[1]}: {match[2]}"
            return Problem(source.file, number, fault("yaml_colon", typed=typed))
    line = lines[error.line - 1] if error.line <= len(lines) else ""
    return Problem(source.file, error.line, _advice(line, error.problem))


def _advice(line: str, problem: str) -> str:
    parts = _KEY_AND_VALUE.fullmatch(line)
    key, value = (parts["key"], parts["value"]) if parts else (None, "")
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return fault("yaml_tab")
    if "escape" in problem or "hexdecimal" in problem:
        return fault("yaml_escape")
    if bracket := re.search(r"expected ',' or '(.)'", problem):
        is_open = line.count(bracket[1]) < line.count("[" if bracket[1] == "]" else "{")
        return fault("yaml_close", mark=bracket[1]) if is_open else fault("yaml_quote_inside")
    if value[:1] in ("'", '"') and value.count(value[0]) == 1:
        return fault("yaml_close", mark=value[0])
    is_wrapped = value[:1] + value[-1:] in ('""', "''", "[]", "{}")
    is_wrapped &= value[:1] in "[{" or value.count(value[:1]) == 2
    if not is_wrapped and re.search(r"""^[`@%*&!|>'"[{]|: |:$""", value) and (key or "- " in line):
        typed = f"{key}: " * bool(key) + json.dumps(value, ensure_ascii=False)
        return fault("yaml_quote", typed=typed)
    if "expected ':'" in problem:
        return fault("yaml_no_colon")
    if re.search("expected key|'-' indicator|not allowed|document start", problem):
        return fault("yaml_indent")
    return problem


@cache
def _known_keys() -> list[str]:
    schemas = [shape.model_json_schema() for shape in (Entry, Check)]
    parts = [part for schema in schemas for part in (schema, *schema["$defs"].values())]
    return sorted({key for part in parts for key in part.get("properties", ())})


def _shape(wrong: ErrorDetails) -> str:
    path, kind, limits = wrong["loc"], wrong["type"], wrong.get("ctx", {})
    key = next((step for step in reversed(path) if isinstance(step, str)), "")
    if not path and kind == "model_type":
        return fault("shape_whole")
    if kind == "missing":
        advice = fault(
            "shape_missing",
            typed=f"{key}: {'[…]' if path[0] == 'phrasings' != key else _SHAPES.get(key, '…')}",
        )
    elif kind == "extra_forbidden":
        near = difflib.get_close_matches(key, _known_keys(), 1)
        if wrong["input"] is None and not near:
            advice = fault("yaml_quote_inside")
        elif near == [key]:
            advice = fault("shape_misplaced")
        else:
            advice = fault("shape_near", near=near[0]) if near else fault("shape_unknown")
    elif kind == "literal_error":
        advice = fault("shape_one_of", choices=", ".join(re.findall("'(.+?)'", limits["expected"])))
    elif kind == "string_pattern_mismatch":
        name = next((name for name in ("sources", "given") if name in path), "id")
        advice = fault(f"shape_{name}")
    elif kind in ("greater_than", "less_than", "float_parsing", "float_type"):
        advice = fault("shape_weight")
    elif wrong["input"] is None or kind in ("too_short", "string_too_short"):
        advice = fault("shape_empty")
    elif kind in ("model_type", "dict_type"):
        advice = fault(
            "shape_mapping", typed=_SHAPES.get(key, _BOTH if key == "steps" else "{key: …}")
        )
    elif has_wording(f"fault.shape_{kind}"):
        advice = fault(f"shape_{kind}", **limits)
    else:
        advice = wrong["msg"]
    return fault("at", path=".".join(map(str, path)), advice=advice) if path else advice
