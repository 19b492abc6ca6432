## Text that cannot be read

notation-too-long = That is { $length } characters, and a hand may have { $most } at most. Send only the hand.
notation-no-tiles = There are no tiles here. Write a hand like 123m456p789s1155z ron 5z, or send /score alone to tap one in.
notation-not-tiles = I cannot read “{ $part }” as tiles. Write them like 3m, 0p (a red five) or 7z.
notation-misspelt = I cannot read “{ $word }”. Did you mean { $guess }?
notation-unknown-word = I do not know “{ $word }”, and it could change the score. Reword it or leave it out.
notation-no-suit = “{ $digits }” has no suit. Put m, p, s or z after it, or say what it counts, as in dora:2.
notation-no-numbers = “{ $suit }” in “{ $part }” has no numbers. Add them, as in 123m, or remove it.
notation-mixed-order = At “{ $part }” the suit changes sides. Write it after the numbers (123m) or before them (m123) throughout.
notation-suit-or-honor = In “{ $part }”, a capital S or P could be a suit or an honor. Write suits in lower case, South as 2z and White as 5z.
notation-no-such-tile = There is no tile { $tile }. Honors are 1z to 7z: East, South, West, North, white, green, red.
notation-red-without-five = “{ $mark }” in “{ $part }” is not beside a five. Write a red five as 0m, 0p or 0s.
notation-red-ambiguous = In “{ $part }”, either five could be the red one. Write the red five as 0.
notation-unclosed = “{ $part }” needs a closing { $bracket } straight after its tiles.
notation-unopened = “{ $part }” closes a bracket that was never opened. Write melds as (123m) or [1111m].
notation-open-or-closed = “{ $word }” is an open meld, but square brackets mean a closed kan. If it was called, write ({ $tiles }).
notation-needs-tiles = “{ $word }” is missing its tiles. Write them as in pon 555z, (123m) or indicator:3m.
notation-needs-wind = “{ $word }” needs one wind, E, S, W or N, and then a space, as in { $key }:E.
notation-needs-count = “{ $word }” needs a whole number from 0 up, and then a space, as in { $key }:2.
notation-one-winning-tile = “{ $part }” makes more than one winning tile. Name one, as in ron 4s, and put a space after it.
notation-dora-twice = Does “{ $part }” include the dora that you also named by tile? Give the count or the tiles, not both.

## Hands that cannot occur

score-bad-meld =
    { $type ->
        [chi] { $tiles } is not a run. A chi is three consecutive numbers in one suit, and a pon is three alike.
        [pon] { $tiles } is not a pon. Write three tiles alike, as in (555z).
        [closed_kan] { $tiles } is not a closed kan. Write four tiles alike, as in [1111m]; a chi or pon takes round brackets.
       *[other] { $tiles } is not a kan. Write four tiles alike, as in (1111m), and give each meld its own brackets.
    }
score-short-meld = { $tiles } is too few tiles for a meld. Write all of it, as in (555z) or [1111m], and a winning tile as ron 4s.
score-too-many-melds = That is { $count } melds, and a hand has four at most. Remove the extra ones.
score-unmarked-kan = { $count } tiles: if { $tiles } is a kan, write [{ $tiles }] for a closed one or ({ $tiles }) for an open one.
score-too-many-tiles = { $count } tiles, where a win has { $needed } with its melds and winning tile. Remove { $difference }; a melded tile is written only in its meld.
score-too-few-tiles = Only { $count } of the { $needed } tiles that a win has. Add { $difference }, melds included, or leave out just the winning tile to see the waits.
score-fifth-copy = { $tile } appears { $count } times, counting melds and indicators, and a set has only four. Check those tiles.
score-too-many-red = Too many red fives: { $count } of { $tile }, where these rules have { $allowed }. Write { $plain } for a plain five.
score-count-too-high = The count for “{ $key }” can be { $most } at most. If you meant tiles, add their suit.
score-too-many-indicators = { $tiles } is more than five indicators. There is one at the deal, and one for each of at most four kans.
score-ura-needs-riichi = Only a hand in riichi gets ura dora. Add “riichi”, or remove the ura.
score-conditions-clash = “{ $first }” and “{ $second }” cannot both be true. Remove one.
score-needs-closed = “{ $condition }” needs a closed hand, and this one has an open meld. Remove it, or write a closed kan as [1111m].
score-needs-riichi = “{ $condition }” comes only with riichi. Add “riichi”, or remove it.
score-needs-no-melds = “{ $condition }” is won before any call or kan, and this hand has one. Remove one or the other.
score-needs-dealer = “{ $condition }” is for the dealer only. Add “seat:E”, or remove it.
score-needs-non-dealer = “{ $condition }” is not for the dealer. Change the seat, or remove it.
score-needs-kan = “{ $condition }” needs a kan in the hand. Write it as [1111m] or (1111m), or remove the word.
score-needs-ron = “{ $condition }” is won on another player's tile. Write “ron”, or remove it.
score-needs-tsumo = “{ $condition }” is won on one's own draw. Write “tsumo”, or remove it.
score-ippatsu-houtei = Under these rules riichi needs { $tiles } tiles left, so ippatsu is over before the last discard. Remove “ippatsu” or “houtei”.
score-first-go-round = Double riichi with ippatsu is won in the first go-round, before any kan and long before the last tile. Remove one of them.
score-robbed-tile-seen = A robbed kan holds all four of { $tile }, so no other can be in the hand or among the indicators. Remove “chankan”.

