"""Whether the calls that an agent made are the gold, by tool name and typed arguments."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from builder.spec.values import accepted, same_value


class Call(NamedTuple):
    tool: str
    args: Mapping[str, Any] | None
    """None when the agent's arguments were not a JSON object: such a call matches nothing."""


class Grade(NamedTuple):
    passed: bool
    credit: float
    tool_credit: float
    """The credit for the first call's tool, whatever its arguments."""


class Alternative(NamedTuple):
    tool: str | None
    args: Mapping[str, Any]
    credit: float


@dataclass(frozen=True)
class Gold:
    tool: str | None
    args: Mapping[str, Any]
    allowed: frozenset[str]
    """The arguments that may be given: those declared, less those forbidden."""
    also: tuple[Alternative, ...] = ()

    @classmethod
    def of(cls, gold: Mapping[str, Any], declared: Collection[str]) -> "Gold":
        """From a row's `gold`, and the names of the gold tool's parameters."""
        args = gold.get("args") or {}
        return cls(
            tool=gold["tool"],
            args=args,
            allowed=frozenset([*declared, *args]).difference(gold.get("forbid") or ()),
            also=tuple(
                Alternative(other["tool"], other.get("args") or {}, other["credit"])
                for other in gold.get("also") or ()
            ),
        )

    def accepts(self, call: Call) -> bool:
        return _fits(call, self.tool, self.args) and all(
            name in self.allowed or value is None for name, value in (call.args or {}).items()
        )

    def passes(self, calls: Sequence[Call]) -> bool:
        if self.tool is None:
            return not calls
        return len(calls) == 1 and self.accepts(calls[0])

    def fails_by_quoting(self, calls: Sequence[Call]) -> bool:
        """Whether the one call would pass if its `"50"` were 50, or its `"true"` were true."""
        if len(calls) != 1 or calls[0].tool != self.tool:
            return False
        if not (given := calls[0].args) or self.passes(calls):
            return False
        args = {
            name: value if same_value(value, self.args.get(name)) else _unquoted(value)
            for name, value in given.items()
        }
        return self.accepts(calls[0]._replace(args=args))

    def grade(self, calls: Sequence[Call]) -> Grade:
        if self.passes(calls):
            return Grade(True, 1.0, 1.0)
        first = calls[0].tool if calls else None
        near = [other for other in self.also if other.tool == first]
        earned = (
            other.credit
            for other in near
            if not calls or (len(calls) == 1 and _fits(calls[0], other.tool, other.args))
        )
        tool_credit = max((other.credit for other in near), default=0.0)
        return Grade(False, next(earned, 0.0), 1.0 if first == self.tool else tool_credit)

    def example(self) -> tuple[Call, ...]:
        """Calls that pass."""
        args = {name: accepted(value)[0] for name, value in self.args.items()}
        return () if self.tool is None else (Call(self.tool, args),)


def _unquoted(value: Any) -> Any:
    try:
        return json.loads(value.lower()) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return value


def _fits(call: Call, tool: str | None, args: Mapping[str, Any]) -> bool:
    given = call.args
    return (
        call.tool == tool
        and given is not None
        and all(same_value(given.get(name), wanted) for name, wanted in args.items())
    )
