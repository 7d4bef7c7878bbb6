"""Starting and stopping kernels, through Jupyter's own managers."""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from queue import Empty
from typing import Any

import zmq
import zmq.asyncio
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from shutbox_edu.hosts.server import limits

# -P keeps the working folder off the import path, where a stray random.py would break things.
KERNEL_COMMAND = [sys.executable, "-P", "-m", "shutbox_edu.hosts.server.kernels.process"]
PROCESS = "__import__('shutbox_edu.hosts.server.kernels.process', fromlist='*')"  # In a kernel.
# Messages that may wait for a busy server. ZeroMQ drops any more unseen, even a cell's error or
# its end, and by default keeps fewer than a notebook is allowed to send.
UNREAD = 2 * (limits.OUTPUTS + limits.UPDATES)


class OwnKernel(KernelSpecManager):
    """Always this Python, whatever other kernels are installed."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(
            argv=[*KERNEL_COMMAND, "{connection_file}"],
            display_name="Shut the Box",
            language="python",
            metadata={"kernel_provisioner": {"provisioner_name": "local-provisioner"}},
        )


class BriefClient(AsyncKernelClient):
    """Opens only the channels that the server uses, since each is one of Windows' few sockets."""

    def _context_default(self) -> zmq.asyncio.Context:
        """Shared. One each would leave threads and file handles lying until a collection."""
        return zmq.asyncio.Context.instance()

    def start_channels(self, *_args: Any, **_kwargs: Any) -> None:
        super().start_channels(stdin=False, hb=False, control=False)
        self.iopub_channel.socket.rcvhwm = UNREAD

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """As Jupyter's, less the fifth of a second that it then spends listening to silence."""
        async with asyncio.timeout(timeout):
            while await self.is_alive():
                self.kernel_info()
                with suppress(Empty):
                    await self.get_shell_msg(timeout=1)
                    await self.get_iopub_msg(timeout=0.05)  # Proof that outputs will reach us.
                    return
        raise RuntimeError("Kernel died as it started")

    def stop_channels(self) -> None:
        self.shell_channel.stop()
        self.iopub_channel.stop()


class Kernels(AsyncMappingKernelManager):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self.allowed_message_types = sorted({*self.allowed_message_types} - {"shutdown_request"})
        self.context.set(zmq.MAX_SOCKETS, 8192)  # The default runs out near 100 pages.
        # A kernel needs no token of a hub's, and none of the user's own IPython start-up files.
        self._environment = {
            name: value for name, value in os.environ.items() if not name.startswith("JUPYTERHUB_")
        } | {"IPYTHONDIR": str(Path(self.connection_dir, "ipython"))}
        self._environment.pop("JPY_PARENT_PID", None)

    async def launch(self) -> str:
        """Start a kernel's process, without waiting for it to answer."""
        self.make_folder()
        apart = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)  # Out of Ctrl-C's reach.
        starting = asyncio.ensure_future(
            self.start_kernel(env=dict(self._environment), creationflags=apart)
        )
        try:
            return str(await asyncio.shield(starting))
        except asyncio.CancelledError:  # The process may be running before Jupyter has listed it.
            await self.end(await starting)
            raise

    def make_folder(self) -> None:
        """Systems clear out their temporary folders, even under a server that is running."""
        folder = Path(self.connection_dir)
        folder.mkdir(mode=0o700, exist_ok=True)
        if sys.platform != "win32" and folder.lstat().st_uid != os.geteuid():
            raise PermissionError(f"{folder} now belongs to another user")
        Path(self._environment["IPYTHONDIR"]).mkdir(exist_ok=True)

    def start_watching_activity(self, kernel_id: str) -> None:
        """Jupyter would read every message a second time, for a record that nothing here uses."""
        kernel: Any = self.get_kernel(kernel_id)
        kernel.last_activity, kernel.execution_state = datetime.now(UTC), "idle"

    async def alive(self, kernel_id: str, connected: bool = False) -> bool:
        """A kernel whose files have been cleared away serves only a page that is `connected`."""
        if kernel_id not in self:
            return False
        kernel = self.get_kernel(kernel_id)
        reachable = connected or Path(kernel.connection_file).exists()
        return reachable and bool(await ensure_async(kernel.is_alive()))

    async def end(self, kernel_id: str) -> None:
        """At once: every press was saved when it was made, so there is nothing to wind up."""
        if kernel_id in self:
            # Jupyter interrupts it first, at which one that is still starting prints a traceback.
            if provisioner := self.get_kernel(kernel_id).provisioner:
                await provisioner.kill()
            await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]
