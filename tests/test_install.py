"""Barpoint as a host gets it: built, installed away from the checkout, and played."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
import zipfile
from importlib.metadata import version
from pathlib import Path

import pytest
from PIL import Image
from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
UV = find_uv_bin()
NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "venv", "dist", "*.db", "*.db-*")
OPENING = "4HPwATDgc/ABMA:cAkAAAAAAAAA"


def run(*command, cwd, **environment):
    # A git hook's GIT_DIR would point these commands at the real repository, and uv's
    # variables at the environment that the tests run in.
    ours = "GIT_|PYTHONPATH|BARPOINT_|UV_NO_SYNC|UV_PROJECT|VIRTUAL_ENV"
    outside = {k: v for k, v in os.environ.items() if not re.match(ours, k)}
    done = subprocess.run(
        command,
        cwd=cwd,
        env=outside | {"PYTHONUTF8": "1"} | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy of the working tree, with a host's .env lying in it."""
    folder = tmp_path_factory.mktemp("source") / "barpoint"
    shutil.copytree(ROOT, folder, ignore=NOT_SOURCE)
    for name in (".gitignore", ".env.example", ".python-version"):
        shutil.copy(ROOT / name, folder)
    (folder / ".env").write_text("DISCORD_TOKEN=not-a-real-token\n")
    return folder


@pytest.fixture(scope="module")
def built(source):
    """The sdist, and a wheel built straight from the tree, where the .env is."""
    out = source.parent / "dist"
    run(UV, "build", "--sdist", "--wheel", "--python", sys.executable, "-o", out, cwd=source)
    return out


@pytest.fixture
def wheel(built):
    return next(built.glob("*.whl"))


@pytest.fixture
def git_url(source):
    if not shutil.which("git"):
        pytest.skip("needs git on PATH")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run(*git, "init", cwd=source)
    run(*git, "add", ".", cwd=source)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "-m", "Barpoint", cwd=source)
    return f"git+{source.as_uri()}"


def test_both_archives_hold_the_data_files_and_no_secrets(source, built, wheel):
    needed = {"assets/fonts/DejaVuSans-Bold.ttf", "assets/fonts/LICENSE", "bot/demo/follow.js"}
    needed |= {"bot/demo/page.css"}
    page = (f"assets/web/**/*.{kind}" for kind in ("html", "css", "js"))
    for pattern in ("assets/themes/*.toml", "bot/core/storage/migrations/*.sql", *page):
        files = {path.relative_to(source).as_posix() for path in source.glob(pattern)}
        assert files
        needed |= files
    with zipfile.ZipFile(wheel) as zipped, tarfile.open(next(built.glob("*.tar.gz"))) as sdist:
        archives = [zipped.namelist(), [name.partition("/")[2] for name in sdist.getnames()]]
    for names in archives:
        assert needed <= set(names)
        assert ".env" not in {Path(name).name for name in names}


def test_an_install_from_git_is_the_same_as_the_wheel(git_url, wheel, tmp_path):
    install = [UV, "pip", "install", "--python", sys.executable, "--no-deps", "--target", "."]
    run(*install, git_url, cwd=tmp_path)
    with zipfile.ZipFile(wheel) as zipped:
        for name in zipped.namelist():
            if not name.endswith("/RECORD"):
                assert (tmp_path / name).read_bytes() == zipped.read(name), name


def test_an_installed_copy_draws_a_board_serves_the_page_and_plays_a_match(wheel, tmp_path):
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(UV, "venv", "--python", sys.executable, "venv", cwd=tmp_path)
    install = [UV, "pip", "install", "--python", "venv"]
    if (ROOT / "constraints.txt").exists():
        install += ["--constraints", (ROOT / "constraints.txt").as_uri()]
    run(*install, wheel, cwd=tmp_path)

    run(scripts / "barpoint", "board", OPENING, "-o", "board.png", cwd=tmp_path)
    with Image.open(tmp_path / "board.png") as picture:
        assert picture.width >= 1000
    demo = subprocess.run([scripts / "barpoint", "demo"], capture_output=True, timeout=60)
    assert demo.returncode == 1
    assert b".[demo]" in demo.stderr

    run(*install, f"simcord=={version('simcord')}", cwd=tmp_path)
    script = shutil.copy(ROOT / "tests/support/installed_match.py", tmp_path)
    page = sorted(
        path.relative_to(ROOT / "assets/web").as_posix()
        for path in (ROOT / "assets/web").rglob("*.*s")
    )
    assert "main.js" in page
    # With nothing else on PATH, so with no Node.js.
    match = run(scripts / "python", script, *page, cwd=tmp_path, PATH=str(scripts))
    assert match.stderr == ""
    assert re.findall(r"\b1[45]\d\d\b", match.stdout)[:2] == ["1510", "1490"]


def test_the_readmes_commands_for_hosts_install_the_tested_versions_and_no_test_tools(
    source, tmp_path
):
    block = re.search(r"```sh\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    make, install, demo, bot = (shlex.split(line, comments=True) for line in block.splitlines())
    hosting = (ROOT / "docs/hosting.md").read_text("utf-8")
    assert set(re.findall(r"uv run [^`]*?barpoint", hosting)) == {" ".join(bot)}

    clone = shutil.copytree(source, tmp_path / "clone")
    pins = clone / "constraints.txt"
    pins.write_text(re.sub(r"(?m)^platformdirs==.*", "platformdirs==4.3.6", pins.read_text()))
    run(UV, *make[1:], "--python", sys.executable, cwd=clone)
    run(UV, *install[1:], cwd=clone)
    for command in (bot, demo):
        run(UV, *command[1:], "--help", cwd=clone)
    assert list(clone.glob(".venv/**/platformdirs-4.3.6.dist-info"))
    installed = {path.name.partition("-")[0] for path in clone.glob(".venv/**/*.dist-info")}
    assert {"barpoint", "simcord"} <= installed
    assert installed.isdisjoint({"hypothesis", "mypy", "playwright", "pytest", "ruff"})
