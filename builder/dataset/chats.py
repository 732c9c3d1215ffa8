"""Turn rows into conversations, in TRL's shapes for fine-tuning and preference training."""

import json
from collections.abc import Sequence
from typing import Any

from builder.dataset.columns import Row
from builder.dataset.kinds import ACTIONS, CHOICES, QUESTIONS, RowKind, kind_of
from builder.spec.cells import chat_turns
from builder.spec.contrast import flips
from builder.spec.models import Gold
from builder.spec.plain_schema import plain_schema
from builder.spec.tools import UNSCORED_ROLES
from builder.spec.values import first_accepted

Message = dict[str, Any]

FREE_TEXT = "[free text]"
"""Stands for required text that no gold fixes. It states nothing, and our trainers skip it."""

_NOT_FREE = {"enum", "const", "pattern", "format"}
# Any question passes, so no gold gives one; but a call without it would break the tool's schema.
_UNSCORED = {"ask_clarifying_question": {"question": "Sorry, could you say that again?"}}


def sft_record(row: Row, audio: str, chosen: Message) -> Row:
    """Make a fine-tuning record: the prompt and the right reply, as `messages`."""
    return {"messages": [*_prompt(row, audio), chosen], **_shared(row)}


def preference_record(row: Row, audio: str, chosen: Message, rejected: Message) -> Row:
    """Make a preference record: the prompt, the right reply and a wrong one."""
    return {
        "prompt": _prompt(row, audio),
        "chosen": [chosen],
        "rejected": [rejected],
        **_shared(row),
    }


def right_reply(row: Row) -> Message | None:
    """Give the right reply, or None if a required argument's value would have to be made up."""
    return _CHATS[kind_of(row)].right(row)


def wrong_replies(row: Row, sibling_golds: Sequence[str]) -> list[Message]:
    """List the siblings' golds that cannot be right here, or a question's wrong options."""
    replies = _CHATS[kind_of(row)].wrong(row, sibling_golds)
    return list({json.dumps(reply, sort_keys=True): reply for reply in replies if reply}.values())


class _ActionChat:
    """Write an action row as an agent's turn, which ends in a tool call."""

    def prompt(self, row: Row, clip: Message) -> list[Message]:
        history = [{"role": role, "content": [_text(t)]} for role, t in chat_turns(row["history"])]
        system = {"role": "system", "content": [_text(row["system_prompt"])]}
        return [system, *history, {"role": "user", "content": [clip]}]

    def right(self, row: Row) -> Message | None:
        return _reply(row, row["gold"])

    def wrong(self, row: Row, sibling_golds: Sequence[str]) -> list[Message | None]:
        """List the golds that lack one of this row's calls, or that add one of their own."""
        own, schemas = _calls(row["gold"]), _parameters(row)

        def unmet(calls: list[Gold], by: list[Gold]) -> bool:
            return any(all(flips(a, b, schemas.get(a.tool, {})) for b in by) for a in calls)

        roles = dict(json.loads(row["tool_roles"]))

        def scored(calls: list[Gold]) -> list[Gold]:
            return [call for call in calls if roles.get(call.tool) not in UNSCORED_ROLES]

        return [
            _reply(row, gold)
            for gold in sibling_golds
            if unmet(own, _calls(gold)) or unmet(scored(_calls(gold)), own)
        ]


class _QuestionChat:
    """Write a question row as a multiple-choice question and a lettered answer."""

    def prompt(self, row: Row, clip: Message) -> list[Message]:
        lines = [row["question"], *_lettered(row).values()]
        return [{"role": "user", "content": [clip, _text("\n".join(lines))]}]

    def right(self, row: Row) -> Message | None:
        return _answer(row, row["answer_gt"])

    def wrong(self, row: Row, sibling_golds: Sequence[str]) -> list[Message | None]:
        """List the options that the words wrongly imply or, if there are none, all wrong ones.

        Without the second kind, a model could meet every pair by doubting the words.
        """
        options = row["adversarial_labels"] or _lettered(row)
        return [_answer(row, option) for option in options if option != row["answer_gt"]]


_CHATS: dict[RowKind, _ActionChat | _QuestionChat] = {
    ACTIONS: _ActionChat(),
    QUESTIONS: _QuestionChat(),
}


def _prompt(row: Row, audio: str) -> list[Message]:
    return _CHATS[kind_of(row)].prompt(row, {"type": "audio", "audio": audio})


def _shared(row: Row) -> Row:
    menu = kind_of(row).prompt(row).get("tools", ())
    tools = [{"type": "function", "function": tool} for tool in menu]
    return {"tools": tools, **{key: row[key] for key in ("id", "uid", "license", "credit")}}


def _stored_calls(column: str) -> list[Row]:
    gold = json.loads(column)
    return [gold, *gold.get("with", ())]


def _calls(column: str) -> list[Gold]:
    return [
        Gold.model_construct(tool=call["tool"], args=call["args"], forbid=call["forbid"])
        for call in _stored_calls(column)
    ]


def _parameters(row: Row) -> dict[str | None, dict[str, Any]]:
    """Give the schemas of each gold tool's parameters, each with how it is matched."""
    matches = {call["tool"]: call.get("match", {}) for call in _stored_calls(row["gold"])}
    return {
        tool["name"]: {
            name: schema | {"match": matches[tool["name"]].get(name, "normal")}
            for name, schema in plain_schema(tool.get("parameters")).get("properties", {}).items()
        }
        for tool in json.loads(row["tools"])
        if tool["name"] in matches
    }


def _reply(row: Row, column: str) -> Message | None:
    calls = [_call(row, gold.tool, gold) for gold in _calls(column) if gold.tool]
    return {"role": "assistant", "content": [], "tool_calls": calls} if all(calls) else None


def _call(row: Row, name: str, gold: Gold) -> Message | None:
    schemas = {tool["name"]: tool.get("parameters") for tool in json.loads(row["tools"])}
    arguments = {key: first_accepted(value) for key, value in gold.args.items()}
    schema = plain_schema(schemas[name])
    for key in schema.get("required", ()):
        if key not in arguments:
            if not _is_free_text(schema.get("properties", {}).get(key)):
                return None
            arguments[key] = _UNSCORED.get(name, {}).get(key, FREE_TEXT)
    return {"type": "function", "function": {"name": name, "arguments": arguments}}


def _is_free_text(schema: Any) -> bool:
    """Tell whether a parameter, or one of its alternatives, takes text of no fixed form."""
    if not isinstance(schema, dict) or schema.keys() & _NOT_FREE:
        return False
    if alternatives := schema.get("anyOf") or schema.get("oneOf"):
        return any(map(_is_free_text, alternatives))
    return "string" in schema.get("type", "string")


def _answer(row: Row, option: str) -> Message | None:
    line = _lettered(row).get(option)
    return {"role": "assistant", "content": [_text(line)]} if line else None


def _lettered(row: Row) -> dict[str, str]:
    offered = (key for key in CHOICES if row[key] not in (None, "null"))
    return {row[key]: f"({key[-1].upper()}) {row[key]}" for key in offered}


def _text(text: str) -> dict[str, str]:
    return {"type": "text", "text": text}
