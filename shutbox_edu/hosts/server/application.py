"""Voila, configured through its own settings and hooks, with only the routes that we list."""

import logging
import re
import sys
from typing import Any

from jupyter_core.paths import jupyter_path
from nbformat.v4 import new_output
from tornado.web import Application, RedirectHandler
from traitlets.config import Config
from traitlets.log import get_logger
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.paths import collect_static_paths

from shutbox_edu.classroom import presence
from shutbox_edu.hosts.server import limits
from shutbox_edu.hosts.server.kernels.leases import IN_SHARED, Lender
from shutbox_edu.hosts.server.kernels.manager import BriefClient, Kernels, OwnKernel
from shutbox_edu.hosts.server.pages import (
    apps,
    hand_over,
    help,
    home,
    joining,
    kernel_routes,
    laptop,
    notebook_pictures,
    partners,
    site_zip,
    teacher,
    teacher_sheets,
)
from shutbox_edu.hosts.server.pages.app_notebook import Contents
from shutbox_edu.hosts.server.pages.app_template import part
from shutbox_edu.hosts.server.pages.language_button import ChooseLanguage
from shutbox_edu.hosts.server.pages.page import TEMPLATES, Missing
from shutbox_edu.hosts.server.pages.python import routes as python
from shutbox_edu.hosts.server.pages.python.shared import Shared
from shutbox_edu.hosts.server.pages.screen_socket import ScreenSocket
from shutbox_edu.hosts.server.pages.static_files import Files, Static
from shutbox_edu.hosts.server.state import ServerState
from shutbox_edu.hosts.server.visitors import DAY_SECONDS, YEAR

EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]
_APPS = r"play|together|practice|puzzle|make|lessons/\d+|(?:quizzes|mine)/[^/.]+"
_KERNEL_ID = r"(?P<kernel_id>[\w-]+)"


def _configuration(server: ServerState) -> Config:
    config = Config()
    config.VoilaConfiguration.update(
        multi_kernel_manager_class=Kernels,
        kernel_spec_manager_class=OwnKernel,
        prelaunch_hook=apps.prelaunch,
        extension_allowlist=EXTENSIONS,
        allow_template_override="NO",
        allow_theme_override="NO",
        http_keep_alive_timeout=2,  # So that page.ts can tell a slow notebook from a dead line.
        attempt_fix_notebook=False,
        show_tracebacks=True,  # To our template, which shows a refusal's words and nothing else.
    )
    config.VoilaExporter.update(default_preprocessors=[], filters={"part": part})
    config.VoilaExecutor.iopub_timeout = limits.PAGE_START  # Past it, outputs are dropped unseen.
    config.MappingKernelManager.update(buffer_offline_messages=False, allow_tracebacks=False)
    config.MappingKernelManager.kernel_info_timeout = 10  # A closed socket is kept this long.
    config.Session.digest_history_size = limits.SIGNATURES
    config.KernelManager.update(autorestart=False, client_factory=BriefClient)
    config.ZMQChannelsWebsocketConnection.limit_rate = False
    if sys.platform != "win32":  # Kernels that start together can collide on TCP ports.
        config.KernelManager.transport = "ipc"
    return config


def _without_outputs(record: logging.LogRecord) -> bool:
    """Voila logs the whole of a cell that fails, and its outputs may run to megabytes."""
    if isinstance(record.args, dict) and "outputs" in record.args:
        record.msg, record.args = "A notebook stopped at an error.", ()
        fault: Any = record.exc_info and record.exc_info[1]
        if hasattr(fault, "traceback"):  # This has all that was printed, then the error.
            fault.traceback = fault.traceback[-3000:]
    return True


def _not_for_a_left_page(record: logging.LogRecord) -> bool:
    """Voila takes a page that was left in mid-load for a kernel that has crashed."""
    fault = record.exc_info and record.exc_info[1]
    return "Kernel died" not in f"{record.msg} {fault}"


