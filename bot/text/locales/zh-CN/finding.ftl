## Queues

play-command-find = 在本服务器或所有服务器寻找对手
play-command-find-pace = { play-command-new-pace }
play-command-find-length = { play-command-new-length }
play-command-find-players = 填 3 为三人麻将（默认：4）
play-command-find-anywhere = 通过私信与任何服务器的人对局，对方会看到你的全局显示名称
find-title = 匹配中 · { $length } · { $players } 人
find-in-server = 与本服务器的成员对局，采用本服务器的规则
find-anywhere = 与任何服务器的人对局，采用{ $preset }规则
find-strangers =
    其他人会看到你的全局显示名称 **{ $name }**，但不会看到昵称、提及或你所在的服务器。
    对局通过私信进行。玩家之间无法传递文字，也不计入任何服务器的排行榜。
find-agree = 开始排队
find-joined = 你已开始排队。
find-waiting = 包括你在内，有 { $count } 人在等待。
find-deserter = 你最近多次中途退出，暂时只会与同样情况的人匹配。
find-note = 开始时我会私信你。任何等待中的人都可以提前开始，空位由电脑补上。排队到期：{ $when }
find-start = 用电脑补满并开始
find-terms = { $length } · { $players } 人
find-wider = 在所有服务器中寻找
find-no-server = 私信不属于任何服务器。若只想和某个服务器的成员对局，请在那里使用 `/play find`。
find-found = 已凑成一桌，手牌会通过私信发送。
find-asked = 实时对局已凑成一桌。你现在能打吗？截止：{ $when }
find-confirm = 准备好了
find-ready = 你已准备好。若其他人到截止时（{ $when }）仍未确认，你会回到原来的排队位置。
find-left = 你已退出排队。
find-lapsed = 人数不足，你的排队已到期。
find-missed = 你没有及时确认实时对局，已退出排队。
find-refused = 无法开始对局，你已退出排队。可能是你或服务器的对局数已达上限，或规则已更改。
find-again = 重新排队
find-again-in-server = 要重新排队，请在服务器使用 `/play find`。
find-not-waiting = 你已不在那个队列中。`/play list` 可查看对局，`/play find` 可重新排队。
find-call-over = 那一桌没有凑齐。你的排队位置仍然保留。

## Avoiding a player

avoid-button = 避开玩家
avoid-choose = 不再与这些人匹配…
avoid-ask = { $count ->
        [0] 请选择不想再匹配到的人。对方不会收到通知。
       *[other] 你不会再与所选的人匹配。对方不会收到通知。取消勾选即可恢复。
    }
avoid-nobody = 那场对局中没有其他可能与你匹配的人。

## Games with no channel

play-command-join = 用代码加入朋友的牌桌，通过私信对局
play-command-join-code = 朋友在私信中用 /play new 得到的代码
dm-one-moment = 正在为你登记…
dm-needed = 我无法私信你，而这需要私信。请在我们共同服务器的隐私设置中允许私信，然后再试一次。
dm-held-back = Discord 暂时限制了我的私信，而这需要私信。请稍后再试。
dm-share-code = 任何服务器的朋友都可以这样加入：`/play join code:{ $code }`
dm-opened = { $game } 已开桌。玩家会看到彼此的全局显示名称。
dm-joined = 你已入座{ $game }，牌桌在私信中。其他玩家会看到你的全局显示名称。
dm-not-a-code = 代码是 8 位字母和数字。朋友在与我的私信中使用 `/play new` 即可获得。
dm-unknown-code = 没有使用这个代码的牌桌。对局可能已开始或已关闭，请询问你的朋友。
dm-no-invites = 私信中无法提及他人。不填 `invite`，就会得到可以发给朋友的代码。
dm-rematch-offered = 有人邀请你再来一场。
dm-closed = 我无法私信你，这场对局也没有频道，因此无法提醒你出牌。请允许私信，或经常用 `/play hand` 查看。
dm-throttled = Discord 暂时限制了我的私信，请经常用 `/play hand` 查看。
dm-vote-pause = 有人提议暂停对局。用 `/play pause` 表示同意。
dm-vote-end = 有人提议结束对局且不计结果。用 `/play end` 表示同意。
dm-vote-put = 需要其他玩家同意，已通过私信询问。在那之前对局照常进行。
dm-vote-declined = 其他人在这一局已拒绝过一次。下一局可以再提议。
