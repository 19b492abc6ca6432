daily-command = 今日の一局を打つ。全員が同じ配牌とツモで、挑戦は1回
daily-date = { $month }月{ $day }日
daily-title = { $date }の一局
daily-play = 今日の一局
daily-begun = 今日は全員がこの手です。挑戦は1回、ヒントなし。
daily-spent = 今日の挑戦は終わっています。次の一局は{ $when }です。
daily-give-up-ask = 今日の一局を棄権しますか？結果は残らず、再挑戦もできず、連続記録も途切れます。
daily-give-up = 棄権する
daily-just-changed = ちょうど日付が変わりました。もう一度 /daily をどうぞ。
daily-finish-first = この一局を最後まで打った人だけが使えます。今日の一局は /daily で打てます。
daily-no-help = 今日の一局では、ヒントも牌効率の計算も使えません。打ち終えると振り返りが見られます。
daily-sealed = まだこの一局を打つ人がいるため、その日が終わるまでお待ちください。
daily-kept-private = 今日の一局の手牌のようなので、あなたにだけ表示しています。
daily-log-later = 今日の一局の牌譜ファイルは、その日が終わると受け取れます。
daily-cannot-share = このチャンネルには書き込めません。書き込めるチャンネルで /daily を開いて共有してください。

# The result

daily-place =
    { $players ->
        [1] 打ち終えたのはまだ1人
       *[other] { $players }人中{ $place }位
    }
daily-late = 日付が変わってからの終局のため、順位なし
daily-streak = 🔥 { $days }日連続
daily-levels = CPUが同じ席で打つと
daily-here = このサーバー
daily-parted = { $turn }巡目で分岐
daily-alike = あなたと同じ打ち方
daily-more = ほか{ $count }人
daily-alone-here = このサーバーで打ち終えた人は、まだほかにいません。
daily-next = 次の一局は{ $when }です。
daily-watch = ほかの人の牌譜を見る
daily-share = 共有
daily-week = 週間順位
daily-quiz = 今日の一問（符計算）
daily-any-quiz = 符計算を一問
daily-yesterday = 昨日の一局のトップ：{ $names }（{ $points }）。今日の一局は /daily で。

# The week

daily-week-title = { $date }からの週間順位
daily-days = { $days }日
daily-weekday =
    { $weekday ->
        [0] 月
        [1] 火
        [2] 水
        [3] 木
        [4] 金
        [5] 土
       *[6] 日
    } { $score }
daily-week-own = あなた：{ $days }
daily-week-scoring = 1日の得点は最高100。その日の全参加者とCPU3段階のうち、上回った割合です。同点は半分に数えます。

# A finished hand, played again

again-button = この局を自分で打つ
again-begun = 同じ牌山でCPUと打ちます。成績には入りません。
again-result = 今回の収支 { $points }
again-original = 対局 { $game } では、この席は { $points } でした。
again-once-more = もう一度打つ
