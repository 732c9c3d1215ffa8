"""Generate the dataset card from the manifest and publish/card.md.j2."""

import html
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from jinja2 import StrictUndefined, Template, TemplateError, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from builder.dataset import statements
from builder.dataset.citation import render_bibtex
from builder.dataset.columns import COLUMNS, SAMPLING_RATE, Column
from builder.dataset.manifest import Entry, Manifest, seal
from builder.dataset.ownership import RESERVED, is_all_bank
from builder.dataset.version import Version
from builder.errors import VoxflipError
from builder.paths import packaged
from builder.spec.settings import BANK_CANARY

_TEMPLATE = "card.md.j2"
# The Hub refuses a card whose header names a licence outside its list.
_HUB_LICENCES = re.compile(
    r"cc0-1\.0|cc-by(-nc)?(-sa)?-[34]\.0|cc-by(-nc)?-nd-4\.0|apache-2\.0|mit"
)
_MARKUP = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|^[#+=-]")


def render_card(manifest: Manifest, source: str = "publish/dataset") -> str:
    """Render README.md. `source` is what its examples pass to `load_dataset`."""
    configs: dict[str, list[Entry]] = {}
    for entry in manifest.filled:
        configs.setdefault(entry.config, []).append(entry)
    sources: Counter[tuple[str, str, str]] = Counter()
    for entry in manifest.entries:
        for each in entry.facts.sources:
            sources[each.engine, each.license, each.credit or ""] += each.clips
    ours = {BANK_CANARY, *(entry.canary for entry in manifest.filled)}
    canaries = sorted(statements.total(manifest, "canary"))

    text = _fill(
        manifest=manifest,
        source=source,
        configs=configs,
        columns=COLUMNS,
        say=statements,
        reserved=manifest.license == RESERVED,
        sources=sorted(sources.items()),
        voices={
            name: terms for entry in manifest.entries for name, terms in entry.facts.voices.items()
        },
        permissions={
            engine: permission
            for engine, permission in manifest.permissions.items()
            if engine in statements.engines(manifest)
        },
        our_canaries=[canary for canary in canaries if canary in ours],
        other_canaries=[canary for canary in canaries if canary not in ours],
    )
    if manifest.version:  # whatever the template says
        text += "\n".join(_version_section(manifest, manifest.version)) + "\n\n"
    licences = [manifest.license, *(licence for _, licence, _ in sources)]
    if any(RESERVED in licence for licence in licences):  # the Hub's badge speaks for every row
        licences = [RESERVED]
    return seal("\n".join([*_header(manifest, configs, licences), "", text]), manifest)


def _header(
    manifest: Manifest, configs: Mapping[str, list[Entry]], licences: Iterable[str]
) -> Iterator[str]:
    """Write the YAML that `datasets` reads. Its cache is keyed on this, so on shards' names."""
    languages = {
        re.split("[-_]", language)[0].lower() for language in statements.total(manifest, "language")
    }
    yield "---"
    yield f"pretty_name: {_quoted(manifest.name)}"
    yield f"license: [{', '.join(dict.fromkeys(map(_hub_licence, licences)))}]"
    yield f"language: [{', '.join(map(_quoted, sorted(languages)))}]"
    yield "task_categories: [audio-classification]"
    ours = ", voxflip" if is_all_bank(manifest) else ""
    yield f"tags: [audio, voice-agents, tool-calling, paralinguistics{ours}]"
    for index, (config, entries) in enumerate(configs.items()):
        if index == 0:
            yield "configs:"
        yield f"- config_name: {config}"
        if index == 0:
            yield "  default: true"
        yield "  data_files:"
        for entry in entries:
            yield f"  - split: {entry.split}\n    path:"
            yield from (f"    - {shard.path}" for shard in entry.shards)
    if configs:
        yield "dataset_info:"
    for config in configs:
        yield f"- config_name: {config}\n  features:"
        yield from (f"  - {{name: {column.name}, {_dtype(column)}}}" for column in COLUMNS[config])
    yield "---"


def _version_section(manifest: Manifest, version: Version) -> Iterator[str]:
    """Name the version, give the commitment to its held-out split, and say how to cite it."""
    yield "## Version and citation\n"
    what = "the held-out split of " if version.held_out_shards else ""
    if manifest.is_changed:
        yield f"**This dataset was changed after it was frozen** as {what}`{version.label}`."
        yield f"Results on it belong to `{manifest.label}`.\n"
    else:
        yield f"This is {what}version `{version.label}`, frozen on {version.date}."
        yield "`voxflip verify` checks it against the hashes in SHA256SUMS.\n"
    if version.commitments:
        yield "The test split is held out. Whoever is given it can check it"
        yield "against these hashes with `voxflip verify --held-out FOLDER`.\n"
        yield "| Held out | Clips | Salted hash of each shard |\n|---|--:|---|"
        for one in version.commitments:
            hashes = " ".join(f"`{each}`" for each in one.salted_hashes)
            yield f"| {one.subset} | {one.clips:,} | {hashes} |"
        yield ""
    yield f"```bibtex\n{render_bibtex(manifest, version)}\n```"


def _fill(**values: object) -> str:
    """Fill in the working directory's template, or else the packaged one."""
    own = Path("publish", _TEMPLATE)
    path = own if own.exists() else packaged("publish") / _TEMPLATE
    try:
        template = _compiled(path.read_text(encoding="utf-8-sig"))
        return template.render(values).rstrip() + "\n\n"
    except (TemplateError, UnicodeError) as error:
        line = f":{error.lineno}" if isinstance(error, TemplateSyntaxError) else ""
        raise VoxflipError(f"{path}{line}: {error}") from error


@lru_cache(maxsize=1)
def _compiled(text: str) -> Template:
    environment = SandboxedEnvironment(
        undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(text=_markdown_text, quoted=_quoted, counts=_counts)
    return environment.from_string(text)


def _markdown_text(value: object) -> str:
    """Escape text and put it on one line, so that Markdown shows it as written."""
    escaped = _MARKUP.sub(lambda found: "\\" + found[0], _one_line(value))
    return html.escape(escaped, quote=False)


def _one_line(value: object) -> str:
    return " ".join("".join(char if char.isprintable() else " " for char in str(value)).split())


def _quoted(value: object) -> str:
    """Quote a string for the YAML header, or for Python."""
    return json.dumps(_one_line(value), ensure_ascii=False).replace("<", "\\u003c")


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{_markdown_text(name)} ({clips:,})" for name, clips in counts.items())


def _dtype(column: Column) -> str:
    return {
        "audio": f"dtype: {{audio: {{sampling_rate: {SAMPLING_RATE}}}}}",
        "strings": "list: string",
        "json": "dtype: string",
    }.get(column.type, f"dtype: {column.type}")


def _hub_licence(licence: str) -> str:
    name = licence.lower().replace(" ", "-")
    return name if _HUB_LICENCES.fullmatch(name) else "other"
