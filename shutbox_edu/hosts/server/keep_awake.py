"""Keeping the laptop from dozing off. Each way ends with this process, however that ends."""

import ctypes
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

# Each holds off sleep for as long as `cat` runs, which is until our end of its pipe closes.
COMMANDS = {
    "darwin": ["caffeinate", "-i", "cat"],
    "linux": ["systemd-inhibit", "--what=sleep", "--who=shutbox", "--why=A class is on", "cat"],
}
ES_CONTINUOUS, ES_SYSTEM_REQUIRED = 0x80000000, 0x1


@contextmanager
def kept_awake() -> Iterator[None]:
    """Where the system has no way, or refuses, the class goes on without."""
    with ExitStack() as stack:
        if sys.platform == "win32":
            ask = ctypes.windll.kernel32.SetThreadExecutionState
            ask(ctypes.c_uint(ES_CONTINUOUS | ES_SYSTEM_REQUIRED))
            stack.callback(ask, ctypes.c_uint(ES_CONTINUOUS))
        elif command := COMMANDS.get(sys.platform):
            with suppress(OSError):
                holder = subprocess.Popen(
                    command,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    start_new_session=True,  # So that it cannot ask for a password.
                )
                stack.enter_context(holder)
                stack.callback(holder.terminate)
        yield
