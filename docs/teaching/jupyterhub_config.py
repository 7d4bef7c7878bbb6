"""JupyterHub for a school: a class server for each teacher, JupyterLab for each older pupil."""

import shlex
import sys

c = get_config()  # noqa: F821

TEACHERS = {"teacher1", "teacher2"}
PUPILS = {"pupil1"}  # Only those who write Python. The rest join by class code, with no account.

SHUTBOX = [sys.executable, "-P", "-m", "shutbox_edu"]


def choose_program(spawner):
    if spawner.user.name in TEACHERS:
        spawner.cmd, spawner.args = [*SHUTBOX, "serve", "--hub"], []
    else:  # Put a pupil's copy of the notebooks in their home folder, then start JupyterLab.
        copy = shlex.join([*SHUTBOX, "lab", "--copy-only"])
        spawner.cmd = [
            "sh",
            "-c",
            f'{copy}; exec "$0" -m jupyterhub.singleuser "$@"',
            sys.executable,
        ]


c.Authenticator.allowed_users = TEACHERS | PUPILS
c.Spawner.pre_spawn_hook = choose_program
