"""An icon on the desktop, which starts the kit with this very Python and no console."""

import plistlib
import re
import shlex
import shutil
import sys
from pathlib import Path

from platformdirs import user_data_path, user_desktop_path

from shutbox_edu.rules.errors import ShutboxError

NAME = "Shut the Box"
ARGUMENTS = ["-P", "-m", "shutbox_edu"]
ICONS = Path(__file__).with_name("icons")


def put_on_desktop() -> Path:
    """It replaces any that was made before, which may lead to an older release."""
    desktop = user_desktop_path()
    make = {"win32": for_windows, "darwin": for_macos}.get(sys.platform, for_linux)
    try:
        desktop.mkdir(parents=True, exist_ok=True)
        return make(desktop, Path(sys.executable))
    except OSError as fault:
        raise ShutboxError(
            f"The icon cannot be put in {desktop}: {fault.strerror}. "
            "Ask your technician to let you save files there."
        ) from None


def for_windows(desktop: Path, python: Path) -> Path:
    from comtypes import COMError
    from comtypes.client import CreateObject
    from comtypes.persist import IPersistFile
    from comtypes.shelllink import IShellLinkW, ShellLink

    path, link = desktop / f"{NAME}.lnk", CreateObject(ShellLink, interface=IShellLinkW)
    link.SetPath(str(python.with_name("pythonw.exe")))
    link.SetArguments(" ".join(ARGUMENTS))
    link.SetWorkingDirectory(str(Path.home()))
    link.SetIconLocation(str(ICONS / "icon.ico"), 0)
    try:
        link.QueryInterface(IPersistFile).Save(str(path), True)
    except COMError as fault:
        raise OSError(fault.hresult, fault.text) from None
    return path


def for_macos(desktop: Path, python: Path) -> Path:
    """Its script ends at once, since macOS never starts an app that is already running."""
    contents = desktop / f"{NAME}.app" / "Contents"
    for folder in ("MacOS", "Resources"):
        (contents / folder).mkdir(parents=True, exist_ok=True)
    about = {"CFBundleName": NAME, "CFBundleExecutable": "start", "CFBundleIconFile": "icon"}
    about |= {"CFBundlePackageType": "APPL", "CFBundleIdentifier": "local.shutbox"}
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))
    shutil.copyfile(ICONS / "icon.icns", contents / "Resources" / "icon.icns")
    command = shlex.join([str(python), *ARGUMENTS])
    _write_runnable(contents / "MacOS" / "start", f"#!/bin/sh\nnohup {command} >/dev/null 2>&1 &\n")
    return contents.parent


def for_linux(desktop: Path, python: Path) -> Path:
    """In the menu too, since some desktops show no icons."""
    # A desktop entry takes backslashes out twice: as it reads a value, then as it splits Exec.
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", str(python)).replace("\\", "\\\\").replace("%", "%%")
    lines = ["[Desktop Entry]", "Type=Application", f"Name={NAME}", "Categories=Education;"]
    lines += [f'Exec="{quoted}" {" ".join(ARGUMENTS)}', f"Icon={ICONS / 'icon.png'}"]
    for folder in (user_data_path() / "applications", desktop):
        folder.mkdir(parents=True, exist_ok=True)
        _write_runnable(folder / "shutbox.desktop", "\n".join([*lines, "Terminal=false\n"]))
    return desktop / "shutbox.desktop"


def _write_runnable(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")
    path.chmod(0o755)
