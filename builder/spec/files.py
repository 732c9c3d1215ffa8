"""Find the files of a bank."""

import glob
from collections.abc import Iterable, Sequence
from pathlib import Path

from builder.files import real_path
from builder.paths import packaged

CONTRADICTIONS = "contradictions"
"""The subfolder whose files are contradiction scripts, not scenarios."""

SOUND_LIST = "sounds/sounds.yaml"


def specs_dir(chosen: Path | None) -> Path:
    """Find the specs: the chosen folder, or else ./specs, or else the packaged bank."""
    if chosen is not None:
        return chosen
    return Path("specs") if Path("specs").is_dir() else packaged("specs")


def yaml_files(path: Path) -> list[Path]:
    """List a file itself, or the YAML files under a folder, leaving out hidden ones."""
    if not path.is_dir():
        return [path]
    names = glob.glob("**/*", root_dir=path, recursive=True)  # noqa: PTH207 (it follows links)
    return [path / name for name in sorted(names) if name.lower().endswith((".yaml", ".yml"))]


def is_contradiction_script(path: Path) -> bool:
    """Tell whether a file holds scripts for questions, going by its folder."""
    return path.absolute().parent.name == CONTRADICTIONS


def spec_files(paths: Iterable[Path]) -> list[Path]:
    """List the scenario files at these paths, each once."""
    files = {
        real_path(file): file
        for path in paths
        for file in yaml_files(path)
        if CONTRADICTIONS not in file.relative_to(path).parts
    }
    others = (f for f in files.values() if not _lists_sounds(f))
    return [file for file in others if not is_contradiction_script(file)]


def script_files(paths: Sequence[Path]) -> list[Path]:
    """List the files of contradiction scripts at these paths, each once."""
    files = {real_path(file): file for path in paths for file in yaml_files(path)}
    scenarios = {real_path(file) for file in spec_files(paths)}
    return [
        file for real, file in files.items() if real not in scenarios and not _lists_sounds(file)
    ]


def _lists_sounds(file: Path) -> bool:
    return file.absolute().match(SOUND_LIST)


def specs_around(file: Path) -> Path:
    """Find the bank that a file belongs to: the nearest folder named specs, or else its own."""
    folders = real_path(file).parents
    return next((folder for folder in folders if folder.name == "specs"), folders[0])
