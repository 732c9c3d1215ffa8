"""Count a dataset's people, and predict the naturalness of its plain clips with Distill-MOS.

It imports nothing of voxflip, so it can run in an environment of its own that has `distillmos`,
`pyarrow`, `soundfile` and `soxr`: python benchmarks/naturalness.py DATASET [SAMPLE]
"""

import io
import json
import random
import sys
from pathlib import Path
from statistics import mean, stdev
from unittest.mock import MagicMock

import pyarrow.parquet
import soundfile
import soxr
import torch

RATE = 16_000


def load_model():
    """Load Distill-MOS, which imports torchaudio only to read files."""
    sys.modules["torchaudio"] = sys.modules["torchaudio.transforms"] = MagicMock()
    import distillmos

    return distillmos.ConvTransformerSQAModel().eval()


def naturalness(model, wav: bytes) -> float:
    samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    with torch.no_grad():
        return float(model(torch.from_numpy(soxr.resample(samples, rate, RATE))[None]))


def main(dataset: str, sample: str = "40") -> None:
    people, plain = set(), []
    for shard in sorted(Path(dataset).rglob("*.parquet")):
        for row in pyarrow.parquet.read_table(shard).to_pylist():
            recipe = json.loads(row["recipe"])
            people |= {segment["line"]["voice"] for segment in recipe["segments"]}
            cued = recipe["scene"] or any(segment["cues"] for segment in recipe["segments"])
            if "scenario_id" in row and not cued:
                plain.append((recipe["vocoded"], row["audio"]["bytes"]))
    model = load_model()
    chosen = random.Random(0).sample(plain, min(int(sample), len(plain)))
    scores = [(vocoded, naturalness(model, wav)) for vocoded, wav in chosen]
    print(f"{len(people)} people; {len(chosen)} of {len(plain)} plain scenario clips")
    for name, kinds in (("all", (False, True)), ("not vocoded", (False,)), ("vocoded", (True,))):
        if len(values := [score for vocoded, score in scores if vocoded in kinds]) > 1:
            error = stdev(values) / len(values) ** 0.5
            print(f"{name:12} {mean(values):.2f}, standard error {error:.2f}, n = {len(values)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
