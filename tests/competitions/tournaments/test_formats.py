from io import BytesIO

from PIL import Image

from bot.render.club import ranking
from bot.render.kit.theme import load_theme
from tests.support.club import enabled, refusal
from tests.support.events import begin, decide, five, live, seated


def tables(club):
    return sorted(sorted(seated(club, number)) for number in live(club))


def match_of(club, player):
    return next(number for number in live(club) if player.name in seated(club, number))


async def lose(club, player):
    await club.concede(player)


async def opens_at(club, who):
    return (await club.say(who, "tournament standings")).response.attachments[0].description


def four(club):
    return [club.ann, club.bob, club.cat, club.join("dan")]


async def test_a_consolation_draw_names_its_winner(club):
    await begin(club, four(club), format="consolation")
    while live(club):
        await decide(club, live(club)[0])
    assert len(club.said("is the champion")) == 1
    assert club.said("won the consolation draw")


async def test_a_picture_opens_at_the_callers_own_part(club):
    players = [club.join(f"p{n}") for n in range(12)]
    post = await begin(club, players, format="double-elimination")
    assert "p5 v p10" in await opens_at(club, players[10])
    await lose(club, players[10])
    assert (await opens_at(club, players[10])).startswith("Losers' round 2")
    page = (await players[10].click(post, label="Find me")).response
    assert page.ephemeral and "p10" in page.attachments[0].description
    assert "not in" in refusal(await club.cat.click(post, label="Find me"))


async def test_a_swiss_takes_256_and_a_table_opens_at_the_callers_line(club):
    post = (await club.say(club.ann, "tournament create", format="swiss")).response
    club.sql(
        """WITH RECURSIVE n(at) AS (SELECT 1 UNION SELECT at + 1 FROM n WHERE at < 255)
           INSERT INTO players (guild_id, user_id, name, username)
           SELECT ?, at, printf('%.32c', '*'), 'x' FROM n""",
        club.guild.id,
    )
    club.sql("INSERT INTO entrants (tournament, player) SELECT 1, id FROM players WHERE id > 1")
    await club.bob.click(post, label="Join")
    assert "256 of 256" in post.content
    assert "full, at 256" in refusal(await club.cat.click(post, label="Join"))
    listed = (await club.bob.click(post, label="Entries")).response
    assert "256. bob" in listed.content and "Next" not in enabled(listed)
    club.sql("UPDATE tournaments SET plan = '{\"break_until\": 1e12}'")
    await club.say(club.ann, "tournament start")
    assert (await opens_at(club, club.bob)).endswith(
        "256. bob: won 0, lost 0 (Opp. wins 0, +/− 0, Seed 256)"
    )
    assert "no final" in refusal(
        await club.say(club.ann, "tournament create", format="swiss", final_length=9)
    )


async def test_a_latecomer_takes_a_bye_until_it_has_led_to_play(club):
    ann, bob, cat, dan, eve = five(club)
    boss, fay, gus = club.manager(), club.join("fay"), club.join("gus")
    await begin(club, [ann, bob, cat, dan, eve])
    assert "your own place" in refusal(await club.say(ann, "tournament admit", member=fay))
    assert "yourself" in refusal(await club.say(boss, "tournament admit", member=boss))
    assert "organiser" in refusal(await club.say(gus, "tournament admit", member=fay))
    asked = (await club.say(boss, "tournament admit", member=fay)).response
    assert "**cat**, who had a bye" in asked.content and "called off" in asked.content
    assert tables(club) == [["bob", "cat"], ["dan", "eve"]]
    await boss.click(asked, label="Confirm")
    await club.restart()
    assert tables(club) == [["cat", "fay"], ["dan", "eve"]]
    assert club.pinged(*club.said("has admitted")) == [fay.id]
    assert "** late to tournament #1" in refusal(await club.say(boss, "manage log"))
    assert "already in" in refusal(await club.say(boss, "tournament admit", member=fay))
    await lose(club, fay)
    await lose(club, eve)
    for number in live(club):
        await club.get_under_way(number)
    assert "too late" in refusal(await club.say(boss, "tournament admit", member=gus))


async def test_a_wrong_ruling_is_corrected_until_it_has_led_to_play(club):
    ann, bob, cat, dan = four(club)
    boss = club.manager()
    await begin(club, [ann, bob, cat, dan], format="consolation")
    wrong = {"winner": ann, "loser": dan}
    assert "tournament rule" in refusal(await club.say(boss, "tournament correct", **wrong))
    await club.confirmed(boss, "tournament rule", winner=dan)
    await decide(club, match_of(club, bob))
    assert tables(club) == [["ann", "cat"], ["bob", "dan"]]
    assert "your own place" in refusal(await club.say(ann, "tournament correct", **wrong))
    first, again = [
        (await club.say(boss, "tournament correct", **wrong, reason="Misread")).response
        for _ in range(2)
    ]
    await boss.click(first, label="Confirm")
    await boss.click(again, label="Confirm")
    await club.restart()
    assert tables(club) == [["ann", "bob"], ["cat", "dan"]]
    assert len(club.said("Correction by")) == 1
    assert "Misread" in refusal(await club.say(boss, "manage log"))
    await club.get_under_way(match_of(club, cat))
    assert "too late" in refusal(await club.say(boss, "tournament correct", winner=cat, loser=bob))
    club.check_ratings()


async def test_a_table_has_medals_only_once_it_is_final(club):
    post = await begin(club, [club.ann, club.bob, club.cat], format="round-robin")
    medal = []
    for _ in range(3):
        await decide(club, live(club)[0])
        picture = Image.open(BytesIO(club.picture(post))).convert("RGB")
        medal.append(
            picture.getpixel((45, ranking.row(0).centre[1])) == load_theme("classic").accent
        )
    assert medal == [False, False, True]
    assert "Champion: **ann**" in post.content
    assert post.attachments[0].description.endswith(
        "3. cat: won 0, lost 2 (v tied 0, +/− −2, Seed 3)"
    )
