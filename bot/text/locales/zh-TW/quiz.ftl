## The commands

quiz-command = 練習算符、算番、點數、聽牌或何切
quiz-option-kind = 要練習的項目（預設：算符）
quiz-option-level = 難度（預設：中級；逐步模式為初級）
quiz-option-count = 題數
quiz-option-mode = 單人、逐步、競速或每日一題
quiz-kind-fu = 算符
quiz-kind-han = 算番
quiz-kind-points = 點數
quiz-kind-waits = 聽牌
quiz-kind-discard = 何切
quiz-level-beginner = 初級
quiz-level-intermediate = 中級
quiz-level-advanced = 高級
quiz-level-expert = 專家
quiz-mode-solo = 單人：照自己的步調
quiz-mode-steps = 逐步：一組一組算
quiz-mode-race = 競速：整個頻道一起答
quiz-mode-daily = 每日一題：每天一手，只能答一次
quiz-daily-command = 每天自動在頻道發佈每日一題
quiz-daily-option-post = True 為每天發佈，False 為停止
quiz-daily-option-channel = 發佈的頻道（預設：這裡）
quiz-daily-set = 從現在起，每日一題會發佈在 { $channel }。
quiz-daily-stopped = 已停止自動發佈每日一題，大家仍可用 /quiz 作答。
quiz-cli = 進行測驗，或以 JSON 輸出題目。
quiz-cli-kind = 要練習的項目
quiz-cli-level = 難度
quiz-cli-seed = 相同的種子會產生相同的題目
quiz-cli-json = 輸出題目與答案，每行一題
quiz-cli-pick = 請輸入括號中的其中一個答案，或輸入 q 結束。

## Asking

quiz-title-fu = 算符測驗
quiz-title-han = 算番測驗
quiz-title-points = 點數測驗
quiz-title-waits = 聽牌測驗
quiz-title-discard = 何切測驗
quiz-title-daily = 每日一題
quiz-progress = 第 { $number } 題／共 { $length } 題
quiz-winds = { $round }場 · { $seat }家
quiz-winds-dealer = { $round }場 · 東家（莊家）
quiz-won-by-ron = 榮和 { $tile }
quiz-won-by-tsumo = 自摸 { $tile }
quiz-in-riichi = 立直
quiz-ask-fu = 這手牌幾符？
quiz-ask-han = 含寶牌共幾番？
quiz-ask-points = 放銃者要付幾點？
quiz-ask-tsumo = 各付幾點？（閒家／莊家）
quiz-ask-dealer-tsumo = 每家各付幾點？
quiz-ask-waits = 這手牌聽哪些牌？
quiz-ask-discard = 切哪張牌向聽數最少、進張最多？
quiz-ask-total = 最後算總和：進位後共幾符？
quiz-ask-step-group = { $group } 有幾符？
quiz-ask-step-wait = 和了牌完成了 { $group }，聽牌形有幾符？
quiz-ask-step-win = 和牌方式有幾符？
quiz-ask-step-yaku = 不算寶牌，役共幾番？
quiz-ask-step-dora = 含赤寶牌與裏寶牌，共有幾張寶牌？
quiz-ask-step-han = 先算番：含寶牌共幾番？
quiz-ask-step-fu = 再算符：共幾符？
quiz-ask-step-wait_count = 先想想：這手牌聽幾種牌？
quiz-ask-step-shanten = 先想想：切出最好的一張後是幾向聽？
quiz-closes-race = 競速！每人可私下作答一次，{ $when }截止。
quiz-closes-daily = 每人只能答一次，答案將於{ $when }在此公佈。
quiz-daily-is-fu = 每日一題固定是算符題，所有人題目相同。
quiz-alt-question = 題目的手牌：{ $hand }
quiz-alt-answer = 這手牌的解答圖：{ $hand }

## Buttons

quiz-next = 下一題
quiz-again = 再來一輪
quiz-reveal = 公佈答案
quiz-explain = 我的結果
quiz-resume = 重新顯示我的測驗

## Results

