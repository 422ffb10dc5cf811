"""Says why some of an analysis is missing."""

from dataclasses import replace

from bot.chat.post import Post
from bot.review.wording import held_back_note


def noting_held_back(post: Post, held_back: bool) -> Post:
    return replace(post, text=f"{post.text}\n-# {held_back_note()}") if held_back else post
