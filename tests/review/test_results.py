from io import BytesIO

from PIL import Image

from tests.support.club import buttons, refusal
from tests.support.simulated import at_once, raw_click


async def test_a_result_offers_little_and_anyone_can_get_its_dice_secret_once_it_is_over(club):
    await club.start(length=1)
    await club.get_under_way()
    secret = club.row()["secret"].hex()
    (early,) = await at_once(club.env, raw_click(club.env, club.ann, club.board(), "dice-secret:1"))
    assert "still being played" in refusal(early)

    await club.concede(club.bob)
    assert list(buttons(club.board())) == ["Rematch", "Review", "Share", "More"]
    assert secret not in club.board().content
    more = (await club.cat.click(club.board(), label="More")).response
    assert list(buttons(more)) == ["Moves", "Replay", "Export", "Dice secret"]
    text = refusal(await club.cat.click(more, label="Dice secret"))
    assert secret in text and str(club.row()["salt"]) in text


async def test_a_result_picture_is_anyones_to_save_and_is_posted_once_by_a_player(club):
    await club.win(club.ann, club.bob)

    async def share(who):
        return (await who.click(club.board(), label="Share")).response

    def posted():
        return club.said("🏆 Match #1")

    watched = await share(club.cat)
    assert watched.ephemeral and not buttons(watched)
    assert Image.open(BytesIO(club.picture(watched.message))).height > 900
    await club.say(club.ann, "settings", block=club.bob)
    assert not buttons(await share(club.bob))
    for who in club.cat, club.bob:
        await at_once(club.env, raw_click(club.env, who, club.board(), "post-result:1"))
    assert not posted()

    own = await share(club.ann)
    await at_once(
        club.env, *(raw_click(club.env, club.ann, own.message, "post-result:1") for _ in "12")
    )
    (post,) = posted()
    assert post.attachments and not buttons(await share(club.ann))
