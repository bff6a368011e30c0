"""The command line's entry. It imports next to nothing, so that Ctrl-C is handled from the start."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

INTERRUPTED = 130


def main(argv: "Sequence[str] | None" = None) -> int:
    try:
        import signal

        # An import may swallow Ctrl-C or turn it into another error, so Ctrl-C waits for the end of it.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            from gridrules.cli.running import run
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        return run(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
