"""What a snapshot holds back until it is first asked for, so that a start is quick."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Built(Generic[Value]):
    """Something that cannot be pickled, kept as the call that makes it."""

    def __init__(self, make: Callable[..., Value], *arguments: object) -> None:
        self._call = make, arguments

    def __getstate__(self) -> dict[str, object]:
        return {"_call": self._call}

    @cached_property
    def value(self) -> Value:
        make, arguments = self._call
        return make(*arguments)


class LazyMap(Mapping[str, Value]):
    def __init__(self, values: Mapping[str, Value]) -> None:
        self._values = dict(values)
        self._pickled = dict.fromkeys(values, b"")

    def __getstate__(self) -> dict[str, object]:
        return {
            "_values": {},
            "_pickled": {key: pickle.dumps(value) for key, value in self.items()},
        }

    def __getitem__(self, key: str) -> Value:
        if key not in self._values:
            self._values[key] = pickle.loads(self._pickled[key])
        return self._values[key]

    def __contains__(self, key: object) -> bool:
        return key in self._pickled

    def __iter__(self) -> Iterator[str]:
        return iter(self._pickled)

    def __len__(self) -> int:
        return len(self._pickled)
