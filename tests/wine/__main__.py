"""What .ci/wine runs, given Wine's drive C and the zip."""

import asyncio
import sys
from pathlib import Path

from tests.wine import double_click, whole_class

drive, download = map(Path, sys.argv[1:])
asyncio.run(double_click.run(drive, download))
whole_class.run(drive)
