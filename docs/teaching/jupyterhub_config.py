"""JupyterHub for a school: a class server for each teacher, JupyterLab for each older pupil."""

import shlex
import sys

from tornado.web import HTTPError

c = get_config()  # noqa: F821

TEACHERS = {"teacher1", "teacher2"}
PUPILS = {"pupil1"}  # Only those who write Python. The rest join by class code, with no account.

# Pupils' JupyterLab starts only once each user has a subdomain. That needs a wildcard DNS record
# and certificate, such as *.hub.example.org. Then put your address here, and take off the #s.
# c.JupyterHub.subdomain_host = "https://hub.example.org"
# c.JupyterHub.cookie_host_prefix_enabled = True

SHUTBOX = [sys.executable, "-P", "-m", "shutbox_edu"]


class NoSubdomains(HTTPError):
    jupyterhub_message = "JupyterLab is off until the hub has a subdomain_host. Tell a technician."


def choose_program(spawner):
    if spawner.user.name in TEACHERS:
        spawner.cmd, spawner.args = [*SHUTBOX, "serve", "--hub"], []
    elif not spawner.user.settings.get("subdomain_host"):
        # On the teachers' origin, a page that a pupil serves could act as any teacher who opens it.
        raise NoSubdomains(403, NoSubdomains.jupyterhub_message)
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
