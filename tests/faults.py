"""Kill a command, or fill its disk, at each of its steps in turn. It runs in a fork."""

import errno
import gc
import itertools
import os
import resource
import shutil
import signal
import sys
import traceback
from pathlib import Path

import pytest

from builder.errors import VoxflipError

FINISHED, REFUSED, SURVIVED, KILLED = 0, 3, 4, -signal.SIGKILL
FAULTS = pytest.mark.parametrize("fault", ["kill", "full-disk"])
_struck = []


def strike_at(step, fault, root):
    """Fail just before this process's nth change to a folder, or reading of a WAV in it.

    `no-space` fails that one step. With `full-disk` the kernel cuts every write short from then on.
    """
    steps = itertools.count()

    def is_step(event, path, last):
        """Pass over locks, and over calls that change nothing. `last` is flags or a descriptor."""
        if path.endswith(".lock"):
            return False
        if event == "open":
            return last & os.O_CREAT or (
                fault in ("no-space", "interrupt") and path.endswith(".wav")
            )
        changes = last >= 0 or Path(path).exists() != (event == "os.mkdir")
        return changes and fault != "full-disk"

    def hook(event, arguments):
        if event not in ("open", "os.rename", "os.remove", "os.mkdir", "os.rmdir"):
            return
        if isinstance(arguments[0], int):
            return
        path = str(Path(os.fsdecode(arguments[0])).absolute())
        ours = path.startswith(str(root))
        if ours and is_step(event, path, arguments[-1]) and next(steps) == step:
            _struck.append(path)
            _strike(fault)

    sys.addaudithook(hook)


def _strike(fault):
    if fault == "kill":
        os.kill(os.getpid(), signal.SIGKILL)
    elif fault == "full-disk":
        room_for(10)
    elif fault == "interrupt":
        raise KeyboardInterrupt
    else:
        raise OSError(errno.ENOSPC, "No space left on device")


def room_for(size):
    """Make this process's writes past a size fail half done, as on a full disk."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def start(*actions):
    """Run actions in a fork. Its status is REFUSED for an error that users get as a message."""
    if pid := os.fork():
        return pid
    gc.freeze()  # freeing the parent's garbage can wait for ever on threads that a fork lacks
    signal.alarm(300)
    status = 1
    try:
        for action in actions:
            action()
        status = SURVIVED if _struck else FINISHED
    except (VoxflipError, OSError, KeyboardInterrupt):
        status = REFUSED
    except BaseException:
        room_for(resource.RLIM_INFINITY)
        traceback.print_exc(file=sys.__stderr__)
    finally:
        os._exit(status)


def wait(pid):
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def each_step(fault, action, *, first=0, stride=1):
    """Yield a step's number after each run that was struck there, in the folder as it was left.

    Each run starts from the working folder as it is now, and it is left that way at the end.
    """
    work = Path.cwd()
    saved = shutil.copytree(work, work.with_name(f"{work.name}-{fault}"))
    for step in itertools.count(first, stride):
        status = wait(start(lambda step=step: strike_at(step, fault, work), action))
        assert status in (FINISHED, REFUSED, SURVIVED, KILLED), step
        if status != FINISHED:
            yield step
        for path in work.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        shutil.copytree(saved, work, dirs_exist_ok=True)
        if status == FINISHED:
            assert step > first, "no step was struck"
            shutil.rmtree(saved)
            return
        assert step < 1000
