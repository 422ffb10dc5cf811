"""The `barpoint` command. Each subcommand imports only what it needs, to start quickly."""

import argparse
import os
import re
import signal
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from bot.core.storage.errors import PassingStorageError, StorageError
from bot.core.try_again import TryAgain
from bot.core.workers.once import in_a_process
from bot.core.workers.process import WorkerFailed
from bot.env_file import read_env_file
from bot.hosting.errors import NEEDS_THE_HOST, TRY_AGAIN, BackupError
from bot.settings import SettingError, load_settings
from engine import InvalidId, Snapshot
from engine.refusals import Refusal


def _fail(message: object, status: int = 1) -> int:
    print(message, file=sys.stderr)
    return status


def _run(_: argparse.Namespace) -> int:
    # Until the bot takes the signals over, nothing is in flight and SIGTERM may act as Ctrl-C.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        from bot.run import run

        # chardet keeps 25 MB of models once it has read anything.
        run(load_settings(read_file=lambda path: in_a_process(read_env_file, path)))
    except KeyboardInterrupt:
        pass
    finally:
        signal.signal(signal.SIGTERM, before)
    return 0


def _supervise(arguments: argparse.Namespace) -> int:
    from bot.hosting.supervisor import supervise

    bot = [sys.executable, "-P", "-c", "import sys, bot.cli; sys.exit(bot.cli.main([]))"]
    return supervise(bot, stay=arguments.stay)


def _backup(arguments: argparse.Namespace) -> int:
    from bot.hosting.backups import back_up_now

    print(f"Wrote and checked {back_up_now(load_settings(), arguments.file)}")
    return 0


def _restore(arguments: argparse.Namespace) -> int:
    from bot.hosting.backups import restore

    settings = load_settings()
    kept = restore(settings, arguments.file)
    print(f"Restored {arguments.file} as {settings.database}")
    if kept:
        print(f"The database it replaced is kept as {kept}")
    return 0


def _doctor(_: argparse.Namespace) -> int:
    from bot.hosting.doctor import doctor

    return 0 if doctor() else NEEDS_THE_HOST


def _health(_: argparse.Namespace) -> int:
    from bot.hosting.health import health

    is_well, text = health(load_settings())
    print(text)
    return 0 if is_well else 1


def _board(arguments: argparse.Namespace) -> int:
    from bot.render import render_board

    arguments.output.write_bytes(render_board(Snapshot.from_id(" ".join(arguments.id))))
    print(f"Wrote {arguments.output}")
    return 0


def _hint(arguments: argparse.Namespace) -> int:
    # Before numpy is imported: our matrices are too small for its threads, which would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bot.practice.hint_cli import hint

    question = " ".join(arguments.id) if arguments.id else None
    return hint(question, arguments.depth, as_json=arguments.json)


def _demo(arguments: argparse.Namespace) -> int:
    try:
        from bot.demo import run_demo
    except ModuleNotFoundError:
        return _fail('The demo needs its extra: uv pip install -c constraints.txt -e ".[demo]"')
    return run_demo(port=arguments.port, open_browser=not arguments.no_browser, club=arguments.club)


def _analyze(arguments: argparse.Namespace) -> int:
    from bot.review.ui.analyze_cli import analyze

    analyze(arguments.file)
    return 0


def _replay(arguments: argparse.Namespace) -> int:
    from bot.review.records_cli import replay

    return replay(arguments.file, as_json=arguments.json)


def _verify(arguments: argparse.Namespace) -> int:
    from bot.review.records_cli import verify

    return verify(arguments.file)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="barpoint", description="Backgammon for Discord. With no command, runs the bot."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('barpoint')}")
    parser.set_defaults(run=_run)
    commands = parser.add_subparsers(title="commands")

    demo = commands.add_parser("demo", help="play in a browser, with no Discord account")
    demo.add_argument("--club", action="store_true", help="open a sample club with a history")
    demo.add_argument("--port", type=int, default=0, help="default: any free port")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.set_defaults(run=_demo)

    doctor = commands.add_parser("doctor", help="check the settings, database and engine")
    doctor.set_defaults(run=_doctor)

    health = commands.add_parser("health", help="ask the running bot whether it is well")
    health.set_defaults(run=_health)

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help="default: in the backup folder"
    )
    backup.set_defaults(run=_backup)

    restore = commands.add_parser("restore", help="put a backup in place of the database")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.set_defaults(run=_restore)

    supervise = commands.add_parser("supervise", help="run the bot, and restart it if it crashes")
    supervise.add_argument(
        "--stay", action="store_true", help="when a restart cannot help, wait instead of exiting"
    )
    supervise.set_defaults(run=_supervise)

    board = commands.add_parser("board", help="draw a position as a PNG")
    board.add_argument("id", nargs="+", help="an XGID, OGID or PositionID:MatchID, in any text")
    board.add_argument("-o", "--output", type=Path, default=Path("board.png"), metavar="FILE")
    board.set_defaults(run=_board)

    hint = commands.add_parser("hint", help="rank the plays of a roll, or judge the cube")
    hint.add_argument(
        "id",
        nargs="*",
        metavar="ID",
        help='any ID and perhaps a roll, as in "4HPwATDgc/ABMA 6-3"; default: each line of input',
    )
    hint.add_argument(
        "--depth",
        type=int,
        choices=range(4),
        help="rolls to look ahead: 0 is the network alone, and Barpoint's own networks stop at 2; "
        "default: as /hint",
    )
    hint.add_argument("--json", action="store_true", help="print one line for each question")
    hint.set_defaults(run=_hint)

    analyze = commands.add_parser(
        "analyze", help="print a match file's PR, luck and biggest errors"
    )
    analyze.add_argument("file", type=Path, metavar="FILE")
    analyze.set_defaults(run=_analyze)

    replay = commands.add_parser(
        "replay", help="check a .mat, .sgf or .xg file and print its games"
    )
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print winners and points as JSON")
    replay.set_defaults(run=_replay)

    verify = commands.add_parser("verify", help="check the dice in an exported match")
    verify.add_argument("file", type=Path, metavar="FILE")
    verify.set_defaults(run=_verify)
    return parser


def _never_an_option(argument: str) -> str:
    """An XGID without `XGID=` nearly always starts with a dash. A space hides it from argparse."""
    return f" {argument}" if re.match(r"-[^:=%/.]{8,}(:|%3[Aa])-?[0-9]", argument) else argument


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(
        list(map(_never_an_option, sys.argv[1:] if argv is None else argv))
    )
    try:
        return int(arguments.run(arguments))
    except (TryAgain, PassingStorageError, WorkerFailed) as error:
        return _fail(error, TRY_AGAIN)
    except (SettingError, StorageError) as error:
        return _fail(error, NEEDS_THE_HOST)
    except (BackupError, InvalidId, Refusal) as error:
        return _fail(error)
    except OSError as error:
        return _fail(f"{error.filename or 'Error'}: {error.strerror}")
    except KeyboardInterrupt:
        return 130
