"""Where the `shiori` command begins. It imports next to nothing before Ctrl-C has been made quiet."""

import gc
import signal
import sys


def collect_rarely() -> None:
    """Loading makes very many objects and little garbage. At Python's own threshold they are searched many times."""
    gc.set_threshold(200_000)


def main() -> None:
    collect_rarely()
    # While a library loads, a KeyboardInterrupt can come out as any other error. There is nothing to clean up yet.
    earlier = signal.getsignal(signal.SIGINT)
    outright = signal.SIG_DFL if earlier is signal.default_int_handler else earlier
    signal.signal(signal.SIGINT, outright)
    from shiori import cli
    from shiori.cli.failures import INTERRUPTED

    try:
        signal.signal(signal.SIGINT, earlier)
        cli.main()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        signal.signal(signal.SIGINT, outright)


if __name__ == "__main__":
    main()