## Hands that do not win

score-not-complete =
    { $shanten ->
        [0] This is not a winning hand: it is one tile away, and tenpai after the right discard.
       *[other] This is not a winning hand: it is { $away } tiles away ({ $shanten }-shanten).
    } Check the tiles, or try /efficiency.
score-not-complete-waits = { $tile } does not complete this hand. It is tenpai, one tile away, waiting on { $waits }.
score-no-yaku-closed = The hand is complete but has no yaku, and dora are not one. It is closed, so riichi or a tsumo would give it one.
score-no-yaku-open = The hand is complete but has no yaku, and dora are not one. An open hand needs one such as tanyao, a triplet of dragons or of the seat or round wind, or a win on the last tile.
score-no-yaku-switched-off =
    { $yaku ->
        [tanyao] The hand has no yaku: under these rules tanyao must be closed. It would win with open tanyao allowed.
       *[other] The hand has no yaku under these rules. It would win with the local yaku sanrenkou.
    }
score-below-minimum = These rules need { $minimum } han from yaku, and the hand has { $han }. Dora, ippatsu, rinshan, chankan, haitei and houtei do not count; it needs another yaku, such as riichi or tanyao.

## Words that do not fit together

notation-misplaced = I cannot tell what “{ $word }” refers to. Put it beside its word, or leave it out.
notation-not-canonical = That is not a win in canonical notation, such as 234m567p2388s (777z) ron 4s.
notation-too-loose = This can be read in too many ways. Write melds in brackets and the win last, as in 234m567p2388s (777z) ron 4s.
notation-own-discard = “{ $seat }” is the winner and “{ $other }” another player, but they are the same seat. Change one.
notation-open-without-meld = “{ $word }” says that the hand is open, but not which tiles were called. Put them in brackets, as in (555z).
notation-red-count = The count of red tiles is given as { $count }, but with these tiles and rules it would be { $possible }.
notation-needs-sanma = “{ $word }” needs three-player rules. Choose tenhou3 or majsoul3 for “rules”.
notation-nagashi-tiles = A nagashi mangan is paid for the discards, whatever the hand. Leave out the tiles, or the word.

## Lines with two readings that pay differently

notation-how-many-calls = In “{ $part }”, which sets were called?
notation-which-tiles = Which tiles does “{ $part }” go with?
notation-face-down = In “{ $part }”, is a 0 a red five or a face-down tile?
notation-how-much-denied = Did the hand have “{ $part }”, or does the “no” cover it too?
notation-tsumo-or-not = Does “{ $part }” mean that the win was by tsumo?
notation-tile-or-remark = Is “{ $part }” one of the hand's tiles, or a remark about the hand?
notation-seat-or-round = Is “{ $part }” the winner's seat, or the round?
notation-which-won = Was “{ $part }” the winning tile?
notation-which-seat = “{ $part }” was another player. Which was the winner's seat?
notation-which-kan = Was the kan of { $part } open or closed?
notation-set-apart = “{ $part }” stands apart from the hand. Was it called?
notation-dora-or-indicator = Is “{ $part }” the dora itself or its indicator, and how many dora are there?
notation-count-or-tile = Is “{ $part }” a count of dora, or the dora tile?
