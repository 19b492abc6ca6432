## Why the computer would make a move

advice-win = 和了できます。
advice-nine_terminals = 見込みの薄い手なので、流して損はありません。
advice-forced = ほかに選択肢がありません。
advice-efficiency = { $shanten }向聴で、受け入れは{ $count }枚です。
advice-tenpai = 聴牌で、和了牌は残り{ $count }枚です。
advice-value = 打点の見込みは約{ $points }点です。
advice-toward_yaku = { $yaku }を目指せます。
advice-riichi = リーチすれば約{ $points }点、和了牌は残り{ $count }枚です。
advice-damaten = 役があり約{ $points }点なので、ダマで十分です。
advice-no_riichi = 和了牌は残り{ $count }枚で、リーチに見合う待ちではありません。
advice-push = { $name } への放銃率は約{ $percent }%ですが、押す価値のある手です。
advice-fold = { $name } の攻めに見合う手ではないのでオリます。
advice-genbutsu = { $tile }は { $name } の現物です。
advice-suji = { $tile }は { $name } のスジで、両面待ちには当たりません。
advice-wall = カベがあり、{ $tile }は { $name } の両面待ちに当たりにくい牌です。
advice-seen_honor =
    { $count ->
        [4] { $tile }は4枚見えていて、国士無双にしか当たりません。
        [3] { $tile }は3枚見えていて、単騎か国士無双にしか当たりません。
       *[other] { $tile }は{ $count }枚見えていて、当たりにくい字牌です。
    }
advice-risk = { $tile }の放銃率は約{ $percent }%です。
advice-call =
    { $shanten ->
        [0] 鳴けば聴牌します。
       *[other] 鳴けば{ $shanten }向聴になります。
    }
advice-call_for_tenpai = 流局が近いので、形式聴牌を取ります。
advice-kan = カンしても手は遅れず、ツモが1回増えます。
advice-no_kan = カンすると役が消え、打点が下がります。
advice-kita = 北を抜くと1翻増え、もう1枚ツモれます。
advice-pass_no_yaku = 鳴くと役が付きそうにありません。
advice-pass_no_gain = 鳴いても和了にはあまり近づきません。
advice-pass_stay_closed = 門前で進めるほうが高くなります。
advice-pass_danger = { $name } が攻めており、鳴くと安全牌が減ります。
advice-protect_place = オーラスなので、{ $count }位を守ります。
advice-chase_place = オーラスで、1つ上の順位とは{ $points }点差です。

## Hints

advice-opinion = あなたに見えていた情報だけを使った、ヒューリスティックによる意見です。正しいとは限りません。
hint-button = ヒント
hint-title = ヒント：{ $move }
hint-not-solo = ヒントは、相手が全員CPUの対局でのみ使えます。
hint-too-late = その手番はもう終わっています。最新の手番でヒントを押してください。
