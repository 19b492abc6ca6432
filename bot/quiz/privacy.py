"""What quizzes hold, as `bot.privacy` exports, erases and expires it."""

from bot.quiz.store.records import erase_user, expire_server, export_user, servers_with_data

__all__ = ["erase_user", "expire_server", "export_user", "servers_with_data"]
