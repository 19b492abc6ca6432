daily-command = Play today's deal: one hand, one try, the same for everyone
daily-date =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $day }
daily-title = Daily deal, { $date }
daily-play = Today's deal
daily-begun = Everyone has this hand today. One try, no hints.
daily-spent = You have had today's try. The next deal comes { $when }.
daily-give-up-ask = Give up today's deal? You get no result and no second try, and any streak ends.
daily-give-up = Give up
daily-just-changed = The day has just changed. Try /daily again.
daily-finish-first = That is for those who have played this deal to its end. /daily opens today's.
daily-no-help = The daily deal is played without hints or the calculator. Its review opens when you finish.
daily-sealed = Others may still play this deal, so that has to wait until its day is over.
daily-kept-private = Only you can see this, as it looks like a hand from today's deal.
daily-log-later = The log of a daily deal comes when its day is over.
daily-cannot-share = You cannot write in this channel. Use /daily in one where you can, and share it from there.

# The result

daily-place =
    { $players ->
        [1] The only one to finish so far
       *[other] Place { $place } of { $players } players
    }
daily-late = Finished after its day, so not ranked
daily-streak = 🔥 { $days }-day streak
daily-levels = Computers in your seat
daily-here = In this server
daily-parted = parted at turn { $turn }
daily-alike = played as you did
daily-more = and { $count } more
daily-alone-here = Nobody else here has finished yet.
daily-next = The next deal comes { $when }.
daily-watch = Watch someone's replay
daily-share = Share
daily-week = The week
daily-quiz = Today's fu question
daily-any-quiz = A fu question
daily-yesterday = Best at yesterday's deal: { $names }, with { $points }. Play today's with /daily.

# The week

daily-week-title = Daily deals, week of { $date }
daily-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
daily-weekday =
    { $weekday ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[6] Sun
    } { $score }
daily-week-own = Yours: { $days }
daily-week-scoring = A day scores up to 100: the share of all its players and the three computer levels that you beat. A tie counts half.

# A finished hand, played again

again-button = Play this hand yourself
again-begun = The same wall, against computers. It counts for nothing.
again-result = You made { $points }
again-original = In game { $game }, this seat made { $points }.
again-once-more = Play it again
