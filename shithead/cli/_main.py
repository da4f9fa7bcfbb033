"""Reads the command line and hands over. Commands are imported only when run, to start fast."""

import argparse
import errno
import importlib
import multiprocessing
import os
import sys
from collections.abc import Sequence

from shithead import __version__

from ._terminal import BAD_CALL, BAD_FILE, BadCall, Parser, complain, prepare_streams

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
    except OSError as error:
        # Commands deal with their own files, so it is the output that failed. Without this,
        # Python would fail again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # The reader has had enough, as with `| head`. Windows calls that an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            return 0
        complain(f"cannot write the output: {error.strerror}")
        return BAD_FILE
    return status


def _run(words: list[str]) -> int:
    if words and words[0] in _COMMANDS:
        command = importlib.import_module(f"._{words[0]}", __package__)
        parser = Parser(prog=f"shithead {words[0]}", description=command.__doc__)
        command.add_arguments(parser)
        return int(command.run(parser.parse_intermixed_args(words[1:])))
    parser = _window_parser()
    options = parser.parse_args(words)
    if options.file is not None and not os.path.lexists(options.file):
        if options.file.isidentifier():
            parser.error(f"{options.file!r} is neither a file nor a command")
        complain(f"{options.file}: there is no such file")
        return BAD_FILE

    from ._window import run_self_test, run_window

    return run_self_test() if options.self_test else run_window(options.file)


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
