import os

import platformdirs
import pytest

from gridgames.store.places import data_folder, settings_folder
from gridgames.store.settings import Settings, load
from gridgames.store.settings_writer import save


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def loaded(path, text):
    path.write_bytes(text.encode())
    return load(str(path))


def test_a_file_as_people_type_it(path):
    text = '\ufefftheme = "Color Blind" # mine\r\n\r\nascii = true\r\n[keys]\r\nlook = "v"'
    assert loaded(path, text) == (Settings("colour-blind", ascii=True, keys={"look": "v"}), [])


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('theme = "pink"', 'theme: choose from "standard"'),
        ("theme = dark", "line 1, 'theme = dark': not valid TOML"),
        ("theme = 'dark", "line 1"),
        ("mouse = 1", "mouse: choose from true, false"),
        ("them = 1", "them: no such setting; did you mean theme?"),
        ('look = "v"', "look: it belongs under [keys]"),
        ('keys.theme = "dark"', "keys.theme: it belongs at the top"),
        ('"\\u001b" = 1', r"\x1b: no such setting"),
        ('keys.jump = "z"', "keys.jump: no such command"),
        ('keys.look = "5"', "keys.look: '5' has a fixed use"),
        ('keys.look = "/"', "keys.look: '/' has a fixed use"),
        ('keys.look = "zz"', "keys.look: expected one letter"),
        ('keys.look = "z"\nkeys.tip = "z"', "keys.tip: 'z' is bound already"),
        ('keys.look = "t"', "keys.tip: has lost its key"),
    ],
)
def test_a_wrong_entry_is_named_and_the_rest_apply(path, entry, fault):
    settings, faults = loaded(path, f'{entry}\nanimation = "fast"')
    assert settings.animation == "fast"
    assert len(faults) == 1
    assert f"settings.toml: {fault}" in faults[0]


def test_the_letter_block_takes_no_other_commands_key():
    bindings = Settings(letters="block").bindings()
    assert "".join(bindings.values()).startswith("uiojklm,.")
    assert len(set(bindings.values())) == len(bindings)


def test_saving_changes_one_line_and_keeps_the_rest(path):
    path.write_text('# mine\ntheme = "dark"  # why\nnonsense\n')
    for name, value in ("theme", "light"), ("keys.look", "#"), ("mouse", False), ("keys.look", '"'):
        save(str(path), name, value)
    assert path.read_text().startswith('# mine\ntheme = "light"  # why\n')
    assert "\nnonsense\n" in path.read_text()
    assert load(str(path))[0] == Settings("light", mouse=False, keys={"look": '"'})


def test_a_binding_is_added_to_an_inline_table(path):
    path.write_text('keys = { look = "v" }')
    save(str(path), "keys.tip", "z")
    assert load(str(path)) == (Settings(keys={"look": "v", "tip": "z"}), [])


def test_a_new_file_lists_every_setting(path):
    save(str(path), "keys.tip", "v")
    assert load(str(path)) == (Settings(keys={"tip": "v"}), [])
    assert "high-contrast" in path.read_text()


def test_a_comment_after_an_inline_table_is_kept(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text('keys = { look = "#" }  # mine')
    save(str(path), "theme", "dark")
    assert "}  # mine" in path.read_text()
    assert load(str(path)) == (Settings(theme="dark", keys={"look": "#"}), [])


@pytest.mark.parametrize(
    "table",
    [
        '["keys"]\nlook = "v"',
        "[ 'keys' ] # ours\n'look' = 'v'",
        'keys.look = "v"',
        '[Keys]\nLook = "v"',
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_any_spelling_of_a_file_survives_a_change(path, table, newline):
    path.write_bytes(f"# mine\n{table}\n".replace("\n", newline).encode())
    path.chmod(0o600)
    mode = os.stat(path).st_mode
    for name, value in ("keys.tip", "д"), ("keys.look", "z"), ("theme", "dark"):
        save(str(path), name, value)
    assert load(str(path)) == (Settings("dark", keys={"look": "z", "tip": "д"}), [])
    text = path.read_bytes().decode()
    assert (text.count("# mine"), text.count("\n"), os.stat(path).st_mode) == (
        1,
        text.count(newline),
        mode,
    )


@pytest.mark.parametrize("entry", ['keys.leave = ""', 'keys.right = "-"', 'top_row = "azerty"'])
def test_minus_can_be_unbound(path, entry):
    settings, faults = loaded(path, entry)
    assert (settings.bindings()["leave"], faults) == ("", [])


@pytest.mark.parametrize("base", ["", " ", "/srv/games", "relative"])
def test_files_go_where_platformdirs_puts_them(monkeypatch, base):
    monkeypatch.delenv("GRIDGAMES_HOME")
    for name in "XDG_DATA_HOME", "XDG_CONFIG_HOME":
        monkeypatch.setenv(name, base)
    usual = platformdirs.PlatformDirs("gridgames", appauthor=False)
    assert (data_folder(), settings_folder()) == (usual.user_data_dir, usual.user_config_dir)
