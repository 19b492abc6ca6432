help-command = 機器人的功能與手牌寫法
help-command-topic = 想了解的主題
help-topic-start = 快速上手
help-topic-notation = 手牌寫法
help-topic-play = 進行對局
help-topic-quiz = 學習與練習
help-topic-club = 排行榜與設定
help-topic-event = 比賽與例會
help-page-start =
    - **算點：** 用 `/score` 點選牌張，或直接輸入：`/score hand:234m567p2388s111z 榮和4s 立直`
    - **對局：** 和朋友用 `/play new`，找對手用 `/play find`，一個人用 `/play new computers:3`（私訊裡也行）
    - **每日：** `/daily` 每天一局，人人同一副牌
    - **戰績：** `/stats` 查看自己的戰績與段位
    - **學習：** `/learn` 從認牌教起，`/quiz` 練習算符

    查役種、術語或點數：`/yaku`、`/points`
    切換語言或改用純文字：`/preferences`
help-page-notation =
    先寫數字再寫花色：`m` 萬、`p` 筒、`s` 索，也可直接寫 `123萬`。
    - 字牌：`東南西北白發中` 或 `1234567z`
    - 赤五：`0m` 或 `赤5m`
    - 副露：`(123m)` 或 `碰555z`；暗槓：`[1111m]`
    - 和牌：`榮和4s` 或 `自摸4s`
    - 條件：`立直`、`一發`、`海底` 等
    - 風位：`自風西 場風東` 或 `莊家`
    - 寶牌：`指示牌8m`、`寶牌9m` 或 `寶牌2`
    - 場況：`2本場 立直棒1`

    `/score hand:567m77p11s [1111z] (888p) 榮和1s 自風西`
    也可以用平常的說法來寫；寫出役種名稱，會幫你檢查是否成立。
    不寫和了牌，就會列出每張聽牌及其點數。`/hand` 只畫出牌。
    訊息裡的手牌：長按或按右鍵，選「應用程式」→「計算這手牌」。
help-page-play =
    `/play new` 會在頻道開一桌。手牌以私訊傳給你，點一張牌就能打出。依 `pace` 的設定，一場可以是幾分鐘，也可以是好幾天。
    - `/play find` 幫你尋找對手；`/play join` 用朋友的代碼入座
    - 長時限對局可用**提前出牌**，一次決定五到八巡
    - `players:3` 開三人麻將
    - `/play hand` 查看手牌，關閉私訊也能用
    - `/play move` 用文字操作：`3m`、`立直 3m`、`碰`
    - `/play orders` 設定自動和牌、不鳴牌、預約打牌與勿擾時段
    - `/play list` 查看哪些對局在等你，以及等人的牌桌；`/play alerts` 在有人開桌時通知你
    - `/play pause`、`/play end`、`/play leave` 暫停、結束或離開
    - `/play history` 取得牌譜、回放與檢討
help-page-quiz =
    `/learn` 用幾堂點選就能完成的短課，從頭教你打麻將。
    `/quiz` 會出題問符數，答錯時指出你錯在哪裡，並加強練習你的弱點。
    - 剛開始學？`/quiz mode:steps` 會逐組帶你算
    - `kind` 可改問番數、點數、聽牌、進張、何切或防守；`skill` 可單練一項
    - `mode:race` 是全頻道競速；`mode:daily` 是每日一題；`mode:hands` 可自己出題
    - `/quiz-daily` 每天在頻道發佈每日一題（需要「管理伺服器」權限）
    - `/efficiency` 顯示每種打法的進張與期望得點
help-page-club =
    全由真人進行的對局會計入伺服器排行榜。
    - `/leaderboard`、`/stats` 查看排名與戰績
    - `/table` 在實體牌桌逐局記分
    - `/record` 登錄實體牌桌的成績
    - `/results list`、`/results export` 列出或匯出成績
    - `/results correct`、`/results void` 更正或作廢成績
    - `/season list`、`/rules` 查看賽季與目前的規則
    - `/privacy` 匯出或刪除你的資料

    管理員，以及管理員指定的記分員身分組：
    - `/settings` 設定規則、語言和記分員（需要「管理伺服器」權限）
    - `/season start`、`/season close`、`/season delete` 開始、結束或刪除賽季
    - `/results import` 匯入成績表；`/results link` 把訪客的成績轉給成員
    - `/results settle`、`/season settle` 依更正後的規則重新結算
    - `/results adjust` 加減積分；`/results restore` 取消作廢
help-page-event =
    `/event open` 開設比賽或社團例會。大家在看板上報名，管理員按一下就能排好每一輪。
    - `/event show`、`/event table`、`/event export` 查看排名、你的牌桌與 CSV 檔
    - `/event add` 加入訪客；`/event drop`、`/event swap` 處理退賽與換人
    - `/event edit`、`/event unseat`、`/event post` 修改賽制、撤回排桌、重貼看板
    - `/event penalty` 對選手罰分
    - `/event close` 公布優勝者
help-play = 馬上開打
help-find = 尋找牌友
help-score = 計算點數
help-learn = 從頭學起
