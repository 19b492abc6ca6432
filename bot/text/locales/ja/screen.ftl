## A DM's text, which is also its notification

screen-turn = あなたの番です
screen-claim = { $tile } を鳴けます
screen-offer = { $tile } をどうしますか？
screen-win = { $points }点の和了です！
screen-ahead = 先打ち中
screen-plan-stopped = 先打ちが止まりました
screen-paused = 一時停止中

## Between the picture and the buttons

screen-you = あなた
screen-ask-ron = { $name } の { $tile } でロン！ { $value }
screen-ask-tsumo = { $tile } でツモ！ { $value }
screen-before-ura = { $value }（裏ドラ別）
screen-ask-riichi = リーチで切る牌を選んでください。
screen-confirm = もう一度押すと確定します：{ $move }
screen-played-for-you = 自動で切った牌：{ $tiles }

## An honor on a button that has no room for its name

screen-honor = { $number ->
        [1] 東
        [2] 南
        [3] 西
        [4] 北
        [5] 白
        [6] 發
       *[other] 中
    }
