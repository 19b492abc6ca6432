"""What has been released keeps working. When you add to it, add to interface.json too."""

import json
from pathlib import Path

import click
from discord import app_commands

from bot.cli import main

RELEASED = Path(__file__).with_name("interface.json")


def terminal():
    context = click.Context(main)
    return {
        f"tenbou {name}": {
            spelling: {"required": each.required, "choices": [*getattr(each.type, "choices", ())]}
            for each in main.get_command(context, name).params
            for spelling in each.opts
        }
        for name in main.list_commands(context)
    }


def slash_commands(bot):
    return {
        f"/{command.qualified_name}": {
            each.display_name: {
                "required": each.required,
                "type": each.type.name,
                "choices": [choice.value for choice in each.choices],
            }
            for each in command.parameters
        }
        for command in bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
    }


def controls(bot):
    """A control's fields have places, and no names."""
    return {
        f"{prefix}:": {
            str(place): {
                "required": field.default is field.empty,
                "type": "integer" if issubclass(field.annotation, int) else "string",
                "choices": [*getattr(field.annotation, "__members__", {}).values()],
            }
            for place, field in enumerate([*signature.parameters.values()][1:])
        }
        for prefix, (_, signature) in bot.router._routes.items()
    }


def interface(bot):
    return json.loads(json.dumps(terminal() | slash_commands(bot) | controls(bot)))


def breaks(released, current):
    for name, arguments in released.items():
        if name not in current:
            yield f"{name} is gone"
            continue
        for argument in arguments.keys() - current[name].keys():
            yield f"{name} has lost {argument}"
        for argument, now in current[name].items():
            then = arguments.get(argument, now | {"required": False})
            if now["required"] > then["required"]:
                yield f"{name} now requires {argument}"
            if now.get("type") != then.get("type") or set(then["choices"]) - set(now["choices"]):
                yield f"{name} takes less for {argument}"


async def test_nothing_released_is_broken_and_nothing_new_is_unlisted(server):
    released, current = json.loads(RELEASED.read_text()), interface(server.bot)
    assert [*breaks(released, current)] == []
    assert current == released
