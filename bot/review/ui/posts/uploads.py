"""The list of a person's uploaded matches."""

from bot.chat import words
from bot.chat.post import Option, Post, menu_of, pager
from bot.core.pages import Page
from bot.core.when import When
from bot.review.store.uploads import KeptUpload
from bot.review.ui.verbs import SUMMARY, UPLOADS
from bot.review.uploads import DAYS_KEPT, MOST_BYTES_KEPT, MOST_KEPT
from engine.language import tr, tr_count

NAME_IN_LIST = 20


def _title(first: str, second: str, seat: int | None) -> str:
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
        lines.append(f"{number}. {_title(first, second, upload.seat)}{day}")
        first, second = (words.plain(name, NAME_IN_LIST) for name in names)
        options.append(
            Option(f"{number}. {_title(first, second, upload.seat)}", SUMMARY(upload.id))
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
