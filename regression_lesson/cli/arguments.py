"""The commands' flags and help. A flag not given is left out, so the API's default holds."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, get_args

from regression_core.errors import InputError
from regression_core.reading.options import DateOrder, DecimalMark, Totals
from regression_lesson import options
from regression_lesson.cli import commands
from regression_lesson.speech.voices import NO_VOICE, VOICES
from scenes.kit.theme import THEMES
from scenes.script.contents import SECTION_IDS
from scenes.script.notation import SUMS
from scenes.script.settings import FASTEST_PACE, SLOWEST_PACE

_EXAMPLES = """\
examples:
  regression-lesson render                              the built-in lesson, into ./lesson
  regression-lesson render cars.csv -x speed -y dist    the same lesson, about your data
  regression-lesson init cars.csv -x speed -y dist      a lesson.toml to edit, then
  regression-lesson preview lesson.toml                 a quick look before rendering

Each command has its own --help."""


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(argument_default=argparse.SUPPRESS, allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise InputError(f'{message[0].upper()}{message[1:]}. See "{self.prog} --help".')


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version  # too slow to load for every command

        print(parser.prog, version(parser.prog))
        parser.exit()


def parser() -> Parser:
    top = Parser(
        prog="regression-lesson",
        description="Turn two columns of data into a narrated video lesson on regression.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    subcommands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(run: Callable[..., int], *groups: Callable[[Parser], None]) -> Parser:
        made = subcommands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        made.set_defaults(command=run)
        for add_group in groups:
            add_group(made)
        return made

    command(commands.render, _data, _render, _work, _lesson, _voice, _labels, _reading)
    command(commands.preview, _data, _preview, _work, _lesson, _labels, _reading)
    command(commands.fit, _data, _labels, _reading).add_argument(
        "--json", dest="as_json", action="store_true", help="print JSON, with every digit"
    )
    command(commands.init, _data, _lesson, _voice, _labels, _reading).add_argument(
        "-o", "--output", dest="path", type=Path, help="the file to write (default: lesson.toml)"
    )
    command(commands.beats, _data, _lesson, _labels, _reading)
    command(commands.values)
    command(commands.cache).add_argument("--clear", action="store_true", help="empty it")
    return top


def _data(command: Parser) -> None:
    command.usage = "%(prog)s [SOURCE] [-x COLUMN] [-y COLUMN] [options]"
    command.add_argument(
        "source",
        nargs="?",
        default=None,
        metavar="SOURCE",
        help="a data file or a lesson.toml, which flags override (default: five people's "
        "heights and weights)",
    )
    for axis, role in (("x", "input"), ("y", "outcome")):
        help = f"the {role} column, by header or by position (1 is the first)"
        command.add_argument(f"-{axis}", f"--{axis}", metavar="COLUMN", help=help)


def _render(command: Parser) -> None:
    add = command.add_argument
    _quality(command, options.DEFAULT_QUALITY)
    add("--fps", type=int, metavar="N", help="frames a second (default: 30, or 15 for a draft)")
    add("--make", metavar="FORMATS", help=_any_of(options.FORMATS, options.DEFAULT_FORMATS))
    add("--deck", metavar="KINDS", help=_any_of(options.DECKS, options.DEFAULT_DECK))


def _preview(command: Parser) -> None:
    _quality(command, options.PREVIEW_QUALITY)


def _quality(command: Parser, default: str) -> None:
    help = f"{', '.join(options.QUALITIES)} (default: {default})"
    command.add_argument("-q", "--quality", metavar="SIZE", help=help)


def _work(command: Parser) -> None:
    add = command.add_argument
    add("-o", "--output", dest="folder", help=f"where to write (default: {options.DEFAULT_FOLDER})")
    add("-j", "--jobs", dest="workers", type=int, metavar="N", help="workers (default: one a core)")
    add("--no-cache", dest="cache", action="store_false", help="make everything afresh")
    add("--quiet", action="store_true", help="show no progress")


def _lesson(command: Parser) -> None:
    add = command.add_argument_group("the lesson").add_argument
    add("--sections", metavar="IDS", help=_any_of(SECTION_IDS, "all"))
    add("--title", metavar="TEXT", help="in place of the one written from the data")
    add("--theme", metavar="NAME", help=" or ".join(THEMES))
    add("--notation", metavar="FORM", help='"beta x + alpha", "a + bx", "b0 + b1x" or "mx + b"')
    add("--sums", metavar="NAMES", help=" or ".join(SUMS))


def _voice(command: Parser) -> None:
    add = command.add_argument_group("the voice").add_argument
    add("--voice", metavar="NAME", help=f"{', '.join(VOICES)}, or {NO_VOICE} for captions only")
    add("--pace", type=float, metavar="N", help=f"from {SLOWEST_PACE:g} (slow) to {FASTEST_PACE:g}")
    add("--recordings", type=Path, metavar="FOLDER", help="your own voice, a file for each beat")


def _labels(command: Parser) -> None:
    add = command.add_argument_group("what things are called").add_argument
    for axis, name, unit in (("x", "height", "cm"), ("y", "weight", "kg")):
        add(f"--{axis}-name", metavar="TEXT", help=f'such as "{name}" (default: from the header)')
        add(f"--{axis}-unit", metavar="TEXT", help=f'such as "{unit}"')
    add("--row", metavar="NOUN", help='what one row is, such as "person"')
    add("--rows", metavar="NOUN", help="its plural, if that is irregular")


def _reading(command: Parser) -> None:
    add = command.add_argument_group("reading the file (rarely needed)").add_argument
    add("--sheet", metavar="TEXT", help="the worksheet, by name or by position")
    add("--header-line", type=int, metavar="N", help="the line that names the columns; 0 for none")
    add("--last-line", type=int, metavar="N", help="the last line of the table")
    add("--delimiter", metavar="TEXT", help='between cells: one character, "tab" or "space"')
    add("--decimal", metavar=_one_of(DecimalMark), help="the decimal mark")
    add("--date-order", metavar=_one_of(DateOrder), help="for dates such as 03/04/2020")
    add("--encoding", metavar="TEXT", help="such as utf-8 or windows-1252")
    add("--missing", action="append", metavar="TEXT", help='a code for "no value", such as -99')
    add("--totals", metavar=_one_of(Totals), help="for rows labelled Total, Mean and the like")


def _one_of(literal: object) -> str:
    return "|".join(get_args(literal))


def _any_of(choices: tuple[str, ...], default: str) -> str:
    return f"with commas between, any of: {', '.join(choices)} (default: {default})"
