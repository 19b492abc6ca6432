list-separator = 、

## Tiles

tile-m = { $number }萬
tile-p = { $number }筒
tile-s = { $number }索
tile-red = 赤{ $tile }
tile-1z = 東
tile-2z = 南
tile-3z = 西
tile-4z = 北
tile-5z = 白
tile-6z = 發
tile-7z = 中

## Refusals that any command may meet

fault = 申し訳ありません、ボット側で問題が起きました。繰り返す場合は、この参照番号を運営者に伝えてください：{ $reference }
discord-failed = 途中で Discord との通信に失敗しました。やり直す前に、反映されているか確認してください。
control-unknown = このボタンはもう使えません。コマンドをもう一度実行してください。
command-unknown = このコマンドは更新されました。少し待ってから入力し直してください。
command-bad-value = 「{ $value }」はここでは使えません。一覧から選んでください。
command-rate = { $minutes }分間のコマンドが{ $limit }回を超えました。{ $seconds }秒後にお試しください。ボタンは引き続き使えます。
needs-server = この機能は、ボットが参加しているサーバーでのみ使えます。
needs-manager = この操作には「サーバー管理」の権限が必要です。
invite-needed = このサーバーにはTenbouのコマンドだけが入っていて、ボット本体はメンバーではないため、投稿やDMができません。「サーバー管理」権限のある人が追加できます：{ $link }
name-too-long = 名前が長すぎます。{ $limit }文字までです。
store-busy = ボットのデータベースが使用中のため、何も変更されていません。少し待ってからお試しください。
store-full = ボットがディスクに書き込めないため、何も変更されていません。運営者に連絡してから、もう一度お試しください。
work-too-much = 処理時間またはメモリの上限を超えたため、何も変更されていません。ファイルの場合は小さくして、それ以外の場合はもう一度お試しください。
work-waiting = このサーバーでは、インポートや検討などの処理がすでに{ $limit }件待っています。1分ほどしてからお試しください。

## Typed rule options

preset-unknown = 「{ $preset }」というプリセットはありません。使えるのは { $choices } です。
option-unknown = 「{ $option }」というルール項目はありません。使えるのは { $choices } です。
option-needs-value = 「{ $option }」には値が必要です（例：kiriage=true）。
option-one-of = { $option } に「{ $value }」は指定できません。{ $choices } から1つ選んでください。
option-some-of = { $option } に「{ $value }」は指定できません。{ $choices } をカンマ区切りで並べるか、none または all と書いてください。
option-number = { $option } に「{ $value }」は指定できません。{ $low }〜{ $high } の数を { $step } 刻みで指定してください。
option-numbers = { $option } に「{ $value }」は指定できません。0〜{ $high } の数を{ $count }つ指定してください（例：{ $example }）。

## Presets

preset-classic = クラシック
preset-tenhou = 天鳳
preset-majsoul = 雀魂
preset-mleague = Mリーグ
preset-wrc = WRC
preset-ema = EMA
preset-tenhou3 = 天鳳 三麻
preset-majsoul3 = 雀魂 三麻
