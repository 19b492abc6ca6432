"""The operator's settings, from the environment or a `.env` file in the working folder."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from dotenv import dotenv_values
from platformdirs import user_data_path

from bot.errors import RefusalError


@dataclass(frozen=True, kw_only=True)
class Config:
    database: Path
    token: str = field(default="", repr=False)
    shards: int = 1
    calls_per_second: float = 40
    """Our own pace for calls that count toward Discord's limit of 50 a second."""

    @property
    def token_is_plausible(self) -> bool:
        return re.fullmatch(r"[!-~]+", self.token) is not None

    @classmethod
    def from_environment(cls) -> Self:
        try:
            saved = dotenv_values(".env", encoding="utf-8-sig")
        except (OSError, UnicodeError) as error:
            raise RefusalError("config-unreadable", cause=str(error)) from None

        def setting(name: str) -> str:
            return (os.environ.get(name) or saved.get(name) or "").strip()

        default = user_data_path("tenbou", appauthor=False) / "tenbou.sqlite3"
        database = Path(setting("TENBOU_DATABASE") or default).expanduser()
        shards = setting("TENBOU_SHARDS") or "1"
        if not shards.isdecimal() or int(shards) < 1:
            raise RefusalError("config-shards", value=shards)
        return cls(database=database, token=setting("DISCORD_TOKEN"), shards=int(shards))
