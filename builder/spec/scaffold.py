"""`voxflip new`: a scenario to start from."""

import json
import textwrap
from pathlib import Path
from string import Template

from builder.errors import VoxflipError
from builder.files import write_together
from builder.paths import packaged
from builder.spec.agents import load_agent
from builder.spec.bank import CONTRADICTIONS, spec_files
from builder.spec.models import checked_name
from builder.spec.tools import UNSCORED_ROLES
from builder.spec.writing import path_from


def new_spec(name: str, agent_file: Path | None = None) -> tuple[Path, list[str]]:
    """Write specs/SECTOR/ID.yaml. Gives its path, and what the author should know next."""
    sector, scenario_id = _parts(name)
    specs, schema = Path("specs"), Path("schemas", "scenario.json")
    path = specs / sector / f"{scenario_id}.yaml"
    notes = [f"Edit it, then run `voxflip validate` and `build-dataset --only {scenario_id}`."]
    if not specs.exists():
        notes.append("In this folder, builds now use specs/ in place of the packaged bank.")
    for other in spec_files([specs]) if specs.is_dir() else ():
        if other.stem.lower() == scenario_id.lower():
            raise VoxflipError(f"{other} already exists; choose another id")
    blanks = {"id": scenario_id, "sector": sector, "path": path.as_posix()}
    blanks |= _agent_blanks(path, agent_file) if agent_file else {}
    template = Path(__file__).with_name("template_agent.yaml" if agent_file else "template.yaml")
    text = Template(template.read_text(encoding="utf-8")).substitute(blanks)
    missing = {} if schema.exists() else {schema: (packaged("schemas") / schema.name).read_bytes()}
    write_together(missing | {path: text.encode()})
    return path, notes


def _agent_blanks(spec: Path, agent_file: Path) -> dict[str, str]:
    """Choose two of the agent's tools for the example's golds, each quoted for YAML."""
    tools = load_agent(agent_file).tools
    scored = [name for name, tool in tools.items() if tool.role not in UNSCORED_ROLES]
    if not scored:
        raise VoxflipError(f"every tool in {agent_file} is a look-up or incidental; change a role")
    routine = next((name for name in scored if tools[name].role == "routine"), None)
    others = sorted(set(scored) - {routine}, key=lambda n: (tools[n].role != "protective", n))
    named = {"routine": routine, "protective": next(iter(others), None)}
    quoted = named | {"agent": path_from(spec, agent_file)}
    listed = textwrap.fill(", ".join(tools), 76, break_on_hyphens=False).replace("\n", "\n#   ")
    return {key: json.dumps(v, ensure_ascii=False) for key, v in quoted.items()} | {"tools": listed}


def _parts(name: str) -> tuple[str, str]:
    parts = name.replace("\\", "/").removesuffix(".yaml").removesuffix(".yml").split("/")
    if len(parts) == 3 and parts[0] == "specs":
        del parts[0]
    if len(parts) != 2:
        raise VoxflipError(f"`{name}` is not SECTOR/ID; write it like laundry/alarm-at-home")
    if parts[0].lower() == CONTRADICTIONS:
        raise VoxflipError(f"specs/{CONTRADICTIONS} holds another format; choose another sector")
    try:
        return checked_name(parts[0]), checked_name(parts[1])
    except ValueError as error:
        raise VoxflipError(str(error)) from None
