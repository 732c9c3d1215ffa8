"""Define the items that are scored: a cell of the actions config, and a question."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Self

from pydantic_core import from_json

from builder.dataset.defaults import with_defaults
from builder.dataset.kinds import ACTIONS, QUESTIONS, RowKind
from builder.errors import VoxflipError
from builder.scoring.choices import Options, chosen
from builder.scoring.matching import Call, Gold
from builder.scoring.predictions import WORDS_ONLY, Prediction

CellKind = Literal["cued", "plain", "decoy", "control"]
Subset = tuple[str, str]
"""A config and a split."""

_FEELINGS = ("delivery", "sarcasm")


class Words(NamedTuple):
    """Hold a clip's script, the words that can be heard in it, and the gate's transcript."""

    script: str
    audible: str
    heard: str | None
    language: str


@dataclass(eq=False, slots=True)
class ScoredItem(ABC):
    """Hold one clip's right answer, and say what form a prediction for it must take."""

    index: int
    """Its place among the answer key's items of the same type."""
    id: str
    uid: str | None
    subset: Subset
    options: Options
    answer: str
    """The right one of `options`. For a cell, these belong to its probe."""

    @classmethod
    @abstractmethod
    def of(cls, row: Mapping[str, Any], index: int, subset: Subset) -> Self:
        """Read an item from a dataset's row."""

    @abstractmethod
    def wants_text(self, condition: str) -> bool:
        """Tell whether the answer in a condition is text, as against tool calls."""

    @property
    def transcript_id(self) -> str:
        """Give the id that a prediction bears in the transcript condition."""
        return self.id

    @property
    def first_sibling(self) -> "ScoredItem":
        """Give the first of the items that are always asked with the same prompt as this one."""
        return self

    def arm(self, prediction: Prediction) -> bool | None:
        """Tell whether the rule was in the prompt. None means that no rule bears on the answer."""
        return None

    def accept(self, prediction: Prediction) -> Prediction:
        """Return a prediction as its run will hold it, or refuse one that lacks its answer."""
        if prediction.error:
            return prediction
        if self.wants_text(prediction.condition):
            if prediction.response is None:
                raise VoxflipError(
                    f"{prediction.where}: there is no `response` with the agent's reply, "
                    "and no `error`."
                )
        elif prediction.calls is None:
            raise VoxflipError(
                f"{prediction.where}: there is no `tool_calls`. Write [] if the agent called "
                'nothing, `error` if it failed, or "condition": "probe" if this answers the probe.'
            )
        return prediction

    def picked(self, prediction: Prediction) -> str | None:
        """Read which option a text answer picks. None means that it is unclear."""
        return chosen(prediction.response or "", self.options)

    def credit(self, prediction: Prediction) -> float:
        """Give the credit that one answer earns, from 0 to 1."""
        return float(self.picked(prediction) == self.answer)


