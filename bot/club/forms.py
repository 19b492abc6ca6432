"""Reading /record's form, and keeping what was put in it while something is wrong or missing."""

from bot.club.calendar import Calendar
from bot.club.entries import Entry, require_distinct, settle
from bot.club.labelled import in_seat_order
from bot.club.model import Actor, Participant, RecordForm
from bot.club.store import forms, roster
from bot.club.typed import read_extras, read_guest, split_scores
from bot.errors import RefusalError
from bot.reading.scores import in_full
from bot.store import Database

_IN_THE_FORMS_WORDS = {
    "club-sum-sticks": "record-form-sticks",
    "event-bad-extras": "record-form-unreadable",
    "record-guest-is-member": "record-form-mention",
}
_UNNAMED = Participant(None, None)


def guest_seats(form: RecordForm) -> list[int]:
    figures, _ = split_scores(in_seat_order(form.scores, form.members)[0])
    return [seat for seat in range(len(figures)) if form.members[seat] is None]


class Forms:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def read(self, actor: Actor, form: RecordForm) -> Entry | None:
        """None if all is well so far, but a guest has yet to be named."""
        async with self._db.reading() as tx:
            calendar = await Calendar.load(tx, actor.guild_id)
        try:
            entry = _entry(form, calendar, actor.now)
        except RefusalError as refusal:
            reason = _IN_THE_FORMS_WORDS.get(refusal.reason, refusal.reason)
            raise RefusalError(reason, **refusal.details) from None
        return None if _UNNAMED in entry.people else entry

    async def keep(self, actor: Actor, form: RecordForm) -> RecordForm:
        async with self._db.transaction() as tx:
            await roster.enrol_actor(tx, actor)  # By which an export finds it.
            return await forms.save(tx, actor, form)

    async def kept(self, actor: Actor, form_id: int) -> RecordForm:
        async with self._db.reading() as tx:
            if form := await forms.get(tx, actor, form_id):
                return form
        raise RefusalError("record-form-gone")

    async def discard(self, form: RecordForm) -> None:
        async with self._db.transaction() as tx:
            await forms.delete(tx, form.id)


def _entry(form: RecordForm, calendar: Calendar, now: float) -> Entry:
    bare, named = in_seat_order(form.scores, form.members)
    figures, extras = split_scores(bare)
    guests = [named.get(seat, name) for seat, name in enumerate(form.guests)]
    if any(form.members[len(figures) :]):
        raise RefusalError("record-form-north")
    members = [each for each in form.members if each]
    require_distinct([each.user_id for each in members], [each.name for each in members])
    people = tuple(
        member or (read_guest(name) if name else _UNNAMED)
        for member, name, _ in zip(form.members, guests, figures, strict=False)
    )
    sticks, fouls = read_extras(extras, people)
    if sum(figures) == 0:
        raise RefusalError("event-scores-are-results")
    rules = calendar.rules_at(calendar.place(None, now)[0], len(figures))
    scores = in_full(figures, rules, sticks)
    settle(scores, rules, sticks)
    return Entry(people, scores, sticks, tuple(fouls.get(seat, 0) for seat in range(len(scores))))
