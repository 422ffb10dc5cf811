import pytest

from engine.files.decoding import decode

ROW = "name,rating\n{},1600\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("name", ["Ann", "Ñuño", "ŞÜKRÜ", "Ζωή", "ИВАН", "★彡x彡★"])
def test_unicode_is_read_exactly_and_names_no_code_page(encoding, name):
    assert decode(ROW.format(name).encode(encoding)) == (ROW.format(name), None)


def test_a_name_at_the_end_of_a_long_file_counts():
    text = "Ann,1500\n" * 30_000 + "Иван"
    assert decode(text.encode()) == (text, None)


@pytest.mark.parametrize(
    ("page", "name"), [(1251, "Иван"), (1252, "Zoë"), (1253, "Νίκος"), (1254, "Işık")]
)
def test_a_code_page_is_read_and_named(page, name):
    assert decode(ROW.format(name).encode(f"cp{page}")) == (ROW.format(name), f"Windows-{page}")


def test_a_known_code_page_settles_a_name_that_fits_several():
    assert decode("Ζωή,1600".encode("cp1253"), ["cp1253"]) == ("Ζωή,1600", "Windows-1253")


@pytest.mark.parametrize("data", [bytes(range(256)), "Иван".encode()[:-1]])
def test_what_is_not_whole_text_is_refused(data):
    with pytest.raises(UnicodeError):
        decode(data)
