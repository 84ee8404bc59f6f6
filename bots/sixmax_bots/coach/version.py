"""A digest of all that a review depends on, so that no change can be forgotten."""

import hashlib
from functools import cache
from pathlib import Path

import sixmax_bots
import sixmax_shared

_BOTS = "coach/*.py", "strategy/common/*.py", "strategy/holdem/*.py", "strategy/holdem/books/*"
_SHARED = ("**/*.py",)


@cache
def version() -> str:
    return digest_of(Path(sixmax_bots.__file__).parent, Path(sixmax_shared.__file__).parent)


def digest_of(bots: Path, shared: Path) -> str:
    digest = hashlib.blake2b(digest_size=12)
    for package, patterns in ((bots, _BOTS), (shared, _SHARED)):
        for path in sorted(each for pattern in patterns for each in package.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()
