"""An author's recording of a sound: its file, its terms, and the part of it that is played."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pydantic import Field, PrivateAttr, ValidationInfo, model_validator

from builder import audio
from builder.errors import VoxflipError
from builder.files import real_path
from builder.model import Model

if TYPE_CHECKING:
    from builder.audio.io import Samples

MAX_FILE_BYTES = 30_000_000
LONGEST_EVENT_S = 3.0


class ListedSound(Model):
    """One entry of `sounds.yaml`, which any scenario can use by its name."""

    file: str = Field(description="An audio file in or below the list's folder.")
    license: str = Field(min_length=1, description="The file's licence, such as CC0-1.0.")
    credit: str | None = Field(None, description="Whom the licence asks to be credited.")
    sounds_like: str = Field(min_length=1, description="What a listener hears in the file.")

    _path: Path = PrivateAttr()

    @model_validator(mode="after")
    def _find_file(self, info: ValidationInfo) -> Self:
        if info.context:
            self._path = locate(self.file, info.context["folder"], "list")
        return self

    @property
    def path(self) -> Path:
        """Give the file's place on this machine."""
        return self._path


def locate(file: str, folder: Path, owner: str) -> Path:
    """Find the file that a spec or a list names, which must lie in or below its folder."""
    folder = Path(folder).resolve()
    path = real_path(folder / file.replace("\\", "/"))
    if Path(file).is_absolute() or not path.is_relative_to(folder):
        raise ValueError(f"`file: {file}` must be a relative path inside the {owner}'s folder")
    if not path.is_file() or path.stat().st_size > MAX_FILE_BYTES:
        raise ValueError(
            f"`file: {file}` must be an audio file of at most 30 MB beside the {owner}"
        )
    return path


def read(path: Path) -> bytes:
    """Read a file, and refuse it unless it holds sound. Scenarios that use it share its bytes."""
    status = path.stat()
    try:
        return _checked(path, status.st_mtime_ns, status.st_size)
    except (VoxflipError, OSError) as error:
        raise ValueError(f"`file: {path.name}`: {error}") from error


@lru_cache(maxsize=64)
def _checked(path: Path, *_version: int) -> bytes:
    data = path.read_bytes()
    if audio.levels.active_db(excerpt(data, None)) < -80:
        raise VoxflipError("it is silent")
    return data


@lru_cache(maxsize=4)
def excerpt(data: bytes, length: int | None) -> Samples:
    """Take `length` samples of a file's sound, looped if need be; with None, the sound once."""
    import numpy as np

    recording = audio.levels.faded(audio.io.decode(data), 0.01)
    if length is None:
        return audio.levels.event(recording, audio.io.count(LONGEST_EVENT_S))
    return np.resize(recording[audio.levels.excerpt_start(recording, length) :], length)
