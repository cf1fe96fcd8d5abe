"""The OpenAPI document."""

from __future__ import annotations

from functools import cache
from importlib.metadata import version
from typing import Any

from pydantic.json_schema import models_json_schema

from adapters.api.request import Body
from adapters.api.result import Error, Result
from bot.limits import LONGEST_MESSAGE, MOST_FILES, MOST_MESSAGES

DIAGNOSE, DOCUMENT = "/api/v1/diagnose", "/api/v1/openapi.json"
_ERRORS = {
    "400": "The body is malformed.",
    "401": "The token is missing or wrong.",
    "413": f"A message is over {LONGEST_MESSAGE:,} characters, or a file is too large.",
    "415": "The body is neither JSON nor a form.",
    "422": f"Nothing to read, an unreadable file, or over {MOST_FILES} files or {MOST_MESSAGES} messages.",
    "429": "Too many requests in a minute.",
    "503": "Reading it took too long.",
}
_FORM = {
    "type": "object",
    "additionalProperties": False,
    "properties": {
        "text": {"type": "string"},
        "lang": {"type": "string", "enum": ["en", "zh"]},
        "files": {
            "type": "array",
            "maxItems": MOST_FILES,
            "items": {"type": "string", "format": "binary"},
        },
    },
}


def _json(name: str) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}


@cache
def openapi() -> dict[str, Any]:
    _, schemas = models_json_schema(
        [(model, "validation") for model in (Body, Result, Error)],
        ref_template="#/components/schemas/{model}",
    )
    responses = {
        code: {"description": text, "content": _json("Error")} for code, text in _ERRORS.items()
    }
    operation = {
        "operationId": "diagnose",
        "summary": "Diagnose a paste, a conversation or files. Nothing is stored or run.",
        "security": [{"token": []}],
        "requestBody": {
            "required": True,
            "content": _json("Body") | {"multipart/form-data": {"schema": _FORM}},
        },
        "responses": {"200": {"description": "Any outcome.", "content": _json("Result")}}
        | responses,
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "ksdiag", "version": version("ksdiag")},
        "paths": {DIAGNOSE: {"post": operation}},
        "components": {
            "schemas": schemas["$defs"],
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
