efficiency-command = 何切：有效牌、聽牌率、和牌率與期望得點
efficiency-command-hand = 13 或 14 張牌（含副露），例如 34m2356p4678s (555z) 9m，或 3445m 這樣的局部牌型
efficiency-command-turn = 第幾巡，預設第 6 巡
efficiency-command-dora = 寶牌本身，不是指示牌，例如 4m
efficiency-command-seen = 牌河與他家副露中可見的牌，例如 19m33p7z
efficiency-command-rules = { score-command-rules }
efficiency-command-private = { score-command-private }
efficiency-too-few = 還少 { $missing } 張牌。請輸入 13 或 14 張，副露寫在括號內，例如 (555z)。局部牌型可以三張一組地省略。
efficiency-shanten =
    { $shanten ->
        [0] 聽牌
       *[other] { $shanten } 向聽
    }
efficiency-confirm = 沒錯，就是這手牌
efficiency-complete = 已經是和牌形，可用 /score 計算點數。
efficiency-useful = { $count } 張：{ $tiles }
efficiency-discard = 打{ $tile } → { $useful }
efficiency-draw = 有效牌 → { $useful }
efficiency-wait-furiten = 振聽
efficiency-step-back = 退回 { $shanten } 向聽
efficiency-counted = 張數已扣除手牌、副露與指示牌。
efficiency-bad-turn = 巡目須在 1 到 { $last } 之間。
efficiency-two-turns = 出現了不只一個巡目：{ $turns }。
efficiency-offer = 查看有效牌
efficiency-all = 所有打法
efficiency-move =
    { $riichi ->
        [true] 打{ $tile }立直
       *[false] 打{ $tile }
    }
efficiency-close = 差不多好：{ $tiles }
efficiency-waits = 聽 → { $useful }
efficiency-good = 好型率 { $chance }
efficiency-tenpai = 聽牌率 { $chance }
efficiency-win = 和牌率 { $chance }
efficiency-expected = 期望 { $points } 點
efficiency-improving = 改良：{ $tiles }
efficiency-turn =
    { $assumed ->
        [true] 第 { $turn } 巡（假設）
       *[false] 第 { $turn } 巡
    }
efficiency-winds = { $round }場 { $seat }家
efficiency-dora = 寶牌 { $tiles }
efficiency-extra-dora = 手中有 { $count } 張寶牌
efficiency-no-dora = 無寶牌
efficiency-seen = 另有 { $count } 張可見
efficiency-shape = 這是少 { $missing } 張的局部牌型，不計算機率與得點
efficiency-about-waits = 好型指還剩五張以上的聽牌。改良指向聽數不變，但進張或打點增加的摸牌。
efficiency-about-chances = 機率是電腦的估計：假設從不棄和，且他家可能先和牌。
efficiency-only-counts = 這與你在真人對局中的手牌相似，所以只顯示張數，且只有你看得到。
