"""What every test can rely on."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

# The same examples on every run, and no failures from a busy machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _spare_the_users_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REGRESSION_LESSON_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("REGRESSION_LESSON_CACHE_MB", raising=False)
        patch.delenv("REGRESSION_LESSON", raising=False)
        yield


@pytest.fixture(scope="session")
def corpus():
    """The folder of real data files. They belong to their publishers, so are not kept here."""
    folder = os.environ.get("REGRESSION_CORPUS")
    if not folder:
        pytest.skip("REGRESSION_CORPUS does not name a folder of real data files")
    return Path(folder).absolute()
