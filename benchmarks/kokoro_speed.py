"""Verified clips per second on Kokoro, against a plain script on the same model.

Run from the repository's root, with the `bench` extra: python -m benchmarks.kokoro_speed [COUNT]
COUNT is how many of the sentences to use; by default, all.
"""

import sys

from benchmarks.speed import SENTENCES, compare
from builder.downloads import fetch
from builder.engines.kokoro.engine import REPO, REVISION
from builder.spec.voices import load_catalogue

VOICES = ["af-nova", "am-onyx"]
"""Two that can make every delivery."""


def main(count: str | None = None) -> None:
    voices = [f"voices/{load_catalogue()[name].model}.bin" for name in VOICES]
    files = [fetch(REPO, REVISION, file) for file in ("onnx/model.onnx", "tokenizer.json", *voices)]
    sentences = SENTENCES.read_text().splitlines()
    compare("kokoro", VOICES, files, sentences[: int(count or len(sentences))])


if __name__ == "__main__":
    main(*sys.argv[1:])
