"""An unchanged rebuild of dev and a one-scenario edit, against the cold build of the same run.

Run from the repository's root: python -m benchmarks.rebuild [OPTIONS FOR build-dataset]
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.timing import BIN, run
from builder.paths import packaged
from builder.pipeline.pool import cores
from builder.spec.bank import spec_files
from builder.spec.loading import load_file
from builder.spec.models import Scenario

REPEATS = 5


def reword(path: Path) -> None:
    """New words, so that every take and clip of the scenario is made again."""
    spec = load_file(path, Scenario).model_dump(mode="json", exclude_unset=True)
    path.write_text(json.dumps(spec | {"words": f"Hello. {spec['words']}"}, indent=1))


def main() -> None:
    command = (BIN / "build-dataset", "--split", "dev", *sys.argv[1:])
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        specs = shutil.copytree(packaged("specs"), folder / "specs")
        own = (path for path in spec_files([specs]) if b"same_audio_as" not in path.read_bytes())
        dev = [path for path in own if load_file(path, Scenario).split == "dev"]
        run(*command, "--only", load_file(dev[0], Scenario).id, "--renders", "warm", cwd=folder)

        first = run(*command, cwd=folder)
        print(first.output)
        cold = first.seconds
        unchanged = [run(*command, cwd=folder).seconds for _ in range(REPEATS)]
        edited = []
        for path in dev[:: max(1, len(dev) // REPEATS)][:REPEATS]:
            reword(path)
            edited.append(run(*command, "--allow-partial", cwd=folder).seconds)
    print(f"{'cold':20} {cold:6.1f} s on {cores()} cores")
    for name, times, target in (("unchanged", unchanged, 2), ("one scenario edited", edited, 5)):
        print(
            f"{name:20} {median(times):6.1f} s, {median(times) / cold:.1%} of cold (target: under "
            f"{target}%); median of {len(times)}, from {min(times):.1f} to {max(times):.1f} s"
        )


if __name__ == "__main__":
    main()
