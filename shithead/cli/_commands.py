"""Reads the command line and hands over. Commands are imported only when run, to start fast."""

import argparse
import errno
import importlib
import multiprocessing
import os
import sys
from collections.abc import Sequence

from shithead import __version__
from shithead._message import MessageError
from shithead.text import languages, say, use_language

from ._terminal import BAD_CALL, BadCall, Parser, check_home, complain, prepare_streams, refuse

_COMMANDS = ("replay", "simulate", "hint", "review", "rate", "rules", "daily")


def run(argv: Sequence[str] | None) -> int:
    prepare_streams()
    # In a frozen program a worker starts here too, and must leave before pygame is imported.
    multiprocessing.freeze_support()
    if not use_language(language := os.environ.get("SHITHEAD_LANGUAGE", "")):
        complain(say("call.no_language", text=language, languages=languages()))
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except BadCall as error:
        complain(error)
        return BAD_CALL
    except MessageError as error:
        return refuse(error)
    except OSError as error:
        # Commands deal with their own files, so it is the output that failed. Without this,
        # Python would fail again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # The reader has had enough, as with `| head`. Windows calls that an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            return 0
        from shithead.storage import cause_of

        return refuse(say("call.no_output", cause=cause_of(error)))
    return status


def _run(words: list[str]) -> int:
    if words and words[0] in _COMMANDS:
        command = importlib.import_module(f"._{words[0]}", __package__)
        parser = Parser(f"about.{words[0]}", prog=f"shithead {words[0]}")
        command.add_arguments(parser)
        return int(command.run(parser.parse_intermixed_args(words[1:])))
    parser = _WindowParser()
    options = parser.parse_args(words)
    if options.file is not None and not os.path.lexists(options.file):
        if options.file.isidentifier():
            parser.error(say("call.no_command", text=options.file))
        return refuse(say("call.no_file", file=options.file))
    check_home()

    from ._window import run_self_test, run_window

    return run_self_test() if options.self_test else run_window(options.file)


class _WindowParser(Parser):
    def __init__(self) -> None:
        usage = "shithead [FILE]\n       shithead COMMAND ..."
        raw = argparse.RawDescriptionHelpFormatter
        super().__init__("about.window", prog="shithead", usage=usage, formatter_class=raw)
        self.add("file", "help.file", nargs="?", metavar="FILE")
        self.add("--version", "help.version", action="version", version=f"shithead {__version__}")
        self.add("--self-test", "help.self_test", action="store_true")

    def format_help(self) -> str:
        commands = (f"  {name:<12} {say(f'command.{name}')}" for name in _COMMANDS)
        self.epilog = "\n".join((say("help.commands"), *commands))
        return super().format_help()
