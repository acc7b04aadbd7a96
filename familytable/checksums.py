"""Ids that come from content, and the seals that show up a changed byte. Both are stored."""

import json
from zlib import crc32


def digest(*parts: object) -> str:
    import hashlib  # Too slow to load at every launch.

    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def seal(*cells: object) -> int:
    return crc32("\0".join(map(str, cells)).encode())
