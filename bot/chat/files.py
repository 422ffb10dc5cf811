"""Exports as attachments."""

import io
import zipfile

from bot.chat.post import Post
from engine.language import tr
from engine.refusals import Refusal

MAX_UPLOAD = 10_000_000  # Discord allows 10 MiB unless the server is boosted.


def with_files(text: str, files: list[tuple[str, bytes]]) -> Post:
    """The files as they are, or zipped if they are too big for that."""
    if sum(len(data) for _, data in files) <= MAX_UPLOAD:
        return Post(text, files=files)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files:
            archive.writestr(name, data)
    if packed.tell() > MAX_UPLOAD:
        raise Refusal(
            tr("That is over Discord's 10 MB even when zipped. Ask the bot's host for it.")
        )
    return Post(text, files=[("barpoint.zip", packed.getvalue())])
