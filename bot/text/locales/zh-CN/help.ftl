help-command = 机器人的功能与手牌写法
help-command-topic = 想了解的主题
help-topic-start = 快速上手
help-topic-notation = 手牌写法
help-topic-play = 进行对局
help-topic-quiz = 学习与练习
help-topic-club = 排行榜与设置
help-topic-event = 比赛与例会
help-page-start =
    - **算点：** 用 `/score` 点选牌张，或直接输入：`/score hand:234m567p2388s111z 荣和4s 立直`
    - **对局：** 和朋友用 `/play new`，找对手用 `/play find`，一个人用 `/play new computers:3`（私信里也行）
    - **每日：** `/daily` 每天一局，人人同一副牌
    - **战绩：** `/stats` 查看自己的战绩与段位
    - **学习：** `/learn` 从认牌教起，`/quiz` 练习算符

    查役种、术语或点数：`/yaku`、`/points`
    切换语言或改用纯文字：`/preferences`
help-page-notation =
    先写数字再写花色：`m` 万、`p` 筒、`s` 索，也可直接写 `123万`。
    - 字牌：`东南西北白发中` 或 `1234567z`
    - 赤五：`0m` 或 `赤5m`
    - 副露：`(123m)` 或 `碰555z`；暗杠：`[1111m]`
    - 和牌：`荣和4s` 或 `自摸4s`
    - 条件：`立直`、`一发`、`海底` 等
    - 风位：`自风西 场风东` 或 `庄家`
    - 宝牌：`指示牌8m`、`宝牌9m` 或 `宝牌2`
    - 场况：`2本场 立直棒1`

    `/score hand:567m77p11s [1111z] (888p) 荣和1s 自风西`
    也可以用平常的说法来写；写出役种名称，会帮你检查是否成立。
    不写和了牌，就会列出每张听牌及其点数。`/hand` 只画出牌。
    消息里的手牌：长按或点右键，选“应用”→“计算这手牌”。
help-page-play =
    `/play new` 会在频道开一桌。手牌通过私信发给你，点一张牌就能打出。按 `pace` 的设置，一场可以是几分钟，也可以是好几天。
    - `/play find` 帮你寻找对手；`/play join` 用朋友的代码入座
    - 长时限对局可用**提前出牌**，一次决定五到八巡
    - `players:3` 开三人麻将
    - `/play hand` 查看手牌，关闭私信也能用
    - `/play move` 用文字操作：`3m`、`立直 3m`、`碰`
    - `/play orders` 设置自动和牌、不鸣牌、预约打牌与勿扰时段
    - `/play list` 查看哪些对局在等你，以及等人的牌桌；`/play alerts` 在有人开桌时通知你
    - `/play pause`、`/play end`、`/play leave` 暂停、结束或离开
    - `/play history` 获取牌谱、回放与复盘
help-page-quiz =
    `/learn` 用几节点选就能完成的短课，从头教你打麻将。
    `/quiz` 会出题问符数，答错时指出你错在哪里，并加强练习你的弱点。
    - 刚开始学？`/quiz mode:steps` 会逐组带你算
    - `kind` 可改问番数、点数、听牌、进张、何切或防守；`skill` 可单练一项
    - `mode:race` 是全频道竞速；`mode:daily` 是每日一题；`mode:hands` 可自己出题
    - `/quiz-daily` 每天在频道发布每日一题（需要“管理服务器”权限）
    - `/efficiency` 显示每种打法的进张与期望得点
help-page-club =
    全由真人进行的对局会计入服务器排行榜。
    - `/leaderboard`、`/stats` 查看排名与战绩
    - `/table` 在线下牌桌逐局记分
    - `/record` 录入线下牌桌的成绩
    - `/results list`、`/results export` 列出或导出成绩
    - `/results correct`、`/results void` 更正或作废成绩
    - `/season list`、`/rules` 查看赛季与当前的规则
    - `/privacy` 导出或删除你的数据

    管理员，以及管理员指定的记分员身份组：
    - `/settings` 设置规则、语言和记分员（需要“管理服务器”权限）
    - `/season start`、`/season close`、`/season delete` 开始、结束或删除赛季
    - `/results import` 导入成绩表；`/results link` 把访客的成绩转给成员
    - `/results settle`、`/season settle` 按更正后的规则重新结算
    - `/results adjust` 加减积分；`/results restore` 撤销作废
help-page-event =
    `/event open` 开设比赛或社团例会。大家在看板上报名，管理员点一下就能排好每一轮。
    - `/event show`、`/event table`、`/event export` 查看排名、你的牌桌与 CSV 文件
    - `/event add` 加入访客；`/event drop`、`/event swap` 处理退赛与换人
    - `/event edit`、`/event unseat`、`/event post` 修改赛制、撤回排桌、重发看板
    - `/event penalty` 对选手罚分
    - `/event close` 公布优胜者
help-play = 马上开打
help-find = 寻找牌友
help-score = 计算点数
help-learn = 从头学起
