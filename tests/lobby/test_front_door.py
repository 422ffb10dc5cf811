"""`/backgammon`, a member's menu, and the lists of what waits on someone."""

from bot.matches.ui.commands.challenge import JUST_BEGUN
from tests.support.club import buttons, enabled, menu, refusal


async def door_of(club, who):
    answer = await club.say(who, "backgammon")
    assert answer.response.ephemeral
    return answer.response


async def test_a_newcomer_can_reach_everything(club):
    door = await door_of(club, club.ann)
    assert "No match is waiting" in door.content
    offer = (await club.ann.select(door, [club.bob])).response
    assert (offer.ephemeral, club.pinged(offer)) == (False, [club.bob.id])
    await club.bob.click(offer, label="Accept")
    assert club.board().attachments

    await club.env.advance_time(JUST_BEGUN)
    assert "challenges anyone" in (await club.ann.click(door, label="Play anyone")).response.content
    await club.ann.click(door, label="Leaderboard")
    assert "rated game" in door.content
    for label in ("Practise", "Learn"):
        assert (await club.ann.click(await door_of(club, club.ann), label=label)).response
    for label, words in (
        ("Help", "It is a race"),
        ("Settings", "Your settings"),
        ("History", "finished"),
        ("Report a result", "play"),
        ("Choose terms", "Your terms"),
        ("Back", "Looking for an opponent"),
    ):
        door = await door_of(club, club.ann)
        await club.ann.click(door, label="More")
        assert words in (await club.ann.click(door, label=label)).response.content
    await club.ann.click(door, label="More")
    assert (await club.ann.click(door, label="My profile")).response.ephemeral


async def test_a_second_press_makes_no_second_challenge(club):
    door = await door_of(club, club.ann)
    await club.ann.click(door, label="Play anyone")
    assert "Looking for" in refusal(await club.ann.click(door, label="Play anyone"))
    await club.ann.select(door, [club.bob])
    assert "already have that challenge" in refusal(await club.ann.select(door, [club.bob]))
    assert len(club.sql("SELECT * FROM challenges")) == 2


async def test_it_shows_my_turns_and_challenges_to_me_and_no_one_elses(club):
    await club.start()
    mover, waiting = club.on_turn(), club.waiting()
    offer = (await club.say(club.cat, "challenge", opponent=mover)).response
    for who, shown in ((mover, True), (waiting, False)):
        door = await door_of(club, who)
        assert (f"/{club.board().id}" in door.content) is shown
        assert (f"/{offer.id}" in door.content) is shown
    await waiting.click(door, label="My matches")
    assert "Waiting" in door.content

    at_home = (await mover.user.slash("backgammon")).response
    assert f"{club.guild.id}/{club.channel.id}/{club.board().id}" in at_home.content
    assert f"/{offer.id}" in at_home.content
    assert enabled(at_home) == ["Practise", "Learn", "My matches", "More"]
    assert len(at_home.message.components) == 2


async def test_a_members_menu_challenges_them_on_the_servers_terms(club):
    await club.say(club.manager(), "server", length=7)
    name = "Challenge to backgammon"
    offer = (await club.ann.context_menu(club.channel, name, club.bob)).response
    assert "7-point match" in offer.content
    assert "Accept" in buttons(offer)
    assert "yourself" in refusal(await club.ann.context_menu(club.channel, name, club.ann))

    robot = club.guild.add_member(club.env.create_user("robot", bot=True))
    assert "Bots" in refusal(await club.ann.context_menu(club.channel, name, robot))
    assert "Bots" in refusal(await club.ann.select(await door_of(club, club.ann), [robot]))


async def test_games_in_the_bots_dm_names_each_servers_matches_and_their_events(club):
    organiser = club.manager()
    post = (await club.say(organiser, "tournament create", name="*Spring* Cup")).response
    for player in (club.ann, club.bob, club.cat, organiser):
        await player.click(post, label="Join")
    await club.say(organiser, "tournament start")
    (cup,) = (n for n in (1, 2) if club.ann in (club.seat(0, n), club.seat(1, n)))
    other = club.env.create_guild("Other")
    channel = other.create_text_channel("play")
    await club.start(other.add_member(club.ann.user), other.add_member(club.cat.user), channel)
    await club.ann.user.slash("practice")

    listed = (await club.ann.user.slash("games")).response
    for number, server in ((cup, club.guild.id), (3, other.id), (4, "@me")):
        (line,) = (line for line in listed.content.splitlines() if f"#{number} " in line)
        row = club.row(number)
        assert line.endswith(f"/{server}/{row['channel_id']}/{row['message_id']}")
        assert (r"\*Spring\* Cup" in line) is (number == cup)
    assert [option.label[:2] for option in menu(listed).options] == ["#4"]
    here = refusal(await club.say(club.ann, "games"))
    assert rf"#{cup} · \*Spring" in here
    assert "#3" not in here


async def test_user_installs_are_not_offered_unless_the_application_allows_them(club):
    (sync,) = (r.json for r in club.env.http_requests if r.path.endswith("/commands"))
    assert {tuple(command["integration_types"]) for command in sync} == {(0,)}
