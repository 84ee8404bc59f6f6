"""A digest of the code behind a cache, so that no change to the code can leave it stale."""

import hashlib
import sys
from functools import cache
from pathlib import Path


def source_digest(kind: type) -> bytes:
    """Of the whole package that defines this class, and of `sixmax_shared`."""
    return b"".join(_package_digest(name.partition(".")[0]) for name in (__name__, kind.__module__))


@cache
def _package_digest(package: str) -> bytes:
    return folder_digest(Path(sys.modules[package].__path__[0]))


def folder_digest(folder: Path) -> bytes:
    """Of its code and its NumPy data, wherever in it they are."""
    digest = hashlib.blake2b(digest_size=12)
    for path in sorted(folder.rglob("*")):
        if path.suffix in (".py", ".npy", ".npz"):
            digest.update(path.read_bytes())
    return digest.digest()
