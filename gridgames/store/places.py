"""Where the player's files go."""

import os


def data_folder() -> str:
    return _folder("user_data_dir")


def settings_folder() -> str:
    return _folder("user_config_dir")


def _folder(kind: str) -> str:
    if home := os.environ.get("GRIDGAMES_HOME"):
        return os.path.abspath(os.path.expanduser(home))
    import platformdirs

    folder: str = getattr(platformdirs.PlatformDirs("gridgames", appauthor=False), kind)
    return folder
