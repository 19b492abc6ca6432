help-command = ボットの使い方と手牌の書き方
help-command-topic = 知りたい項目
help-topic-start = はじめに
help-topic-notation = 手牌の書き方
help-topic-play = 対局する
help-topic-quiz = 練習する
help-topic-club = ランキングと設定
help-page-start =
    Tenbou は点数計算、対局、符計算の練習ができるボットです。まずはこちらから：
    - 点数を計算：`/score hand:234m567p2388s111z ron 4s riichi`
    - コンピューターと対局：`/play new computers:3`
    - 符計算の練習：`/quiz`
    - 役や点数を調べる：`/yaku`、`/points`
    - 言語の変更、文字だけの表示：`/preferences`
help-page-notation =
    数字のあとに種類を書きます：`m` 萬子、`p` 筒子、`s` 索子。
    - 字牌：`東南西北白發中` または `1234567z`
    - 赤五：`0m` または `赤5m`
    - 鳴き：`(123m)` または `ポン555z`、暗槓：`[1111m]`
    - 和了：`ロン4s` または `ツモ4s`
    - 状況役：`リーチ`、`一発`、`海底` など
    - 風：`自風西 場風東` または `親`
    - ドラ：`indicator:8m`（表示牌）、`dora:9m`、`dora2`
    - 場況：`2本場 sticks:1`

    `/score hand:567m77p11s [1111z] (888p) ロン1s 自風西`
    和了牌を省くと、すべての待ちと点数が出ます。`/hand` は牌を描くだけです。
help-page-play =
    `/play new` でチャンネルに卓を立てます。手牌は DM に届き、牌をタップすると打牌できます。`pace` しだいで数分でも数日がかりでも遊べます。
    - `/play hand` 手牌を表示（DM を閉じていても使えます）
    - `/play move` 文字で操作：`3m`、`リーチ 3m`、`ポン`
    - `/play orders` 自動和了、鳴きなし、打牌予約、おやすみ時間
    - `/play list` 自分の番の対局を確認
    - `/play pause`、`/play end`、`/play leave` 中断、終了、退席
    - `/play history` 牌譜の取得と振り返り
help-page-quiz =
    `/quiz` は符を出題し、間違えたときは原因を指摘して、苦手を繰り返し出します。
    - 初めての方は `/quiz mode:steps` で面子ごとに練習
    - `kind` で翻数、点数、待ち、何切るに変更
    - `mode:race` はチャンネル全員で早押し、`mode:daily` は1日1問
    - `/efficiency` は打牌ごとの受け入れを表示
help-page-club =
    人間4人の対局はサーバーのランキングに反映されます。
    - `/leaderboard`、`/stats` 順位と成績
    - `/record` リアル卓の結果を登録
    - `/results` 結果の一覧、訂正、インポート、エクスポート
    - `/rules` 現在のルール
    - `/privacy` 自分のデータの書き出しと削除

    「サーバー管理」の権限があれば、`/settings` でルールと言語を変更し、`/season` でシーズンを開始できます。
