coach-shanten = 再摸进 { $shanten } 张有效牌就能听牌（{ $shanten } 向听）。
coach-tenpai = 你已经听牌：只差一张就完成。
coach-tenpai-next = 切对牌就能听牌，只差一张就完成。
coach-can-win = 手牌已完成而且有役，现在就能和牌。
coach-no-yaku = 加上 { $tile } 手牌就完成了，但缺少和牌所需的役（得分的牌型）。
coach-mend-closed = 立直就是役，门前清自摸也是。
coach-mend-open = 鸣牌之后，可以做三元牌或自风的刻子，或只留一种花色。
coach-call-closed = 小心：{ $calls } 之后不能立直，也很难有役。没有役就不能和牌。
coach-call-open = 小心：{ $calls } 之后很难有役。没有役就不能和牌。
coach-advanced = { $tile } 是有效牌：再摸进 { $shanten } 张就能听牌。
coach-setback =
    { $shanten ->
        [0] 打 { $tile } 让手牌倒退了。打 { $keeping } 本来可以听牌。
       *[other] 打 { $tile } 让手牌倒退了一步。多余的牌是 { $keeping }。
    }
coach-safe-explained = 对 { $names } 的安全牌：{ $tiles }。立直的人不能荣和自己打过或放过的牌。
coach-safe = 对 { $names } 的安全牌：{ $tiles }
coach-safer = 对 { $names } 没有绝对安全的牌。较安全：{ $tiles }
coach-none-safe = 对 { $names } 没有绝对安全的牌。越靠中间的数牌越危险。
