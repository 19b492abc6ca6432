"""The list of a server's guests, one guest's buttons, and the questions that they lead to."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.club.guests import Guest
from bot.text import Words, escape
from bot.text.markup import LONGEST_NAME
from cogs.common import Reply, button, custom_id
from cogs.common.forms import Field, form
from cogs.common.limits import MOST_OPTIONS
from cogs.common.paging import nearest_page, page_buttons

OPEN = "guests"
PAGE = "guests-page"
PICK = "guests-pick"
CLAIM = "guest-claim"
APPROVE = "guest-approve"
REJECT = "guest-reject"
RENAME = "guest-rename"
RENAMED = "guest-renamed"
MERGE = "guest-merge"
ERASE = "guest-erase"

_GREEN, _RED = discord.ButtonStyle.success, discord.ButtonStyle.danger


def guests_button(label: str) -> discord.ui.Button[Any]:
    return button(label, OPEN)


def guest_list(
    say: Words, prompt: str, guests: Sequence[Guest], page: int, merging: int = 0
) -> Reply:
    """With `merging`, it asks which of them that guest is."""
    back = [_back(say)] if merging else []
    if not guests:
        return Reply(say("guests-no-others" if merging else "guests-none"), controls=back)
    page, pages = nearest_page(page, len(guests), MOST_OPTIONS)
    options = [
        discord.SelectOption(
            label=each.name,
            value=str(each.id),
            description=say("guests-results", count=each.results),
        )
        for each in guests[page * MOST_OPTIONS :][:MOST_OPTIONS]
    ]
    menu: Field = discord.ui.Select(
        custom_id=custom_id(PICK, merging), placeholder=say("guests-choose"), options=options
    )
    if pages > 1:
        prompt += f"\n-# {say('leaderboard-page', page=page + 1, pages=pages)}"
    turns = page_buttons(say, page, page + 1 < pages, PAGE, merging)
    return Reply(prompt, controls=[menu, *turns, *back])


def guest_card(say: Words, guest: Guest, *, is_scorekeeper: bool) -> Reply:
    if not is_scorekeeper:
        claim = button(say("guests-me"), CLAIM, guest.id, style=_GREEN)
        text = f"{_about(say, guest)}\n-# {say('guests-claim-hint')}"
        return Reply(text, controls=[claim, _back(say)])
    controls = [
        button(say("guests-rename"), RENAME, guest.id),
        button(say("guests-merge"), PAGE, 0, guest.id),
        button(say("guests-erase"), ERASE, guest.id, False),
        button(say("guests-me"), CLAIM, guest.id, row=1),
        _back(say, row=1),
    ]
    return Reply(_about(say, guest), controls=controls)


def claim_request(say: Words, guest: Guest, user_id: int, claimant_id: int) -> Reply:
    return Reply(
        say("guests-claimed", member=f"<@{user_id}>", guest=_about(say, guest)),
        controls=[
            button(say("guests-approve"), APPROVE, guest.id, claimant_id, style=_GREEN),
            button(say("record-decline"), REJECT, claimant_id),
        ],
    )


def rename_form(say: Words, guest: Guest) -> discord.ui.Modal:
    box: Field = discord.ui.TextInput(custom_id="name", default=guest.name, max_length=LONGEST_NAME)
    return form(say("guests-rename"), custom_id(RENAMED, guest.id), (say("guests-new-name"), box))


def merge_question(say: Words, guest: Guest, into: Guest) -> Reply:
    text = say("guests-merge-ask", guest=_about(say, guest), into=_about(say, into))
    merge = button(say("guests-merge"), MERGE, guest.id, into.id, style=_GREEN)
    return Reply(text, controls=[merge, _back(say)])


def erase_question(say: Words, guest: Guest) -> Reply:
    erase = button(say("guests-erase"), ERASE, guest.id, True, style=_RED)
    return Reply(say("guests-erase-ask", guest=_about(say, guest)), controls=[erase, _back(say)])


def _about(say: Words, guest: Guest) -> str:
    results = say("guests-results", count=guest.results)
    return say("guests-about", name=escape(guest.name), results=results)


def _back(say: Words, row: int | None = None) -> discord.ui.Button[Any]:
    return button(say("import-back"), PAGE, 0, 0, row=row)
