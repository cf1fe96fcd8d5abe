"""The body of a request: JSON, or a form with files."""

from __future__ import annotations

from typing import Literal, NamedTuple, Self

from aiohttp import BodyPartReader, web
from aiohttp.http_exceptions import HttpProcessingError
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from bot.attachments import File
from bot.limits import LARGEST_FILE, LONGEST_MESSAGE, MOST_FILES, Refused
from knowledge.model.schema import Language

# A character may take four bytes.
LARGEST_FIELD = 4 * LONGEST_MESSAGE


class BadRequest(Exception):
    def __init__(self, words: str, status: int = 400) -> None:
        super().__init__(words)
        self.status = status


class Message(BaseModel):
    """As chat transcripts have it. The bot's own are passed over."""

    role: Literal["user", "assistant"] = "user"
    content: str


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    text: str | None = Field(
        None, description="An error, a terminal, a configuration or a question."
    )
    messages: list[str | Message] | None = Field(
        None, description="In place of text: the first message, then each answer or check's output."
    )
    lang: Language | None = Field(None, description="Default: the language of the prose.")

    @model_validator(mode="after")
    def _not_both(self) -> Self:
        if self.text is not None and self.messages is not None:
            raise ValueError("give either text or messages")
        return self

    def texts(self) -> list[str]:
        given = self.messages or [self.text or ""]
        return [
            m if isinstance(m, str) else m.content
            for m in given
            if isinstance(m, str) or m.role == "user"
        ]


class Asked(NamedTuple):
    messages: list[str]
    files: list[File]
    language: Language | None


async def read_request(request: web.Request) -> Asked:
    try:
        if request.content_type == "multipart/form-data":
            fields, files = await _form(request)
            body = Body.model_validate(fields)
        elif request.content_type == "application/json":
            body, files = Body.model_validate_json(await request.read()), []
        else:
            raise BadRequest("Send application/json, or multipart/form-data with files.", 415)
    except ValidationError as error:
        # Pydantic's own text would echo the input, which may hold a secret.
        problems = (
            f"{'.'.join(map(str, e['loc']))[:60] or 'body'}: {e['msg']}" for e in error.errors()[:3]
        )
        raise BadRequest("; ".join(problems)) from None
    except web.HTTPRequestEntityTooLarge:
        raise Refused("too_long") from None
    except (ValueError, AssertionError, RuntimeError, HttpProcessingError):
        raise BadRequest("The form is malformed.") from None
    return Asked(body.texts(), files, body.lang)


async def _form(request: web.Request) -> tuple[dict[str, str], list[File]]:
    """Read part by part, since `request.post` would write files to disk."""
    fields, files = dict[str, str](), list[File]()
    async for part in await request.multipart():
        if not isinstance(part, BodyPartReader):
            raise BadRequest("The form is malformed.")
        if part.filename is not None and part.name == "files":
            if len(files) == MOST_FILES:
                raise Refused("too_many_files")
            files.append(File("", await _read(part, LARGEST_FILE, "file_too_large")))
        elif part.name in ("text", "lang") and part.name not in fields:
            fields[part.name] = (await _read(part, LARGEST_FIELD, "too_long")).decode(
                errors="replace"
            )
        else:
            raise BadRequest("A form takes uploads named files, and text and lang once each.")
    return fields, files


async def _read(part: BodyPartReader, most: int, refusal: str) -> bytes:
    data = bytearray()
    while not part.at_eof():
        data += await part.read_chunk(2**16)
        if len(data) > most:
            raise Refused(refusal)
    return bytes(data)
