## The commands

quiz-command = 练习算符、算番、点数、听牌或何切
quiz-option-kind = 要练习的项目（默认：算符）
quiz-option-level = 难度（默认：中级；逐步模式为初级）
quiz-option-count = 题数
quiz-option-mode = 单人、逐步、竞速或每日一题
quiz-kind-fu = 算符
quiz-kind-han = 算番
quiz-kind-points = 点数
quiz-kind-waits = 听牌
quiz-kind-discard = 何切
quiz-level-beginner = 初级
quiz-level-intermediate = 中级
quiz-level-advanced = 高级
quiz-level-expert = 专家
quiz-mode-solo = 单人：按自己的节奏
quiz-mode-steps = 逐步：一组一组算
quiz-mode-race = 竞速：整个频道一起答
quiz-mode-daily = 每日一题：每天一手，只能答一次
quiz-daily-command = 每天自动在频道发布每日一题
quiz-daily-option-post = True 为每天发布，False 为停止
quiz-daily-option-channel = 发布的频道（默认：这里）
quiz-daily-set = 从现在起，每日一题会发布在 { $channel }。
quiz-daily-stopped = 已停止自动发布每日一题，大家仍可用 /quiz 作答。
quiz-cli = 进行测验，或以 JSON 输出题目。
quiz-cli-kind = 要练习的项目
quiz-cli-level = 难度
quiz-cli-seed = 相同的种子会生成相同的题目
quiz-cli-json = 输出题目与答案，每行一题
quiz-cli-pick = 请输入括号中的其中一个答案，或输入 q 结束。

## Asking

quiz-title-fu = 算符测验
quiz-title-han = 算番测验
quiz-title-points = 点数测验
quiz-title-waits = 听牌测验
quiz-title-discard = 何切测验
quiz-title-daily = 每日一题
quiz-progress = 第 { $number } 题／共 { $length } 题
quiz-winds = { $round }场 · { $seat }家
quiz-winds-dealer = { $round }场 · 东家（庄家）
quiz-won-by-ron = 荣和 { $tile }
quiz-won-by-tsumo = 自摸 { $tile }
quiz-in-riichi = 立直
quiz-ask-fu = 这手牌几符？
quiz-ask-han = 含宝牌共几番？
quiz-ask-points = 放铳者要付多少点？
quiz-ask-tsumo = 各付多少点？（闲家／庄家）
quiz-ask-dealer-tsumo = 每家各付多少点？
quiz-ask-waits = 这手牌听哪些牌？
quiz-ask-discard = 切哪张牌向听数最少、进张最多？
quiz-ask-total = 最后算总和：进位后共几符？
quiz-ask-step-group = { $group } 有几符？
quiz-ask-step-wait = 和了牌完成了 { $group }，听牌形有几符？
quiz-ask-step-win = 和牌方式有几符？
quiz-ask-step-yaku = 不算宝牌，役共几番？
quiz-ask-step-dora = 含赤宝牌与里宝牌，共有几张宝牌？
quiz-ask-step-han = 先算番：含宝牌共几番？
quiz-ask-step-fu = 再算符：共几符？
quiz-ask-step-wait_count = 先想想：这手牌听几种牌？
quiz-ask-step-shanten = 先想想：切出最好的一张后是几向听？
quiz-closes-race = 竞速！每人可私下作答一次，{ $when }截止。
quiz-closes-daily = 每人只能答一次，答案将于{ $when }在此公布。
quiz-daily-is-fu = 每日一题固定是算符题，所有人题目相同。
quiz-alt-question = 题目的手牌：{ $hand }
quiz-alt-answer = 这手牌的解答图：{ $hand }

## Buttons

quiz-next = 下一题
quiz-again = 再来一轮
quiz-reveal = 公布答案
quiz-explain = 我的结果
quiz-resume = 重新显示我的测验

## Results

