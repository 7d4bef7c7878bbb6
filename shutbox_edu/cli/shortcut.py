"""Put an icon on the desktop, which starts the kit with no terminal.

Examples:
  shutbox shortcut
"""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    """It has no options."""


def run(args: argparse.Namespace) -> None:
    from shutbox_edu.hosts.desktop.shortcut import put_on_desktop

    print(f"The icon is at {put_on_desktop()}. Double-click it to start Shut the Box.")
