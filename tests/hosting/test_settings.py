import codecs
import subprocess
import sys
from pathlib import Path

import pytest

from bot.settings import VARIABLES, SettingError, load_settings

ROOT = Path(__file__).parents[2]
LINE = "DISCORD_TOKEN=a.b-c\r\n"


def load(saved, **environ):
    Path(".env").write_bytes(saved if isinstance(saved, bytes) else saved.encode())
    return load_settings(environ)


@pytest.mark.parametrize(
    "saved",
    [
        "DISCORD_TOKEN=a.b-c",
        codecs.BOM_UTF8 + LINE.encode(),
        LINE.encode("utf-16"),
        LINE.encode("utf-16-le"),
        LINE.encode("utf-16-be"),
        b'# caf\xe9\rexport DISCORD_TOKEN = "a.b-c"  # mine\r',
        "  DISCORD_TOKEN= Bot a.b-c \n",
        "DISCORD_TOKEN=“Bot a.b-c”",
        "DISCORD_TOKEN\xa0=\xa0‘a.b-c’\u200b",
        '"DISCORD_TOKEN=a.b-c" \r\n',
        '$env:DISCORD_TOKEN = "a.b-c"',
        "set discord_token=a.b-c",
        "DISCORD_TOKEN=old\nDISCORD_TOKEN=a.b-c\nDISCORD_TOKEN=\nTZ=UTC\n",
    ],
)
def test_env_files_as_people_save_them(saved):
    assert load(saved).token == "a.b-c"
    assert "a.b-c" not in repr(load(saved))
    assert load(saved, DISCORD_TOKEN='"other"').token == "other"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_path_keeps_its_letters(encoding):
    assert load("BARPOINT_DATABASE=нарды/é.db".encode(encoding)).database == Path("нарды/é.db")


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        ("# mine\n\nSECRET.SECRET.SECRET", "Line 3 of .env"),
        ("DISCORD_TOKEN: SECRET", "Line 1 of .env"),
        ('DISCORD_TOKEN="SECRET\nTZ="UTC"', "Line 1 of .env"),
        ("DISCORD_TOKEN=SECRET\nSECRET", "Line 2 of .env"),
        ("DISCORD_TOKEN=SECRET SECRET", "DISCORD_TOKEN should be one word"),
        ("DISCORD_TOKEN=" + "SECRET" * 200, "DISCORD_TOKEN is over 1024"),
        ("DISCORD_BOT_TOKEN=SECRET", "Did you mean DISCORD_TOKEN"),
        ("BARPOINT_DATABSE=SECRET", "Did you mean BARPOINT_DATABASE"),
        ("BARPIONT_DATABASE=SECRET", "Did you mean BARPOINT_DATABASE"),
        ("BARPOINT_TOKEN=SECRET", "BARPOINT_TOKEN is not a setting"),
        ("BARPOINT_SHARDS=SECRET", "BARPOINT_SHARDS should be a whole number"),
        ("BARPOINT_BACKUP_KEEP=0", "BARPOINT_BACKUP_KEEP should be a whole number from 1"),
        ("BARPOINT_LOG_LEVEL=SECRET", "BARPOINT_LOG_LEVEL should be debug"),
        ("BARPOINT_MONITOR_HOST=SECRET", "BARPOINT_MONITOR_HOST should be an IP address"),
        (r'BARPOINT_DATABASE="C:\bot\new.db"', "BARPOINT_DATABASE holds a control character"),
        (b"DISCORD_TOKEN=SECRET\n\x81\x8d\xd8\xd8\xd8\xd8\n", "Save it as UTF-8"),
        (b"DISCORD_TOKEN=\r\n" + LINE.encode("utf-16-le"), "Save it as UTF-8"),
        (b"A=SECRET\r\n" + (LINE * 9).encode("utf-16-le"), "Line 1 of .env"),
        (r"{\rtf1 DISCORD_TOKEN=SECRET}", "plain text"),
        pytest.param("#" * 70_000, "over 64 KB", id="huge"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_named_without_showing_a_value(saved, said):
    with pytest.raises(SettingError, match=said) as refusal:
        load(saved)
    assert "SECRET" not in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_an_encoding_changes_no_setting_and_no_log_shows_the_token(encoding, caplog):
    caplog.set_level(1)
    text = "# coding: cp1252\nDISCORD_TOKEN\xa0=\xa0‘SECRET’\nBARPOINT_DATABASE=Ñuño/山田.db"
    settings = load(text.encode(encoding))
    assert (settings.token, settings.database) == ("SECRET", Path("Ñuño/山田.db"))
    assert "SECRET" not in caplog.text


def test_windows_1252_and_a_line_added_by_powershell_are_read():
    assert load(b"# caf\xe9\nBARPOINT_DATABASE=\x93a.db\x94").database == Path("a.db")
    assert load((ROOT / ".env.example").read_bytes() + LINE.encode("utf-16-le")).token == "a.b-c"


def test_the_environment_may_hold_strangers_names_but_not_near_misses():
    assert load_settings({"BARPOINT_PORT": "tcp://x", "BARPOINT_REFERENCE": "x"}).shards == 1
    with pytest.raises(SettingError, match="Did you mean BARPOINT_BACKUP_HOURS"):
        load_settings({"BARPOINT_BACKUP_HOUR": "24"})


def test_a_hidden_txt_ending_is_pointed_out():
    Path(".env.txt").write_text(LINE)
    with pytest.raises(SettingError, match=r"named \.env\.txt"):
        load_settings({})


def test_the_example_and_the_manual_cover_every_setting():
    example = (ROOT / ".env.example").read_text("utf-8")
    for variable in VARIABLES:
        assert f"{variable}=" in example
        assert f"`{variable}`" in (ROOT / "docs/hosting.md").read_text("utf-8")
    plain = load(example)
    assert (plain.backup_hours, plain.monitor_port, plain.monitor_host) == (24, 0, "127.0.0.1")
    assert load(example.replace("# BARPOINT_", "BARPOINT_")).monitor_port == 9108
    assert load("BARPOINT_BACKUP_HOURS=0").backup_hours == 0


def test_the_running_bot_reads_its_env_file_without_keeping_chardet(tmp_path):
    (tmp_path / ".env").write_text("BARPOINT_SHARDS=3\n", encoding="utf-16")
    program = (
        "import sys, bot.cli, bot.run;"
        "bot.run.run = lambda settings: print(settings.shards, 'chardet' in sys.modules);"
        "bot.cli.main([])"
    )
    said = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert said.split() == ["3", "False"]
