## Players and tiles

game-computer = 电脑{ $number }
game-former-player = 已离开的玩家
game-red-tile = 赤{ $tile }

## The table

game-round = { $wind }{ $number }局
game-honba = { $count }本场
game-all-last = 最终局
game-sticks = 立直棒{ $count }根
game-tiles-left = 剩{ $count }张
game-dora = 宝牌：{ $dora }（指示牌 { $indicators }）
game-ura = 里宝牌：{ $dora }（指示牌 { $indicators }）
game-in-riichi = 立直
game-is-dead = 不能和牌
game-is-yakitori = 烧鸡
game-to-play = 轮到 { $name }
game-river = 牌河：{ $tiles }
game-river-riichi = { $tile }(立直)
game-river-called = { $tile }(被鸣)
game-river-planned = 预定（尚未打出）：{ $tiles }
game-melds = 副露：{ $melds }
game-kita = 拔北×{ $count }
game-hand = 你的手牌：{ $tiles }
game-place-gap = { $place }（{ $gap }）
game-comeback = 升到{ $place }需要：{ $ways }
game-comeback-any = 只要和牌就能升到{ $place }。
game-comeback-none = 即使役满也到不了{ $place }。
game-by-ron = 荣和 { $points }
game-by-direct = 直击 { $name } { $points }
game-by-tsumo = 自摸 { $points }
game-by-tsumo-all = 自摸每家 { $points }
game-by-riichi = 立直后荣和 { $points }

## What has happened

game-discards = { $name } 打 { $tile }
game-discards-drawn = { $name } 摸切 { $tile }
game-declares-riichi = { $name } 打 { $tile } 立直！
game-melds-chi = { $name } 吃 { $tile }：{ $tiles }
game-melds-pon = { $name } 碰 { $tile }
game-melds-open_kan = { $name } 明杠 { $tile }
game-melds-added_kan = { $name } 加杠 { $tile }
game-melds-closed_kan = { $name } 暗杠 { $tile }
game-extracts = { $name } 拔北
game-new-dora = 新宝牌：{ $dora }（指示牌 { $indicator }）
game-wins-tsumo = { $name } 自摸 { $tile }
game-wins-ron = { $name } 荣和 { $tile }，{ $source } 放铳
game-earlier-moves = ……之前还有 { $count } 步

## Fouls

game-foul = { $foul }{ $penalty }
game-foul-false_tsumo = { $name } 诈和（自摸不成立）。
game-foul-false_ron = { $name } 诈和（振听或役不足）。
game-foul-noten_riichi = { $name } 未听牌立直。
game-foul-swap_call = { $name } 食替犯规。
game-foul-timeout = { $name } 超时。
game-penalty-chombo = 判罚错和，本局重新发牌。
game-penalty-dead_hand = 本局不能和牌。
game-penalty-stick = 罚 1,000 点放到场上。

## Choosing a move

game-ask-turn = 你摸到 { $tile }，请出牌。
game-ask-after-call = 请打出一张牌。
game-ask-claim = { $name } 打出 { $tile }，你要吗？
game-ask-rob = { $name } 要杠 { $tile }，你要抢杠吗？
game-ask-kita = { $name } 拔了 { $tile }，你要荣和吗？
game-label-drawn = { $label }（摸切）
game-label-discard = { $tiles }
game-label-riichi = 立直 { $tiles }
game-label-chi = 吃 { $tiles }
game-label-pon = 碰 { $tiles }
game-label-open_kan = 杠 { $tiles }
game-label-closed_kan = 暗杠 { $tiles }
game-label-added_kan = 加杠 { $tiles }
game-label-kita = 拔北
game-label-tsumo = 自摸
game-label-ron = 荣和
game-label-pass = 跳过
game-label-nine_terminals = 九种九牌
game-label-discard-in-full = 打 { $tile }
game-done-discard = 你打出了 { $tile }。
game-done-riichi = 你打 { $tile } 立直了。
game-done-pass = 你跳过了。
game-done-other = 你宣告了：{ $label }。
game-timed-out-discard = 时间到了，已替你打出 { $tile }。
game-timed-out-pass = 时间到了，已替你跳过。
game-timed-out-other = 时间到了，已替你宣告：{ $label }。
game-lost-to-pon = 你的“{ $label }”没有成立：{ $name } 的碰优先。
game-lost-to-kan = 你的“{ $label }”没有成立：{ $name } 的杠优先。
game-lost-to-ron = 你的“{ $label }”没有成立：{ $name } 的荣和优先。
game-lost-head-bump = 你的荣和被 { $name } 截和（头跳）了。

## Waits

game-waits = 听 { $waits }
game-waits-after = 打 { $tile } 听 { $waits }
game-wait = { $tile }（剩{ $live }张）
game-waits-worth = { $waits }：{ $value }
game-waits-separator = ；
game-no-yaku = 无役
game-no-yaku-by-ron = 荣和无役
game-furiten-mark = ⚠️ 振听
game-warning = ⚠️ { $warning }
game-needs-yaku = 和牌需要有役，宝牌不算役。
game-riichi-gives-yaku = 和牌需要有役：立直就有役了。
game-needs-han = 本规则需要 { $han } 番的役才能和牌，“无役”表示番数不足。
game-pass-furiten = 不和这张牌就会同巡振听：下次打牌前不能荣和。
game-pass-furiten-riichi = 不和这张牌就会立直振听：本局不能再荣和。

## The end of a hand

game-pao = 包牌：{ $names } 让对方鸣到关键的牌，须负责支付。
game-pays = { $name } 支付 { $points } 点
game-riichi-draws = 你立直后摸到：{ $tiles }
game-drawn-exhaustive = 荒牌流局
game-drawn-nagashi = { $names } 流局满贯
game-drawn-nine_terminals = 途中流局：{ $names } 九种九牌
game-drawn-four_winds = 途中流局：四风连打
game-drawn-four_riichi = 途中流局：四家立直
game-drawn-four_kans = 途中流局：四杠散了
game-drawn-triple_ron = 途中流局：三家和
game-nagashi-why = 打出的全是幺九牌，且没有被鸣走。
game-tenpai = { $name } 听牌：{ $tiles }
game-shows = { $name }：{ $tiles }
game-nobody-tenpai = 无人听牌，无需支付。
game-all-tenpai = 全员听牌，无需支付。
game-chombo-later = 罚分将从最终成绩中扣除。
game-scores = { $round } 结束后的点数
game-score = { $name }：{ $score }
game-score-changed = { $name }：{ $score }（{ $change }）
game-riichi-paid = 立直 { $points }
game-fine-paid = 罚点 { $points }
game-sticks-stay = 留在场上：{ $sticks }

## The end of a game

game-standings = 最终排名
game-place = 第{ $place }名
game-uma = 顺位马 { $points }
game-oka = 头名赏 { $points }
game-yakitori = 烧鸡 { $points }
game-chombo-cost = 错和 { $points }
game-result-parts = { $result }（{ $parts }）
