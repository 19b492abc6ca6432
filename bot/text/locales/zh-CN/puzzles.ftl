## Puzzles

puzzle-seat = { $wind }家
puzzle-ask-move = 最好的一手是什么？
puzzle-ask-discard = 你会切哪张？
puzzle-ask-defence = { $name }立直了。哪张牌最安全？
puzzle-other-moves = 立直或其他操作
puzzle-safest = 答对了：没有明显更安全的牌
puzzle-not-safest = 更安全的牌：{ $tiles }
puzzle-no-shelter = { $tile }不是现物，筋和壁也无法完全排除两面听。
puzzle-live-honor = { $tile }是生张，可能放铳给双碰或单骑。
puzzle-legend-risk = 选择 · 对所有人的放铳率
puzzle-all = 所有选择
puzzle-played = 实战：{ $move }
puzzle-returns = 这道题下一轮还会再出。
puzzle-no-mistakes = 目前没有待复习的失误。对局结束后稍等片刻就会加入。可以用 `/play new` 打一局，或试试 `/quiz` 的其他题型。
puzzle-solo-only = 这类题目只能单人作答，请去掉 `mode` 和 `skill`。
puzzle-none-found = 在这套规则下没有找到答案明确的局面。请再试一次，或换一套 `rules`。

## Ask the channel

poll-ask = 问问大家
poll-heading = { $name } 想问大家
poll-how = 投票（限一次）后可以看到票数和电脑的意见。
poll-seen = 其他已见的牌：{ $tiles }
poll-votes = 共 { $count } 票
poll-opinion = 电脑的意见
poll-legend = 选择 · 期望得点
poll-refresh = 刷新票数
poll-vote-first = 请先投票，才能看到票数。
poll-gone = 这个投票已不存在。
poll-read-only = 你不能在这个频道发言，请到可以发言的频道再问。
poll-secret = 这像是进行中的对局、未结束的测验或今日牌局里的手牌，请等结束后再问。
