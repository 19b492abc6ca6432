coach-shanten = 再摸進 { $shanten } 張有效牌就能聽牌（{ $shanten } 向聽）。
coach-tenpai = 你已經聽牌：只差一張就完成。
coach-tenpai-next = 切對牌就能聽牌，只差一張就完成。
coach-can-win = 手牌已完成而且有役，現在就能和牌。
coach-no-yaku = 加上 { $tile } 手牌就完成了，但缺少和牌所需的役（得分的牌型）。
coach-mend-closed = 立直就是役，門前清自摸也是。
coach-mend-open = 鳴牌之後，可以做三元牌或自風的刻子，或只留一種花色。
coach-call-closed = 小心：{ $calls } 之後不能立直，也很難有役。沒有役就不能和牌。
coach-call-open = 小心：{ $calls } 之後很難有役。沒有役就不能和牌。
coach-advanced = { $tile } 是有效牌：再摸進 { $shanten } 張就能聽牌。
coach-setback =
    { $shanten ->
        [0] 打 { $tile } 讓手牌倒退了。打 { $keeping } 本來可以聽牌。
       *[other] 打 { $tile } 讓手牌倒退了一步。多餘的牌是 { $keeping }。
    }
coach-safe-explained = 對 { $names } 的安全牌：{ $tiles }。立直的人不能榮和自己打過或放過的牌。
coach-safe = 對 { $names } 的安全牌：{ $tiles }
coach-safer = 對 { $names } 沒有絕對安全的牌。較安全：{ $tiles }
coach-none-safe = 對 { $names } 沒有絕對安全的牌。越靠中間的數牌越危險。
