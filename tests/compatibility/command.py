"""Breaking changes to the command: its subcommands, arguments, flags and variables."""

import click

from tests.compatibility.json_schemas import removed


def describe(command, path="lonehand"):
    context, described = click.Context(command), {}
    arguments = [one for one in command.params if isinstance(one, click.Argument)]
    for parameter in command.params:
        if parameter in arguments:
            described[f"argument {arguments.index(parameter) + 1}"] = _parameter(parameter)
        elif not parameter.hidden:
            flags = [*parameter.opts, *parameter.secondary_opts]
            described |= dict.fromkeys(flags, _parameter(parameter))
    commands = {path: described}
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        commands |= describe(command.get_command(context, name), f"{path} {name}")
    return commands


def _parameter(parameter):
    info = parameter.to_info_dict()
    facts = {
        "type": "switch"
        if info.get("is_flag")
        else info["type"]["param_type"].replace("Range", ""),
        "choices": [
            parameter.type.normalize_choice(one, None) for one in info["type"].get("choices", ())
        ],
        "min": info["type"].get("min"),
        "max": info["type"].get("max"),
        "default": None if info["default"] is None else str(info["default"]),
        "variable": info["envvar"],
        "required": info["required"] or None,
        "repeatable": info["multiple"] or info["nargs"] == -1 or None,
    }
    return {name: fact for name, fact in facts.items() if fact not in (None, [])}


def breaks(old, new):
    yield from removed("", old, new)
    for command in [name for name in old if name in new]:
        yield from removed(f"{command} ", old[command], new[command])
        for name, now in new[command].items():
            was = old[command].get(name, {})
            if now.get("required") and not was.get("required"):
                yield f"{command} {name} is now required."
            if was:
                yield from _parameter_breaks(f"{command} {name}", was, now)


def _parameter_breaks(where, was, now):
    if (was["type"], now["type"]) == ("Choice", "String"):
        was = was | {"type": "String"}  # Any text is more than a few words.
    for fact in ("type", "default", "variable"):
        if fact in was and was[fact] != now.get(fact):
            yield f"{where} has another {fact}."
    if was.get("repeatable") and not now.get("repeatable"):
        yield f"{where} can no longer be repeated."
    if "choices" in now:
        yield from removed(f"{where} ", was.get("choices", ()), now["choices"])
    endless = float("inf")
    if now.get("min", -endless) > was.get("min", -endless) or (
        now.get("max", endless) < was.get("max", endless)
    ):
        yield f"{where} has a narrower range."
