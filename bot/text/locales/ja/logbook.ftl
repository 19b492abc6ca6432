logbook-open = 自分の全成績
logbook-post = ここに投稿
logbook-players = { $players }人打ち
logbook-empty = まだ対局がありません。ひとりでも対人でもここに集計されます（今日の一局と打ち直しを除く）。
logbook-counts = 対局数：{ $games } · 局数：{ $hands }
logbook-best = 最高和了
logbook-waiting = 振り返り待ちの対局：{ $count }

ladder-title = 段位戦
ladder-button = 段位戦とは
ladder-play = 段位戦を打つ
ladder-kyu = { $number }級
ladder-dan = { $number ->
        [1] 初段
       *[other] { $number }段
    }
ladder-unranked = 段位戦を1回打つと級位がつきます。
ladder-rules =
    - 天鳳ルールの東風戦以上で、ひとりで「強い」と打つか、`/play find` で知らない人と打つ対局が対象です。
    - 上位から { $gains }。ラスは −{ $kyu_loss }、初段では −{ $dan_loss } で、1段ごとに { $per_dan } 増えます。東風戦より長い対局は1.5倍です。
    - 10級から始まり、{ $kyu }ポイントごとに昇級します。降級はありません。
    - 段位は{ $start }ポイントから始まり、{ $dan }で昇段、0未満で降段します。
    - ヒントや何切る計算を使うとプラスは付かず、マイナスは残ります。抜けた対局は最後まで代走されます。
ladder-game = 段位戦のため、途中終了はできません。
ladder-begun = 強いコンピューターとの段位戦を始めました（時間制限なし）。手牌は DM で届きますが、ここでも打てます。
ladder-moved = 段位戦 { $change }
ladder-promoted = 🎉 { $before }から{ $after }に上がりました！
ladder-demoted = { $before }から{ $after }に下がりました。
ladder-floor = 降級はありません。
ladder-forfeited = 助言を使ったか、代走が手番の3分の1を超えたため、{ $points }ポイントは付きませんでした。
ladder-would-forfeit = { $games } は段位戦です。助言を使うと、ポイントは減ることはあっても増えません。
ladder-forfeit = それでも見る
ladder-played-out = 段位戦は途中終了できませんが、抜けることはできます。コンピューターが最後まで打ち、その順位が段位に反映されます。代走が手番の3分の1を超えると、プラスは付きません。
ladder-left = { $game } から抜けました。以降はコンピューターが打ち、その順位が段位に反映されます。代走が手番の3分の1を超えると、プラスは付きません。
ladder-paused = { $game } は中断中です。`/play pause` で再開できます。段位戦のため、14日間動きがないとコンピューターが最後まで打ちます。
