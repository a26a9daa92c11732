import pytest
from helpers import command

import gridgames

ROWS = [
    "..........",
    "..x.......",
    "..........",
    ".....P....",
    "..........",
    ".........x",
    "E.........",
    "..........",
    "..........",
    "..........",
]
CLEAN = "\n".join(ROWS) + "\n"


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "my map.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return gridgames.start("forest", map_file=path).report().grid

    return load


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.rstrip(),
        CLEAN + "\n\n \t\n",
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \t \n"),
        "\ufeff" + CLEAN.swapcase(),
        CLEAN.replace(".", " "),
        CLEAN.replace(".", "\xa0"),
        CLEAN.replace(".", "\u3000"),
        "\n".join(row.replace(".", " ").rstrip() for row in ROWS).rstrip(),
        CLEAN.ljust(64 * 1024),
    ],
    ids=range(12),
)
def test_a_map_as_people_save_it(load, text):
    assert load(text) == ROWS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Dark wood\n" + CLEAN, "line 1, column 1: not a map row"),
        ("P\n.E\n..P", "two parties, at line 1, column 1 and at line 3, column 3"),
        ("PEE", "two exits"),
        ("P", "no exit"),
        ("", "no party"),
        ("P\nE\n\tx", "line 3, column 1: a tab, whose width is unknown"),
        ("PE.........", "line 1, column 11: a row has only 10 cells"),
        ("\n" + CLEAN, "line 11: a map has only 10 rows"),
        ("PE\x1b[2J", r"column 3.*'\\x1b'"),
        ("PEх", r"U\+0445"),
        (CLEAN.encode("utf-16"), "line 1: not UTF-8"),
        (b"PE\r\n\xa0x", "line 2: not UTF-8"),
        (CLEAN.ljust(64 * 1024 + 1), "limit of 64 KiB"),
    ],
    ids=range(13),
)
def test_a_wrong_map_names_the_file_the_place_and_the_cause(load, content, cause):
    with pytest.raises(gridgames.BadInput, match=f"my map.txt: .*{cause}"):
        load(content)


def test_a_missing_file_or_a_folder_is_one_line_and_status_2(tmp_path):
    for path in tmp_path, tmp_path / "absent.txt":
        status, output, errors = command("forest", "--map", path)
        assert (status, output, errors.count("\n")) == (2, "", 1)
        assert path.name in errors
