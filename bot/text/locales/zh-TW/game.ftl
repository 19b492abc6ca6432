## Players and tiles

game-computer = 電腦{ $number }
game-former-player = 已離開的玩家
game-red-tile = 赤{ $tile }

## The table

game-round = { $wind }{ $number }局
game-honba = { $count }本場
game-all-last = 最終局
game-sticks = 立直棒{ $count }根
game-tiles-left = 剩{ $count }張
game-dora = 寶牌：{ $dora }（指示牌 { $indicators }）
game-ura = 裏寶牌：{ $dora }（指示牌 { $indicators }）
game-in-riichi = 立直
game-is-dead = 不能和牌
game-is-yakitori = 燒雞
game-to-play = 輪到 { $name }
game-river = 牌河：{ $tiles }
game-river-riichi = { $tile }(立直)
game-river-called = { $tile }(被鳴)
game-river-planned = 預定（尚未打出）：{ $tiles }
game-melds = 副露：{ $melds }
game-kita = 拔北×{ $count }
game-hand = 你的手牌：{ $tiles }
game-place-gap = { $place }（{ $gap }）
game-comeback = 升到{ $place }需要：{ $ways }
game-comeback-any = 只要和牌就能升到{ $place }。
game-comeback-none = 即使役滿也到不了{ $place }。
game-by-ron = 榮和 { $points }
game-by-direct = 直擊 { $name } { $points }
game-by-tsumo = 自摸 { $points }
game-by-tsumo-all = 自摸每家 { $points }
game-by-riichi = 立直後榮和 { $points }

## What has happened

game-discards = { $name } 打 { $tile }
game-discards-drawn = { $name } 摸切 { $tile }
game-declares-riichi = { $name } 打 { $tile } 立直！
game-melds-chi = { $name } 吃 { $tile }：{ $tiles }
game-melds-pon = { $name } 碰 { $tile }
game-melds-open_kan = { $name } 明槓 { $tile }
game-melds-added_kan = { $name } 加槓 { $tile }
game-melds-closed_kan = { $name } 暗槓 { $tile }
game-extracts = { $name } 拔北
game-new-dora = 新寶牌：{ $dora }（指示牌 { $indicator }）
game-wins-tsumo = { $name } 自摸 { $tile }
game-wins-ron = { $name } 榮和 { $tile }，{ $source } 放銃
game-earlier-moves = ……之前還有 { $count } 步

## Fouls

game-foul = { $foul }{ $penalty }
game-foul-false_tsumo = { $name } 詐和（自摸不成立）。
game-foul-false_ron = { $name } 詐和（振聽或役不足）。
game-foul-noten_riichi = { $name } 未聽牌立直。
game-foul-swap_call = { $name } 食替犯規。
game-foul-timeout = { $name } 超時。
game-penalty-chombo = 判罰錯和，本局重新發牌。
game-penalty-dead_hand = 本局不能和牌。
game-penalty-stick = 罰 1,000 點放到場上。

## Choosing a move

game-ask-turn = 你摸到 { $tile }，請出牌。
game-ask-after-call = 請打出一張牌。
game-ask-claim = { $name } 打出 { $tile }，你要嗎？
game-ask-rob = { $name } 要槓 { $tile }，你要搶槓嗎？
game-ask-kita = { $name } 拔了 { $tile }，你要榮和嗎？
game-label-drawn = { $label }（摸切）
game-label-discard = { $tiles }
game-label-riichi = 立直 { $tiles }
game-label-chi = 吃 { $tiles }
game-label-pon = 碰 { $tiles }
game-label-open_kan = 槓 { $tiles }
game-label-closed_kan = 暗槓 { $tiles }
game-label-added_kan = 加槓 { $tiles }
game-label-kita = 拔北
game-label-tsumo = 自摸
game-label-ron = 榮和
game-label-pass = 跳過
game-label-nine_terminals = 九種九牌
game-label-discard-in-full = 打 { $tile }
game-done-discard = 你打出了 { $tile }。
game-done-riichi = 你打 { $tile } 立直了。
game-done-pass = 你跳過了。
game-done-other = 你宣告了：{ $label }。
game-timed-out-discard = 時間到了，已替你打出 { $tile }。
game-timed-out-pass = 時間到了，已替你跳過。
game-timed-out-other = 時間到了，已替你宣告：{ $label }。
game-lost-to-pon = 你的「{ $label }」沒有成立：{ $name } 的碰優先。
game-lost-to-kan = 你的「{ $label }」沒有成立：{ $name } 的槓優先。
game-lost-to-ron = 你的「{ $label }」沒有成立：{ $name } 的榮和優先。
game-lost-head-bump = 你的榮和被 { $name } 截和（頭跳）了。

## Waits

game-waits = 聽 { $waits }
game-waits-after = 打 { $tile } 聽 { $waits }
game-wait = { $tile }（剩{ $live }張）
game-waits-worth = { $waits }：{ $value }
game-waits-separator = ；
game-no-yaku = 無役
game-no-yaku-by-ron = 榮和無役
game-furiten-mark = ⚠️ 振聽
game-warning = ⚠️ { $warning }
game-needs-yaku = 和牌需要有役，寶牌不算役。
game-riichi-gives-yaku = 和牌需要有役：立直就有役了。
game-needs-han = 本規則需要 { $han } 番的役才能和牌，「無役」表示番數不足。
game-pass-furiten = 不和這張牌就會同巡振聽：下次打牌前不能榮和。
game-pass-furiten-riichi = 不和這張牌就會立直振聽：本局不能再榮和。

## The end of a hand

game-pao = 包牌：{ $names } 讓對方鳴到關鍵的牌，須負責支付。
game-pays = { $name } 支付 { $points } 點
game-riichi-draws = 你立直後摸到：{ $tiles }
game-drawn-exhaustive = 荒牌流局
game-drawn-nagashi = { $names } 流局滿貫
game-drawn-nine_terminals = 途中流局：{ $names } 九種九牌
game-drawn-four_winds = 途中流局：四風連打
game-drawn-four_riichi = 途中流局：四家立直
game-drawn-four_kans = 途中流局：四槓散了
game-drawn-triple_ron = 途中流局：三家和
game-nagashi-why = 打出的全是么九牌，且沒有被鳴走。
game-tenpai = { $name } 聽牌：{ $tiles }
game-shows = { $name }：{ $tiles }
game-nobody-tenpai = 無人聽牌，不需支付。
game-all-tenpai = 全員聽牌，不需支付。
game-chombo-later = 罰分將從最終成績中扣除。
game-scores = { $round } 結束後的點數
game-score = { $name }：{ $score }
game-score-changed = { $name }：{ $score }（{ $change }）
game-riichi-paid = 立直 { $points }
game-fine-paid = 罰點 { $points }
game-sticks-stay = 留在場上：{ $sticks }

## The end of a game

game-standings = 最終排名
game-place = 第{ $place }名
game-uma = 順位馬 { $points }
game-oka = 頭名賞 { $points }
game-yakitori = 燒雞 { $points }
game-chombo-cost = 錯和 { $points }
game-result-parts = { $result }（{ $parts }）
