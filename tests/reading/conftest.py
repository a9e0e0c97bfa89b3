import pytest

from regression_core.errors import InputError
from regression_core.reading import ReadOptions, read_dataset


@pytest.fixture
def read(tmp_path):
    """Read text or bytes as a data file."""

    def read(content, *columns, **options):
        path = tmp_path / "data.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))
        return read_dataset(path, ReadOptions(*columns, **options))

    return read


@pytest.fixture
def refusal(read):
    """The message with which a file is refused."""

    def refusal(content, *columns, **options):
        with pytest.raises(InputError) as caught:
            read(content, *columns, **options)
        return str(caught.value)

    return refusal
