"""Running a teacher's notebooks, whose code must not hold up or harm the server."""

import asyncio
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from multiprocessing import get_context

from shutbox_edu.rules.errors import ShutboxError, T


async def in_own_process(notebook: str, work: Callable[..., T], *arguments: object) -> T:
    def wait() -> T:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(work, *arguments).result()

    try:
        return await asyncio.to_thread(wait)
    except BrokenProcessPool:
        raise ShutboxError(f"{notebook} stops Python. Run it in JupyterLab to see why.") from None
