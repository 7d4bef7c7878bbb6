"""The port that we listen on, and the address that a class reaches it by."""

import errno
import socket
import ssl
from ipaddress import ip_address
from pathlib import Path

from shutbox_edu.rules.errors import ShutboxError

EVERYWHERE = ("0.0.0.0", "::", "")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def listen(host: str, port: int) -> socket.socket:
    try:
        # macOS and Windows let one server have loopback while another has every address.
        with socket.socket() as probe:
            probe.settimeout(0.2)
            if port and probe.connect_ex(("127.0.0.1", port)) == 0:
                raise OSError(errno.EADDRINUSE, "In use")
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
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
