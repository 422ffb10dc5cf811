from benchmarks.web.size import MOST_KB, page_kilobytes


def test_the_page_stays_small():
    assert 10 < page_kilobytes() < MOST_KB
