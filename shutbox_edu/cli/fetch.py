"""Download what pupils need to open the notebooks in their browsers. This is needed only once.

Examples:
  shutbox fetch
"""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    """It has no options."""


def run(args: argparse.Namespace) -> None:
    from shutbox_edu.hosts import downloads
    from shutbox_edu.hosts.lite import fetching

    downloads.fetch(fetching.EVERYTHING, downloads.printing())
    print(f"The notebooks are ready, at /python. The download is kept in {downloads.cache()}.")
