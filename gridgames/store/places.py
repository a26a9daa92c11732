"""Where the player's files go."""

import os


def data_folder() -> str:
    if home := os.environ.get("GRIDGAMES_HOME"):
        return os.path.abspath(os.path.expanduser(home))
    import platformdirs

    return platformdirs.user_data_dir("gridgames", appauthor=False)
