"""The download for Windows, as a teacher uses it. Teacher and pupil are simulated, outside Wine."""

import asyncio
import io
import json
import os
import shutil
import subprocess
from base64 import b64encode
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp
from zipfile import ZipFile

from shutbox_edu.classroom.reports import sums
from shutbox_edu.records import Store
from shutbox_edu.sums.sitting import Sums
from tests.harness.client import Visitor
from tests.harness.desktop import CLASS_HOST, followed
from tests.harness.server import free_port, until


class Windows:
    """Wine opens a link with xdg-open, so ours notes it. Any download meets a dead proxy."""

    def __init__(self, drive):
        self.port, self._opened = free_port(), drive / "opened"
        (opener := drive / "xdg-open").write_text(f'#!/bin/sh\necho "$1" >"{self._opened}"\n')
        opener.chmod(0o700)
        ours = ("PYTHON", "SHUTBOX", "BROWSER")
        self._env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self._env |= {"SHUTBOX_HOST": CLASS_HOST, "SHUTBOX_PORT": str(self.port)}
        self._env |= {"PATH": f"{drive}:{os.environ['PATH']}", "no_proxy": "127.0.0.1"}
        self._env["https_proxy"] = self._env["HTTPS_PROXY"] = f"http://127.0.0.1:{free_port()}"

    def double_click(self, path):
        """Gives the page that it opens, and a process that ends when the program does."""
        self._opened.write_text("")
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        process = subprocess.Popen(
            ["wine", "start", "/wait", "/unix", path], env=self._env, **quiet
        )
        return until(self._opened.read_text, 300, "a page to be opened").strip(), process


async def teacher_at(link):
    teacher = Visitor(link.partition("teacher")[0])
    page = await teacher.fetch(link)
    assert "kernelId" in page.text, page.text[-1000:]
    return teacher


async def first_answer(teacher, port, data):
    board = await teacher.open_lean("teacher")
    await board.press("open")
    await board.press("read", data=b64encode(b"Ada\nBen").decode(), pasted=True)
    await board.press("save", preview=board.view["body"]["draft"]["id"], name="2B")
    await teacher.fetch("teacher/laptop/open", {}, follow=False)
    with closing(Store(copy_of(data))) as store:
        (group,) = store.people.classes()
        ada, _ = store.people.pupils(group.id)
    pupil = await Visitor(f"http://{CLASS_HOST}:{port}/").join(group, ada)
    practice = await pupil.open("practice")
    await practice.press("level", level=4)
    with closing(Store(copy_of(data))) as store:
        state = json.loads(store.database.value("SELECT state FROM places"))
    solution = Sums.from_dict(state["sums"]).ask().solution
    await practice.press("answer", **{"number" if isinstance(solution, int) else "tiles": solution})
    assert not practice.view["page"]["refusal"]
    board = await teacher.open_lean("teacher")
    await board.press("open", tab="connecting")
    assert "pythonw.exe" in board.view["body"]["trial"]["note"]
    await board.press("back_up")
    return group.id


async def the_rest(teacher):
    assert "is on the desktop" in (await teacher.fetch("teacher/laptop/shortcut", {})).text
    assert (
        json.loads((await teacher.fetch("teacher/site", {"python": "yes"})).text)["leftOut"] == []
    )
    names = ZipFile(io.BytesIO((await teacher.fetch("teacher/site")).body)).namelist()
    assert {"index.html", "python/index.html"} <= set(names)
    assert "<img" in (await teacher.fetch("teacher/help/")).text
    for companion, sign in (("demo", "kernelId"), ("lab", "jupyter-config-data")):
        link = await followed(teacher, await teacher.fetch(f"teacher/laptop/{companion}", {}))
        assert sign in (await Visitor(link).fetch()).text
    print("The icon, the site, Help, the demo and JupyterLab worked with no internet.", flush=True)


async def restore(teacher, name):
    rescue = Visitor(await followed(teacher, await teacher.fetch("teacher/laptop/restore", {})))
    while name not in (await rescue.fetch()).text:
        await asyncio.sleep(0.2)
    await followed(rescue, await rescue.fetch("", {"do": "restore", "backup": name}))
    assert "has been restored" in (await rescue.fetch()).text


async def run(drive, download):
    windows, folder = Windows(drive), drive / "Léa's downloads" / "Shut-the-Box"
    ZipFile(download).extractall(folder)
    (folder / "python/DLLs/_wmi.pyd").unlink()  # Wine 8 hangs in WMI.
    link, program = windows.double_click(folder / "Shut the Box.exe")
    teacher = await teacher_at(link)
    (data,) = drive.glob("users/*/shutbox-data")
    class_id = await first_answer(teacher, windows.port, data)
    print("A double click led to a pupil's answer.", flush=True)
    await the_rest(teacher)
    (icon,) = drive.glob("users/*/Desktop/Shut the Box.lnk")
    assert windows.double_click(icon)[0] == link
    await restore(teacher, next(data.glob("backups/*-backup.db")).name)
    await teacher.fetch("teacher/laptop/stop", {})
    program.wait(120)
    with closing(Store(data)) as store:
        assert [each.asked for each in sums.pupils(store, class_id)] == [1, 0]
    print("The answer was saved, and outlasted a restore and Stop.", flush=True)

    link, program = windows.double_click(folder.rename(drive / "Newer one") / "Shut the Box.exe")
    teacher = await teacher_at(link)
    assert "Ada" in (await teacher.fetch(f"teacher/export/{class_id}")).text
    await teacher.fetch("teacher/laptop/stop", {})
    program.wait(120)
    print("A copy in another folder found the same work.", flush=True)


def copy_of(data):
    """Wine's locks and ours do not meet, so the live file is never opened from outside."""
    copy = Path(mkdtemp(dir=data.parent))
    for each in ("shutbox.db", "shutbox.db-wal"):
        shutil.copy(data / each, copy)
    return copy
