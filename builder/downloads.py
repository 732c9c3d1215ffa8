"""Model files: fetched once by name, prepared once, and then used offline.

Any process may be the first to need a model, so each says on standard error what it waits for.
"""

import errno
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from builder.errors import UnavailableError
from builder.paths import models_dir
from builder.progress import Meter

_ANSWER_S = 10
_LARGE_BYTES = 5_000_000
_LINE_EVERY_S = 10


def is_no_room(error: Exception) -> bool:
    """Whether a full disk, a quota or a limit on a file's size is the cause."""
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def fetch(repo: str, revision: str, filename: str) -> Path:
    """Download a file of a Hugging Face model, unless the user put it in the models folder."""
    supplied = models_dir() / repo / filename
    if supplied.is_file():
        return supplied
    try:
        return _download(repo, revision, filename)
    except Exception as error:  # the Hub client lets its transport's errors through
        if is_no_room(error):
            raise
        raise UnavailableError(
            f"could not fetch {filename} from the model {repo} ({type(error).__name__}). "
            f"Check the name and the network, or put the file at {supplied}"
        ) from error


def _download(repo: str, revision: str, filename: str) -> Path:
    import huggingface_hub as hub
    from huggingface_hub.errors import HfHubHTTPError

    if isinstance(cached := hub.try_to_load_from_cache(repo, filename, revision=revision), str):
        return Path(cached)
    size = 0
    # With no network the download would retry for half a minute. Any answer is left to it.
    with suppress(HfHubHTTPError):
        url = hub.hf_hub_url(repo, filename, revision=revision)
        size = hub.get_hf_file_metadata(url, timeout=_ANSWER_S).size or 0
    name = f"{Path(filename).name} of {repo}"
    if size >= _LARGE_BYTES:
        _tell(f"Downloading {name} from Hugging Face ({size / 1e6:.0f} MB).")
    meter = Meter(
        size,
        lambda done, left: _tell(f"Downloaded {done / size:.0%} of {name}, {left}."),
        every_s=_LINE_EVERY_S,
    )
    return Path(hub.hf_hub_download(repo, filename, revision=revision, tqdm_class=_bar(meter)))


def _bar(meter: Meter) -> Any:
    """Make a bar that feeds a meter and draws nothing, as the Hub's would draw over the build's."""
    from huggingface_hub.utils.tqdm import tqdm

    class Unseen(tqdm):
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            self.n += int(n or 0)
            meter.update(self.n)

    return Unseen


def prepared(name: str, prepare: Callable[[Path], None]) -> Path:
    """Give the folder `name`, filled by `prepare` the first time that any process asks for it.

    The name is the model's, then eight digits of its revision, then anything else.
    """
    folder = models_dir() / "prepared" / name
    if folder.is_dir():
        return folder
    model = re.sub(r"-[0-9a-f]{8}\b.*", "", name)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with _alone(folder, model):
        if not folder.is_dir():
            _tell(f"Preparing the model {model}. This is done once, and kept in {folder.parent}.")
            partial = Path(f"{folder}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            try:
                prepare(partial)
                partial.rename(folder)
            except Exception:
                _check_room(partial)
                raise
            finally:
                shutil.rmtree(partial, ignore_errors=True)
    return folder


def _check_room(folder: Path) -> None:
    """Raise the system's error if a file cannot grow. ONNX Runtime's does not give that cause."""
    for path in filter(Path.is_file, folder.iterdir()):
        with path.open("ab") as file:
            file.write(bytes(1 << 20))


@contextmanager
def _alone(folder: Path, model: str) -> Iterator[None]:
    """Lock a model's folder. Of the processes that must wait for it, the first says so."""
    from filelock import FileLock, Timeout

    lock = FileLock(f"{folder}.lock")
    with FileLock(f"{folder}.queue.lock"):
        try:
            lock.acquire(blocking=False)
        except Timeout:
            if not folder.is_dir():
                _tell(f"Waiting for {model}, which another worker or command is preparing.")
            lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _tell(line: str) -> None:
    """Print a line in one write. On a terminal it takes the place of a bar, which moves down."""
    sys.stderr.write("\r\x1b[2K" * sys.stderr.isatty() + f"{line}\n")
