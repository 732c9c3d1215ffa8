"""Estimate the time that a piece of work has left, and report it now and then."""

import time
from collections import deque
from collections.abc import Callable

_RECENT_S = 120
"""The pace is that of this much time, so that a pause for a download soon stops counting."""


def duration(seconds: float) -> str:
    """Write a length of time in seconds, in minutes, or in hours and minutes."""
    if round(seconds) < 100:
        return f"{max(1, round(seconds))} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


class Meter:
    """Follow work towards a total, and hand `report` its state at most once in `every_s`.

    `report` gets the amount done, and words such as "about 3 min left". The pace is measured
    from the first step on, since what comes before that is start-up.
    """

    def __init__(self, total: int, report: Callable[[int, str], object], *, every_s: float) -> None:
        self._total, self._report, self._every_s = total, report, every_s
        self._reported = time.monotonic()
        self._steps: deque[tuple[float, int]] = deque()

    def update(self, done: int) -> None:
        """Note how much is done so far. An amount that is no advance is ignored."""
        if not (self._steps[-1][1] if self._steps else 0) < done < self._total:
            return
        now = time.monotonic()
        self._steps.append((now, done))
        while len(self._steps) > 2 and self._steps[0][0] < now - _RECENT_S:
            self._steps.popleft()
        then, had = self._steps[0]
        if now > then and now - self._reported >= self._every_s:
            self._reported = now
            left_s = (self._total - done) * (now - then) / (done - had)
            self._report(done, f"about {duration(left_s)} left")
