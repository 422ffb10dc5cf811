"""Each file in tests/databases is a dump of a database that a released Barpoint wrote."""

import pytest

from tests.support import released

each_release = pytest.mark.parametrize("version", released.FORMATS)


@each_release
async def test_offline(offline, version):
    await released.open_offline(offline, version)
    await offline.wait(1)


@each_release
async def test_club(club, version):
    await released.open_in_club(club, version)
    await club.env.advance_time(30)
    for m in club.channel.history() + club.results.history():
        print(repr(m.content[:150]))
