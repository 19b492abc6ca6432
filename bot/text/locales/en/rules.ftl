rules-command = Show this server's rules, or compare two sets of rules
rules-command-rules = A preset to show instead of the server's rules
rules-command-compare = A preset to compare with
rules-changed =
    { $changes ->
        [one] { $preset } with { $changes } change
       *[other] { $preset } with { $changes } changes
    }
rules-line = { $option }: { $value }
rules-same = These rules are the same.
rules-second-hand = Some of this preset's finer points come from second-hand summaries. Check the official rules before a tournament.
rules-heading-scoring = Scoring
rules-heading-hand = During a hand
rules-heading-game = The game
rule-on = yes
rule-off = no
rule-none = none

## Options, and their values where those are words

rule-red_fives = Red fives (man / pin / sou)
rule-other_reds = Other red tiles
rule-other_reds-ones = ones
rule-other_reds-sevens = sevens
rule-other_reds-nines = nines
rule-other_reds-winds = winds
rule-players = Players
rule-open_tanyao = Open tanyao
rule-local_yaku = Local yaku
rule-local_yaku-sanrenkou = sanrenkou
rule-local_yaku-suurenkou = suurenkou
rule-local_yaku-paarenchan = paarenchan
rule-local_yaku-renhou = renhou
rule-identical_pairs = Four of a kind in seven pairs
rule-aotenjou = Aotenjou (no limits)
rule-min_han = Han needed to win
rule-bazoro = Bazoro (base doublings)
rule-double_wind_fu = Fu for a double-wind pair
rule-kiriage = Round up to mangan
rule-counted_yakuman = Counted yakuman
rule-double_yakuman = Double yakuman
rule-extra_yakuman = Worth of each further yakuman
rule-honba_value = Points per honba
rule-tsumo_loss = Tsumo loss
rule-north = North
rule-north-kita = extracted as dora
rule-north-guest = a guest wind
rule-north-yakuhai = a yaku for everyone
rule-multiple_ron = Several ron
rule-multiple_ron-head_bump = nearest player only
rule-multiple_ron-double = two win, three abort
rule-multiple_ron-all = all win
rule-honba_to_each = Honba to each winner
rule-aborts = Aborts
rule-aborts-nine_terminals = nine terminals
rule-aborts-four_winds = four winds
rule-aborts-four_riichi = four riichi
rule-aborts-four_kans = four kans
rule-nagashi = Nagashi mangan
rule-nagashi-win = as a win
rule-nagashi-draw = as a draw
rule-nagashi-off = no
rule-kan_dora = Open kan's dora
rule-kan_dora-immediate = at once
rule-kan_dora-before_discard = with the next discard
rule-kuikae = Swap-calling
rule-kuikae-banned = banned
rule-kuikae-allowed = allowed
rule-kokushi_robs_closed_kan = Thirteen orphans robs a closed kan
rule-riichi_kan = Kan in riichi
rule-riichi_kan-same_shape = must keep the shape
rule-riichi_kan-same_waits = must keep the waits
rule-riichi_min_tiles = Tiles left to riichi
rule-pao = Liability (pao)
rule-pao-daisangen = daisangen
rule-pao-daisuushii = daisuushii
rule-pao-suukantsu = suukantsu
rule-pao-rinshan = rinshan
rule-pao_scope = Pao covers
rule-pao_scope-hand = the whole hand
rule-pao_scope-yakuman = that yakuman
rule-pao_honba = Honba on a pao ron
rule-pao_honba-liable = the liable player pays
rule-pao_honba-discarder = the discarder pays
rule-length = Length
rule-length-hand = One hand
rule-length-east = East
rule-length-south = Hanchan
rule-length-full = Four rounds
rule-length-east_north = East and North
rule-length-east_east = East twice
rule-bust = Ends below zero
rule-last_dealer = Last dealer
rule-last_dealer-continues = plays on
rule-last_dealer-stops_if_first = stops if first
rule-last_dealer-never_repeats = never repeats
rule-extension = Extension
rule-extension-none = none
rule-extension-sudden_death = sudden death
rule-extension-rounds = whole rounds
rule-target_points = Points to end the game
rule-start_points = Starting points
rule-return_points = Return points
rule-uma = Uma
rule-uma-floating = floating
rule-oka = Oka
rule-ties = Ties
rule-ties-seat = earlier seat first
rule-ties-split = split
rule-leftover_sticks = Leftover sticks
rule-leftover_sticks-first = to first place
rule-leftover_sticks-nobody = to nobody
rule-yakitori = Yakitori penalty
rule-fouls = Fouls
rule-fouls-prevented = prevented
rule-fouls-penalised = possible, and penalised
rule-chombo = Chombo
rule-chombo-mangan = pays a mangan
rule-chombo-flat = 3,000 to each
rule-chombo-deferred = dead hand, pays at a draw
rule-chombo-result = 20 off the result

## Three players

sanma-no-such-tile = Three-player mahjong has no { $tile }: of the man, only 1 and 9 are used.
sanma-no-north-seat = Three players sit East, South and West. There is no North seat.
sanma-too-many-norths = That makes { $count } Norths, counting those extracted and any indicators. There are only four.
sanma-kita-ends-first-turn = Extracting a North ends the first turn, so { $condition } cannot follow it.
sanma-kita-double-riichi = A kita before riichi rules out double riichi, and one after it ends ippatsu, so a hand cannot have all three.

## Values that are refused

option-too-long = That is too long for a rule option: the limit is { $most } characters.
option-players = The number of players comes with the preset. For three, choose tenhou3 or majsoul3.
option-no-red-man = red_fives cannot be “{ $value }”. Three players have no 5m, so the first number must be 0, as in 0,1,1.
option-uma =
    { $players ->
        [3] uma cannot be “{ $value }” with three players. Write 20,0 for +20, 0 and -20, or a number for each place, such as 30,-10,-20.
       *[other] uma cannot be “{ $value }”. Write two numbers such as 10-20, a number for each place such as 30,5,-10,-25, or floating.
    } Numbers go up to { $high }, with one decimal at most.
option-uma-sum = uma “{ $value }” adds up to { $total }, and it must add up to 0. Give losses a minus sign, and leave the oka out: it has its own option.
option-oka = oka cannot be “{ $value }”. Give first place's prize in thousands, such as { $example }, or none. The { $players } players must be able to pay it in equal hundreds.
option-oka-too-high = With that oka and those starting points, the return points would be over { $high }.
