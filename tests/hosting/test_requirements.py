"""What a host must have, and what they need not."""

import re
import runpy
import sqlite3
import sys
import tomllib
from io import BytesIO
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from PIL import Image

from bot.cli import main
from bot.core.storage import checks
from bot.render.kit import png

ROOT = Path(__file__).parents[2]
AFTER_SQLITE_3_37 = re.compile(
    r"->>|-> ?'|\b(RIGHT|FULL) (OUTER )?JOIN|\bIS (NOT )?DISTINCT FROM"
    r"|(?<![\w.])(unixepoch|concat|concat_ws|string_agg|unhex|timediff|octet_length|jsonb\w*)\("
    r"|\b(group_concat|json_group_\w+)\([^()]*ORDER BY"
)


def is_installed(name, **machine):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    (needed,) = (each for each in map(Requirement, listed) if each.name == name)
    return not needed.marker or needed.marker.evaluate(machine)


def test_uv_is_given_a_python_that_has_the_engine():
    version = (ROOT / ".python-version").read_text().strip()
    linux = {"sys_platform": "linux", "platform_machine": "x86_64"}
    assert is_installed("bgsage", python_version=version, **linux)


def test_without_a_wheel_for_isal_the_bot_installs_and_draws(monkeypatch):
    assert not is_installed("isal", sys_platform="win32", platform_machine="ARM64")
    assert not is_installed("isal", sys_platform="linux", platform_machine="armv7l")
    monkeypatch.setitem(sys.modules, "isal", None)
    written = runpy.run_path(png.__file__)["encode"](Image.new("L", (3, 2), 1), b"\0\0\0abc")
    assert Image.open(BytesIO(written)).convert("RGB").tobytes() == b"abc" * 6


@pytest.mark.parametrize(
    "fault", [(sqlite3, "sqlite_version_info", (3, 36, 0)), (checks, "_has_json", lambda: False)]
)
def test_an_sqlite_that_will_not_do_is_named(fault, monkeypatch, capsys):
    monkeypatch.setattr(*fault)
    assert main([]) == 78
    assert "3.37 or later, with its JSON functions" in capsys.readouterr().err


def test_no_sql_is_newer_than_the_sqlite_that_hosts_are_told_to_have():
    for path in (*ROOT.glob("bot/**/*.sql"), *ROOT.glob("bot/**/*.py")):
        assert not AFTER_SQLITE_3_37.search(path.read_text("utf-8")), path


def test_a_bot_that_cannot_be_asked_is_not_healthy(capsys):
    assert main(["health"]) == 1
    assert "BARPOINT_MONITOR_PORT" in capsys.readouterr().out
