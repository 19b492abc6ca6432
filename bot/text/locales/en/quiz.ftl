## The commands

quiz-command = Practise fu, han, points, waits or discards
quiz-option-kind = What to practise (default: fu)
quiz-option-level = How hard (default: intermediate; beginner for steps)
quiz-option-count = How many questions
quiz-option-mode = Alone, step by step, as a race, or the hand of the day
quiz-kind-fu = Fu
quiz-kind-han = Han
quiz-kind-points = Points
quiz-kind-waits = Waits
quiz-kind-discard = Discard
quiz-level-beginner = Beginner
quiz-level-intermediate = Intermediate
quiz-level-advanced = Advanced
quiz-level-expert = Expert
quiz-mode-solo = Solo: at your own pace
quiz-mode-steps = Steps: one group at a time
quiz-mode-race = Race: the whole channel answers
quiz-mode-daily = Daily: one hand a day, one try
quiz-daily-command = Have the daily quiz posted in a channel
quiz-daily-option-post = True to post it every day, False to stop
quiz-daily-option-channel = Where to post it (default: here)
quiz-daily-set = The daily quiz will be posted in { $channel }, starting now.
quiz-daily-stopped = The daily quiz will no longer be posted. Anyone can still call it up with /quiz.
quiz-cli = Take a quiz, or print its questions as JSON.
quiz-cli-kind = What to practise
quiz-cli-level = How hard
quiz-cli-seed = The same seed gives the same questions
quiz-cli-json = Print the questions and their answers, one a line
quiz-cli-pick = Type one of the answers in brackets, or q to stop.

## Asking

quiz-title-fu = Fu quiz
quiz-title-han = Han quiz
quiz-title-points = Points quiz
quiz-title-waits = Waits quiz
quiz-title-discard = Discard quiz
quiz-title-daily = Daily quiz
quiz-progress = Question { $number } of { $length }
quiz-winds = { $round } round · { $seat } seat
quiz-winds-dealer = { $round } round · East seat (dealer)
quiz-won-by-ron = Ron on { $tile }
quiz-won-by-tsumo = Tsumo on { $tile }
quiz-in-riichi = Riichi
quiz-ask-fu = How many fu?
quiz-ask-han = How many han, dora included?
quiz-ask-points = What does the discarder pay?
quiz-ask-tsumo = What is paid? (each non-dealer / the dealer)
quiz-ask-dealer-tsumo = What does each player pay?
quiz-ask-waits = Which tiles complete this hand?
quiz-ask-discard = Which discard stays nearest to tenpai, with the most useful tiles?
quiz-ask-total = Now the whole hand: how many fu, once rounded?
quiz-ask-step-group = How many fu for { $group }?
quiz-ask-step-wait = The winning tile completed { $group }. How many fu for the wait?
quiz-ask-step-win = How many fu for the way it was won?
quiz-ask-step-yaku = How many han from yaku alone?
quiz-ask-step-dora = How many dora, with red fives and ura dora?
quiz-ask-step-han = First, how many han, dora included?
quiz-ask-step-fu = And how many fu?
quiz-ask-step-wait_count = First, how many different tiles complete this hand?
quiz-ask-step-shanten = First, where does the best discard leave this hand?
quiz-closes-race = Race! Everyone has one private answer. Time is up { $when }.
quiz-closes-daily = One try each. The answer appears here { $when }.
quiz-daily-is-fu = The daily quiz is one fu question, the same for everyone.
quiz-alt-question = The hand in question: { $hand }
quiz-alt-answer = The answer, drawn for this hand: { $hand }

## Buttons

quiz-next = Next
quiz-again = Another round
quiz-reveal = Reveal
quiz-explain = My result
quiz-resume = Show my quiz again

## Results

quiz-answer-fu = { $answer } fu
quiz-answer-han = { $answer } han
quiz-answer-points = { $answer }
quiz-answer-waits = { $answer }
quiz-answer-discard = { $answer }
quiz-or = { " or " }
quiz-right = Right: { $answer }.
quiz-wrong = You said { $given }; the answer is { $answer }.
quiz-the-answer = The answer is { $answer }.
quiz-locked-in = Your answer is in: { $given }. The result comes with the reveal.
quiz-summary = Round over: { $right } of { $length } right
quiz-practise = To practise: { $skills }.
quiz-flawless = Nothing to practise from this round. Well played!
quiz-streak = Days right in a row: { $days } (your best: { $best })
quiz-turnout = { $right } of { $answered } got it right.
quiz-no-turnout = Nobody answered in time.
quiz-standings = Standings
quiz-final-standings = Final standings
quiz-streaks = Days right in a row
quiz-seconds = { $seconds } s
quiz-more-players = …and { $count } more
quiz-other-skills = Other skills ({ $count }): at least { $least }

## Refusals

quiz-gone = That quiz is no longer kept. Start a new one with /quiz.
quiz-not-yours = That is someone else's quiz. Start your own with /quiz.
quiz-not-racing = Only someone who is in this race can move it on.
quiz-not-host = Only whoever started the race can reveal the answer before time is up.
quiz-already-answered = You have already answered that one.
quiz-too-late = Time is up for that question.
quiz-answer-first = That question is still open: answer it first.
quiz-moved-on = The race has already moved on from that question.
quiz-open-question = That is a quiz question, and it is still open. Have a go at it first!
quiz-daily-cannot-post = I need a text channel where I have View Channel, Send Messages and Attach Files.

## Skills

quiz-skill-closed_ron = Closed ron
quiz-skill-open_ron = Open ron
quiz-skill-tsumo = Tsumo
quiz-skill-pinfu_tsumo = Pinfu tsumo
quiz-skill-open_pinfu = Open pinfu
quiz-skill-seven_pairs = Seven pairs
quiz-skill-two_sided_wait = Two-sided waits
quiz-skill-edge_wait = Edge waits
quiz-skill-closed_wait = Closed waits
quiz-skill-pair_wait = Pair waits
quiz-skill-two_pairs_wait = Two-pair waits
quiz-skill-open_triplet = Open triplets
quiz-skill-concealed_triplet = Concealed triplets
quiz-skill-ron_triplet = Triplets completed by ron
quiz-skill-terminals = Terminals and honors
quiz-skill-open_kan = Open kans
quiz-skill-closed_kan = Closed kans
quiz-skill-value_pair = Value pairs
quiz-skill-guest_wind_pair = Guest wind pairs
quiz-skill-double_wind = The double wind
quiz-skill-rounding = Rounding
quiz-skill-readings = Choosing between readings
quiz-skill-dora = Dora
quiz-skill-red_fives = Red fives
quiz-skill-ura_dora = Ura dora
quiz-skill-value_triplets = Value triplets
quiz-skill-closed_tsumo = Closed tsumo
quiz-skill-pinfu = Pinfu
quiz-skill-patterns = Spotting yaku
quiz-skill-open_value = Yaku worth less when open
quiz-skill-non_dealer_ron = Non-dealer ron payments
quiz-skill-non_dealer_tsumo = Non-dealer tsumo payments
quiz-skill-dealer_ron = Dealer ron payments
quiz-skill-dealer_tsumo = Dealer tsumo payments
quiz-skill-limit_hands = Mangan and above
quiz-skill-simple_waits = Waits on one or two tiles
quiz-skill-three_waits = Waits on three tiles
quiz-skill-many_waits = Waits on four or more tiles
quiz-skill-reaching_tenpai = Choosing a wait
quiz-skill-one_away = Discards at 1-shanten
quiz-skill-two_away = Discards at 2-shanten
