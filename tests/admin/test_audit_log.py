from bot.admin.acts import Did, ManagerAct
from engine.language import speaking
from tests.support import released
from tests.support.club import refusal
from tests.support.pseudo import add_pseudo_languages, english_in

RELEASED = {
    "barred": "barred **bob**",
    "lifted the bar on": "lifted the bar on **bob**",
    "ended match #3": "ended match #3",
    "voided match #120": "voided match #120",
    "started a season": "started a season",
    "ended a season": "ended a season",
    "took out of tournament #2:": "took **bob** out of tournament #2",
    "gave a match of tournament #12 to": "gave a match of tournament #12 to **bob**",
    "cancelled tournament #7": "cancelled tournament #7",
}
"""What format 4 stored, and how it reads."""


async def test_acts_that_were_stored_as_english_still_read(club):
    script = "DELETE FROM acts;"
    for act, shown in reversed(RELEASED.items()):
        player = "b.id" if "bob" in shown else "NULL"
        script += f"""INSERT INTO acts SELECT NULL, guild_id, 0, a.id, '{act}', {player}, 'Why'
                      FROM players a JOIN players b USING (guild_id)
                      WHERE guild_id = {club.guild.id}
                      AND a.username = 'ann' AND b.username = 'bob';"""
    await released.open_in_club(club, version=4, first=script)
    boss = club.max
    first = await club.say(boss, "manage log")
    lines = refusal(first).splitlines()
    await boss.click(first.response, custom_id="acts:1")
    lines += first.response.content.splitlines()
    assert lines == [f"<t:0:f> **ann** {shown}: Why" for shown in RELEASED.values()]


def test_every_act_has_a_sentence_of_its_own_in_any_language(monkeypatch):
    add_pseudo_languages(monkeypatch)
    acts = [ManagerAct(did, 12, 3) for did in Did]
    assert len({act.worded("ann", "bob") for act in acts}) == len(Did)
    with speaking("bg"):
        assert not english_in(" ".join(act.worded("ann", "bob") for act in acts), "ann", "bob")
