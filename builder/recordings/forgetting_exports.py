"""Take a speaker out of an export, whose dataset may since have been rebuilt or removed."""

import gzip
import json
import re
from collections.abc import Container, Iterator
from pathlib import Path
from typing import IO

from builder.dataset.columns import Row
from builder.dataset.export_folder import RECORD, locked, recorded
from builder.files import write_atomic

_AUDIO = re.compile(rb"[0-9a-f]{64}\.wav")


def withdraw_from_export(
    out: Path, speaker: str, *, clips: Container[str], spared: Container[str]
) -> int:
    """Remove the matched sets that credit a speaker, and return how many clips those held.

    `clips` names audio files that are known to be theirs, and `spared` has the uids of rows by
    someone else of that name. The lines that credit the speaker go last, so that a run that is
    killed can be run again.
    """
    credit = re.compile(rf"Recorded by {re.escape(speaker)}(?![\w-])", re.IGNORECASE)
    with locked(out):
        files = _our_files(out)
        lists = [path for path in files if path.name.endswith((".jsonl", ".jsonl.gz"))]
        lists.sort(key=lambda path: "_recordings_" not in path.name)  # Lhotse's, with no credits
        uids = {uid for path in lists for uid in _uids_to_remove(path, credit, spared)}
        theirs, others, credited = set[bytes](), set[bytes](), False
        for path in lists:
            for line, row in _lines(path):
                (theirs if row["uid"] in uids else others).update(_AUDIO.findall(line))
                credited |= row["uid"] not in uids and bool(credit.search(row["credit"]))
        for path in files:
            name = path.name.encode()
            if (name in theirs or path.name in clips) and name not in others:
                path.unlink()
        if uids and not credited and (credits := out / "CREDITS") in files:
            lines = credits.read_text(encoding="utf-8-sig").splitlines(keepends=True)
            write_atomic(credits, "".join(x for x in lines if not credit.search(x)).encode())
        for path in lists if uids else ():
            _rewrite(path, uids)
        left = "\n".join(path.relative_to(out).as_posix() for path in _our_files(out)).encode()
        if (out / RECORD).is_file() and left != (out / RECORD).read_bytes():
            write_atomic(out / RECORD, left)
    return len(uids)


def _our_files(out: Path) -> list[Path]:
    """List the files in the export's record that really lie in its folder."""
    root = out.resolve()
    names = sorted(recorded(out / RECORD))
    return [out / n for n in names if (out / n).is_file() and (out / n).resolve() == root / n]


def _lines(path: Path) -> Iterator[tuple[bytes, Row]]:
    """Yield each line of a list, with the `id`, `uid` and `credit` of its row."""
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        for line in filter(bytes.strip, file):
            record = json.loads(line)
            row = record.get("custom", record)  # Lhotse keeps our columns there, and a uid as id
            credit, name = row.get("credit") or "", row.get("row_id") or record["id"]
            yield line, {"id": name, "uid": row.get("uid", record["id"]), "credit": credit}


def _uids_to_remove(path: Path, credit: re.Pattern[str], spared: Container[str]) -> set[str]:
    def matched_set(row: Row) -> str:
        return re.sub(r"__.*?(?=__|$)", "", row["id"], count=1)  # the id less its variant

    rows = (row for _, row in _lines(path) if row["uid"] not in spared)
    sets = {matched_set(row) for row in rows if credit.search(row["credit"])}
    return {row["uid"] for _, row in _lines(path) if matched_set(row) in sets} if sets else set()


def _rewrite(path: Path, uids: Container[str]) -> None:
    """Write a list again without some rows, or remove it if it would be empty."""
    partial = path.with_name(f".{path.name}.partial")
    zipped = path.suffix == ".gz"
    file: IO[bytes] | gzip.GzipFile
    with partial.open("wb") as raw, gzip.GzipFile("", "wb", 9, raw, 0) if zipped else raw as file:
        size = sum(file.write(line) for line, row in _lines(path) if row["uid"] not in uids)
    if size:
        partial.replace(path)
    else:
        partial.unlink()
        path.unlink()
