"""For Windows: run a command in a console of its own, and press Ctrl-C there when a file appears.

python windows_console.py FILE COMMAND...
"""

import ctypes
import subprocess
import sys
import time
from pathlib import Path

if __name__ == "__main__":
    cue, kernel32 = Path(sys.argv[1]), ctypes.windll.kernel32
    if sys.argv[2] != "--inside":
        command = [sys.executable, __file__, cue, "--inside", *sys.argv[2:]]
        flags = subprocess.CREATE_NO_WINDOW
        sys.exit(subprocess.call(command, stdout=1, stderr=1, creationflags=flags))
    kernel32.SetConsoleCtrlHandler(None, False)  # The command inherits this.
    process = subprocess.Popen(sys.argv[3:], stdout=1, stderr=1)
    kernel32.SetConsoleCtrlHandler(None, True)
    while process.poll() is None and not cue.exists():
        time.sleep(0.05)
    kernel32.GenerateConsoleCtrlEvent(0, 0)
    sys.exit(process.wait())