quiz-answer-fu = { $answer } 符
quiz-answer-han = { $answer } 番
quiz-answer-points = { $answer } 點
quiz-answer-waits = { $answer }
quiz-answer-discard = { $answer }
quiz-or = { " 或 " }
quiz-right = 答對了：{ $answer }。
quiz-wrong = 你答 { $given }，正確答案是 { $answer }。
quiz-the-answer = 正確答案是 { $answer }。
quiz-locked-in = 已收到你的答案：{ $given }。請等候公佈。
quiz-summary = 本輪結束：{ $length } 題答對 { $right } 題
quiz-practise = 建議加強：{ $skills }。
quiz-flawless = 全部答對，這一輪沒有需要加強的地方！
quiz-streak = 連續答對 { $days } 天（最佳紀錄 { $best } 天）
quiz-turnout = { $answered } 人作答，{ $right } 人答對。
quiz-no-turnout = 沒有人在時間內作答。
quiz-standings = 目前排名
quiz-final-standings = 最終排名
quiz-streaks = 連續答對天數
quiz-seconds = { $seconds } 秒
quiz-more-players = ……還有 { $count } 人
quiz-other-skills = 其他 { $count } 項：至少 { $least }

## Refusals

quiz-gone = 這個測驗已不存在，請用 /quiz 重新開始。
quiz-not-yours = 這是別人的測驗，請用 /quiz 開始自己的測驗。
quiz-not-racing = 只有參加這場競速的人才能進入下一題。
quiz-not-host = 截止前只有發起人能公佈答案。
quiz-already-answered = 這題你已經答過了。
quiz-too-late = 這題已經截止了。
quiz-answer-first = 這題還在進行中，請先作答。
quiz-moved-on = 這場競速已經進行到後面了。
quiz-open-question = 這是還在進行中的測驗題，先自己算算看吧！
quiz-daily-cannot-post = 請選擇文字頻道，並給我「檢視頻道」、「傳送訊息」與「附加檔案」權限。

## Skills

quiz-skill-closed_ron = 門清榮和
quiz-skill-open_ron = 副露榮和
quiz-skill-tsumo = 自摸符
quiz-skill-pinfu_tsumo = 平和自摸
quiz-skill-open_pinfu = 副露平和形
quiz-skill-seven_pairs = 七對子
quiz-skill-two_sided_wait = 兩面聽
quiz-skill-edge_wait = 邊張聽
quiz-skill-closed_wait = 嵌張聽
quiz-skill-pair_wait = 單騎聽
quiz-skill-two_pairs_wait = 雙碰聽
quiz-skill-open_triplet = 明刻
quiz-skill-concealed_triplet = 暗刻
quiz-skill-ron_triplet = 榮和完成的刻子
quiz-skill-terminals = 么九牌
quiz-skill-open_kan = 明槓
quiz-skill-closed_kan = 暗槓
quiz-skill-value_pair = 役牌雀頭
quiz-skill-guest_wind_pair = 客風雀頭
quiz-skill-double_wind = 連風雀頭
quiz-skill-rounding = 符數進位
quiz-skill-readings = 高點法
quiz-skill-dora = 寶牌
quiz-skill-red_fives = 赤寶牌
quiz-skill-ura_dora = 裏寶牌
quiz-skill-value_triplets = 役牌
quiz-skill-closed_tsumo = 門前清自摸和
quiz-skill-pinfu = 平和
quiz-skill-patterns = 辨認手役
quiz-skill-open_value = 副露減番
quiz-skill-non_dealer_ron = 閒家榮和點數
quiz-skill-non_dealer_tsumo = 閒家自摸點數
quiz-skill-dealer_ron = 莊家榮和點數
quiz-skill-dealer_tsumo = 莊家自摸點數
quiz-skill-limit_hands = 滿貫以上
quiz-skill-simple_waits = 聽一至兩種牌
quiz-skill-three_waits = 三面聽
quiz-skill-many_waits = 多面聽
quiz-skill-reaching_tenpai = 聽牌的選擇
quiz-skill-one_away = 一向聽的何切
quiz-skill-two_away = 兩向聽的何切
