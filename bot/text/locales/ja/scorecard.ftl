## /table, and taking seats

table-command = リアル卓の点数を1局ずつ記録する
table-command-length = 対局の長さ（既定：サーバーの設定）
table-keep = 点数をつける
table-seating = 席についてください
table-seating-hint = 開始時の自風を押してください。東が起家です。
table-free-seat = (空席)
table-begin = 開始
table-begin-three = 3人で開始
table-guests = ゲストを追加
table-guest-hint = ゲストの名前（空欄でも可）
table-guests-seated = 着席しました。
table-vacate = 席を空ける
table-unranked = 順位には含まれません

## The card

table-dealer = **{ $wind }**（親）
table-riichi-hint = 立直した人の名前を押してください。
table-ron = ロン
table-tsumo = ツモ
table-draw = 流局
table-undo = 取り消す
table-more = その他
table-over = 終局
table-file = 成績を登録
table-file-hint = 最後の入力は { $name } です。同卓の別の人か記録係が、点数を確かめて登録してください。
table-again = 同じ{ $players }人でもう1回
table-discarded = { $name } が**破棄しました**。成績は登録されていません。

## A hand

table-han-fu = { $fu }符{ $han }翻
table-all = { $points }オール
table-was-ron = { $name } が { $source } からロン
table-was-tsumo = { $name } のツモ
table-was-pao = 責任払い：{ $names }
table-was-draw = 流局。聴牌：{ $names }
table-was-noten = 流局。全員ノーテン
table-was-nagashi = 流し満貫：{ $names }
table-was-chombo = チョンボ：{ $names }
table-pays = { $payer } → { $payee } **{ $points }**点
table-takes-sticks = { $name } が供託{ $count }本を獲得
table-nobody-pays = 点棒の移動はありません。

## The pad

table-several = 複数人のロン
table-pao = 責任払い
table-nagashi = 流し満貫
table-abort = 途中流局
table-chombo = チョンボ
table-hands = 前の局を訂正
table-stop = 時間切れで終局
table-move = ここに再投稿
table-discard = 対局を破棄
table-redo = 入力し直す
table-insert = この前に1局追加
table-remove = この局を削除
table-next = 次へ
table-back = 戻る
table-confirm = 確定
table-other = その他
table-tiles = 牌から計算
table-use-score = この点数を使う
table-riichi-tick =
    { $declared ->
        [true] ✓ { $name } 立直
       *[false] { $name } 立直？
    }
table-check-riichi = 成立した立直をすべて選んでください。宣言牌で放銃した立直は不成立です。
table-ask-more = **どうしますか？**
table-ask-hand = **どの局を訂正しますか？** 以降の局は計算し直されます。
table-ask-ending = **この局はどう終わりましたか？**
table-ask-winner = **和了したのは？**
table-ask-winners = **和了したのは？** このルールでは{ $most }人まで和了できます。
table-ask-source = { $names } に**放銃したのは？**
table-ask-value = **{ $name } の点数は？**（本場を除く）
table-ask-han = { $name } は**何翻ですか？**
table-ask-pao = **誰が、どの役の責任払いですか？**
table-pao-for = { $name } の和了の責任払い
table-pao-off = もう一度選ぶと取り消します
table-ask-nagashi = **流し満貫は誰ですか？**
table-ask-tenpai = **聴牌している人をすべて押し**、立直も選んでください。
table-ask-chombo = **チョンボは誰ですか？** この局の立直棒は戻します。
table-ask-undo = **この局を取り消しますか？**
table-ask-remove = **この局を削除しますか？**
table-ask-stop = **ここで終局にしますか？** この局を打った場合は、先に入力してください。
table-ask-resume = **この局から再開しますか？**
table-ask-discard = **この対局をすべて破棄しますか？** 元には戻せません。
table-hands-lost = **終局が早まり、最後の{ $count }局は削除されます。**

## Refusals

table-stale = スコアカードが更新されたため、今の操作は反映されていません。内容を確かめてからやり直してください。
table-exists = この卓のスコアカードはすでにあります：{ $link }
table-gone = そのスコアカードは破棄されたか、{ $days }日間放置されました。/table で新しく始められます。
table-not-yours = この卓の対局者か、管理者・記録係だけができます。
table-seat-taken = その席には { $name } がいます。空席を選んでください。
table-tiles-late = その局の点数は入力済みか、スコアカードが更新されました。カードを確かめてください。
