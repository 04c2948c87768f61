"""The `kletka` command."""

import signal
import sys

from kletka import _native


def main() -> None:
    if sys.argv[1:2] == ["cluster"]:
        from kletka.cluster import _command

        # A batch system stops a job so, and its workers and drafts must go with it.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        sys.exit(_command.main(sys.argv[2:]))
    # Python's own handler would wait for the command to end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.main(["kletka", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
