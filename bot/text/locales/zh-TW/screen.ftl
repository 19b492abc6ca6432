## A DM's text, which is also its notification

screen-turn = 輪到你了
screen-claim = 你可以鳴 { $tile }
screen-offer = 你要 { $tile } 嗎？
screen-win = 可以和牌：{ $points } 點！
screen-ahead = 提前出牌中
screen-plan-stopped = 提前出牌已中止
screen-paused = 暫停中

## Between the picture and the buttons

screen-you = 你
screen-ask-ron = 榮和 { $name } 的 { $tile }！{ $value }
screen-ask-tsumo = 自摸 { $tile }！{ $value }
screen-before-ura = { $value }（未計裏寶牌）
screen-ask-riichi = 請選擇立直要打的牌。
screen-confirm = 再按一次確認：{ $move }
screen-played-for-you = 已替你打出：{ $tiles }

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
