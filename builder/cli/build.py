from pathlib import Path
from typing import Any

import click

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command("build")
@click.option(
    "--split", type=click.Choice(["dev", "test", "train"]), default="dev", show_default=True
)
@click.option(
    "--config",
    "configs",
    type=click.Choice(["actions", "contradictions", "congruent"]),
    multiple=True,
    help="Build just this config; by default, all.",
)
@click.option(
    "--engine",
    default="piper",
    show_default=True,
    help="piper, kokoro, recordings, gemini, elevenlabs, speech-server or a plug-in. Of several "
    "with commas, the first that can make a scenario does.",
)
@click.option("--model", help="A hosted engine's model.")
@click.option("--base-url", metavar="URL", help="A speech server's address, or a proxy's.")
@click.option(
    "--voice",
    "voices",
    metavar="NAME",
    multiple=True,
    help="Cast only these of an engine's voices.",
)
@click.option(
    "--acts",
    metavar="STYLE",
    multiple=True,
    help="What a hosted engine acts: styles, feelings, sounds or none.",
)
@click.option(
    "--max-requests",
    type=click.IntRange(0),
    help="Send up to this many, retries included, without asking.",
)
@click.option(
    "--requests-per-minute", type=click.IntRange(1, 10**6), help="By default 10 for gemini."
)
@click.option("--concurrency", type=click.IntRange(1, 64), help="Requests under way at once.")
@click.option("--specs", type=_FOLDER, help="By default ./specs, or else the packaged bank.")
@click.option("--out", type=_FOLDER, default="publish/dataset", show_default=True)
@click.option("--renders", type=_FOLDER, default="renders", show_default=True, help="The store.")
@click.option(
    "--jobs", type=click.IntRange(1, 256), help="Worker processes; by default one per core."
)
@click.option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster instead.")
@click.option(
    "--copies", type=click.IntRange(1, 100_000), help="Of each scenario in train; by default 1."
)
@click.option(
    "--only",
    metavar="ID",
    multiple=True,
    help="Render this scenario to listen to, and write no dataset.",
)
@click.option(
    "--per-task",
    type=click.IntRange(1, 10_000),
    help="Contradiction questions in each task; by default 10 in dev, 200 in test, 100 in train.",
)
@click.option(
    "--line", metavar="CODEC", help="Put every clip on this telephone line, such as g711u."
)
@click.option(
    "--allow-partial",
    is_flag=True,
    help="Leave out whole scenarios that fail, and list them in the card.",
)
@click.option("--dry-run", is_flag=True, help="Say what is still to render or buy, and stop.")
@click.option("--verbose", is_flag=True, help="Print the audits' figures, which the card has too.")
def command(**options: Any) -> None:
    """Render and verify a split, and write it as a dataset."""
    from builder.api.building import build

    build(**options, log=click.echo)