quiz-answer-fu = { $answer } 符
quiz-answer-han = { $answer } 番
quiz-answer-points = { $answer } 点
quiz-answer-waits = { $answer }
quiz-answer-discard = { $answer }
quiz-or = { " 或 " }
quiz-right = 答对了：{ $answer }。
quiz-wrong = 你答 { $given }，正确答案是 { $answer }。
quiz-the-answer = 正确答案是 { $answer }。
quiz-locked-in = 已收到你的答案：{ $given }。请等候公布。
quiz-summary = 本轮结束：{ $length } 题答对 { $right } 题
quiz-practise = 建议加强：{ $skills }。
quiz-flawless = 全部答对，这一轮没有需要加强的地方！
quiz-streak = 连续答对 { $days } 天（最佳纪录 { $best } 天）
quiz-turnout = { $answered } 人作答，{ $right } 人答对。
quiz-no-turnout = 没有人在时间内作答。
quiz-standings = 当前排名
quiz-final-standings = 最终排名
quiz-streaks = 连续答对天数
quiz-seconds = { $seconds } 秒
quiz-more-players = ……还有 { $count } 人
quiz-other-skills = 其他 { $count } 项：至少 { $least }

## Refusals

quiz-gone = 这个测验已不存在，请用 /quiz 重新开始。
quiz-not-yours = 这是别人的测验，请用 /quiz 开始自己的测验。
quiz-not-racing = 只有参加这场竞速的人才能进入下一题。
quiz-not-host = 截止前只有发起人能公布答案。
quiz-already-answered = 这题你已经答过了。
quiz-too-late = 这题已经截止了。
quiz-answer-first = 这题还在进行中，请先作答。
quiz-moved-on = 这场竞速已经进行到后面了。
quiz-open-question = 这是还在进行中的测验题，先自己算算看吧！
quiz-daily-cannot-post = 请选择文字频道，并给我“查看频道”“发送消息”和“添加附件”权限。

## Skills

quiz-skill-closed_ron = 门清荣和
quiz-skill-open_ron = 副露荣和
quiz-skill-tsumo = 自摸符
quiz-skill-pinfu_tsumo = 平和自摸
quiz-skill-open_pinfu = 副露平和形
quiz-skill-seven_pairs = 七对子
quiz-skill-two_sided_wait = 两面听
quiz-skill-edge_wait = 边张听
quiz-skill-closed_wait = 坎张听
quiz-skill-pair_wait = 单骑听
quiz-skill-two_pairs_wait = 双碰听
quiz-skill-open_triplet = 明刻
quiz-skill-concealed_triplet = 暗刻
quiz-skill-ron_triplet = 荣和完成的刻子
quiz-skill-terminals = 幺九牌
quiz-skill-open_kan = 明杠
quiz-skill-closed_kan = 暗杠
quiz-skill-value_pair = 役牌雀头
quiz-skill-guest_wind_pair = 客风雀头
quiz-skill-double_wind = 连风雀头
quiz-skill-rounding = 符数进位
quiz-skill-readings = 高点法
quiz-skill-dora = 宝牌
quiz-skill-red_fives = 赤宝牌
quiz-skill-ura_dora = 里宝牌
quiz-skill-value_triplets = 役牌
quiz-skill-closed_tsumo = 门前清自摸和
quiz-skill-pinfu = 平和
quiz-skill-patterns = 辨认手役
quiz-skill-open_value = 副露减番
quiz-skill-non_dealer_ron = 闲家荣和点数
quiz-skill-non_dealer_tsumo = 闲家自摸点数
quiz-skill-dealer_ron = 庄家荣和点数
quiz-skill-dealer_tsumo = 庄家自摸点数
quiz-skill-limit_hands = 满贯以上
quiz-skill-simple_waits = 听一至两种牌
quiz-skill-three_waits = 三面听
quiz-skill-many_waits = 多面听
quiz-skill-reaching_tenpai = 听牌的选择
quiz-skill-one_away = 一向听的何切
quiz-skill-two_away = 两向听的何切
