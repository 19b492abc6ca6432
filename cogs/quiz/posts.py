"""Remembering which message shows which question, and how it was written."""

from bot.store import Database, quiz_posts
from bot.store.quiz import Asked
from bot.store.quiz_posts import Post
from bot.text import Locale, Words
from cogs.common import Reader


async def remember(
    db: Database, message_id: int, channel_id: int, asked: Asked, reader: Reader
) -> None:
    style = reader.say.locale, reader.tile_index, reader.pictures
    post = Post(message_id, channel_id, asked.id, *style, awaits_reveal=asked.round.mode.shared)
    async with db.transaction() as tx:
        await quiz_posts.save_post(tx, post)


def reader_of(post: Post, asked: Asked) -> Reader:
    say = Words(Locale(post.locale))
    return Reader(say, bool(post.tile_index), bool(post.pictures), asked.round.choice)
