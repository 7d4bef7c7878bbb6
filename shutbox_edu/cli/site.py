"""Write the kit as a website that needs no install, for any web host to serve.

Examples:
  shutbox site --to my-site               the board, practice and the lessons
  shutbox site my-lessons --to my-site    with the lessons in a folder of your own
  shutbox site --python --to my-site      with the notebooks too, for pupils to change and run
"""

import argparse
from pathlib import Path

from shutbox_edu.rules.errors import ShutboxError, counted


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", type=Path, metavar="FOLDER", help="a folder of your own lessons")
    add("--to", required=True, type=Path, metavar="DIR", help="where to write the site")
    add("--python", action="store_true", help="add the notebooks, under python/")
    add("--runtime", type=Path, metavar="PATH", help="npm's pyodide package, if you have it")


def run(args: argparse.Namespace) -> None:
    from shutbox_edu.hosts import downloads, website
    from shutbox_edu.hosts.site import output_folder
    from shutbox_edu.hosts.site.pyodide_runtime import VERSION

    if args.folder and not args.folder.is_dir():
        raise ShutboxError(
            f"{args.folder} is not a folder. Give the folder that holds your lessons."
        )
    output_folder.check(args.to)
    own_folder = args.folder and args.folder.resolve()
    try:
        site = website.build(own_folder, args.python, downloads.printing(), args.runtime)
    except downloads.NotDownloaded as refusal:
        if args.python:
            raise
        raise ShutboxError(
            f"{refusal}\nOr, on a computer that has a network, run: npm pack pyodide@{VERSION}\n"
            f"Then bring the file here, and add: --runtime pyodide-{VERSION}.tgz"
        ) from None
    files, own, left_out = site.files, site.own, site.left_out
    output_folder.write(args.to, files)
    size = sum(map(len, files.values())) / 1e6
    print(f"Wrote the site to {args.to} ({size:.1f} MB).")
    if args.folder:
        print(f"It has {counted(len(own), 'lesson')} of your own.")
        for page in own:
            print(f"  {page.path.name} is at {page.address}/")
    if left_out:
        print("Left out:", *(f"  {why}" for why in left_out), sep="\n")
    if others := output_folder.others(args.to):
        more = f" and {len(others) - 3} more" if len(others) > 3 else ""
        print(f"Check before you publish: the folder also has {', '.join(others[:3])}{more}.")
    print("Next, put that folder on a web host. To try it here first, run:")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{args.to}"')
