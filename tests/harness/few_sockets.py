"""`python few_sockets.py N ...` runs `shutbox ...` with a select() that takes only N sockets.

python.org's Python for Windows is built so, with 512. The most that were watched is printed last.
"""

import select
import selectors
import sys

from shutbox_edu.cli import main
from shutbox_edu.hosts.server import limits, socket_limit


def run(most, arguments):
    real_select, real_register, peak = select.select, socket_limit.InTurns.register, 0

    def limited(*lists):
        if max(map(len, lists[:3])) > most:
            raise ValueError("too many file descriptors in select()")
        return real_select(*lists)

    def register(self, *details):
        nonlocal peak
        peak = max(peak, len(self.get_map()) + 1)
        return real_register(self, *details)

    select.select, socket_limit.InTurns.register = limited, register
    if sys.platform != "win32":
        selectors.SelectSelector._select = staticmethod(limited)
        selectors.DefaultSelector = selectors.SelectSelector
        limits.SOCKETS = most
    status = main(arguments)
    print(f"Watched {peak} sockets at most.")
    return status


if __name__ == "__main__":
    sys.exit(run(int(sys.argv[1]), sys.argv[2:]))
