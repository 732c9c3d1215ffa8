"""Write scenarios that were made from something else, without replacing anyone's work."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from builder.errors import VoxflipError
from builder.files import write_together


def spec_text(spec: Mapping[str, Any]) -> str:
    """Write a scenario's data as YAML."""
    return yaml.dump(spec, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=100)


def path_from(spec: Path, file: Path) -> str:
    """Give the path by which a spec names another file."""
    return Path(os.path.relpath(file.resolve(), spec.resolve().parent)).as_posix()


def write_new(texts: Mapping[Path, str]) -> None:
    """Write all the files, or none if one would replace a file that differs."""
    taken = [
        str(path)
        for path, text in texts.items()
        if path.exists() and path.read_bytes().splitlines() != text.encode().splitlines()
    ]
    if taken:
        fix = "delete what you do not need, or choose another --out"
        raise VoxflipError(f"nothing was written, as it would replace {', '.join(taken)}; {fix}")
    write_together({path: text.encode() for path, text in texts.items() if not path.exists()})
