"""Finished and uploaded matches: the lists, the export, and the dice."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from bot.chat import words
from bot.chat.post import Button, Option, Picture, Post, menu_of, pager
from bot.core import figures
from bot.core.pages import Page
from bot.core.person import Person
from bot.core.when import When
from bot.matches.ui.posts.report import report_button
from bot.matches.values import StoredMatch
from bot.matches.wording.chouette import signed
from bot.matches.wording.teams import kind_of
from bot.members.ui.diagram import theme_of
from bot.members.values import Preferences
from bot.render import Name, render_dice
from bot.review.records import DICE_MATCHES
from bot.review.store.uploads import KeptUpload
from bot.review.ui.verbs import HISTORY, REPLAY, SUMMARY, UPLOADS
from bot.review.uploads import DAYS_KEPT, MOST_BYTES_KEPT, MOST_KEPT
from bot.review.wording import names_in, sides_of
from engine.board.position import Dice
from engine.language import tr, tr_count, translatable
from engine.play.chouette import BOX
from engine.play.game import Ending
from engine.variants import STANDARD

NAME_IN_LIST = 20


def _outcome(stored: StoredMatch, user_id: int, write: Callable[[str, int], str]) -> str:
    """How the match went for this player, and against whom. `write` makes a name safe."""
    seat, match = stored.seat_of(user_id) or 0, stored.match
    assert match.outcome is not None
    if (game := stored.chouette) and match.outcome.winner is not None:
        place, box = stored.place_of(user_id) or BOX, words.called(stored.actors[BOX])
        # Translators: how a game of a chouette went. {points} is like +2.
        text = translatable("{points} in the box")
        if place != BOX:
            text = translatable("{points} against {name} in the box")
        points = signed(game.points[place])
        return f"#{stored.id} {tr(text, points=points, name=write(box, NAME_IN_LIST))}"
    won = match.outcome.winner == seat
    if stored.voided:
        text = translatable("Void, was {score} against {name}")
    elif match.outcome.winner is None:
        text = translatable("No result against {name}")
    elif match.outcome.ending is Ending.RULED and won:
        text = translatable("Won by a ruling against {name}")
    elif match.outcome.ending is Ending.RULED:
        text = translatable("Lost by a ruling against {name}")
    elif match.is_reported and won:
        text = translatable("Won {score} (reported) against {name}")
    elif match.is_reported:
        text = translatable("Lost {score} (reported) against {name}")
    elif won:
        text = translatable("Won {score} against {name}")
    else:
        text = translatable("Lost {score} against {name}")
    score = f"{match.shown_score[seat]}–{match.shown_score[1 - seat]}"
    other = sides_of(names_in(stored))[1 - seat]
    name = write(other, NAME_IN_LIST * (1 + stored.is_doubles))
    return f"#{stored.id} {tr(text, score=score, name=name)}"


def history_post(
    page: Page[StoredMatch], user_id: int, *, in_server: bool, has_uploads: bool
) -> Post:
    more = [report_button()] if in_server else []
    if has_uploads:
        more.append(Button(tr("Uploads"), UPLOADS(0)))
    last_row, who = [more] if more else [], words.mention(user_id)
    if not page.items:
        return Post(tr("{name} has not finished a match here yet.", name=who), last_row)
    heading = tr(
        "{name}'s matches · page {number} of {count}",
        name=who,
        number=page.number + 1,
        count=page.count,
    )
    lines, options = [heading], []
    for stored in page.items:
        kind, day = kind_of(stored), When(stored.updated_at, "d")
        lines.append(f"{_outcome(stored, user_id, words.safe)} · {kind} · {day}")
        label = _outcome(stored, user_id, words.plain)
        options.append(Option(label, REPLAY("list", stored.id, "0"), kind))
    menu = menu_of(tr("Step through a match"), options)
    return Post("\n".join(lines), [menu, *pager(page, partial(HISTORY, user_id)), *last_row])


def _upload_title(first: str, second: str, seat: int | None) -> str:
    if seat is None:
        return tr("{first} against {second}", first=first, second=second)
    own, other = (first, second)[:: -1 if seat else 1]
    return tr("You, as {own}, against {other}", own=own, other=other)


def uploads_post(page: Page[KeptUpload]) -> Post:
    if not page.items:
        return Post(tr("None of your uploads is kept. `/analysis` takes a match file."))
    lines = [
        tr("Your uploads · page {number} of {count}", number=page.number + 1, count=page.count)
    ]
    options = []
    for number, upload in enumerate(page.items, 1):
        names = upload.first_name, upload.second_name
        first, second = (words.safe(name, NAME_IN_LIST) for name in names)
        day = f" · {When(upload.uploaded_at, 'd')}" if upload.uploaded_at else ""
        lines.append(f"{number}. {_upload_title(first, second, upload.seat)}{day}")
        first, second = (words.plain(name, NAME_IN_LIST) for name in names)
        options.append(
            Option(f"{number}. {_upload_title(first, second, upload.seat)}", SUMMARY(upload.id))
        )
    room = tr_count(
        "I keep up to {count} file and {size} MB.",
        "I keep up to {count} files and {size} MB.",
        MOST_KEPT,
        size=MOST_BYTES_KEPT // 2**20,
    )
    expiry = tr_count(
        "A match goes after {count} day unless you say which player you were.",
        "A match goes after {count} days unless you say which player you were.",
        DAYS_KEPT,
    )
    menu = menu_of(tr("Open a match"), options)
    return Post("\n".join([*lines, f"-# {room} {expiry}"]), [menu, *pager(page, UPLOADS)])


def export_post(stored: StoredMatch, data: bytes) -> Post:
    title = (
        tr("Match #{match}, whose result is void.", match=stored.id)
        if stored.voided
        else tr("Match #{match}.", match=stored.id)
    )
    if stored.terms.rules.variant == STANDARD:
        use = tr(
            "GNU Backgammon and eXtreme Gammon open this file, and "
            "`barpoint verify` checks its dice against the seal posted before the match."
        )
    else:
        use = tr(
            "`barpoint replay` reads this file, and "
            "`barpoint verify` checks its dice against the seal posted before the match."
        )
    if game := stored.chouette:
        use += "\n" + tr(
            "A match file holds only two players, so this is the game on one cube, between {box} "
            "and {member}. It has every roll and move. For the other cubes, see **Replay**.",
            box=words.name(stored.actors[BOX]),
            member=words.name(stored.actors[game.longest_in]),
        )
    return Post(f"{title} {use}", files=[(f"barpoint-{stored.id}.mat", data)])


def dice_post(person: Person, rolls: Counter[Dice], look: Preferences) -> Post:
    total = rolls.total()
    rolled = tr_count(
        "You have rolled {count} time in your last {matches} matches here.",
        "You have rolled {count} times in your last {matches} matches here.",
        total,
        matches=DICE_MATCHES,
    )
    doubles = tr_count(
        "That includes {count} double, where fair dice would average {average}.",
        "That includes {count} doubles, where fair dice would average {average}.",
        sum(count for (high, low), count in rolls.items() if high == low),
        average=figures.number(total / 6, 1),
    )
    fairness = tr(
        "**Are the dice fair?** Before a match I pick a secret and post its seal (a SHA-256 "
        "commitment). Every roll then comes from that secret and an id that Discord picks "
        "afterwards, so the dice can't react to the position, and I can't change them.\n"
        "When the match ends I reveal the secret, and `/export` gives a file from which anyone "
        "can recompute each roll. Whoever hosts this bot could read the secret early, though "
        "not alter a roll."
    )
    fairness += "\n" + tr(
        "If I am restored from a backup, each match in play gets new dice under a new seal, which "
        "I post before their first roll. The export holds every secret."
    )
    name = Name(person.name, person.username)
    draw = partial(render_dice, rolls, name=name, theme=theme_of(look))
    alt = f"{tr('Your rolls against expectation.')} {rolled} {doubles}"
    return Post(f"{fairness}\n\n{rolled} {doubles}", picture=Picture(draw, alt, "dice.png"))
