"""Where this computer keeps its saved work."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("SHUTBOX_DATA")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("shutbox", False)
