"""A run that is stopped leaves no half-written file."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def whole_file(path: Path) -> Iterator[io.BytesIO]:
    yield (data := io.BytesIO())
    (draft := path.with_suffix(".part")).write_bytes(data.getvalue())
    draft.replace(path)
