"""What the server prints when it is ready."""

import io
import sys
from contextlib import suppress

import segno

from shutbox_edu.classroom.addresses import JoinLink
from shutbox_edu.hosts.server import network
from shutbox_edu.hosts.server.state import ServerState


def announce(server: ServerState) -> None:
    options, here = server.options, server.own_url
    lines = ["Shut the Box is running. Press Ctrl-C to stop.", "", f"  Play:     {here}"]
    if not options.hub:  # A hub signs its teachers in, and keeps what we print.
        lines.append(f"  Teacher:  {server.teacher_url}")
    if server.join_url:
        link = JoinLink(server.join_url, server.address_file)
        if first := link.url():
            others = (
                f"       or   {server.url(o.ip)}join ({o.adapter})" for o in link.addresses()[1:]
            )
            lines += [f"  Pupils:   {first}", *others, ""]
            # No QR code, which would invite projecting the key above it.
            lines.append("Keep this window to yourself. Show pupils the dashboard's Join page.")
        else:
            lines += ["", "This computer is on no network. Join the class's Wi-Fi."]
        if server.address_file:
            lines.append("If the network changes, the dashboard's Join page has the new link.")
    if options.family:
        if own := JoinLink(f"{here}?family={server.keys.family}", server.address_file).url():
            lines += [f"  Family:   {own}", "", _qr_code(own)]
            if network.is_loopback(options.host):
                lines.append("Only this computer can reach that address. Leave out --host.")
            else:
                lines.append("Open the Family link on each of your devices, on the same Wi-Fi.")
        else:
            lines += ["", "This computer is on no network. Join your Wi-Fi, and start again."]
    if options.demo:
        lines += ["", "This is a simulated class. Nothing is kept, and real data is not touched."]
    print("\n".join(lines), flush=True)


def _qr_code(text: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(text).terminal(drawing, compact=True, border=2)
    with suppress(UnicodeError):
        drawing.getvalue().encode(sys.__stdout__.encoding if sys.__stdout__ else "ascii")
        return drawing.getvalue()
    return ""
