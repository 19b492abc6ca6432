## Players and tiles

game-computer = CPU{ $number }
game-former-player = 元プレイヤー
game-red-tile = 赤{ $tile }

## The table

game-round = { $wind }{ $number }局
game-honba = { $count }本場
game-all-last = オーラス
game-sticks = 供託{ $count }本
game-tiles-left = 残り{ $count }枚
game-dora = ドラ：{ $dora }（表示牌 { $indicators }）
game-ura = 裏ドラ：{ $dora }（表示牌 { $indicators }）
game-in-riichi = 立直
game-is-dead = アガリ放棄
game-is-yakitori = 焼き鳥
game-to-play = { $name } の手番
game-river = 河：{ $tiles }
game-river-riichi = { $tile }(立直)
game-river-called = { $tile }(鳴かれ)
game-river-planned = 先打ち（まだ切っていません）：{ $tiles }
game-melds = 副露：{ $melds }
game-kita = 北抜き×{ $count }
game-hand = 手牌：{ $tiles }
game-place-gap = { $place }（{ $gap }）
game-comeback = { $place }の条件：{ $ways }
game-comeback-any = どの和了でも{ $place }になります。
game-comeback-none = 役満でも{ $place }には届きません。
game-by-ron = ロン { $points }
game-by-direct = { $name } から直撃 { $points }
game-by-tsumo = ツモ { $points }
game-by-tsumo-all = ツモ { $points }オール
game-by-riichi = リーチでロン { $points }

## What has happened

game-discards = { $name }：打 { $tile }
game-discards-drawn = { $name }：{ $tile } ツモ切り
game-declares-riichi = { $name }：{ $tile } 切りリーチ！
game-melds-chi = { $name }：{ $tile } をチー（{ $tiles }）
game-melds-pon = { $name }：{ $tile } をポン
game-melds-open_kan = { $name }：{ $tile } を大明槓
game-melds-added_kan = { $name }：{ $tile } を加槓
game-melds-closed_kan = { $name }：{ $tile } を暗槓
game-extracts = { $name }：北抜き
game-new-dora = 新ドラ：{ $dora }（表示牌 { $indicator }）
game-wins-tsumo = { $name }：{ $tile } でツモ
game-wins-ron = { $name }：{ $source } の { $tile } でロン
game-earlier-moves = …ほか{ $count }手

## Fouls

game-foul = { $foul }{ $penalty }
game-foul-false_tsumo = { $name } の誤ツモです。
game-foul-false_ron = { $name } の誤ロンです（フリテンまたは役不足）。
game-foul-noten_riichi = { $name } のノーテン立直です。
game-foul-swap_call = { $name } の喰い替えです。
game-foul-timeout = { $name } の時間切れです。
game-penalty-chombo = チョンボのため、この局はやり直します。
game-penalty-dead_hand = アガリ放棄になります。
game-penalty-stick = 1,000点を供託します。

## Choosing a move

game-ask-turn = { $tile } をツモりました。あなたの番です。
game-ask-after-call = 切る牌を選んでください。
game-ask-claim = { $name } が { $tile } を切りました。どうしますか？
game-ask-rob = { $name } が { $tile } をカンしました。槍槓しますか？
game-ask-kita = { $name } が { $tile } を抜きました。ロンしますか？
game-label-drawn = { $label }（ツモ切り）
game-label-discard = { $tiles }
game-label-riichi = リーチ { $tiles }
game-label-chi = チー { $tiles }
game-label-pon = ポン { $tiles }
game-label-open_kan = カン { $tiles }
game-label-closed_kan = 暗槓 { $tiles }
game-label-added_kan = 加槓 { $tiles }
game-label-kita = 北抜き
game-label-tsumo = ツモ
game-label-ron = ロン
game-label-pass = スルー
game-label-nine_terminals = 九種九牌
game-label-discard-in-full = 打 { $tile }
game-done-discard = { $tile } を切りました。
game-done-riichi = { $tile } を切ってリーチしました。
game-done-pass = スルーしました。
game-done-other = 「{ $label }」を宣言しました。
game-timed-out-discard = 時間切れのため、{ $tile } を自動で切りました。
game-timed-out-pass = 時間切れのため、スルーしました。
game-timed-out-other = 時間切れのため、「{ $label }」を自動で宣言しました。
game-lost-to-pon = 「{ $label }」は成立しませんでした。{ $name } のポンが優先されます。
game-lost-to-kan = 「{ $label }」は成立しませんでした。{ $name } のカンが優先されます。
game-lost-to-ron = 「{ $label }」は成立しませんでした。{ $name } のロンが優先されます。
game-lost-head-bump = あなたのロンは { $name } の頭ハネで成立しませんでした。

## Waits

game-waits = 待ち：{ $waits }
game-waits-after = 打 { $tile } → 待ち：{ $waits }
game-wait = { $tile }（残り{ $live }枚）
game-waits-worth = { $waits } { $value }
game-waits-separator = ／
game-no-yaku = 役なし
game-no-yaku-by-ron = ロンは役なし
game-furiten-mark = ⚠️ フリテン
game-warning = ⚠️ { $warning }
game-needs-yaku = 和了には役が必要です。ドラは役になりません。
game-riichi-gives-yaku = 和了には役が必要です。リーチすれば役が付きます。
game-needs-han = { $han }翻縛りです。「役なし」は翻数不足を表します。
game-pass-furiten = 見逃すとフリテンになり、次の自分の打牌までロンできません。
game-pass-furiten-riichi = 見逃すとフリテンになり、この局はもうロンできません。

## The end of a hand

game-pao = 包：{ $names } の責任払いです。
game-pays = { $name } の支払い：{ $points }点
game-riichi-draws = リーチ後のツモ：{ $tiles }
game-drawn-exhaustive = 流局
game-drawn-nagashi = { $names } の流し満貫
game-drawn-nine_terminals = 途中流局：{ $names } の九種九牌
game-drawn-four_winds = 途中流局：四風連打
game-drawn-four_riichi = 途中流局：四家立直
game-drawn-four_kans = 途中流局：四槓散了
game-drawn-triple_ron = 途中流局：三家和
game-nagashi-why = 捨て牌がすべて么九牌で、1枚も鳴かれませんでした。
game-tenpai = { $name } 聴牌：{ $tiles }
game-shows = { $name }：{ $tiles }
game-nobody-tenpai = 全員ノーテンのため、点棒の移動はありません。
game-all-tenpai = 全員聴牌のため、点棒の移動はありません。
game-chombo-later = 罰則は最終成績から差し引かれます。
game-scores = { $round } 終了時の持ち点
game-score = { $name }：{ $score }
game-score-changed = { $name }：{ $score }（{ $change }）
game-riichi-paid = 立直 { $points }
game-fine-paid = 罰符 { $points }
game-sticks-stay = 場に残る点棒：{ $sticks }

## The end of a game

game-standings = 最終結果
game-place = { $place }位
game-uma = ウマ { $points }
game-oka = オカ { $points }
game-yakitori = 焼き鳥 { $points }
game-chombo-cost = チョンボ { $points }
game-result-parts = { $result }（{ $parts }）
