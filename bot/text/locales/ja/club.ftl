## Score sheets

club-anonymous = 匿名
club-computer = CPU
club-place-1 = 1位
club-place-2 = 2位
club-place-3 = 3位
club-place-4 = 4位
club-seat = { $place } { $name }（{ $wind }）
club-adjusted = { $points } を含む
club-forfeited = 代走が多いためプラスなし
club-terms = { $start }点持ち { $back }点返し ウマ { $uma }
club-sticks = 残り供託 { $count }本
club-games = { $count }戦
club-no-games = まだ成績がありません。/play new で対局するか、/record で記録してください。
club-recounting = 成績が変更されたため再集計中です。少し待ってからもう一度ご覧ください。
club-previous = 前へ
club-next = 次へ
club-cancel = キャンセル

## What is wrong with a game as it was entered

club-sum-over = 点数と供託の合計が { $total } で、{ $expected } より { $by } 多くなっています。
club-sum-short = 点数の合計が { $total } で、{ $expected } に { $by } 足りません。場に残ったリーチ棒は「sticks」に入力してください。
club-score-not-round = 点数は100点単位です。{ $score } は使えません。
club-player-repeated = 「{ $name }」が重複しています。4人とも別のプレイヤーにしてください。
club-name-length = 名前は1～{ $limit }文字です。「{ $text }」は使えません。
club-not-a-number = 「{ $text }」を数値として読めません。点数は 25300 や -1200 のように省略せず書いてください。
club-not-a-count = 「{ $text }」には供託の本数またはチョンボの回数（0～99）を書いてください。
club-date-unreadable = 「{ $text }」を日付として読めません。2025-03-14 のように年月日で書いてください。
club-date-future = 「{ $text }」は未来の日付です。
club-date-ambiguous = 「{ $text }」は { $first } とも { $second } とも読めます。4桁の年を先頭に書くか、インポートでは「dates」オプションを指定してください。

## /record

record-command = ほかの場所で打った対局の結果を記録します
record-command-east = 東家（起家）のメンバー
record-command-south = 開始時に南家だったメンバー
record-command-west = 開始時に西家だったメンバー
record-command-north = 開始時に北家だったメンバー
record-command-east_score = 東家の最終持ち点（例：32400）
record-command-south_score = 南家の最終持ち点
record-command-west_score = 西家の最終持ち点
record-command-north_score = 北家の最終持ち点
record-command-guests = メンバーのいない席のゲスト名（席順にカンマ区切り）
record-command-sticks = 終局時に場に残ったリーチ棒の本数
record-command-chombo = 卓上で精算していないチョンボで20ポイント減点する人（例：西, 北）
record-command-rules = ウマ・オカ・同点の扱いに使うルール（省略時はシーズンのルール）
record-command-date = 対局日（例：2025-03-14）
record-done-record = **成績 #{ $number } を記録しました。**入力：{ $name }
record-done-correct = **成績 #{ $number } を訂正しました。**申請：{ $name }
record-done-void = **成績 #{ $number } を無効にしました。**申請：{ $name }
record-waiting-record = **確認待ち**：{ $name } さんが次の結果を入力しました。
record-waiting-correct = **確認待ち**：{ $name } さんが成績 #{ $number } の訂正を申請しました。
record-waiting-void = **確認待ち**：{ $name } さんが成績 #{ $number } の無効化を申請しました。
record-witnesses = { $names }：内容は正しいですか？どなたか1人、または「サーバー管理」権限のある人が確認してください。
record-managers = ほかにメンバーがいないため、「サーバー管理」権限のある人の確認が必要です。
record-repeat = 成績 #{ $number } と**重複しているようです**。本当に別の対局ですか？
record-repeat-waiting = 確認待ちの成績と**重複しているようです**。本当に別の対局ですか？
record-declined = { $name } さんが**取り消しました**。成績は変わっていません。
record-confirmed-by = 確認：{ $name }
record-answered = 確認しました。
record-confirm = 確認する
record-decline = 却下する
record-anyway = このまま記録する
record-own = 自分の申請は確認できません。同卓したほかの人に確認してもらってください。
record-not-yours = 入力した本人だけが回答できます。
record-not-a-player = その対局の参加者か「サーバー管理」権限のある人だけが操作できます。
record-gone = この申請は処理済みか、{ $days }日の期限を過ぎています。
record-meanwhile = この対局はすでに #{ $number } として記録されています。別の対局なら /record で入力し直してください。
record-bot = 「{ $name }」はボットなので成績を記録できません。
record-guest-count = 各席にメンバーかゲストが必要です。メンバーのいない席は{ $seats }つ、「guests」の名前は{ $names }人です。名前はカンマで区切ってください。
record-guest-is-member = 「guests」は Discord にいない人用です。メンバーは east、south、west、north で選んでください。
record-chombo-unknown = 「{ $text }」が誰のチョンボかわかりません。1回ごとに席を書いてください（例：西, 西, 北）。

## /results

