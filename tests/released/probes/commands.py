"""Each command's arguments and flags."""

import typer

from xenogym.cli.main import make_app


def describe():
    root = typer.main.get_command(make_app(None))
    commands = {
        name: typer.main.get_command(make_app(name)).commands[name] for name in root.commands
    }
    return {name: _command(command) for name, command in {"xenogym": root, **commands}.items()}


def _command(command):
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    flags = [one for one in command.params if one not in arguments]
    named = {f"argument {number}": one for number, one in enumerate(arguments, 1)}
    named |= {flag: one for one in flags for flag in [*one.opts, *one.secondary_opts]}
    required = [name for name, one in named.items() if one.required]
    return {"$required": required} | {name: _parameter(one) for name, one in named.items()}


def _parameter(parameter):
    takes = "nothing" if getattr(parameter, "is_flag", False) else "a value"
    repeats = parameter.multiple or parameter.nargs == -1
    default = None if parameter.default is None else str(parameter.default)
    return {"takes": f"{takes}, repeated" if repeats else takes, "default": default}
