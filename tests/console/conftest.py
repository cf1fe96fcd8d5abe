from concurrent.futures import ThreadPoolExecutor

import pytest

from adapters.console.worker import Worker
from tests.console.browsing import open_page, page
from tests.console.serving import serving
from tests.curation.conftest import library, release, start

__all__ = ["library", "open_page", "page", "release", "start"]


@pytest.fixture
def small_worker(release, monkeypatch):
    """A thread for the worker, since another process would not see the small bundle."""
    monkeypatch.setattr(Worker, "_start", lambda _: ThreadPoolExecutor(1))


@pytest.fixture
async def client(small_worker, library, data_dir):
    async with serving(data_dir) as client:
        yield client
