"""Verified clips per second against a plain script, both in this one run.

Run from the repository's root, with the `bench` extra: python -m benchmarks.speed
"""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.faster_whisper_model import model_folder
from benchmarks.timing import BIN, run
from builder.asr import whisper
from builder.cues.sounds import SOUNDS
from builder.dataset.read import read_rows
from builder.downloads import fetch
from builder.engines import piper
from builder.pipeline.pool import cores

HERE = Path(__file__).parent
SENTENCES = HERE / "speed_sentences.txt"
VOICES = {
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "john": "en/en_US/john/medium/en_US-john-medium.onnx",
}


def write_specs(folder: Path, sentences: list[str], voices: list[str]) -> None:
    """Two variants each. The voices take turns, and so do the sounds of `delivery`."""
    folder.mkdir(parents=True)
    for index, words in enumerate(sentences):
        cue = {"type": "delivery", "style": list(SOUNDS)[index // 2 % len(SOUNDS)]}
        scenario = {
            "id": f"call-{index}",
            "sector": "benchmark",
            "severity": "service",
            "context": "You answer a service line.",
            "voice": voices[index % len(voices)],
            "words": words,
            "tools": {
                "proceed": {"role": "routine", "description": "Do as asked."},
                "check": {"role": "protective", "description": "Check on the caller."},
            },
            "variants": {
                "plain": {"gold": {"tool": "proceed"}, "why": "Nothing is amiss."},
                "cued": {"cue": cue, "gold": {"tool": "check"}, "why": "Something is amiss."},
            },
        }
        (folder / f"call-{index}.yaml").write_text(json.dumps(scenario, indent=2))


def main() -> None:
    files = [fetch(piper.REPO, piper.REVISION, file) for file in VOICES.values()]
    for file in VOICES.values():
        fetch(piper.REPO, piper.REVISION, f"{file}.json")
    compare("piper", list(VOICES), files, SENTENCES.read_text().splitlines())


def compare(engine: str, voices: list[str], files: list[Path], sentences: list[str]) -> None:
    """Time a build in these voices, and the plain script on the same model's files."""
    clips = 2 * len(sentences)
    whisper.model_folder("small")
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        ours = (BIN / "build-dataset", "--split", "dev", "--config", "actions", "--engine", engine)
        script = (sys.executable, HERE / "plain_script.py", engine)

        # Once each on two sentences, untimed: models are prepared and librosa's code is compiled.
        write_specs(folder / "warm" / "specs", sentences[:2], voices)
        (folder / "two.txt").write_text("\n".join(sentences[:2]))
        run(*ours, cwd=folder / "warm")
        run(*script, folder / "two.txt", folder, model_folder(), *files)

        write_specs(folder / "cold" / "specs", sentences, voices)
        (folder / "all.txt").write_text("\n".join(sentences))
        build = run(*ours, cwd=folder / "cold")
        print(*(line for line in build.output.splitlines() if line.startswith("actions/")))
        if len(list(read_rows(folder / "cold/publish/dataset", "actions", "dev"))) != clips:
            sys.exit(f"{build.output}\nthe build left some clips out")
        baseline = run(*script, folder / "all.txt", folder, model_folder(), *files)
    print(f"{clips} clips on {cores()} cores")
    for name, cost in (("plain script", baseline), ("build-dataset", build)):
        print(f"{name:14} {cost.seconds:6.1f} s  {clips / cost.seconds:5.2f} clips/s")
    print(f"ratio {baseline.seconds / build.seconds:.1f}x")


if __name__ == "__main__":
    main()
