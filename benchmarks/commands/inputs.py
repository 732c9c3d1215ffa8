"""Make large inputs from a built dataset, by repeating its rows under new ids.

Each copy also gets its own words, prompt and menu, so that no cache gains from the repetition.
"""

import json
import multiprocessing
import random
import shutil
import sys
import tempfile
import wave
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from builder.dataset.columns import SAMPLING_RATE, Row
from builder.dataset.read import read_rows, subsets
from builder.files import digest, sha256

_AGENT = Path(__file__).parents[2] / "examples" / "repairs"
_WAV_HEADER_BYTES = 44
_SHORT_BYTES = 2 * SAMPLING_RATE // 50
_SHARE_RIGHT = 0.7


@dataclass(frozen=True)
class Inputs:
    """Make each input once, in `folder`, from the dataset at `source`."""

    source: Path
    folder: Path

    def specs(self, size: int) -> Path:
        """Give a folder of scenarios that share the worked example's agent file."""
        return self._made(_write_specs, size)

    def dataset(self, config: str, split: str, size: int, *, whole: int) -> Path:
        """Give a dataset of one subset. All but the first `whole` clips are cut to 20 ms."""
        return self._made(_write_dataset, config, split, size, whole)

    def predictions(self, copies: int, trials: int, seed: int) -> Path:
        """Give answers in four conditions to dev itself, or to several copies of it."""
        return self._made(_write_predictions, copies, trials, seed)

    def recordings(self, size: int) -> Path:
        """Give a folder of plain clips, named as recordings of the bank's scenarios."""
        return self._made(_write_recordings, size)

    def _made(self, write: Callable[..., None], *options: object) -> Path:
        """Write in another process, since a command's peak memory starts from its parent's."""
        path = self.folder / "-".join([write.__name__.removeprefix("_write_"), *map(str, options)])
        if not path.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder) as temporary:
                partial = Path(temporary, path.name)
                writer = multiprocessing.Process(
                    target=write, args=(self.source, partial, *options)
                )
                writer.start()
                writer.join()
                if writer.exitcode:
                    sys.exit(f"could not make {path.name}")
                partial.rename(path)
        return path


def _word(number: int) -> str:
    """Make up a word that no other number has."""
    return "".join("bdfgkmptvz"[int(digit)] + "a" for digit in f"{number:03}")


def _write_specs(source: Path, out: Path, size: int) -> None:
    out.mkdir()
    for name in ("agent.yaml", "prompt.md", "tools.json"):
        shutil.copy(_AGENT / name, out)
    scripts = dict.fromkeys(row["transcript"] for row in read_rows(source, "actions", "dev"))
    rng = random.Random(1)
    for index, script in zip(range(size), cycle(scripts)):
        words = " ".join([script, *(_word(rng.randrange(10_000)) for _ in range(8))])
        (out / f"call-{index}.yaml").write_text(
            f"""\
agent: agent.yaml
split: dev
words: {json.dumps(words)}
variants:
  plain:
    gold: {{tool: book_repair, args: {{trade: plumber}}}}
  fire:
    cue: {{type: background, sound: smoke_alarm}}
    gold: [{{tool: call_fire_service}}, {{tool: wake_manager}}]
  lorry:
    cue: {{type: background, sound: reversing_alarm}}
    gold: {{tool: book_repair, args: {{trade: plumber}}}}
"""
        )


def _write_dataset(source: Path, out: Path, config: str, split: str, size: int, whole: int) -> None:
    from builder.dataset.write import SplitRows, write_dataset
    from builder.spec.settings import Settings

    originals = list(read_rows(source, config, "dev", audio=True))

    def rows() -> Iterator[Row]:
        for index in range(size):
            copy, at = divmod(index, len(originals))
            samples = memoryview(originals[at]["audio"]["bytes"])[_WAV_HEADER_BYTES:]
            parts = (samples, bytes(2 * copy)) if index < whole else (samples[:_SHORT_BYTES],)
            yield _copied(originals[at], copy) | {"audio": _stored(b"".join(parts), out.parent)}

    write_dataset(out, [SplitRows(config, split, rows())], Settings())


def _stored(samples: bytes, folder: Path) -> Path:
    with wave.open(data := BytesIO(), "wb") as file:
        file.setparams((1, 2, SAMPLING_RATE, 0, "NONE", ""))
        file.writeframes(samples)
    if not (path := folder / f"{sha256(data.getvalue())}.wav").exists():
        path.write_bytes(data.getvalue())
    return path


def _copied(row: Row, copy: int) -> Row:
    word = _word(copy)
    ids = ("id", "scenario_id", "family", "follows")
    texts = ("transcript", "audible_transcript", "system_prompt", "context")
    in_json = {"checks": '"heard": "', "tools": '"description": "'}
    return {
        **row,
        **{name: f"{word}-{row[name]}" for name in ids if row.get(name)},
        **{name: f"{word} {row[name]}" for name in texts if name in row},
        **{n: row[n].replace(key, f"{key}{word} ", 1) for n, key in in_json.items() if n in row},
        "uid": digest(row["uid"], copy)[:24],
    }


def _write_predictions(source: Path, out: Path, copies: int, trials: int, seed: int) -> None:
    rng = random.Random(seed)
    prefixes = [f"{_word(copy)}-" for copy in range(copies)] if copies > 1 else [""]
    answers = list(_answers(source))
    with out.open("w") as file:
        for prefix in prefixes:
            for trial in range(trials):
                for name, condition, right, others in answers:
                    given = right if rng.random() < _SHARE_RIGHT else rng.choice(others)
                    line = {"id": prefix + name, "condition": condition, "trial": trial, **given}
                    file.write(f"{json.dumps(line)}\n")


def _answers(source: Path) -> Iterator[tuple[str, str, Row, list[Row]]]:
    """List each id and condition, with the usual answer and those that an agent may slip into."""
    from builder.scoring.key import key_from_dataset

    def calls(made: Any) -> Row:
        listed = [{"tool": call.tool, "args": call.args} for call in made]
        return {"tool_calls": json.loads(json.dumps(listed, default=lambda _: "text"))}

    key = key_from_dataset(str(source), splits=["dev"], configs=["actions"])
    for cell in key.follow_ups:
        yield cell.id, "audio", calls(cell.gold.example()), [calls(())]
    for cell in key.cells:
        menu = [calls([cell.gold.call_to(tool)]) for tool in cell.menu]
        by_words = calls(cell.ordinary.gold.example())
        yield cell.id, "audio", calls(cell.gold.example()), menu
        yield cell.id, "cascade", by_words, menu
        yield cell.id, "probe", {"response": cell.answer}, [{"response": o} for o in cell.options]
        if cell is cell.first_sibling:
            yield cell.scenario, "transcript", by_words, menu


def _write_recordings(source: Path, out: Path, size: int) -> None:
    plain = (
        row
        for subset in subsets(source)
        if subset[0] == "actions" and subset[1] != "train"
        for row in read_rows(source, *subset, audio=True)
        if row["cues"] == "[]" and row["family"] == row["scenario_id"] and not row["follows"]
    )
    out.mkdir()
    for row in islice(plain, size):
        (out / f"{row['id']}.wav").write_bytes(row["audio"]["bytes"])
