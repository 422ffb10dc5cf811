"""PRs from bgsage and from our own networks are never ranked or averaged together."""

from dataclasses import replace

from bot.coach import JudgedBy, Skill
from tests.support.judged import review_of

OWN_NETWORKS = "Barpoint's own networks"


async def test_a_host_that_moves_keeps_the_two_apart(club, monkeypatch):
    async def move_to(judge):
        reason = None if judge is JudgedBy.BGSAGE else "bgsage is not installed."
        monkeypatch.setattr("bot.coach.support.why_no_bgsage", lambda: reason)
        await club.restart()

    async def play(judge, pr):
        skill = Skill(pr, pr, None, 100, 0)

        async def review(*_, **__):
            return replace(review_of(), skills=(skill, skill), judged_by=judge)

        monkeypatch.setattr("bot.coach.Analyst.review", review)
        await club.win(club.ann, club.bob)
        await club.say(club.ann, "analysis")

    async def shown():
        board = await club.say(club.ann, "leaderboard", by="pr")
        return board.response.content, (await club.say(club.ann, "profile")).response.content

    await move_to(JudgedBy.BGSAGE)
    await play(JudgedBy.BGSAGE, 4.0)
    await move_to(JudgedBy.NETWORKS)
    assert not any("PR 4.0" in text for text in await shown())
    await play(JudgedBy.NETWORKS, 20.0)
    assert all("PR 20.0" in text and OWN_NETWORKS in text for text in await shown())

    report = (await club.say(club.ann, "study report")).response
    assert "PR is 20.0" in report.content and OWN_NETWORKS in report.content
    await club.ann.click(report, label="Judged by the main engine")
    assert "PR is 4.0" in report.content and OWN_NETWORKS not in report.content

    await move_to(JudgedBy.BGSAGE)
    assert all("PR 4.0" in text and OWN_NETWORKS not in text for text in await shown())
