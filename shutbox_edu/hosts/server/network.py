"""The port that we listen on, and the address that a class reaches it by."""

import errno
import os
import socket
import ssl
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

from shutbox_edu.rules.errors import ShutboxError

LOOPBACK = "127.0.0.1"
EVERYWHERE = ("0.0.0.0", "::", "")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def class_host() -> str:
    """The address to open to a class: every one, unless a technician has named another."""
    return os.environ.get("SHUTBOX_HOST") or EVERYWHERE[0]


def is_taken(port: int) -> bool:
    """macOS and Windows let one server have loopback while another has every address."""
    with socket.socket() as probe:
        probe.settimeout(0.2)
        return bool(port) and probe.connect_ex((LOOPBACK, port)) == 0


def listen(host: str, port: int, shared: bool = False) -> socket.socket:
    """If it is `shared`, we can later listen beside it."""
    try:
        if is_taken(port):
            raise OSError(errno.EADDRINUSE, "In use")
        return _bound(host, port, shared)
    except (OSError, UnicodeError, TypeError) as fault:
        number = getattr(fault, "errno", None)
        if number == errno.EADDRINUSE:
            raise ShutboxError(
                f"Port {port} is already in use, perhaps by another shutbox serve. "
                f"Stop that one, or add --port {port % 65535 + 1}."
            ) from None
        if number == errno.EACCES:
            raise ShutboxError(f"You may not use port {port}. Try --port 8866.") from None
        raise ShutboxError(
            f"{host} is not an address of this computer. Leave out --host, or give one that is."
        ) from None


def first_free(ports: range) -> int:
    """Or 0, for the system to choose. Windows keeps some ports for itself."""
    for port in ports:
        with suppress(ShutboxError), listen(LOOPBACK, port):
            return port
    return 0


def listen_beside(host: str, port: int) -> socket.socket:
    try:
        return _bound(host, port, shared=True)
    except (OSError, UnicodeError, TypeError) as fault:
        raise ShutboxError(
            f"Port {port} cannot be opened at {host}: {getattr(fault, 'strerror', fault)}. "
            "Restart the laptop. If that does not help, show this to a technician."
        ) from None


def _bound(host: str, port: int, shared: bool) -> socket.socket:
    """Only Linux must be told that one port is to have two listeners."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    reuse = shared and sys.platform == "linux"
    listener = socket.create_server((host, port), family=family, backlog=1024, reuse_port=reuse)
    listener.setblocking(False)
    return listener


def tls_context(certificate: Path, key: Path) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password="")
    except OSError:
        raise ShutboxError(
            f"{certificate} and {key} cannot be read as a certificate and its key. "
            "Give two PEM files, with no password on the key."
        ) from None
    return context
