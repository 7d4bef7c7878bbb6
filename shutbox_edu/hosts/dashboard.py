"""Opening the dashboard, for those who may see it."""

from pathlib import Path

from shutbox_edu.classroom.dashboard.dashboard import Dashboard
from shutbox_edu.classroom.dashboard.desk import Desk
from shutbox_edu.classroom.dashboard.laptop import Laptop
from shutbox_edu.classroom.dashboard.lock import LockableDashboard
from shutbox_edu.engine.screen import Screen
from shutbox_edu.hosts import seat
from shutbox_edu.hosts.data_folder import data_folder
from shutbox_edu.hosts.keys import Keys
from shutbox_edu.hosts.lite.fetching import BackgroundDownload
from shutbox_edu.hosts.open_screens import Opened
from shutbox_edu.hosts.voila_visitor import Visit, under_voila
from shutbox_edu.rules.errors import ShutboxError


def dashboard() -> Opened:
    """The teacher's view of every class saved on this computer."""
    return Opened(_screen())


def _screen() -> Screen:
    at = seat.current()
    if isinstance(at, Visit) or (under_voila() and not at.served):
        return _guarded(at.home)
    if at.served and not at.teacher:
        raise ShutboxError("The dashboard is for the teacher, at the link ending in /teacher?key=…")
    folder = Path(at.folder) if at.served else data_folder()
    desk = Desk(folder, at.join_url, at.presence_file, at.own_lessons, at.demo, at.address_file)
    desk.laptop = Laptop(**at.laptop) if at.laptop else None
    desk.download = BackgroundDownload() if at.served else None
    return Dashboard(desk, at.home, waits=at.tab_unknown)


def _guarded(home: str) -> Screen:
    """Plain Voila shows any notebook to anyone, whatever its template."""
    folder = data_folder()
    desk = Desk(folder, join_url="", presence_file="", own_lessons="", demo=False)
    return LockableDashboard(desk, home, Keys.of(folder).teacher)
