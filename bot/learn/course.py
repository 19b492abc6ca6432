"""The lessons, in order. Buttons and stored places name lessons and exercises by these ids."""

from typing import NamedTuple

from bot.learn.deals import Deal, Exercise

_QUIET = ("2z6z1z", "9p1z", "1p6z")
"""Discards that are no use to the learner."""
_SUITS = "123456789m 123456789p 123456789s"
_NO_YAKU = "12399m456p2278s1z"


def _asked(exercise: Exercise, hand: str, indicator: str = "3z") -> Deal:
    return Deal((exercise,), hand, "3z", _QUIET, skipped=0, indicator=indicator)


LESSONS = {
    "tiles": (
        Deal(
            (
                Exercise("suits", "discard.1s", groups="1579m 2358p 147s 157z", samples=_SUITS),
                Exercise("winds", "discard.1z", groups="13579m 2358p 47s 157z", samples="1234z"),
                Exercise(
                    "dragons",
                    "discard.7z discard.5z",
                    groups="13579m 2358p 457s 57z",
                    samples="567z",
                ),
            ),
            hand="159m2358p147s157z",
            draws="7m3m5s",
            rivers=_QUIET,
            skipped=0,
        ),
    ),
    "hand": (
        Deal(
            (
                Exercise("groups", "discard.1z", groups="234m 888m 567p 22p 45s 1z"),
                Exercise("tsumo", "tsumo", groups="234m 888m 567p 22p 456s"),
            ),
            hand="234888m22567p4s1z",
            draws="5s6s",
            rivers=_QUIET,
            skipped=0,
        ),
        Deal((Exercise("ron", "ron"),), "45688m234p34777s", "1z3z", ("2z6z", "9p1z", "1p5s"), 2),
    ),
    "waits": (
        _asked(
            Exercise("two_sided", "3s 6s", "234567s", groups="123m 789m 555z 99p 45s"),
            "123789m99p45s555z",
        ),
        _asked(
            Exercise("one_sided", "5s", "34567s", groups="123m 789m 555z 99p 46s"),
            "123789m99p46s555z",
        ),
        Deal(
            (
                Exercise("wider", "discard.4s", groups="123m 789m 555z 99p 467s"),
                Exercise("wider_win", "ron"),
            ),
            hand="123789m99p46s555z",
            draws="3z7s",
            rivers=("2z6z", "2p8s", "1p"),
        ),
    ),
    "calls": (
        Deal(
            (
                Exercise("pon", "pon.7z.77z"),
                Exercise("after_pon", "discard.1z"),
                Exercise("chi", "chi.4m.23m"),
                Exercise("after_chi", "discard.6z"),
                Exercise("open_win", "ron"),
            ),
            hand="2399m456p78s1677z",
            draws="3z",
            rivers=("9p4m", "7z2z9s", "1p"),
        ),
    ),
    "yaku": (
        Deal(
            (Exercise("rash_pon", "pon.9m.99m"), Exercise("no_yaku", "discard.1z")),
            hand=_NO_YAKU,
            draws="3z",
            rivers=("2z", "9m", "1p"),
            tells_yaku=True,
        ),
        Deal((Exercise("pass", "pass"),), _NO_YAKU, "3z", ("2z", "9m", "1p")),
        Deal(
            (Exercise("tanyao", "discard.1m", groups="1234m 567p 333s 88m 67s"),),
            hand="12388m567p33367s",
            draws="3z4m",
            rivers=_QUIET,
            tells_yaku=True,
        ),
    ),
    "riichi": (
        Deal(
            (
                Exercise("riichi", "riichi.1z", groups="123m 789p 444s 99m 23p 1z"),
                Exercise("locked", "discard.6m"),
                Exercise("riichi_win", "ron"),
            ),
            hand="12399m2789p444s1z",
            draws="3z3p6m",
            rivers=("2z6z9s", "7z1s8m", "1z2s4p"),
            ura="6p",
            tells_yaku=True,
        ),
    ),
    "furiten": (
        Deal(
            (
                Exercise("early_discard", "discard.1z", groups="234m 888m 567p 22p 45s 1z"),
                Exercise("blocked", "3s", "3s13z"),
                Exercise("still_waiting", "discard.9p"),
                Exercise("furiten_tsumo", "tsumo"),
            ),
            hand="234888m22567p5s1z",
            draws="3s3z4s9p6s",
            rivers=("2z6z7z1z2z", "9m1s5z7z", "1z9s6s6z"),
            skipped=2,
            tells_yaku=True,
        ),
    ),
    "dora": (
        _asked(Exercise("indicator", "4p", "234p4s", samples="3p"), _NO_YAKU, indicator="3p"),
        _asked(Exercise("wrapping", "1s", "1m189s", samples="9s"), _NO_YAKU, indicator="9s"),
        Deal(
            (
                Exercise("keep_dora", "discard.7p", groups="234m 678m 4067p 88s 34s"),
                Exercise("points", "ron"),
            ),
            hand="234678m406p3488s",
            draws="3z7p",
            rivers=("2z6z", "9p1z", "1p2s"),
            indicator="3p",
            tells_yaku=True,
        ),
    ),
    "defence": (
        Deal(
            (
                Exercise("their_discard", "discard.4p"),
                Exercise("passed_tile", "discard.3s"),
                Exercise("last_honor", "discard.5z"),
            ),
            hand="1358m4699p2357s7z",
            draws="3z9m1s8p6m5z",
            rivers=("1z5z2z2z3z6z", "1z9s4p6z9m", "5z5z2z3s1z"),
            skipped=3,
            riichi_hand="2267m123789p678s",
        ),
    ),
}


class Stage(NamedTuple):
    """An exercise, and where it stands in the course."""

    lesson: str
    deal: Deal
    exercise: Exercise

    @property
    def following(self) -> "Stage | None":
        stages = list(STAGES.values())
        return next(iter(stages[stages.index(self) + 1 :]), None)

    @property
    def ends_deal(self) -> bool:
        return self.exercise == self.deal.exercises[-1]

    @property
    def ends_lesson(self) -> bool:
        return self == stages_of(self.lesson)[-1]


class Bookmark(NamedTuple):
    exercise: str = ""
    """The next to do. Empty before the first and after the last."""
    finished: frozenset[str] = frozenset()


STAGES = {
    exercise.id: Stage(lesson, deal, exercise)
    for lesson, deals in LESSONS.items()
    for deal in deals
    for exercise in deal.exercises
}


def stages_of(lesson: str) -> list[Stage]:
    return [stage for stage in STAGES.values() if stage.lesson == lesson]
