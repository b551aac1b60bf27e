"""`--help` and the parser's complaints, in the user's language.

A command's help is the message `cli-<command>`. A parameter's is `cli-<command>-<name>` or, where
commands share it, `cli-any-<name>`.
"""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from typer._click import exceptions
from typer._click.core import Context
from typer._click.formatting import HelpFormatter
from typer.core import TyperCommand, TyperGroup

from zero_year.cli.surroundings import Surroundings
from zero_year.engine.hints import hint

if TYPE_CHECKING:
    from zero_year.text.voice import Voice


def _stem(context: Context) -> str:
    return "-".join(["cli", *context.command_path.split()[1:]])


def _spelling(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        word: str = parameter.metavar or parameter.name.upper()
        return word if parameter.required else f"[{word.strip('[]')}]"
    if parameter.is_flag:
        return ", ".join(parameter.opts)
    choices = "|".join(getattr(parameter.type, "choices", ()))
    value = parameter.metavar or choices or ("N" if _is_whole(parameter) else "TEXT")
    return f"{parameter.opts[0]} {value}"


def _is_whole(parameter: Any) -> bool:
    return str(parameter.type.name).startswith("int")


def _usage(voice: "Voice", context: Context) -> str:
    arguments = (p for p in context.command.params if p.param_type_name == "argument")
    words = " ".join([context.command_path, *map(_spelling, arguments)])
    return voice.say("cli-usage", words=words, group=isinstance(context.command, TyperGroup))


def _rows(voice: "Voice", context: Context, kind: str) -> Iterator[tuple[str, str]]:
    for parameter in context.command.get_params(context):
        if parameter.param_type_name == kind and not getattr(parameter, "hidden", False):
            own = f"{_stem(context)}-{parameter.name}"
            key = own if own in voice.catalog.sources else f"cli-any-{parameter.name}"
            yield _spelling(parameter), voice.say(key)


def _write_help(context: Context, page: HelpFormatter) -> None:
    voice = Surroundings.at_a_glance(sys.argv).voice
    page.write(f"{_usage(voice, context)}\n\n")
    page.write_text(voice.say(_stem(context)))
    names = getattr(context.command, "commands", ())
    sections = {
        "arguments": list(_rows(voice, context, "argument")),
        "options": list(_rows(voice, context, "option")),
        "commands": [(name, voice.say(f"{_stem(context)}-{name}")) for name in names],
    }
    for title, rows in sections.items():
        if rows:
            with page.section(voice.say(f"cli-heading-{title}")):
                page.write_dl(rows)


class Command(TyperCommand):
    def format_help(self, ctx: Context, formatter: HelpFormatter) -> None:
        _write_help(ctx, formatter)


class NoSuchCommand(exceptions.UsageError):
    """Its message is the word that was typed."""


class Group(TyperGroup):
    def format_help(self, ctx: Context, formatter: HelpFormatter) -> None:
        _write_help(ctx, formatter)

    def resolve_command(self, ctx: Context, args: list[str]) -> Any:
        if args[0] not in self.commands:
            raise NoSuchCommand(args[0], ctx)
        return super().resolve_command(ctx, args)


def complaint(error: exceptions.UsageError) -> str:
    """What to print when the command line cannot be parsed."""
    voice, context = Surroundings.at_a_glance(sys.argv).voice, error.ctx
    if isinstance(error, exceptions.NoArgsIsHelpError):
        return error.message
    command = context.command_path if context else "zero-year"
    lines = [f"zero-year: {_cause(voice, error)}", voice.say("cli-try-help", command=command)]
    return "\n".join([*lines[:1], _usage(voice, context), *lines[1:]] if context else lines)


def _cause(voice: "Voice", error: exceptions.UsageError) -> str:
    command = error.ctx.command if error.ctx else None
    match error:
        case exceptions.MissingParameter(param=parameter):
            return voice.say("cli-wrong-missing", what=_spelling(parameter))
        case exceptions.BadParameter(param=parameter) if parameter:
            value, what = error.message.rpartition(" is not ")[0], _spelling(parameter)
            return voice.say("cli-wrong-value", what=what, value=value, whole=_is_whole(parameter))
        case exceptions.NoSuchOption(option_name=name):
            flags = [flag for one in getattr(command, "params", ()) for flag in one.opts]
            flags = [flag for flag in flags if flag.startswith("-")]
            return voice.say("cli-wrong-option", name=name, hint=hint(name, [*flags, "--help"]))
        case exceptions.BadOptionUsage(option_name=name, message=message):
            return voice.say("cli-wrong-use", name=name, needs="requires" in message)
        case NoSuchCommand(message=name):
            advice = hint(name, getattr(command, "commands", ()))
            return voice.say("cli-wrong-command", name=name, hint=advice)
    return voice.say("cli-wrong-count")
