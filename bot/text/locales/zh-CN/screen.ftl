## A DM's text, which is also its notification

screen-turn = 轮到你了
screen-claim = 你可以鸣 { $tile }
screen-offer = 你要 { $tile } 吗？
screen-win = 可以和牌：{ $points } 点！
screen-ahead = 提前出牌中
screen-plan-stopped = 提前出牌已中止
screen-paused = 暂停中

## Between the picture and the buttons

screen-you = 你
screen-ask-ron = 荣和 { $name } 的 { $tile }！{ $value }
screen-ask-tsumo = 自摸 { $tile }！{ $value }
screen-before-ura = { $value }（未计里宝牌）
screen-ask-riichi = 请选择立直要打的牌。
screen-confirm = 再按一次确认：{ $move }
screen-played-for-you = 已替你打出：{ $tiles }

## An honor on a button that has no room for its name

screen-honor = { $number ->
        [1] 东
        [2] 南
        [3] 西
        [4] 北
        [5] 白
        [6] 发
       *[other] 中
    }
