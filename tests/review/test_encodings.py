"""Names in a file that is not Unicode are shown, with the encoding, before anything is stored."""

from pathlib import Path

import pytest

from bot.cli import main
from bot.env_file import SettingError, read_env_file
from bot.review.ui.encodings import as_utf8
from engine.files.formats import read_any
from engine.play.snapshot import Snapshot
from engine.refusals import Refusal
from tests.support.club import menu, refusal

MATCH = """ 1 point match

 Game 1
 {} : 0                        {} : 0
  1) 31: 8/5 6/5                  42: 8/4 6/4
      Wins 1 point
"""
SAMPLES = Path(__file__).parents[1] / "engine/files/samples"


@pytest.mark.parametrize(
    ("page", "names"),
    [(1251, ("Иван", "Оля")), (1253, ("Νίκος", "Ελένη")), (1254, ("Işık", "Çağrı"))],
)
def test_the_command_line_names_the_encoding(page, names, tmp_path, capsys):
    for encoding in f"cp{page}", "utf-8":
        (path := tmp_path / "m.mat").write_bytes(MATCH.format(*names).encode(encoding))
        main(["replay", str(path)])
        said = capsys.readouterr()
        assert " v ".join(names) in said.out
        assert (f"Windows-{page}" in said.err) == (encoding != "utf-8")


def test_an_sgf_file_names_its_code_page_too():
    text = (SAMPLES / "sgf.sgf").read_text().replace("PW[ann]", "PW[Александр]")
    assert read_any(text.encode("cp1251")).code_page == "Windows-1251"


@pytest.mark.parametrize("name", ["ソ", "表"])
def test_a_japanese_letter_that_ends_like_an_escape_is_read(name):
    text = (SAMPLES / "sgf.sgf").read_text().replace("PW[ann]", f"PW[{name}]")
    record = read_any(text.encode("cp932"))
    assert (record.names, record.code_page) == ((name, "bob"), "Shift-JIS")


async def test_the_message_menu_asks_about_names_too(stub_engine, club):
    file = "m.mat", MATCH.format("Иван", "Оля").encode("cp1251")
    message = await club.bob.send(club.channel, "", attachments=[file])
    asked = await club.ann.context_menu(club.channel, "Show position or match", message)
    assert "Windows-1251" in refusal(asked) and not stub_engine.begun
    await club.ann.click(asked.response, label="Confirm")
    assert stub_engine.begun == [("Иван", "Оля")]


async def test_an_uploader_sees_the_names_and_can_choose_another_encoding(stub_engine, club):
    file = "m.mat", MATCH.format("Я", "Bob").encode("cp1251")
    asked = (await club.say(club.ann, "analysis", file=file)).response
    assert "Read as Windows-125" in asked.content
    for page in "cp1253", "cp1251":
        for option in menu(asked).options:
            if option.value == page:
                await club.ann.select(asked, [page])
    assert "Windows-1251, its players are **Я** and **Bob**" in asked.content
    assert not club.sql("SELECT * FROM analyses")
    await club.ann.click(asked, label="Confirm")
    assert stub_engine.begun == [("Я", "Bob")]
    assert read_any(club.sql("SELECT upload FROM analyses")[0][0]).names == ("Я", "Bob")
    await club.restart()
    assert "Send it again" in refusal(await club.ann.click(asked, label="Confirm"))


@pytest.mark.parametrize("page", ["cp1253", "rot13"])
def test_an_encoding_that_does_not_fit_is_refused(page):
    with pytest.raises(Refusal, match="cannot be in that encoding"):
        as_utf8(b"\xff", page)


@pytest.mark.parametrize(("page", "word"), [(1251, "нарды"), (1253, "τάβλι"), (1254, "ışık")])
def test_a_path_is_never_guessed_though_a_comment_may_be(page, word, tmp_path):
    (path := tmp_path / ".env").write_bytes(f"# {word}\nBARPOINT_DATABASE=a".encode(f"cp{page}"))
    assert read_env_file(path) == {"BARPOINT_DATABASE": "a"}
    path.write_bytes(f"BARPOINT_DATABASE={word}/a.db".encode(f"cp{page}"))
    with pytest.raises(SettingError, match=r"Line 1 .*not Unicode"):
        read_env_file(path)


def test_a_game_of_one_move_is_no_position():
    game = (SAMPLES / "one-move-game.txt").read_bytes()
    with pytest.raises(Refusal, match=r"format is GNU Backgammon \(.txt\)"):
        read_any(game)
    assert isinstance(read_any(game.partition(b"Ann wins")[0]), Snapshot)
