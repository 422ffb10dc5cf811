"""Says why some of an analysis is missing."""

from dataclasses import replace

from bot.chat.post import Post
from engine.language import tr


def noting_held_back(post: Post, held_back: bool) -> Post:
    note = tr("The analysis of positions that are like a match in play is left out for now.")
    return replace(post, text=f"{post.text}\n-# {note}") if held_back else post
