"""Build a dataset, and free the store that builds fill."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from builder.api.arguments import (
    DATASET,
    Config,
    Log,
    Names,
    Split,
    StrPath,
    as_names,
    as_path,
    checked,
    quiet,
)

if TYPE_CHECKING:
    from builder.pipeline.build import BuildResult


@checked
def build(
    *,
    split: Split = "dev",
    configs: Config | list[Config] | tuple[Config, ...] = (),
    specs: StrPath | None = None,
    out: StrPath = DATASET,
    renders: StrPath = "renders",
    only: Names = (),
    engine: Names = "piper",
    model: str | None = None,
    base_url: str | None = None,
    voices: Names = (),
    acts: Names = (),
    max_requests: Annotated[int, Field(ge=0)] | None = None,
    requests_per_minute: Annotated[int, Field(ge=1, le=10**6)] | None = None,
    concurrency: Annotated[int, Field(ge=1, le=64)] | None = None,
    jobs: Annotated[int, Field(ge=1, le=256)] | None = None,
    scheduler: str | None = None,
    copies: Annotated[int, Field(ge=1, le=100_000)] | None = None,
    per_task: Annotated[int, Field(ge=1, le=10_000)] | None = None,
    line: str | None = None,
    allow_partial: bool = False,
    dry_run: bool = False,
    verbose: bool = False,
    log: Log = quiet,
) -> "BuildResult":
    """Render and verify a split, and write it as a dataset.

    Args:
        split: The split to build.
        configs: The configs to build. By default, all of them.
        specs: The folder of scenarios. By default ./specs, or else the packaged bank.
        out: The dataset's folder. Its other splits and configs are kept.
        renders: The store, in which finished clips are kept for the next build.
        only: Ids of scenarios to render for listening. No dataset is written.
        engine: The speech engine. Of several, the first that can make a scenario does.
        model: A hosted engine's model.
        base_url: A speech server's address, or a proxy's.
        voices: The only voices to cast.
        acts: What a hosted engine acts: styles, "feelings", "sounds" or "none".
        max_requests: How many requests may go to hosted engines, retries included. Without it,
            a build that needs more than a few dozen asks at the terminal, or refuses.
        requests_per_minute: The fastest pace of those requests.
        concurrency: How many of those requests may be under way at once.
        jobs: The number of worker processes. By default, one for each core.
        scheduler: The address of a Dask scheduler, to work there instead.
        copies: How many copies of each scenario go in train. By default, one.
        per_task: How many contradiction questions go in each task.
        line: A telephone codec, such as "g711u". Every clip is put on it and verified there.
        allow_partial: Leave out scenarios that fail verification, and list them in the card.
        dry_run: Find what is still to render or buy, and stop.
        verbose: Log every audit's figures, and the reason for all that is left out.
        log: Receives each line of progress. Pass `print` to see them.

    Returns:
        The dataset's folder or the previewed clips, and what was left out.

    Raises:
        VoxflipError: A scenario has a fault, a clip could not be verified, or an engine failed.
            The dataset is then as it was.

    Example:
        >>> voxflip.build(configs="actions", log=print).dataset
    """
    from builder.engines.base import EngineOptions
    from builder.engines.hosted.limits import Limits
    from builder.pipeline.build import build as run_build
    from builder.plan.options import BuildOptions

    options = BuildOptions(
        split=split,
        configs=as_names(configs),
        engines=as_names(engine) or ("",),
        engine_options=EngineOptions(model, base_url, voices=as_names(voices), acts=as_names(acts)),
        limits=Limits(max_requests, requests_per_minute, concurrency),
        specs=as_path(specs),
        out=as_path(out),
        renders=as_path(renders),
        jobs=jobs,
        scheduler=scheduler,
        copies=copies,
        only=as_names(only),
        per_task=per_task,
        line=line,
        allow_partial=allow_partial,
        dry_run=dry_run,
    )
    return run_build(options, log, verbose=verbose)


@checked
def clean(*, renders: StrPath = "renders", dry_run: bool = False) -> list[str]:
    """Free the store of what a build can make again. Paid takes are never removed.

    Args:
        renders: The store.
        dry_run: Find what would be freed, and remove nothing.

    Returns:
        Sentences that say what was freed and what was kept.

    Raises:
        VoxflipError: A build is using the store.

    Example:
        >>> voxflip.clean(dry_run=True)
    """
    from builder.store.cleaning import clean as clean_store
    from builder.store.entries import Store

    return clean_store(Store(as_path(renders)), dry_run=dry_run)
