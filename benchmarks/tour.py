"""Where a crawler is set down: the commands, and the states that only a long game comes to."""

from datetime import date, timedelta
from functools import partial
from unittest.mock import patch

from benchmarks.crawler import autocompletes_of
from bot.club.spreadsheet.grids import MOST_GAMES
from bot.club.spreadsheet.headings import SEAT_NAMES
from bot.quiz.model import Mode
from bot.scorecards.drafts import Tap
from tests.support import daily, finding
from tests.support.club import HEADER, Table, random_scores
from tests.support.games import contested_three_man, force_click, move_ids, plan, start_game
from tests.support.reference import ROOT
from tests.support.scorecards import Sheet
from tests.support.server import controls_of

DAY = 86400
NINE_GATES = "1112345678999m"
TYPED = ("", "a", "gue", "立直", "234m 55p pon haku ri", "1m " * 33)
WIN = "234m456p79s11s345s ron 8s riichi"
SHEETS = ROOT / "tests/club/real-sheets"
LOOKUPS = (
    *(("score", {"hand": hand}) for hand in (WIN, "11122233344455m tsumo 5m", NINE_GATES)),
    *(("score", {"hand": hand}) for hand in ("1m " * 160, "riichi tsumo pinfu dora 2", "123m")),
    ("hand", {"hand": " ".join(f"{'123456789' * 4}{suit}" for suit in "mps")}),
    *(("efficiency", {"hand": hand}) for hand in (f"{NINE_GATES}5p", "147m258p369s12345z")),
    ("points", {"han": 200, "fu": 170}),
    ("yaku", {"name": "pinfu"}),
    ("rules", {"rules": "tenhou", "compare": "mleague"}),
    *((name, {}) for name in ("score", "points", "yaku", "rules", "help", "learn", "privacy")),
    *(("quiz", {"mode": mode.value}) for mode in Mode),
    ("quiz", {"count": 1}),
    ("quiz", {"mode": "hands"}),
    ("efficiency", {"hand": "123m456p789s11z235m blorp"}),
    ("quiz-daily", {"post": True}),
    *((name, {}) for name in ("settings", "play alerts", "play history", "play list")),
    *((name, {}) for name in ("leaderboard", "stats", "results list", "season list", "record")),
    ("leaderboard", {"period": "month"}),
    ("leaderboard", {"best": 20, "min_games": 5}),
    ("results export", {}),
    ("preferences", {}),
)


