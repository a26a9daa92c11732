"""Where the player's files go."""

import os
import sys


def data_folder() -> str:
    return _folder("user_data_dir", "XDG_DATA_HOME", "~/.local/share")


def settings_folder() -> str:
    return _folder("user_config_dir", "XDG_CONFIG_HOME", "~/.config")


def _folder(kind: str, variable: str, usual: str) -> str:
    if home := os.environ.get("GRIDGAMES_HOME"):
        return os.path.abspath(os.path.expanduser(home))
    if sys.platform == "linux":
        # platformdirs gives the same, but importing it takes an eighth of the launch.
        base = os.environ.get(variable, "").strip()
        return os.path.join(base if os.path.isabs(base) else os.path.expanduser(usual), "gridgames")
    import platformdirs

    folder: str = getattr(platformdirs.PlatformDirs("gridgames", appauthor=False), kind)
    return folder
