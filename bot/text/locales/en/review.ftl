## One decision

review-best = Best move
review-close = Close to the best
review-cost = { $slip }: about { $points } lost
review-yours = { $move } ← you
review-call-then = { $move }, discard { $tile }
review-legend = Move · estimated worth · chance of dealing in
review-played = You chose: { $move }
review-not-chosen = Played for you, and not judged: { $move }
review-planned = Planned ahead, on the table as it was then.
review-next-mistake = Mistake
review-summary = Summary

## Kinds of mistake

review-slip-missed_win = Let a win go
review-slip-missed_riichi = Missed riichi
review-slip-missed_call = Missed call
review-slip-missed_kan = Missed kan
review-slip-missed_kita = Missed kita
review-slip-missed_redeal = Missed redeal
review-slip-rash_riichi = Hasty riichi
review-slip-rash_call = Needless call
review-slip-rash_kan = Hasty kan
review-slip-wrong_call = The wrong call
review-slip-risky = Too risky
review-slip-timid = Folded too soon
review-slip-step_back = Set the hand back
review-slip-narrow = Fewer useful tiles
review-slip-weak = Weaker hand
review-why-risky = Deal-in: { $yours } { $high }%, { $best } { $low }%.
review-why-back =
    { $shanten ->
        [0] Discarding { $best } leaves you tenpai, and { $yours } does not.
       *[other] Discarding { $best } leaves you { $shanten } from tenpai, and { $yours } leaves you { $further }.
    }
review-why-narrow =
    { $shanten ->
        [0] Winning tiles: { $few } after { $yours }, { $many } after { $best }.
       *[other] Useful tiles: { $few } after { $yours }, { $many } after { $best }.
    }
review-why-weak = Discarding { $best } is no faster, but does more for value, shape or safety.
review-why-cheap = A win should pay about { $high } after discarding { $best }, but { $low } after { $yours }.
review-why-best = Why “{ $move }”:

## A whole game

review-accuracy = Accuracy { $percent }%
review-grades = { $best } best · { $close } close
review-mistakes =
    { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
review-nothing = You made no choice that could be judged.
review-change = { $moment }: { $played } → { $best }
review-chart = Points lost to mistakes
review-hand-lost = { $hand }: { $points }
review-luck = Luck
review-deals =
    { $fortune ->
        [good] Good
        [bad] Poor
       *[usual] Ordinary
    } deals: { $got } from tenpai (usually { $usual })
review-draws =
    { $fortune ->
        [good] Good
        [bad] Poor
       *[usual] Ordinary
    } draws: { $got } helped ({ $usual } expected)

## In the terminal

cli-review = Review one seat's play in MJAI games. LOG may be - for standard input.
review-help-seat = Whose play, counted from 0 as in the log.
review-help-json = Print each decision as a line of JSON.
review-no-such-seat = This game has no seat { $seat }. Its seats are 0 to { $last }.
review-seat-hidden = The log hides the tiles of seat { $seat }. Give --seat a seat whose tiles it shows.
