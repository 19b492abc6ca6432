"""What is remembered about a DM."""

from typing import NamedTuple


class Contact(NamedTuple):
    channel_id: int
    is_written_to: bool
