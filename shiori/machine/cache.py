"""Files that only save time. One that is damaged counts as missing, and one that cannot be written is left out."""

import hashlib
from contextlib import suppress

from shiori.machine.folders import cache_folder

_DIGEST_BYTES = hashlib.sha256().digest_size


def recall(name: str) -> bytes | None:
    try:
        stored = (cache_folder() / name).read_bytes()
    except OSError:
        return None
    digest, data = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
    return data if hashlib.sha256(data).digest() == digest else None


def keep(name: str, data: bytes) -> None:
    """It needs no lock or draft: what is half written fails its digest."""
    path = cache_folder() / name
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(hashlib.sha256(data).digest() + data)
