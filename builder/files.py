"""Content hashes and atomic writes."""

import hashlib
import json
import os
import secrets
from collections.abc import Mapping
from pathlib import Path


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest(*parts: object) -> str:
    """Hash JSON values, with the same result on every machine and Python version."""
    return sha256(json.dumps(parts, sort_keys=True, separators=(",", ":")).encode())


def seed_from(*parts: object) -> int:
    """Derive a 31-bit seed, which every random generator and speech service accepts."""
    return int(digest(*parts)[:8], 16) >> 1


def real_path(path: Path) -> Path:
    """Follow a path's links. Unlike `Path.resolve`, this does not raise on a link to itself."""
    return Path(os.path.realpath(path))


def write_atomic(path: Path, data: bytes) -> None:
    """Write a file so that readers see the old content or the new, never a part."""
    write_together({path: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """Write files atomically and in order. If the disk has no room for all, none is changed."""
    mark = secrets.token_hex(4)
    partials = {path: path.with_name(f".{path.name}.{mark}.partial") for path in files}
    try:
        for path, partial in partials.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(files[path])
        for path, partial in partials.items():
            partial.replace(path)
    except OSError as error:
        error.filename = error.filename or str(path)  # a failed write names no file
        raise
    finally:
        for partial in partials.values():
            partial.unlink(missing_ok=True)


def leftovers(folder: Path) -> list[Path]:
    """List what atomic writes in a folder left behind when they were killed."""
    return list(folder.glob(f".*.{'[0-9a-f]' * 8}.partial"))
