## A DM's text, which is also its notification

screen-turn = Your turn
screen-claim = You can claim { $tile }
screen-offer = Do you want { $tile }?
screen-win = You can win { $points }!
screen-ahead = Playing ahead
screen-plan-stopped = Your plan has stopped
screen-paused = Paused

## Between the picture and the buttons

screen-you = You
screen-ask-ron = Ron on { $name }'s { $tile }! { $value }
screen-ask-tsumo = Tsumo on { $tile }! { $value }
screen-before-ura = { $value }, before ura dora
screen-ask-riichi = Choose a tile to discard with riichi.
screen-confirm = Tap it again to confirm: { $move }
screen-played-for-you = Played for you: { $tiles }

## An honor on a button that has no room for its name

screen-honor = { $number ->
        [1] E
        [2] S
        [3] W
        [4] N
        [5] Wh
        [6] G
       *[other] R
    }
