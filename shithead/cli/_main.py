"""The way in. It imports next to nothing, so that Ctrl+C is quiet from the first moment."""

from collections.abc import Sequence

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command. Returns 0, 1 for a bad file, or 2 for a bad call."""
    try:
        from ._commands import run

        return run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except (RuntimeError, ImportError) as error:
        # Python wraps an interrupt that lands while a class or an extension is being set up.
        if isinstance(error.__cause__ or error.__context__, KeyboardInterrupt):
            return _INTERRUPTED
        raise
