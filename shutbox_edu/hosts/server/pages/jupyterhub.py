"""Under JupyterHub, the hub's own sign-in takes the place of the teacher's key."""

from jupyterhub.services.auth import HubOAuthCallbackHandler, HubOAuthenticated
from tornado.web import RequestHandler, authenticated

from shutbox_edu.hosts.server.pages.page import Page


class SignIn(HubOAuthenticated, Page):  # type: ignore[misc]
    """The hub says who may use this server: its owner, and anyone it has been shared with."""

    @authenticated
    def get(self) -> None:
        self.admit_teacher()
        self.hub_auth.clear_cookie(self)  # Ask the hub afresh next time, in case they signed out.
        self.redirect(self.address("teacher"))


ROUTES: list[tuple[str, type[RequestHandler]]] = [
    ("hub-sign-in", SignIn),
    ("oauth_callback", HubOAuthCallbackHandler),
]
