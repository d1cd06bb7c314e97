"""The `mazeink` command."""

import signal
import sys

from . import _native


def main() -> int:
    # The command tidies up after Ctrl-C by itself, and then has to die of the signal.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command_line(["mazeink", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
