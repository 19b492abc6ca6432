## Players and tiles

game-computer = Computer { $number }
game-former-player = Former player
game-red-tile = r{ $tile }

## The table

game-round = { $wind } { $number }
game-honba = { $count } honba
game-all-last = all last
game-sticks =
    { $count ->
        [one] 1 riichi stick
       *[other] { $count } riichi sticks
    }
game-tiles-left =
    { $count ->
        [one] 1 tile left
       *[other] { $count } tiles left
    }
game-dora = Dora: { $dora } (indicator { $indicators })
game-ura = Ura dora: { $dora } (indicator { $indicators })
game-in-riichi = riichi
game-is-dead = dead hand
game-is-yakitori = yakitori
game-to-play = { $name } to play
game-river = Discards: { $tiles }
game-river-riichi = { $tile }(riichi)
game-river-called = { $tile }(called)
game-river-planned = Planned, not yet played: { $tiles }
game-melds = Melds: { $melds }
game-kita = Kita ×{ $count }
game-hand = Your hand: { $tiles }
game-place-gap = { $place } ({ $gap })
game-comeback = For { $place } you need: { $ways }
game-comeback-any = Any win makes you { $place }.
game-comeback-none = Even a yakuman would not make you { $place }.
game-by-ron = ron { $points }
game-by-direct = { $points } from { $name }
game-by-tsumo = tsumo { $points }
game-by-tsumo-all = tsumo { $points } all
game-by-riichi = riichi and ron { $points }

## What has happened

game-discards = { $name } discards { $tile }
game-discards-drawn = { $name } discards { $tile }, just drawn
game-declares-riichi = { $name } declares riichi with { $tile }!
game-melds-chi = { $name } calls chi on { $tile }: { $tiles }
game-melds-pon = { $name } calls pon on { $tile }
game-melds-open_kan = { $name } calls kan on { $tile }
game-melds-added_kan = { $name } adds { $tile } to a pon: kan
game-melds-closed_kan = { $name } makes a closed kan of { $tile }
game-extracts = { $name } extracts a North (kita)
game-new-dora = New dora: { $dora } (indicator { $indicator })
game-wins-tsumo = { $name } wins by tsumo on { $tile }
game-wins-ron = { $name } wins by ron on { $tile } from { $source }
game-earlier-moves =
    { $count ->
        [one] … 1 earlier move
       *[other] … { $count } earlier moves
    }

## Fouls

game-foul = { $foul } { $penalty }
game-foul-false_tsumo = { $name } declared tsumo without a valid win.
game-foul-false_ron = { $name } declared ron while furiten or without enough yaku.
game-foul-noten_riichi = { $name } declared riichi without being tenpai.
game-foul-swap_call = { $name } made a banned swap call (kuikae).
game-foul-timeout = { $name } ran out of time.
game-penalty-chombo = Chombo: the hand is dealt again.
game-penalty-dead_hand = Their hand is dead.
game-penalty-stick = A 1,000-point stick goes on the table.

## Choosing a move

game-ask-turn = You drew { $tile }. Your move.
game-ask-after-call = Choose a tile to discard.
game-ask-claim = { $name } discarded { $tile }. Do you want it?
game-ask-rob = { $name } is making a kan with { $tile }. Do you rob it?
game-ask-kita = { $name } is extracting { $tile }. Do you win on it?
game-label-drawn = { $label } (drawn)
game-label-discard = { $tiles }
game-label-riichi = Riichi { $tiles }
game-label-chi = Chi { $tiles }
game-label-pon = Pon { $tiles }
game-label-open_kan = Kan { $tiles }
game-label-closed_kan = Closed kan { $tiles }
game-label-added_kan = Added kan { $tiles }
game-label-kita = Kita
game-label-tsumo = Tsumo
game-label-ron = Ron
game-label-pass = Pass
game-label-nine_terminals = Nine terminals (redeal)
game-label-discard-in-full = Discard { $tile }
game-done-discard = You discarded { $tile }.
game-done-riichi = You declared riichi with { $tile }.
game-done-pass = You passed.
game-done-other = You declared: { $label }.
game-timed-out-discard = Time ran out, so { $tile } was discarded for you.
game-timed-out-pass = Time ran out, so you passed.
game-timed-out-other = Time ran out, so this was declared for you: { $label }.
game-lost-to-pon = Your call ({ $label }) lost to a pon by { $name }: a pon comes before a chi.
game-lost-to-kan = Your call ({ $label }) lost to a kan by { $name }: a kan comes before a chi.
game-lost-to-ron = Your call ({ $label }) lost to a ron by { $name }: a win comes before any call.
game-lost-head-bump = Your ron lost to a ron by { $name }, who comes first after the discarder (head bump).

## Waits

game-waits = Waiting on { $waits }
game-waits-after = Discard { $tile } to wait on { $waits }
game-wait = { $tile } ({ $live } left)
game-waits-worth = { $waits }: { $value }
game-waits-separator = { "; " }
game-no-yaku = no yaku
game-no-yaku-by-ron = no yaku by ron
game-furiten-mark = ⚠️ furiten
game-warning = ⚠️ { $warning }
game-needs-yaku = A win needs a yaku, and dora do not count.
game-riichi-gives-yaku = A win needs a yaku: riichi would give you one.
game-needs-han = These rules need { $han } han of yaku to win: “no yaku” means too few.
game-pass-furiten = If you do not take this win, you are furiten: no ron until after your next discard.
game-pass-furiten-riichi = If you do not take this win, you are furiten: no ron for the rest of this hand.

## The end of a hand

game-pao = Pao: { $names } fed the deciding meld, and is liable for the payment.
game-pays = { $name } pays { $points }
game-riichi-draws = After your riichi you drew: { $tiles }
game-drawn-exhaustive = Draw: the wall has run out
game-drawn-nagashi = Nagashi mangan for { $names }
game-drawn-nine_terminals = Redeal: { $names } showed nine different terminals and honors
game-drawn-four_winds = Redeal: all four began by discarding the same wind
game-drawn-four_riichi = Redeal: all four are in riichi
game-drawn-four_kans = Redeal: four kans, by more than one player
game-drawn-triple_ron = Redeal: three players called ron on one tile
game-nagashi-why = Only terminals and honors discarded, and none of them called.
game-tenpai = { $name } is tenpai: { $tiles }
game-shows = { $name }: { $tiles }
game-nobody-tenpai = Nobody is tenpai, so nobody pays.
game-all-tenpai = Everyone is tenpai, so nobody pays.
game-chombo-later = The penalty comes off the final result.
game-scores = Scores after { $round }
game-score = { $name }: { $score }
game-score-changed = { $name }: { $score } ({ $change })
game-riichi-paid = riichi { $points }
game-fine-paid = fine { $points }
game-sticks-stay = Still on the table: { $sticks }

## The end of a game

game-standings = Final standings
game-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
game-uma = uma { $points }
game-oka = oka { $points }
game-yakitori = yakitori { $points }
game-chombo-cost = chombo { $points }
game-result-parts = { $result } ({ $parts })
