"""What lasts from the double click until Stop, though the server is restarted for a restore."""

import threading
import webbrowser

from shutbox_edu.hosts.data_folder import data_folder
from shutbox_edu.hosts.desktop.companions import Companion
from shutbox_edu.hosts.desktop.instance import Instance
from shutbox_edu.hosts.desktop.rescue.server import RescueServer


class Program:
    def __init__(self) -> None:
        self.companions = {"demo": Companion("The demo"), "lab": Companion("JupyterLab")}
        self._instance: Instance | None = None
        self._rescue: RescueServer | None = None

    @property
    def instance(self) -> Instance:
        """Made late, since finding the data folder can fail, and that needs a page too."""
        self._instance = self._instance or Instance(data_folder())
        return self._instance

    def expecting_teacher(self) -> RescueServer:
        """The rescue page, which keeps them waiting until the server has stopped."""
        self._rescue = self._rescue or RescueServer(data_folder)
        self._rescue.visit.onward = ""
        return self._rescue

    def ready(self, teacher_url: str, to_open: str | None) -> None:
        """A teacher who is waiting at the rescue page goes on from there, in the same tab."""
        self._publish(teacher_url)
        if self._rescue:
            self._rescue.visit.onward = teacher_url
        elif to_open:
            _open(to_open)

    def withdraw(self) -> None:
        """A click from now on waits for what comes next, and opens no page that is going."""
        self._publish("")

    def ask(self, fault: Exception | None = None) -> bool:
        """Show the rescue page until it is answered. False if the answer is to stop."""
        unseen = not self._rescue or self._rescue.visit.onward
        rescue = self.expecting_teacher()
        self.companions["lab"].close()  # A notebook in it may have the saved work open.
        self._publish(rescue.url)
        if unseen:
            _open(rescue.url)
        return rescue.visit.ask(fault)

    def close(self) -> None:
        for each in (*self.companions.values(), self._rescue, self._instance):
            if each:
                each.close()

    def _publish(self, link: str) -> None:
        if self._instance:
            self._instance.publish(link)


def _open(url: str) -> None:
    """Some browsers keep whoever opens them waiting."""
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
