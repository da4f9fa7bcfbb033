"""Reads the command line and hands over. Commands are imported only when run, to start fast."""

import argparse
import importlib
import multiprocessing
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from shithead import __version__

from ._terminal import BAD_CALL, BadCall, Parser, complain, prepare_streams

_COMMANDS = {
    "replay": "check match files and tell them in plain words",
    "simulate": "let bots play each other",
    "hint": "say what a bot would do in a saved position",
    "review": "find the costliest decisions in a saved round",
    "rules": "list the presets, or print a set of rules in words",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command. Returns 0, 1 for a bad file, or 2 for a bad call."""
    prepare_streams()
    # In a frozen program a worker starts here too, and must leave before pygame is imported.
    multiprocessing.freeze_support()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except BadCall as error:
        complain(str(error))
        return BAD_CALL
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough, as with `| head`. This stops Python flushing again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _run(words: list[str]) -> int:
    if words and words[0] in _COMMANDS:
        command = importlib.import_module(f"._{words[0]}", __package__)
        parser = Parser(prog=f"shithead {words[0]}", description=command.__doc__)
        command.add_arguments(parser)
        return int(command.run(parser.parse_args(words[1:])))
    parser = _window_parser()
    options = parser.parse_args(words)
    if options.file is not None and _is_bare_word(options.file):
        parser.error(f"{options.file!r} is neither a file nor a command")

    from ._window import run_self_test, run_window

    return run_self_test() if options.self_test else run_window(options.file)


def _is_bare_word(name: str) -> bool:
    return name.isidentifier() and not Path(name).exists()


def _window_parser() -> Parser:
    commands = "\n".join(f"  {name:<12} {summary}" for name, summary in _COMMANDS.items())
    parser = Parser(
        prog="shithead",
        usage="shithead [FILE]\n       shithead COMMAND ...",
        description="The card game Shithead. With no arguments, opens the game.",
        epilog=f"commands (each has its own --help):\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="a match to resume or replay")
    parser.add_argument("--version", action="version", version=f"shithead {__version__}")
    parser.add_argument(
        "--self-test", action="store_true", help="play a scripted round in a scratch folder"
    )
    return parser
