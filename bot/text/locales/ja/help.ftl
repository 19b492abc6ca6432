help-command = ボットの使い方と手牌の書き方
help-command-topic = 知りたい項目
help-topic-start = はじめに
help-topic-notation = 手牌の書き方
help-topic-play = 対局する
help-topic-quiz = 学ぶ・練習する
help-topic-club = ランキングと設定
help-topic-event = 大会・例会
help-page-start =
    - **点数計算：** `/score` で牌をタップ、または文字で `/score hand:234m567p2388s111z ロン4s リーチ`
    - **対局：** 友だちとは `/play new`、相手を探すなら `/play find`、ひとりなら `/play new computers:3`（DM でも可）
    - **毎日：** `/daily` は全員が同じ配牌で打つ一局
    - **成績：** `/stats` で自分の成績と段位
    - **学習：** `/learn` は牌の見方から、`/quiz` は符計算の練習

    役・用語・点数を調べる：`/yaku`、`/points`
    言語の変更、文字だけの表示：`/preferences`
help-page-notation =
    数字のあとに種類を書きます：`m` 萬子、`p` 筒子、`s` 索子。
    - 字牌：`東南西北白發中` または `1234567z`
    - 赤5：`0m` または `赤5m`
    - 鳴き：`(123m)` または `ポン555z`、暗槓：`[1111m]`
    - 和了：`ロン4s` または `ツモ4s`
    - 状況役：`リーチ`、`一発`、`海底` など
    - 風：`自風西 場風東` または `親`
    - ドラ：`表示牌8m`、`ドラ9m`、`ドラ2`
    - 場況：`2本場 供託1`

    `/score hand:567m77p11s [1111z] (888p) ロン1s 自風西`
    ふだんの言葉でも書けます。役の名前を書くと、成立するか確認します。
    和了牌を省くと、すべての待ちと点数が出ます。`/hand` は牌を描くだけです。
    メッセージ内の手牌は、長押しか右クリックで「アプリ」→「この手牌を点数計算」。
help-page-play =
    `/play new` でチャンネルに卓を立てます。手牌は DM に届き、牌をタップすると打牌できます。`pace` しだいで数分でも数日がかりでも遊べます。
    - `/play find` で対局相手を探し、`/play join` で友だちのコードの卓に入れます
    - 長い対局では**先打ち**で、5〜8巡先までまとめて選べます
    - `players:3` で三人麻雀
    - `/play hand` 手牌を表示（DM を閉じていても使えます）
    - `/play move` 文字で操作：`3m`、`リーチ 3m`、`ポン`
    - `/play orders` 自動和了、鳴きなし、打牌予約、おやすみ時間
    - `/play list` 自分の番の対局と募集中の卓を確認。`/play alerts` で新しい卓をお知らせ
    - `/play pause`、`/play end`、`/play leave` 中断、終了、退席
    - `/play history` 牌譜の取得、再生、振り返り
help-page-quiz =
    `/learn` は、タップで進む短いレッスンで麻雀を一から教えます。
    `/quiz` は符を出題し、間違えたときは原因を指摘して、苦手を繰り返し出します。
    - 初めての方は `/quiz mode:steps` で面子ごとに練習
    - `kind` で翻数、点数、待ち、受け入れ、何切る、守備に変更、`skill` で1項目だけ練習
    - `mode:race` はチャンネル全員で早解き、`mode:daily` は1日1問、`mode:hands` は自作問題
    - `/quiz-daily` は今日の一問をチャンネルに毎日投稿（「サーバー管理」が必要）
    - `/efficiency` は何切るの受け入れと期待値を表示
help-page-club =
    人間どうしの対局はサーバーのランキングに反映されます。
    - `/leaderboard`、`/stats` 順位と成績
    - `/table` リアル卓の点数を1局ずつ記録
    - `/record` リアル卓の結果を登録
    - `/results list`、`/results export` 結果の一覧と書き出し
    - `/results correct`、`/results void` 結果の訂正と無効化
    - `/season list`、`/rules` シーズンと現在のルール
    - `/privacy` 自分のデータの書き出しと削除

    管理者と、管理者が指定した記録係ロールの方：
    - `/settings` はルール・言語・記録係を設定（「サーバー管理」が必要）
    - `/season start`、`/season close`、`/season delete` シーズンの開始、終了、削除
    - `/results import`、`/results link` 成績表の取り込み、ゲストの成績の引き継ぎ
    - `/results settle`、`/season settle` 正しいルールで精算し直す
    - `/results adjust`、`/results restore` ポイントの加減、無効化の取り消し
help-page-event =
    `/event open` で大会や例会を開きます。参加者はボードから申し込み、管理者はワンタップで卓組みできます。
    - `/event show`、`/event table`、`/event export` 順位、自分の卓、CSV
    - `/event add` ゲストの追加。`/event drop`、`/event swap` 棄権と交代
    - `/event edit`、`/event unseat`、`/event post` 形式の変更、卓組みの取り消し、ボードの再投稿
    - `/event penalty` 選手への減点
    - `/event close` 優勝者の発表
help-play = すぐ打つ
help-find = 対戦相手を探す
help-score = 点数を計算
help-learn = 打ち方を学ぶ
