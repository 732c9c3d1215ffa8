"""The voice catalogue: the packaged voices, and the voices and speakers under ./voices."""

from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from builder.errors import VoxflipError
from builder.model import Model
from builder.paths import packaged
from builder.spec.loading import load_file

RECORDED = "recordings"
"""The name of the engine whose voices are people."""
RECORDINGS = Path("voices", RECORDED)


class _Entry(Model):
    engine: str | None = None
    model: str | None = Field(None, description="The engine's own name for the voice.")
    speaker: int | None = Field(
        None, ge=0, description="Which speaker of a Piper model that has several."
    )
    language: str | None = None
    license: str | None = None
    credit: str | None = None
    gender: Literal["female", "male", "unknown"] | None = Field(None, description="As it sounds.")
    age: Literal["child", "young adult", "adult", "middle-aged", "elderly"] | None = None
    derived_from: str | None = Field(None, description="The voice that this persona is made from.")
    pitch_st: float = Field(0, ge=-6, le=6)
    formant_scale: float = Field(1, ge=0.85, le=1.15)
    sounds_like: tuple[str, ...] | None = Field(
        None, description="Other people who are hard to tell from this one."
    )
    cannot: tuple[str, ...] | None = Field(
        None,
        description="The cues that miss their gate in this voice, and `gender` if that task does.",
    )
    only_if_named: bool | None = Field(
        None, description="Whether it is cast only where `voice` or `--voice` names it."
    )


class _File(Model):
    format: Literal[1] = 1
    voices: dict[str, _Entry]


class Voice(Model):
    name: str
    engine: str
    model: str
    license: str
    speaker: int | None = None
    language: str = "en"
    credit: str | None = None
    gender: str = "unknown"
    age: str = "adult"
    derived_from: str | None = None
    pitch_st: float = 0
    formant_scale: float = 1
    sounds_like: tuple[str, ...] = ()
    cannot: tuple[str, ...] = ()
    only_if_named: bool = False

    @property
    def base(self) -> str:
        """The person behind the voice: personas of one base voice are one person."""
        return self.derived_from or self.name

    def resembles(self, other: "Voice") -> bool:
        """Tell whether two voices are one person, or two who are hard to tell apart."""
        alike = other.base in self.sounds_like or self.base in other.sounds_like
        return alike or self.base == other.base


def recorded_voices() -> dict[str, Voice]:
    """Everyone whose recordings were imported. Each recording carries its own terms."""
    terms = "recordings of a person, on the terms in each row's consent column"
    names = sorted(folder.name for folder in RECORDINGS.glob("[!.]*/"))
    return {name: Voice(name=name, engine=RECORDED, model=name, license=terms) for name in names}


def load_catalogue() -> dict[str, Voice]:
    """Voices by name. A user's voice replaces a packaged one of the same name."""
    folders = dict.fromkeys([packaged("voices").resolve(), Path("voices").resolve()])
    files = [path for folder in folders for path in sorted(folder.glob("*.y*ml"))]
    return recorded_voices() | _load(tuple((path, path.stat().st_mtime_ns) for path in files))


@cache
def _load(files: tuple[tuple[Path, int], ...]) -> dict[str, Voice]:
    entries = {
        name: (path, entry)
        for path, _ in files
        for name, entry in load_file(path, _File).voices.items()
    }
    voices = {}
    for name, (path, entry) in entries.items():
        fields = entry.model_dump(exclude_none=True)
        if entry.derived_from is not None:
            _, base = entries.get(entry.derived_from, (path, entry))
            if base.derived_from is not None:
                raise VoxflipError(f"{path}: voice {name}: `derived_from` must name a real voice")
            fields = base.model_dump(exclude_none=True) | fields
        if missing := [key for key in ("engine", "model", "license") if key not in fields]:
            raise VoxflipError(f"{path}: voice {name} needs `{'`, `'.join(missing)}`")
        voices[name] = Voice(name=name, **fields)
    return voices
