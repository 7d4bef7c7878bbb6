"""Made-up network adapters, in psutil's terms. Their addresses are only ever shown."""

import json
import socket
from pathlib import Path
from types import SimpleNamespace

import psutil

REAL = "3C-22-FB-00-00-01"  # A hardware address of no virtual kind.


def pretend(path, put=setattr):
    """From now on, this process finds the adapters that `connect` last wrote to `path`."""

    def rows():
        return json.loads(Path(path).read_text()).items()

    def entries(ips, hardware=REAL, _up=True):
        found = [(socket.AF_INET6, "fe80::1"), *((socket.AF_INET, ip) for ip in ips.split())]
        found += [(psutil.AF_LINK, hardware)] if hardware else []
        return [SimpleNamespace(family=family, address=address) for family, address in found]

    def state(_ips, _hardware=REAL, up=True):
        return SimpleNamespace(isup=up)

    put(psutil, "net_if_addrs", lambda: {name: entries(*row) for name, row in rows()})
    put(psutil, "net_if_stats", lambda: {name: state(*row) for name, row in rows()})


def connect(path, adapters):
    """Each name has its addresses, then perhaps a hardware address, and whether it is up."""
    path.with_suffix(".new").write_text(json.dumps(adapters))
    path.with_suffix(".new").replace(path)
