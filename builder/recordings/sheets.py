"""Read a sheet that says which file holds which take."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from builder.errors import VoxflipError
from builder.files import real_path
from builder.spec.sheets import read_table

_HEADINGS = {
    "file": ("file", "filename", "path", "filepath", "audio", "audiofile", "recording"),
    "id": ("id", "clip", "clipid"),
    "scenario": ("scenario", "scenarioid"),
    "variant": ("variant", "variantid", "variantname"),
    "speaker": ("speaker", "speakerid", "speakername", "pseudonym"),
    "license": ("license", "licence"),
    "consent": ("consent",),
    "allow": ("allow",),
    "attested_by": ("attestedby",),
}


@dataclass(frozen=True)
class SheetRow:
    """Hold one row of a sheet."""

    sheet: Path
    line: int
    cells: Mapping[str, str]
    """The cells that are not blank, by column."""
    overflows: bool = False

    def file(self) -> Path:
        """Find the row's audio file, which must lie in or below the sheet's folder."""
        if self.overflows:
            raise VoxflipError("the row has more cells than headings; put quotes around its text")
        if "file" not in self.cells or "\0" in self.cells["file"]:
            raise VoxflipError("the row names no file")
        folder, name = self.sheet.parent, self.cells["file"].replace("\\", "/")
        spellings = (folder / unicodedata.normalize(form, name) for form in ("NFC", "NFD"))
        path = next((path for path in spellings if path.exists()), folder / name)
        if not real_path(path).is_relative_to(folder.resolve()):
            raise VoxflipError("a sheet can name only files in its own folder, or below it")
        return path

    def clip(self) -> str | None:
        """Give `<scenario>__<variant>`, or None where that is left to the file's name."""
        pair = [self.cells[column] for column in ("scenario", "variant") if column in self.cells]
        named = self.cells.get("id", "")
        if len(pair) == 1 and "__" not in named:
            raise VoxflipError("the row needs both a scenario and a variant")
        if "__" not in named:  # an `id` column may only number the rows
            return "__".join(pair) or None
        if not {name.lower() for name in pair} <= set(named.lower().split("__")):
            raise VoxflipError(f"the id `{named}` disagrees with the scenario or the variant")
        return named


def read_sheet(path: Path) -> list[SheetRow]:
    """Read the rows under the first row that has a `file` column."""
    table = read_table(path, _HEADINGS, needs=("file",))
    if not table.rows:
        raise VoxflipError("the sheet lists no recordings")
    return [SheetRow(path, row.line, row.cells, row.overflows) for row in table.rows]
