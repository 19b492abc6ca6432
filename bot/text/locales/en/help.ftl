help-command = What the bot can do, and how to write a hand
help-command-topic = What you need help with
help-topic-start = Getting started
help-topic-notation = Writing a hand
help-topic-play = Playing a game
help-topic-quiz = Learning and practising
help-topic-club = Leaderboards and settings
help-topic-event = Tournaments and club nights
help-page-start =
    - **Score a hand:** tap its tiles in `/score`, or type it: `/score hand:234m567p2388s111z ron 4s riichi`
    - **Play:** `/play new` with friends, `/play find` with anyone, or `/play new computers:3` alone, even in a DM
    - **Every day:** `/daily` deals one hand, the same for everyone
    - **Your record:** `/stats` has your games and your rank
    - **Learn:** `/learn` starts from the first tile, and `/quiz` drills fu

    Look up a yaku, a term or a payment: `/yaku`, `/points`
    Change your language, or use plain text: `/preferences`
help-page-notation =
    Write numbers, then their suit: `m` characters, `p` circles, `s` bamboo.
    - Honors: `1234567z` are East, South, West, North, White, Green, Red
    - Red five: `0m`
    - Called tiles: `(123m)`; a closed kan: `[1111m]`
    - The win: `ron 4s` or `tsumo 4s`
    - Conditions: `riichi`, `ippatsu`, `haitei` and so on
    - Winds: `seat:W round:E`, or `dealer`
    - Dora: `indicator:8m`, `dora:9m` or `dora2`
    - The table: `honba:2 sticks:1`

    `/score hand:567m77p11s [1111z] (888p) ron 1s seat:W`
    Everyday words work too, and a yaku that you name is checked.
    Leave the winning tile out to see every wait and its value. `/hand` just draws tiles.
    For a hand in a message, hold or right-click it, then Apps → Score this hand.
help-page-play =
    `/play new` opens a table in the channel. Your hand comes by DM: tap a tile to discard it. A game can take minutes or days, as its `pace` says.
    - `/play find` finds you people, here or anywhere; `/play join` takes a friend's code
    - In a slow game, **Play ahead** lets you choose five to eight turns in one sitting
    - `players:3` opens a table for three
    - `/play hand` shows your hand, even with DMs closed
    - `/play move` plays by typing: `3m`, `riichi 3m`, `pon`
    - `/play orders` wins, skips calls or discards for you, and sets quiet hours
    - `/play list` shows which games wait for you, and the open tables; `/play alerts` tells you of new ones
    - `/play pause`, `/play end` and `/play leave` get you out
    - `/play history` gives finished games' logs, a replay, and a review of your play
help-page-quiz =
    `/learn` teaches the game in short lessons that you play by tapping.
    `/quiz` asks for a hand's fu, names the mistake behind a wrong answer, and brings your weak points back.
    - New to fu? `/quiz mode:steps` goes group by group
    - `kind` asks for han, points, waits, useful tiles, the best move or defence instead, and `skill` drills one thing
    - `mode:race` is for the whole channel; `mode:daily` is one hand a day; `mode:hands` races on your own hands
    - `/quiz-daily` posts that hand in a channel (Manage Server)
    - `/efficiency` weighs each discard: useful tiles, chances and points
help-page-club =
    Games among people count toward the server's leaderboard.
    - `/leaderboard` and `/stats` show the standings
    - `/table` keeps the score at a real table, hand by hand
    - `/record` enters a game from a real table
    - `/results list` and `/results export` give past games; `/results correct` and `/results void` mend one
    - `/season list` shows the seasons, and `/rules` the rules in force
    - `/privacy` downloads or erases your data

    For managers, and the scorekeeper role that they name:
    - `/settings` changes the rules and language, and names that role (Manage Server)
    - `/season start`, `/season close` and `/season delete` run seasons
    - `/results import` adds your spreadsheet, and `/results link` gives a guest's results to a member
    - `/results settle` and `/season settle` count games again under corrected rules
    - `/results adjust` adds or takes points, and `/results restore` undoes a void
help-page-event =
    `/event open` starts a tournament or a club night. People tap Join on its board, and a manager seats each round with a tap.
    - `/event show`, `/event table` and `/event export` give the standings, your table and the CSV files
    - `/event add` enters guests; `/event drop` and `/event swap` deal with those who leave
    - `/event edit`, `/event unseat` and `/event post` change the format, take a round back and repost the board
    - `/event penalty` takes points off a player
    - `/event close` announces the winners
help-play = Play now
help-find = Find people
help-score = Score a hand
help-learn = Learn
