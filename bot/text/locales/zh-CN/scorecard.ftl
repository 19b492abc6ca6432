## /table, and taking seats

table-command = 在线下牌桌逐局记分
table-command-length = 对局长度（默认：服务器的设置）
table-keep = 逐局记分
table-seating = 请入座
table-seating-hint = 请点你开局时的自风，东家先坐庄。
table-free-seat = (空位)
table-begin = 开始
table-begin-three = 三人开始
table-guests = 加入访客
table-guest-hint = 访客的名字，可留空
table-guests-seated = 已入座。
table-vacate = 空出某人的座位
table-unranked = 不计入排名

## The card

table-dealer = **{ $wind }**（庄）
table-riichi-hint = 有人立直时，请点他的名字。
table-ron = 荣和
table-tsumo = 自摸
table-draw = 流局
table-undo = 撤销
table-more = 更多
table-over = 对局结束
table-file = 录入成绩
table-file-hint = 最后由 { $name } 输入。请同桌另一人或记分员核对点数后录入。
table-again = 原班 { $players } 人再来一场
table-discarded = 已由 { $name } **作废**，未录入成绩。

## A hand

table-han-fu = { $han }番{ $fu }符
table-all = 每家{ $points }
table-was-ron = { $name } 荣和，{ $source } 放铳
table-was-tsumo = { $name } 自摸
table-was-pao = 包牌：{ $names }
table-was-draw = 流局。听牌：{ $names }
table-was-noten = 流局。无人听牌
table-was-nagashi = 流局满贯：{ $names }
table-was-chombo = 错和：{ $names }
table-pays = { $payer } 付给 { $payee } **{ $points }** 点
table-takes-sticks = { $name } 收下 { $count } 根立直棒
table-nobody-pays = 无人需要支付。

## The pad

table-several = 多家和
table-pao = 包牌
table-nagashi = 流局满贯
table-abort = 途中流局
table-chombo = 错和
table-hands = 更正某一局
table-stop = 时间到，结束
table-move = 把记分卡发到这里
table-discard = 作废这场
table-redo = 重新输入
table-insert = 在这之前补一局
table-remove = 删除这一局
table-next = 下一步
table-back = 返回
table-confirm = 确认
table-other = 其他
table-tiles = 用手牌计分
table-use-score = 采用这个点数
table-riichi-tick =
    { $declared ->
        [true] ✓ { $name } 立直
       *[false] { $name } 立直？
    }
table-check-riichi = 请标出所有成立的立直。宣言牌放铳的不算。
table-ask-more = **要做什么？**
table-ask-hand = **要更正哪一局？** 之后各局会重新计算。
table-ask-ending = **这一局如何结束？**
table-ask-winner = **谁和牌？**
table-ask-winners = **谁和牌？** 此规则最多 { $most } 家同时和牌。
table-ask-source = **谁放铳**给 { $names }？
table-ask-value = **{ $name } 的牌值多少？**（不含本场）
table-ask-han = { $name } 有**几番？**
table-ask-pao = **谁包牌？包哪个役？**
table-pao-for = { $name } 和牌的包牌者
table-pao-off = 再选一次即可取消
table-ask-nagashi = **谁达成流局满贯？**
table-ask-tenpai = **请点所有听牌的人**，并标出立直。
table-ask-chombo = **谁错和？** 本局的立直棒退回。
table-ask-undo = **要撤销这一局吗？**
table-ask-remove = **要删除这一局吗？**
table-ask-stop = **现在结束对局吗？** 若这一局已打完，请先输入。
table-ask-resume = **要从这一局继续吗？**
table-ask-discard = **要作废这场对局的所有记录吗？** 无法撤销。
table-hands-lost = **对局会提前结束，最后 { $count } 局将被删除。**

## Refusals

table-stale = 记分卡刚刚更新了，这次操作没有生效。请先核对再重试。
table-exists = 这一桌已有记分卡：{ $link }
table-gone = 那张记分卡已作废，或已搁置 { $days } 天。可用 /table 开新的。
table-not-yours = 只有这一桌的玩家、管理员或记分员可以这么做。
table-seat-taken = 那是 { $name } 的座位，请选空位。
table-tiles-late = 那一局已输入点数，或记分卡已更新。请查看记分卡。
