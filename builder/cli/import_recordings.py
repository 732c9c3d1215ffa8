"""`voxflip import-recordings`"""

from pathlib import Path
from typing import Literal

import click


@click.command("import-recordings")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@click.option("--speaker", metavar="NAME", help="A pseudonym. It appears in the dataset.")
@click.option("--license", metavar="ID", help="The recordings' licence, such as CC-BY-4.0.")
@click.option("--consent", metavar="TEXT", help="What the speaker agreed to. It appears too.")
@click.option(
    "--allow",
    metavar="publish,train,evaluate",
    help="Uses beyond internal ones. To evaluate is to send the clips to a hosted model.",
)
@click.option(
    "--attested-by", metavar="NAME", help="Who listened to each file and heard its words and cue."
)
@click.option("--split-takes", is_flag=True, help="Divide each file at silences of 2 s or more.")
@click.option("--script", is_flag=True, help="Print what to record, and import nothing.")
@click.option("--only", metavar="ID", multiple=True, help="With --script: just this scenario.")
@click.option(
    "--split", type=click.Choice(["dev", "test", "train"]), help="With --script: just this split."
)
@click.option(
    "--specs",
    type=click.Path(file_okay=False, path_type=Path),
    help="By default ./specs, or else the packaged bank.",
)
def command(
    paths: tuple[Path, ...],
    split_takes: bool,
    script: bool,
    only: tuple[str, ...],
    split: Literal["dev", "test", "train"] | None,
    specs: Path | None,
    **terms: str | None,
) -> None:
    """Import people's recordings of the scenarios.

    PATHS are files named <scenario>__<variant>.<ext>, folders of them, or CSV or .xlsx sheets
    with the columns file, scenario and variant. The originals are never changed.
    """
    if script == bool(paths):
        raise click.UsageError("give either the recordings to import, or --script")
    if not script and (only or split):
        raise click.UsageError("--only and --split go with --script")
    from builder.api.recordings import import_recordings, recording_script

    if script:
        click.echo(recording_script(specs=specs, only=only, split=split))
    else:
        import_recordings(*paths, **terms, specs=specs, split_takes=split_takes, log=click.echo)