class Tour:
    def __init__(self, crawler, size):
        self.crawler, self.server, self.size = crawler, crawler.server, size
        self.rng, self.club = crawler.rng, Table(self.server, ())
        self.follow = crawler.follow
        self.ann = self.club.manager
        self.club.players = [self.ann, *map(self.server.member, ("Bob", "Cat", "Dan"))]
        self.people = crawler.people = self.club.players

    def scenes(self):
        """Each leaves messages for the crawler, and can be played again."""
        lookups = [partial(self.run, name, **options) for name, options in LOOKUPS]
        named = [getattr(self, name) for name in vars(Tour) if name.startswith("at_")]
        return [*lookups, *named]

    async def run(self, command, by=None, **options):
        reply = await self.club.run(command, by, **options)
        await self.crawler.fill_in(by or self.ann, reply)
        return reply

    def newcomers(self, count):
        return [self.server.member(f"New {self.rng.randrange(10**6)}") for _ in range(count)]

    async def last_result(self):
        async with self.server.db.reading() as tx:
            return await tx.value("SELECT max(number) FROM results")

    async def clear_tables(self):
        for person in self.people:
            for game in await finding.games_of(self.server, person):
                with self.server.env._bot_scope():
                    await self.server.bot.games.leave(game, person.id)
        await self.server.env.settle()

    async def pass_time(self, seconds):
        self.crawler.stopwatch.doing = "timers"
        with patch.object(self.server.env, "settle_timeout", 3600):
            await self.server.env.advance_time(seconds)

    async def type_ahead(self):
        for command, option in autocompletes_of(self.server.bot):
            for typed in TYPED:
                if option == "game":
                    typed = str(len(typed))
                await self.ann.autocomplete(self.server.channel, command, option, typed)

    async def at_a_message(self):
        message = await self.ann.send(self.server.channel, f"Look what I won! {WIN} " * 30)
        await self.ann.context_menu(self.server.channel, "Score this hand", message)
        message = await self.ann.send(self.server.channel, WIN)
        await self.ann.context_menu(self.server.channel, "Score this hand", message)

    async def at_puzzles(self):
        kinds = self.server.bot.tree.get_command("quiz").get_parameter("kind").choices
        for kind in kinds:
            await self.run("quiz", kind=kind.value, count=2)
        await self.run("quiz", kind=kinds[-2].value, mode="race")
        await self.run("quiz", kind=kinds[-2].value, count=1)
        await self.follow("puzzle:", "puzzle-again:")

    async def at_a_stale_answer(self):
        asked = (await self.run("quiz")).response
        answer = controls_of(asked, "answer:")[0].custom_id
        for _ in range(2):
            await force_click(self.ann, asked, answer)

    async def at_a_mistyped_hand(self):
        form = await self.club.run("quiz", mode="hands")
        await self.ann.submit_modal(form, {"hands": "123m"})

    async def at_a_lesson(self):
        await self.run("learn", lesson="tiles")
        await self.follow(*["learn-answer:"] * 30, "learn-open:")

    async def at_idle_lobbies(self):
        for person in self.people:
            for _ in range(3):
                await self.run("play new", person, pace="daily")
        await self.pass_time(2.1 * DAY)
        await self.run("play list")

    async def at_a_lobby(self):
        await self.run("play new", pace="daily")
        await self.follow("lobby-rules:", "lobby-preset:", "lobby-type-rules:")
        await self.run("play list", self.people[1])
        await self.run("play find", self.people[2])

    async def at_a_game_by_dm(self):
        await self.at_a_lobby_by_dm(seated=4)
        await self.follow("board:")

    async def at_a_lobby_by_dm(self, seated=2):
        await self.ann.user.slash("play new")
        async with self.server.db.reading() as tx:
            code = await tx.value("SELECT code FROM games ORDER BY id DESC LIMIT 1")
        for person in self.people[1:seated]:
            await person.user.slash("play join", code=code)

    async def at_a_queue(self):
        await self.run("play find", pace="live")
        await self.run("play list")
        await self.run("play new", self.people[1], pace="live")
        await self.run("play find", self.people[2], anywhere=True)

    async def at_a_called_table(self):
        for person in self.people:
            await self.run("play find", person, pace="live", length="hand")

    async def at_a_game(self):
        with contested_three_man():
            party = await start_game(self.server, self.people, pace="daily", ahead=None)
        await self.run("play move", move="3m", game=party.id)
        for name in ("hand", "orders", "list"):
            await self.run(f"play {name}")
        await self.type_ahead()

    async def at_a_planned_game(self):
        party = await start_game(self.server, self.people, pace="daily", ahead=5)
        for _ in range(3):
            for person in self.people:
                await party.plan_ahead(person)
            await party.step()

    async def at_a_stopped_plan(self):
        ann, _, cat, dan = people = self.newcomers(4)
        with contested_three_man():
            party = await start_game(self.server, people, pace="daily", ahead=5)
        await plan(party, dan, 2)
        await party.tap(ann, "discard.3m")
        await party.tap(dan, "pass")
        await party.tap(cat, "pon.3m.33m")
        for prefix in ("stop:", "keep-plan:"):
            await self.run("play hand", dan)
            await self.follow(prefix, by=dan)

    async def at_a_vote(self):
        await start_game(self.server, self.people, pace="daily")
        for name in ("pause", "end", "leave"):
            await self.run(f"play {name}")

    async def at_a_game_with_computers(self):
        await start_game(self.server, [self.ann], players=3, level="easy")
        await self.run("play orders", queue="1z")
        await self.run("play orders")

    async def at_advice_in_a_game(self):
        await self.run("stats")
        await self.follow("logbook:", "ladder:", "play-ranked:")
        table = await (await finding.party_of(self.server, self.people)).table()
        held = table.game.view(table.seat_of(self.ann.id).number).held
        await self.run("efficiency", hand=" ".join(map(str, held)))

    async def at_the_end_of_a_game(self):
        for person in self.people[:2]:
            await self.run("play find", person, pace="daily", length="hand")
        await finding.tap(self.server, self.ann, "find-start:")
        await (await finding.party_of(self.server, self.people)).play_out()

    async def at_the_daily_deal(self):
        async with self.server.db.transaction() as tx:
            await tx.run("DELETE FROM daily_deals WHERE day IS NULL")
        await daily.stock(self.server)
        await self.pass_time(DAY)
        for person in self.people[1:]:
            player = daily.Player(self.server, person, self.server.channel)
            await player.open()
            for code in (daily.DISCARD, daily.DISCARD, "tsumo"):  # Some confirm their discards.
                if any(f":{code}:" in each for each in move_ids(player.screen)):
                    await player.tap(code)
        await self.run("daily")
        await self.run("play end", game=(await finding.games_of(self.server, self.ann))[-1])
        await self.follow("quit:")

    async def at_a_result(self):
        await self.club.record(random_scores(self.rng), self.people[1])
        await self.club.record(players=[*self.people[:3], None], guests="Gest 1")
        await self.club.record(players=[*self.people[:3], None], guests="Bobb")
        await self.run("record", east=self.ann, south=self.people[1])
        await self.follow("record-name:")
        await self.run("stats", versus=self.people[1])

    async def at_a_correction(self):
        await self.club.record(random_scores(self.rng))
        number = await self.last_result()
        await self.run("results correct", number=number, note="Recounted")
        await self.run("results void", number=number)
        await self.run("results restore", number=number)
        await self.run("results adjust", points=-20, reason="Late", member=self.people[1])
        await self.run("results list", number=number)
        await self.run("results settle", number=number, uma="45,15")
        await self.follow("settle-no:")

    async def at_a_guest(self):
        (newcomer,) = self.newcomers(1)
        for answer in ("guest-reject:", "guest-approve:"):
            await self.run("results list", newcomer)
            await self.follow("guests:", "guests-pick:", "guest-claim:", by=newcomer)
            await self.follow(answer)
        await self.run("results list")
        await self.follow(
            "guests:", "guests-pick:", "guests-page:0:", "guests-pick:", "guest-merge:"
        )
        await self.run(
            "results link", guest=f"Guest {self.rng.randrange(20)}", member=self.newcomers(1)[0]
        )

    async def at_a_real_table(self):
        await self.run("table", east=self.ann, south=self.people[1])
        await self.follow("table-guests:", "table-identify:")

    async def at_a_real_hand(self):
        sheet, (_, winner, loser, _) = await self.open_card()
        tiles = [f"{number}m" for number in "223344667788"]
        await sheet.tap("Ron", winner.name, loser.name, "Score the tiles", *tiles, "9p", "9p")

    async def at_the_end_of_a_real_game(self):
        sheet, players = await self.open_card()
        for winner, loser, han in ((3, 0, 5), (3, 1, 5), (3, 2, 5), (0, 1, 1)):
            seats = (Tap.SEAT, winner), (Tap.SEAT, loser)
            await sheet.follow([(Tap.RON,), *seats, (Tap.VALUE, han, 30)])
        await self.club.record((18000, 16000, 17000, 49000), players=players)
        await self.follow("table-file:", "table-file-anyway:", by=players[0])

    async def open_card(self):
        players = self.newcomers(4)
        seats = dict(zip(SEAT_NAMES, players, strict=True))
        opened = await self.run("table", players[0], length="east", **seats)
        return Sheet(self.server, opened, players[0]), players

    async def at_an_event(self):
        await self.open_event("real", self.people, self.size.entrants - 5)

    async def at_a_round(self):
        await self.open_event("real", self.people[1:], self.size.entrants - 3)
        await self.follow("event-seat:", "event-mine:", "event-pick:")
        await self.run("event table", number=1)
        await self.run("event show")
        await self.follow("event-standings:", "event-page:")

    async def at_the_scores_of_a_table(self):
        await self.open_event("real", self.people, 0)
        await self.follow("event-seat:")
        await self.follow("event-mine:", by=self.people[1])
        await self.follow("event-answer:", by=self.people[2])

    async def at_a_round_in_the_bot(self):
        await self.open_event("either", self.people, 0)
        await self.follow("event-seat:")
        await self.run("event table", number=1)

    async def at_a_result_in_a_round(self):
        await self.open_event("real", self.people, 0)
        await self.follow("event-seat:")
        await self.club.record(by=self.people[1])
        await self.run("results adjust", points=-5, reason="Late", member=self.people[1])

    async def at_a_round_taken_back(self):
        await self.open_event("real", self.people[1:], self.size.entrants - 3)
        await self.follow("event-seat:")
        await self.run("event unseat")

    async def at_an_amended_round(self):
        await self.at_a_round()
        await self.run("event edit", rounds=20)
        await self.run("event swap", player="Bob", other="Cat")
        await self.run("event penalty", player="Bob", points=10, reason="Late")
        await self.run("event drop", player="Dan")
        for name in ("post", "export", "close"):
            await self.run(f"event {name}")
        await self.type_ahead()

    async def open_event(self, where, members, guests):
        self.crawler.look_away()
        await self.run("event close")
        await self.follow("event-close:")
        self.crawler.look_away()
        name = f"Cup {self.rng.randrange(10**6)}"
        pace = {} if where == "real" else {"pace": "daily"}
        await self.run("event open", name=name, rounds=8, where=where, **pace)
        for person in members:
            await self.run("event add", member=person)
            await self.follow("event-join:", by=person)
        names = [f"Entrant {n} from out of town" for n in range(guests)]
        for start in range(0, len(names), 20):
            await self.run("event add", guests=", ".join(names[start : start + 20]))

    async def upload(self, sheet):
        self.crawler.look_away()
        await self.run("results import", file=("club.csv", sheet.encode()))

    async def at_an_import(self):
        for name in ("sticks-unrecorded", "date-unknown", "running-gains", "results-oka-only"):
            await self.upload((SHEETS / f"{name}.csv").read_text("utf-8"))
            await self.follow("import-meaning:", "import-sticks:", "import-dates:")
        await self.follow("import-column:", "import-role:")

    async def at_an_import_of_like_names(self):
        for answer in ("import-same:", "import-different:"):
            row = (
                f"2025-03-{self.rng.randint(10, 28)},Gest 1,42000,Gest 2,31000,Gest 3,18000,Ed,9000"
            )
            await self.upload(f"{HEADER}\n{row}")
            await self.follow(answer, "import-column:", "import-back:")
        await self.follow("import-yes:")
        await self.run("results void", number=await self.last_result())
        await self.follow("import-undo:", "import-keep:")

    async def at_the_largest_import(self):
        rows, names = [HEADER], [f"Guest {number}" for number in range(self.size.people)]
        for number in range(min(self.size.results, MOST_GAMES)):
            seats = zip(self.rng.sample(names, 4), random_scores(self.rng), strict=True)
            day = date(2010, 1, 1) + timedelta(number)
            rows.append(",".join([str(day), *(f"{name},{score}" for name, score in seats)]))
        await self.upload("\n".join(rows))
        await self.follow("import-yes:", "import-undo:")

    async def at_a_season(self):
        await self.run("season start", name="Spring", first_day="2025-01-01")
        await self.run("season close")
        await self.run("season settle", name="Spring", rules="mleague")
        await self.follow("settle-yes:")
        await self.run("season delete", name="Spring")

    async def finish(self):
        """What is done last, since it cannot be cleared away."""
        await self.open_event("bot", self.people, 0)
        for person in self.newcomers(self.size.entrants - len(self.people)):
            await self.follow("event-join:", by=person)
        await self.follow("event-seat:")
        self.crawler.look_away()
        await self.run("privacy")
        await self.follow("privacy-ask:", "privacy-erase:")