def build(server: ServerState, room: limits.Room) -> Application:
    base = server.options.base_url
    voila = Voila(config=_configuration(server), base_url=base, log_level=logging.ERROR)
    for quieter in (_not_for_a_left_page, _without_outputs):
        logging.getLogger(get_logger().name).addFilter(quieter)
    # Voila renders in a task that nothing awaits, so asyncio reports a kernel lost at the start.
    logging.getLogger("asyncio").addFilter(_not_for_a_left_page)
    voila.identity_provider_class = kernel_routes.Anyone
    voila.connection_dir = str(server.scratch)
    voila.template_paths = [str(TEMPLATES)]
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    scripts = collect_static_paths(["voila"], "base", prune=True)
    files = Files(base, scripts, voila.labextensions_path, jupyter_path("voila", "themes"))
    voila.voila_configuration.page_config_hook = lambda page_config, **_: (
        page_config
        | {
            "fullStaticUrl": f"{files.url}voila",
            "fullLabextensionsUrl": f"{files.url}ext",
            "fullMathjaxUrl": None,  # With neither, Voila uses the MathJax that it ships.
            "mathjaxConfig": None,
        }
    )
    settings = voila.init_settings()
    new_output("stream")  # The first output compiles a validator. Do it before a class is waiting.
    lender = Lender(
        settings["kernel_manager"],
        server.folder,
        room,
        report=lambda pages: presence.write(server.presence_file, server.simulated | pages),
    )
    settings.update(
        server=server,
        lender=lender,
        files=files,
        python=Shared(),
        guesses=joining.Guesses(),
        contents_manager=Contents(),
        cookie_secret=server.keys.cookies,
        ws_ping_interval=0,  # Pages send their own heartbeat.
        compress_response=True,
        xsrf_cookies=True,
        xsrf_cookie_kwargs={
            "path": base,
            "samesite": "Lax",
            "expires_days": None,
            "max_age": YEAR * DAY_SECONDS,
        },
        allow_unauthenticated_access=True,
        default_handler_class=Missing,
        log_function=lambda _handler: None,  # An address can hold the teacher's key.
    )
    rendering = {
        "template_paths": voila.template_paths,
        "config": voila.config,
        "voila_configuration": voila.voila_configuration,
    }
    routes: list[tuple[Any, ...]] = [
        (r"static/\w+/(.+)", Static),
        ("", home.Home),
        ("summons", home.Summons),
        ("language", ChooseLanguage),
        ("join/?", joining.Join),
        ("partner", partners.Partner),
        ("together/partner", partners.Partner, {"onward": "together"}),
        (f"({_APPS})/?", apps.App, rendering),
        (f"api/kernels/{_KERNEL_ID}", kernel_routes.KernelState),
        (rf"api/kernels/(?P<kernel_id>{IN_SHARED}\w+)/channels", ScreenSocket),
        (f"api/kernels/{_KERNEL_ID}/channels", kernel_routes.Channels),
        (f"voila/api/shutdown/{_KERNEL_ID}", kernel_routes.Leave),
        ("teacher/?", teacher.Dashboard, rendering),
        ("teacher/lock", teacher.Lock),
        ("teacher/help/?(.*)", help.Help),
        (r"teacher/laptop/(\w+)", laptop.LaptopOrder),
        ("teacher/site", site_zip.SiteZip),
        ("teacher/hand-over/(.*)", hand_over.HandOver),
        *((f"teacher/{pattern}", page) for pattern, page in teacher_sheets.ROUTES),
        *((f"python{pattern}", page) for pattern, page in python.ROUTES),
        (notebook_pictures.ADDRESS, notebook_pictures.Picture),
    ]
    if server.options.hub:
        from shutbox_edu.hosts.server.pages import jupyterhub

        routes += jupyterhub.ROUTES
    rules: list[Any] = [(re.escape(base) + pattern, *rest) for pattern, *rest in routes]
    if base != "/":
        rules.append(
            (f"(?:/|{re.escape(base[:-1])})", RedirectHandler, {"url": base, "permanent": False})
        )
    return Application(rules, **settings)
