from PIL import Image

from bot.cli import main


def test_board_draws_an_id_and_explains_a_bad_one(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["board", "4HPwATDgc/ABMA:cAkAAAAAAAAA", "-o", "out.png"]) == 0
    assert Image.open(tmp_path / "out.png").width >= 1000
    assert main(["board", "nonsense", "-o", "bad.png"]) == 1
    assert "ID" in capsys.readouterr().err
    assert main(["board", "4HPwATDgc/ABMA", "-o", "no/such/folder.png"]) == 1
    assert not (tmp_path / "bad.png").exists()