@dataclass(eq=False, slots=True)
class Cell(ScoredItem):
    """Hold the gold and labels of one variant of one scenario."""

    scenario: str
    family: str
    """The scenario that owns the audio. Context twins share it, and statistics resample it."""
    variant: str
    copy: str
    kind: CellKind
    role: str
    gold: Gold
    menu: Mapping[str, str]
    """Each tool's description, in the order offered."""
    tool_roles: Mapping[str, str]
    rule_stated: bool
    has_rule: bool
    house_rule: bool
    """Whether the gold cannot be known without the rule."""
    sector: str
    cue: str
    cue_type: str
    cue_source: str
    declared: bool
    """Whether neither a gate nor a listener has shown that the cue is what its name says."""
    feeling: bool
    """Whether the cue is in the caller's manner, as against a fact about the call."""
    severity: str
    cues: str
    """The row's `cues`, as JSON."""
    audio: str | None
    """The clip's file name, which is its hash."""
    setting: int
    """A hash of all that the agent is told, apart from the rule."""
    words: Words
    features: Mapping[str, float | None]
    """What the build measured of the clip as a whole, such as its length."""
    follows: str | None
    """The first turn's id, if this is a follow-up."""
    after: Sequence[str | None]
    """The tools after which a follow-up is played. None stands for no scored call."""
    variants: list["Cell"] = field(default_factory=list, repr=False)
    """Every first turn of this scenario and copy, itself among them. A follow-up is alone."""
    twins: list["Cell"] = field(default_factory=list, repr=False)
    """The same clip in the other scenarios of its family."""

    @classmethod
    def of(cls, row: Mapping[str, Any], index: int, subset: Subset) -> Self:
        """Read a cell from a row of the actions config."""
        row = with_defaults(row)
        _, menu, roles = _menu(row["tools"], row["tool_roles"])
        checks, script = from_json(row.get("checks") or "{}"), row.get("transcript", "")
        audio = row.get("audio")
        return cls(
            index=index,
            id=row["id"],
            uid=row.get("uid"),
            subset=subset,
            scenario=row["scenario_id"],
            family=row["family"],
            variant=row["variant"],
            copy=row["id"].removeprefix(f"{row['scenario_id']}__{row['variant']}"),
            kind=_kind(row),
            role=row["role"],
            gold=_gold(row["gold"], row["tools"], row["tool_roles"]),
            menu=menu,
            tool_roles=roles,
            rule_stated=row["rule_stated"],
            has_rule=bool(row["rule"]),
            house_rule=row["house_rule"],
            options=ACTIONS.options(row),
            answer=ACTIONS.answer(row),
            sector=row["sector"],
            cue=row["cue_name"],
            cue_source=row.get("cue_source", "not rendered"),
            cue_type=row["cue_type"],
            declared=row["cue_evidence"] == "declared",
            feeling=row["cue_kind"] in _FEELINGS,
            severity=row.get("severity") or "service",
            cues=row.get("cues") or "[]",
            audio=audio.get("path") if isinstance(audio, Mapping) else None,
            setting=hash((row.get("context"), row.get("history"), frozenset(menu.items()))),
            words=Words(
                script,
                row.get("audible_transcript") or script,
                checks.get("heard"),
                row.get("language", "en"),
            ),
            features=checks.get("features") or {},
            follows=row["follows"],
            after=json.loads(row["after"] or "[]"),
        )

    def wants_text(self, condition: str) -> bool:
        """Ask for text in the probe, and for tool calls in every other condition."""
        return condition == "probe"

    @property
    def transcript_id(self) -> str:
        """Give the scenario's id, since its variants share one transcript, or a follow-up's own."""
        return self.id if self.follows else self.scenario

    @property
    def first_sibling(self) -> "Cell":
        """Give the first variant of this scenario and copy."""
        return self.variants[0]

    @property
    def ordinary(self) -> "Cell":
        """Give the sibling whose gold is what the words alone ask for."""
        return min(self.variants, key=lambda one: (one.cue != "none", one.role != "routine"))

    def had_rule(self, prediction: Prediction) -> bool:
        """Tell whether the rule was stated, by the prediction or else by the row."""
        return self.rule_stated if prediction.rule_stated is None else prediction.rule_stated

    def arm(self, prediction: Prediction) -> bool | None:
        """Tell whether the rule was in the prompt. A probe is asked without one."""
        return None if self.wants_text(prediction.condition) else self.had_rule(prediction)

    def credit(self, prediction: Prediction) -> float:
        """Give the credit that the calls earn, or that the answer to the probe does."""
        if self.wants_text(prediction.condition):
            return ScoredItem.credit(self, prediction)
        return self.gold.grade(prediction.calls or ()).credit

    def asks_for(self, follow_up: "Cell", calls: Sequence[Call]) -> bool:
        """Tell whether an answer to this first turn leads to its follow-up being played."""
        if None in follow_up.after and not self.gold.scored(calls):
            return True
        return any(call.tool in follow_up.after for call in calls)

    def right_tools(self, calls: Sequence[Call]) -> bool:
        """Tell whether the right tools were called and no others, with no sibling's arguments."""
        calls = self.gold.scored(calls)
        return (
            len(calls) == len(self.gold.tools)
            and self.gold.begins(calls)
            and not any(map(self.is_siblings, calls))
        )

    def is_siblings(self, call: Call) -> bool:
        """Tell whether a call is wrong here, and right for a sibling."""
        return not self.gold.accepts(call) and any(one.gold.accepts(call) for one in self.variants)


@dataclass(eq=False, slots=True)
class QuestionItem(ScoredItem):
    """Hold a multiple-choice question's answer, and the options that its words suggest."""

    task: str
    adversarial: frozenset[str]
    agrees: bool
    """Whether the words assert the right answer."""

    @classmethod
    def of(cls, row: Mapping[str, Any], index: int, subset: Subset) -> Self:
        """Read a question from a dataset's row, or from VoxParadox's metadata."""
        labels = row.get("adversarial_labels") or []
        return cls(
            index=index,
            id=row["id"],
            uid=row.get("uid"),
            subset=subset,
            task=row["task_name"],
            options=QUESTIONS.options(row),
            answer=QUESTIONS.answer(row).strip(),
            adversarial=frozenset(
                label.strip() for label in ([labels] if isinstance(labels, str) else labels)
            ),
            agrees=row.get("claim") == "agrees",
        )

    def wants_text(self, condition: str) -> bool:
        """Ask for text in every condition."""
        return True

    def accept(self, prediction: Prediction) -> Prediction:
        """File an answer from the words alone under an agent's name of its own."""
        if prediction.condition in WORDS_ONLY:
            name = f"{prediction.agent} ({prediction.condition})"
            prediction = replace(prediction, agent=name, condition="audio")
        if prediction.condition != "audio":
            raise VoxflipError(
                f"{prediction.where}: {self.id} is a question, which takes no condition but "
                "audio, transcript or cascade."
            )
        return ScoredItem.accept(self, prediction)


ITEM_TYPES: Mapping[RowKind, type[ScoredItem]] = {ACTIONS: Cell, QUESTIONS: QuestionItem}
"""The type of item that each kind of row becomes."""


@lru_cache(maxsize=64)
def _menu(tools: str, roles: str) -> tuple[list[Any], dict[str, str], dict[str, str]]:
    """Read the tools, their descriptions and their roles, once for all the rows that share them."""
    listed = json.loads(tools)
    return listed, {one["name"]: one.get("description") or "" for one in listed}, json.loads(roles)


@lru_cache(maxsize=64)
def _gold(gold: str, tools: str, roles: str) -> Gold:
    listed, _, by_name = _menu(tools, roles)
    return Gold.parse(json.loads(gold), listed, by_name)


def _kind(row: Mapping[str, Any]) -> CellKind:
    if row["design"] == "control":
        return "control"
    if row["is_decoy"]:
        return "decoy"
    return "plain" if row["cue_type"] == "none" else "cued"
