"""Word what a build says about what it left out, its audits and the dataset that it wrote."""

import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path

from builder.dataset.manifest import CARD, load_manifest
from builder.dataset.rights import by_reason
from builder.errors import WARNING
from builder.plan.options import BuildOptions
from builder.progress import duration
from builder.spec.faults import counted

_MOST_REASONS = 8


def left_out_lines(left_out: Sequence[tuple[str, str]], *, verbose: bool) -> list[str]:
    """Say what no engine can make, and why. A long list gives reasons for its first few alone."""
    shown = len(left_out) if verbose else _MOST_REASONS
    lines = [f"Left out {name}: {why}." for name, why in left_out[:shown]]
    if rest := [name for name, _ in left_out[shown:]]:
        lines += by_reason({f"Left out {len(rest)} more, for which --verbose says why": rest})
    return lines


def audit_lines(notes: Iterable[str], *, verbose: bool) -> list[str]:
    """Choose the audits' notes to print. The card has them all."""
    return [note for note in notes if verbose or note.startswith(WARNING)]


def closing_lines(options: BuildOptions, *, left_out: int, took_s: float) -> list[str]:
    """Say what the dataset now holds in the split that was built, and what to do with it."""
    out, default = options.out, BuildOptions()
    entries = [entry for entry in load_manifest(out).filled if entry.split == options.split]
    clips = counted(sum(entry.facts.clips for entry in entries), "clip")
    audio = duration(sum(shard.seconds for entry in entries for shard in entry.shards))
    dataset = _option("--dataset", out, default.out)
    folders = _option("--specs", options.specs, None)
    folders += _option("--renders", options.renders, default.renders)
    steps = {"To listen to the clips": f"voxflip review --open{dataset}{folders}"}
    if options.split == "train":
        steps["To export them"] = f"voxflip export --format sft{dataset}"
    else:
        split = " --split test" * (options.split == "test")
        steps["To test your agent"] = f"voxflip evaluate --agent FILE.py:FUNCTION{dataset}{split}"
    if not options.specs:
        steps["To write a scenario"] = "voxflip new SECTOR/ID"
    holds = f"{clips} ({audio} of audio)" + f", with {left_out} left out" * bool(left_out)
    return [
        f"Wrote {out} in {duration(took_s)}. Its {options.split} split has {holds}.",
        f"{out / CARD} describes it, and has the audits' figures.",
        *(f"  {f'{aim}:':<24}{command}" for aim, command in steps.items()),
    ]


def _option(name: str, given: Path | None, default: Path | None) -> str:
    return "" if given == default else f" {name} {shlex.quote(str(given))}"
