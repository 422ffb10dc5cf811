import codecs

import discord
import pytest
from PIL import Image

from bot.cli import main
from bot.settings import VARIABLES, SettingError, load_settings


@pytest.fixture(autouse=True)
def bare_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in VARIABLES:
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("BARPOINT_DATABASE", str(tmp_path / "cli.db"))


def test_a_missing_token_prints_the_steps(capsys):
    assert main([]) == 78
    assert "Reset Token" in capsys.readouterr().err


def test_a_rejected_token_prints_the_steps_but_not_the_token(capsys, monkeypatch):
    async def rejected(self, token):
        raise discord.LoginFailure

    monkeypatch.setattr(discord.http.HTTPClient, "static_login", rejected)
    monkeypatch.setattr(discord.utils, "setup_logging", lambda **options: None)
    monkeypatch.setenv("DISCORD_TOKEN", "not.a.token")
    assert main([]) == 78
    printed = capsys.readouterr().err
    assert "rejected" in printed
    assert "not.a.token" not in printed


def test_board_draws_an_id_and_explains_a_bad_one(tmp_path, capsys):
    assert main(["board", "4HPwATDgc/ABMA:cAkAAAAAAAAA", "-o", "out.png"]) == 0
    assert Image.open(tmp_path / "out.png").width >= 1000
    assert main(["board", "nonsense", "-o", "bad.png"]) == 1
    assert "ID" in capsys.readouterr().err
    assert main(["board", "4HPwATDgc/ABMA", "-o", "no/such/folder.png"]) == 1
    assert not (tmp_path / "bad.png").exists()


@pytest.mark.parametrize(
    "saved",
    [
        b"DISCORD_TOKEN=a.b-c",
        codecs.BOM_UTF8 + b"DISCORD_TOKEN=a.b-c\r\n",
        "DISCORD_TOKEN=a.b-c\r\n".encode("utf-16"),
        b'# caf\xe9\rexport DISCORD_TOKEN = "a.b-c"  # mine\r',
        b"  DISCORD_TOKEN= Bot a.b-c \n",
    ],
)
def test_env_files_as_people_save_them(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    assert load_settings().token == "a.b-c"
    assert "a.b-c" not in repr(load_settings())
    assert load_settings({"DISCORD_TOKEN": "other"}).token == "other"


def test_a_wrong_value_names_its_setting():
    with pytest.raises(SettingError, match="BARPOINT_ACTIONS_PER_MINUTE should be a whole number"):
        load_settings({"BARPOINT_ACTIONS_PER_MINUTE": "lots"})
