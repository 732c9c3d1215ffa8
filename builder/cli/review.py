"""`voxflip review`"""

from pathlib import Path
from typing import Any

import click


@click.command()
@click.option("--dataset", metavar="DIR|REPO[@REV]", help="[default: publish/dataset]")
@click.option(
    "--renders",
    type=click.Path(file_okay=False, path_type=Path),
    default="renders",
    show_default=True,
    help="The store, which holds the failed clips.",
)
@click.option(
    "--specs",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The scenarios to build again and record. By default ./specs, or else the packaged bank.",
)
@click.option(
    "--split",
    "splits",
    type=click.Choice(["dev", "test", "train"]),
    multiple=True,
    help="Browse and rate just this split; by default, all.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8377,
    show_default=True,
    help="On 127.0.0.1; 0 takes any that is free.",
)
@click.option("--blind", is_flag=True, help="Serve Rate alone, for a listening test.")
@click.option("--open", "browser", is_flag=True, help="Open the page in your browser.")
def command(**options: Any) -> None:
    """Browse clips, rate them blind and record lines, in a local page."""
    from builder.api.review import review

    review(**options, log=click.echo)
