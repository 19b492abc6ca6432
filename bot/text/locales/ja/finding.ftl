## Queues

play-command-find = このサーバー、またはすべてのサーバーから対局相手を探します
play-command-find-pace = { play-command-new-pace }
play-command-find-length = { play-command-new-length }
play-command-find-players = 3なら三人麻雀（既定：4）
play-command-find-anywhere = ほかのサーバーの人とも DM で対局します。相手にはグローバル表示名が見えます
find-title = 対局待ち · { $length } · { $players }人打ち
find-in-server = このサーバーのメンバーと、サーバーのルールで
find-anywhere = すべてのサーバーの人と、{ $preset }ルールで
find-strangers =
    相手に見えるのはグローバル表示名 **{ $name }** だけです。ニックネーム、メンション、所属サーバーは表示されません。
    対局は DM で行います。プレイヤー間のメッセージはなく、どのサーバーのランキングにも反映されません。
find-agree = 予約する
find-joined = 予約しました。
find-waiting = あなたを含めて{ $count }人が待っています。
find-deserter = 最近の対局で途中退出が続いたため、当面は同じような人とだけ組み合わされます。
find-note = 始まるときに DM でお知らせします。待っている人は誰でも、空席をコンピューターで埋めて始められます。予約の期限：{ $when }
find-start = コンピューターを入れて開始
find-terms = { $length } · { $players }人打ち
find-wider = すべてのサーバーから探す
find-no-server = DM はどのサーバーにも属しません。サーバーのメンバーとだけ打つには、そのサーバーで `/play find` を使ってください。
find-found = 卓が決まりました。手牌は DM で届きます。
find-asked = リアルタイム対局の卓が決まりました。今すぐ打てますか？締め切り：{ $when }
find-confirm = 準備完了
find-ready = 準備完了です。締め切り（{ $when }）までに全員がそろわなければ、元の順番で待ちに戻ります。
find-left = 予約を取り消しました。
find-lapsed = 人数がそろわなかったため、予約の期限が切れました。
find-missed = 時間内に確認がなかったため、予約を取り消しました。
find-refused = 対局を始められなかったため、予約を取り消しました。あなたかサーバーの対局数が上限に達したか、ルールが変更された可能性があります。
find-again = もう一度予約
find-again-in-server = もう一度予約するには、サーバーで `/play find` を使ってください。
find-not-waiting = その予約はもうありません。対局は `/play list` で確認でき、`/play find` で予約し直せます。
find-call-over = その卓は人数がそろいませんでした。予約はそのまま残っています。

## Avoiding a player

avoid-button = 同卓を避ける
avoid-choose = 今後同卓しない人…
avoid-ask = { $count ->
        [0] 今後同卓したくない人を選んでください。相手には通知されません。
       *[other] 選んだ人とは今後組み合わされません。相手には通知されません。選択を外すと元に戻ります。
    }
avoid-nobody = その対局には、ほかに組み合わされる可能性のある人がいません。

## Games with no channel

play-command-join = コードで友だちの卓に入り、DM で対局します
play-command-join-code = 友だちが DM の /play new で受け取ったコード
dm-one-moment = 受付中です…
dm-needed = DM を送れません。共通のサーバーのプライバシー設定でダイレクトメッセージを許可してから、もう一度お試しください。
dm-held-back = 現在 Discord が私の DM を制限しています。しばらくしてからお試しください。
dm-share-code = どのサーバーの友だちも、これで参加できます：`/play join code:{ $code }`
dm-opened = { $game } の卓を立てました。参加者にはお互いのグローバル表示名が見えます。
dm-joined = { $game } に着席しました。卓は DM にあります。参加者にはあなたのグローバル表示名が見えます。
dm-not-a-code = コードは英数字8文字です。友だちが私との DM で `/play new` を使うと発行されます。
dm-unknown-code = そのコードの卓はありません。すでに始まったか、閉じられた可能性があります。友だちに確認してください。
dm-no-invites = DM ではメンションできません。`invite` を省くと、友だちに送るコードが発行されます。
dm-rematch-offered = 再戦に誘われています。
dm-closed = DM を送れず、この対局にはチャンネルもないため、手番をお知らせできません。DM を許可するか、`/play hand` でこまめに確認してください。
dm-throttled = 現在 Discord が私の DM を制限しているため、`/play hand` でこまめに確認してください。
dm-vote-pause = 一時停止が提案されています。`/play pause` で同意できます。
dm-vote-end = 結果なしでの終了が提案されています。`/play end` で同意できます。
dm-vote-put = ほかのプレイヤーの同意が必要なため、DM で確認しています。それまで対局は続きます。
dm-vote-declined = この局ではすでに断られています。次の局でもう一度提案できます。
