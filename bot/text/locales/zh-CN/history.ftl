history-command = 列出已结束的对局、下载牌谱、复盘自己的打法
history-command-game = 已结束对局的编号
history-own = 你已结束的对局
history-server = 本服务器已结束的对局
history-none = 还没有已结束的对局。用 /play new 开一场吧。
history-unknown = 你和本服务器都没有编号 { $game } 的已结束对局。牌谱要等对局结束后才会公开。
history-game = 对局 { $game }
history-winner = { $name } 获胜
history-ended-early = 提前结束
history-log = 附件是这场对局的 MJAI 牌谱。
history-choose = 选择对局
history-newer = 较新
history-older = 较早
history-show-own = 我的对局
history-show-server = 服务器的对局

## Stepping through a hand

review-choose = 复盘其中一局
review-earlier = 之前的局…
review-later = 之后的局…
review-not-yours = 只有参加这场对局的人才能复盘。
review-step = 第 { $step }/{ $steps } 步
review-move = 第 { $step } 步
review-lapses = 值得再看一次
review-lapse = { $move }：{ $played } → { $better }
review-no-lapses = 电脑在这一局没有发现明显的失误。
review-first = 开头
review-back = 上一步
review-next = 下一步
review-last = 结果
review-drew = 你摸到 { $tile }。
