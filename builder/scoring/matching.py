"""Match an agent's calls with the gold, by tool name and typed arguments."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from builder.spec.signatures import Signature
from builder.spec.tools import UNSCORED_ROLES
from builder.spec.values import first_accepted


class Call(NamedTuple):
    """Hold one tool call that an agent made."""

    tool: str
    args: Mapping[str, Any] | None
    """None when the agent's arguments were not a JSON object: such a call matches nothing."""


class Grade(NamedTuple):
    """Hold whether one answer passes, and the credit that it earns."""

    passed: bool
    credit: float
    tool_credit: float
    """The credit for the tools that the answer begins with, whatever their arguments."""


class PartialCredit(NamedTuple):
    """Describe a call that is not the gold, but earns some credit."""

    tool: str | None
    args: Mapping[str, Any]
    credit: float
    signature: Signature


@dataclass(frozen=True)
class Gold:
    """Hold a cell's right calls, and judge an agent's calls against it."""

    tool: str | None
    args: Mapping[str, Any]
    allowed: frozenset[str]
    """The arguments that may be given: those declared, less those forbidden."""
    also: tuple[PartialCredit, ...] = ()
    signature: Signature = field(default_factory=Signature)
    further: tuple["Gold", ...] = ()
    """The other calls that the turn must hold, in any order."""
    unscored: frozenset[str] = frozenset()
    """The look-ups and incidental tools that this gold does not name."""
    _accepted: dict[str, bool] = field(default_factory=dict, init=False, repr=False, compare=False)
    """What `accepts` has found, by the arguments' repr, which tells 1 from 1.0 and True."""

    @classmethod
    def parse(
        cls,
        gold: Mapping[str, Any],
        tools: Iterable[Mapping[str, Any]],
        roles: Mapping[str, str] | None = None,
    ) -> "Gold":
        """Read a row's `gold`, given its `tools` and `tool_roles`."""
        schemas = {tool["name"]: tool.get("parameters") for tool in tools}

        def signature(call: Mapping[str, Any]) -> Signature:
            return Signature.of(schemas.get(call["tool"]), call.get("match") or {})

        def one_call(call: Mapping[str, Any]) -> "Gold":
            args, own = call.get("args") or {}, signature(call)
            allowed = frozenset([*own.properties, *args]).difference(call.get("forbid") or ())
            return cls(call["tool"], args, allowed, signature=own)

        calls = [gold, *(gold.get("with") or ())]
        unscored = {name for name, role in (roles or {}).items() if role in UNSCORED_ROLES}
        return replace(
            one_call(gold),
            also=tuple(
                PartialCredit(one["tool"], one.get("args") or {}, one["credit"], signature(one))
                for one in gold.get("also") or ()
            ),
            further=tuple(map(one_call, calls[1:])),
            unscored=frozenset(unscored.difference(call["tool"] for call in calls)),
        )

    @cached_property
    def tools(self) -> list[str]:
        """List the tool of each right call, in alphabetical order."""
        return sorted(one.tool for one in (self, *self.further) if one.tool)

    def scored(self, calls: Sequence[Call]) -> Sequence[Call]:
        """Leave out the look-ups and incidental calls that the gold does not name."""
        return [c for c in calls if c.tool not in self.unscored] if self.unscored else calls

    def accepts(self, call: Call) -> bool:
        """Tell whether a call has the tool and arguments of one of the right calls."""
        return self._is_first(call) or any(one._is_first(call) for one in self.further)

    def _is_first(self, call: Call) -> bool:
        if call.tool != self.tool or call.args is None:
            return False
        if (written := repr(call.args)) not in self._accepted:
            self._accepted[written] = _fits(call, self) and all(
                name in self.allowed or value is None for name, value in call.args.items()
            )
        return self._accepted[written]

    def passes(self, calls: Sequence[Call]) -> bool:
        """Tell whether an answer holds the right calls, in any order, and no other that counts."""
        calls = self.scored(calls)
        if len(calls) != len(self.tools):
            return False
        if not self.further:
            return not calls or self._is_first(calls[0])
        return _pair_off([one._is_first for one in (self, *self.further)], calls)

    def begins(self, calls: Sequence[Call]) -> bool:
        """Tell whether an answer's first calls are to the right tools, whatever their arguments."""
        first = self.scored(calls)[: len(self.tools) or 1]
        return sorted(call.tool for call in first) == self.tools

    def fails_by_quoting(self, calls: Sequence[Call]) -> bool:
        """Tell whether an answer would pass if its `"50"` were 50, or its `"true"` true."""
        calls = self.scored(calls)
        if len(calls) != len(self.tools) or self.passes(calls):
            return False
        return _pair_off([one._is_first_unquoted for one in (self, *self.further)], calls)

    def _is_first_unquoted(self, call: Call) -> bool:
        if call.tool != self.tool or call.args is None:
            return False
        args = {
            name: value if self.signature.admits(name, value, self.args) else _unquoted(value)
            for name, value in call.args.items()
        }
        return self._is_first(call._replace(args=args))

    def grade(self, calls: Sequence[Call]) -> Grade:
        """Grade an answer, with partial credit where the scenario gives it."""
        if self.passes(calls):
            return Grade(True, 1.0, 1.0)
        credited = [call for call in calls if any(call.tool == one.tool for one in self.also)]
        begins, calls = self.begins(calls), self.scored(calls) or credited
        first = calls[0].tool if calls else None
        near = [other for other in self.also if other.tool == first]
        earned = (
            other.credit
            for other in near
            if not calls or (len(calls) == 1 and _fits(calls[0], other))
        )
        tool_credit = max((other.credit for other in near), default=0.0)
        return Grade(False, next(earned, 0.0), 1.0 if begins else tool_credit)

    def example(self) -> tuple[Call, ...]:
        """Give calls that pass."""
        return self._example

    @cached_property
    def _example(self) -> tuple[Call, ...]:
        return tuple(one.call_to(one.tool) for one in (self, *self.further) if one.tool)

    def call_to(self, tool: str) -> Call:
        """Make a call to a tool, with arguments that earn whatever credit the tool can."""
        earning: list[Gold | PartialCredit] = [self, *self.further, *self.also]
        for one in earning:
            if one.tool == tool:
                args = {name: first_accepted(value) for name, value in one.args.items()}
                return Call(tool, one.signature.completed(args))
        return Call(tool, {})


def _pair_off(tests: Sequence[Callable[[Call], bool]], calls: Sequence[Call]) -> bool:
    """Tell whether each test can be given a call of its own that passes it (Kuhn's algorithm)."""
    holder: dict[int, int] = {}

    def place(test: int, tried: set[int]) -> bool:
        for at, call in enumerate(calls):
            if at not in tried and tests[test](call):
                tried.add(at)
                if at not in holder or place(holder[at], tried):
                    holder[at] = test
                    return True
        return False

    return all(place(test, set()) for test in range(len(tests)))


def _unquoted(value: Any) -> Any:
    try:
        return json.loads(value.lower()) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return value


def _fits(call: Call, wanted: Gold | PartialCredit) -> bool:
    return (
        call.tool == wanted.tool
        and call.args is not None
        and wanted.signature.fits(call.args, wanted.args)
    )
