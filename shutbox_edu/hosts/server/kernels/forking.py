"""A kernel provisioner that forks kernels from a helper which has done the imports. Linux only."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

# -P keeps the working folder off the import path, where a stray random.py would break things.
KERNEL_COMMAND = [sys.executable, "-P", "-m", "shutbox_edu.hosts.server.kernels.process"]
PATIENCE = 30  # Seconds for the helper's first answer, which waits for its imports.


class Helper:
    def __init__(self, environment: dict[str, str]) -> None:
        self._environment = environment
        self._process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()
        self._lifeline, self._held = os.pipe()

    async def fork(self, connection_file: str) -> int | None:
        """The new kernel's process id, or None if two helpers in a row have failed."""
        async with self._turn:
            for _ in range(2):
                try:
                    return await self._ask(connection_file)
                except (OSError, ValueError):  # A timeout is an OSError too.
                    await self.stop()
        return None

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _ask(self, connection_file: str) -> int:
        patience = 3 if self._process else PATIENCE
        self._process = self._process or await asyncio.create_subprocess_exec(
            *KERNEL_COMMAND,
            *("--helper", str(self._lifeline)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            pass_fds=[self._lifeline],
            env=self._environment,
            start_new_session=True,
        )
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(os.fsencode(connection_file) + b"\n")
        async with asyncio.timeout(patience):  # Python 3.11's wait_for can swallow a cancel.
            return int(await self._process.stdout.readline())


class Forked:
    """As much of Popen as the provisioner uses, for a process that is not our own child."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self.pid, self._ended = pid, False

    def poll(self) -> int | None:
        try:
            state = Path(f"/proc/{self.pid}/stat").read_bytes().rpartition(b") ")[2][:1]
        except (FileNotFoundError, ProcessLookupError):
            state = b"X"
        self._ended = self._ended or state in b"ZX"
        return 0 if self._ended else None

    def wait(self) -> int:
        return 0

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)

    terminate = kill


class ForkProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        manager: Any = self.parent
        pid = await manager.parent.helper.fork(cmd[-1])
        if pid is None:
            return await super().launch_kernel(cmd, **kwargs)
        self.process, self.pid = Forked(pid), pid  # type: ignore[assignment]
        return self.connection_info