results-command = このサーバーの成績の一覧・訂正・入出力
results-command-number = 成績の番号（/results list で確認）
results-list = 過去の成績を表示します
results-list-member = メンバー個人の履歴（集計対象外の対局も含む）
results-list-number = 1件の詳細と変更履歴
results-correct = 成績を訂正します。変える項目だけ入力してください
results-correct-guests = 席ごとのゲスト名（例：西: 佐藤, 北: 鈴木）
results-correct-chombo = チョンボをした席すべて（例：西, 北）。ない場合は「なし」
results-correct-rules = ウマ・オカ・同点の扱いに使うルール
results-void = 成績を無効にします
results-link = ゲストの成績をメンバーに紐づけます（サーバー管理）
results-link-guest = ゲストの名前
results-link-member = 紐づけるメンバー。省略すると紐づけを解除します
results-export = 集計対象の全成績を CSV でダウンロードします
results-title = 成績一覧
results-title-of = { $name } さんの成績
results-number = 成績 #{ $number }
results-hint = /results list で番号を指定すると、点数と変更履歴を表示します。
results-status-void = 無効
results-status-casual = 集計対象外
results-was = 訂正前：
results-log-correct = { $name } さんが訂正
results-log-void = { $name } さんが無効化
results-linked = ゲスト { $guest } さんの成績を { $member } さんに紐づけました。
results-unlinked = ゲスト { $guest } さんは誰にも紐づいていない状態になりました。紐づけるには member も指定してください。
results-exported = 集計対象の全成績です（古い順）。/results import でもこの形式を読み込めます。
results-unknown = このサーバーに成績 #{ $number } はありません。番号は /results list で確認できます。
results-is-void = 成績 #{ $number } はすでに無効です。集計に入れるには /record で入力し直してください。
results-is-casual = 成績 #{ $number } は集計対象外のため、変更できません。
results-unchanged = 変更点がありません。訂正する点数・プレイヤー・日付を入力してください。
results-played-here = ボット上の対局なので、プレイヤーと日付は変更できません。
results-changed-meanwhile = 成績 #{ $number } は申請後に変更されています。内容を確認して申請し直してください。
results-guest-seat = 「{ $text }」には席と名前が必要です（例：西: 佐藤）。
results-link-unknown = このサーバーに「{ $name }」というゲストはいません。
results-link-clash = 2人は成績 #{ $number } で同卓しているため、同一人物にはできません。

## /results import

import-command = CSV から過去の成績を取り込みます。先にプレビューします（サーバー管理）
import-command-file = UTF-8 の CSV（4 MB・5,000戦まで）：date, east, east_score, south, south_score…
import-command-rules = ルール指定のない行に使うルール（省略時はシーズンのルール）
import-command-dates = 01/02/2024 のような日付の読み方
import-order-dmy = 日・月・年
import-order-mdy = 月・日・年
import-order-ymd = 年・月・日
import-preview = プレビュー（成績はまだ保存されていません）
import-new = 新しい対局：**{ $count }**戦（{ $first }～{ $last }）
import-known = 登録済みのためスキップ：{ $count }戦
import-members = 同名のメンバーとして扱う名前（{ $count }人）：{ $names }
import-guests = 新しいゲスト（{ $count }人。/results link でメンバーに紐づけできます）：{ $names }
import-row = { $row }行目
import-accept = 取り込む
import-done = { $name } さんが{ $count }戦の成績を取り込みました。
import-discarded = キャンセルしました。何も取り込んでいません。
import-nothing-new = 新しい対局はありません。ファイルの{ $count }戦はすべて登録済みです。
import-empty = ファイルには見出しだけで、対局がありません。
import-problems = **何も取り込んでいません。**修正が必要な行が{ $count }件あります。
import-problem = { $row }行目：{ $cause }
import-problems-attached = すべての問題は添付ファイルにあります。
import-gone = このプレビューは処理済みか期限切れです。もう一度 /results import を実行してください。
import-too-big = 1ファイルは { $megabytes } MB・{ $games }戦までです。分割して取り込んでください。
import-too-many-players = 1ファイルで追加できるプレイヤーは{ $limit }人までです。分割して取り込んでください。
import-not-utf8 = UTF-8 のテキストではありません。Excel では「名前を付けて保存」で「CSV UTF-8」を、Google スプレッドシートでは「ファイル → ダウンロード → CSV」を選んでください。
import-no-header = 見出し行が見つかりません。1行に1戦、次の列名で「CSV UTF-8」として保存してください：`date, east, east_score, south, south_score, west, west_score, north, north_score`
import-columns-missing = 見出し行に次の列がありません：{ $columns }
import-column-twice = 列「{ $column }」がほかの列と重複しています。どちらかの名前を変えるか削除してください。
import-open-quote = { $row }行目に閉じていない引用符か、長すぎるセルがあります。
import-player-missing = プレイヤー名が空です。
import-score-missing = 点数が空です。
import-bad-id = 「{ $text }」は Discord ID ではありません。表計算ソフトに丸められた可能性があります。セルを空にするか、列を文字列にして入力し直してください。
import-date-missing = 日付が空です。
