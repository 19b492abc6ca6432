history-command = 列出已结束的对局、下载牌谱、复盘自己的打法
history-command-game = 已结束对局的编号
history-own = 你已结束的对局
history-server = 本服务器已结束的对局
history-none = 还没有已结束的对局。用 /play new 开一场吧。
history-unknown = 你和本服务器都没有编号 { $game } 的已结束对局。牌谱要等对局结束后才会公开。
history-game = 对局 { $game }
history-winner = { $name } 获胜
history-ended-early = 提前结束
history-log = 附件是这场对局的牌谱：.jsonl 是 MJAI 格式，.json 供天凤牌谱查看器使用。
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
review-first = 开头
review-back = 上一步
review-next = 下一步
review-last = 结果
review-open = 复盘

## Replay

playback-open = 回放
playback-no-hands = 那场对局在打完任何一局之前就结束了。
playback-deal = 配牌
playback-result = 本局结果
playback-turn = 第 { $turn } 巡
playback-draws = { $name } 摸 { $tile }
playback-waits = { $name } 听 { $waits }
playback-turn-back = « 上一巡
playback-turn-next = 下一巡 »
playback-hand-back = 上一局
playback-hand-next = 下一局
playback-choose-moment = 跳到立直、鸣牌或和牌
playback-choose-turn = 跳到某一巡
playback-choose-hand = 跳到某一局
playback-post = 发到频道
playback-shared = 由 { $name } 分享
playback-posted = 已发到 { $channel }。
playback-not-yours = 只有参加这场对局的人才能分享。
playback-cannot-post = 无法发到那个频道。请在你能发言的频道打开 /play history，再从那里分享。
playback-own-seat = 对局结束前，只显示你自己的手牌。
playback-players-only = 对局结束前，只有对局者可以回放。

ending-fu = 符数明细
ending-tenpai = { $name } 听牌，听 { $waits }
ending-plan-dealt-in = 你预定的 { $tile } 放铳了。
ending-plan-won = 你预定的自摸和牌了。
ending-plan-left = 未执行的预定：{ $turns }
ending-plan-played = 你预定的 { $count } 手已执行。
