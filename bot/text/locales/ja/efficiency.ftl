efficiency-command = 何切る：受け入れ、聴牌率、和了率、期待値を調べます
efficiency-command-hand = 副露を含めて13枚か14枚（例：34m2356p4678s (555z) 9m）、または 3445m などの部分形
efficiency-command-turn = 巡目。省略すると6巡目
efficiency-command-dora = 表示牌ではなくドラそのもの。例：4m
efficiency-command-seen = 河や他家の副露に見えている牌。例：19m33p7z
efficiency-command-rules = { score-command-rules }
efficiency-command-private = { score-command-private }
efficiency-too-few = 牌が{ $missing }枚足りません。副露は (555z) のように括弧で書き、合わせて13枚か14枚にしてください。部分形は3枚単位で省けます。
efficiency-shanten =
    { $shanten ->
        [0] 聴牌
       *[other] { $shanten }向聴
    }
efficiency-confirm = この手牌で合っている
efficiency-complete = すでに和了形です。点数は /score で計算できます。
efficiency-useful = { $count }枚：{ $tiles }
efficiency-discard = 打{ $tile } → { $useful }
efficiency-draw = 受け入れ → { $useful }
efficiency-wait-furiten = フリテン
efficiency-step-back = { $shanten }向聴戻し
efficiency-counted = 枚数は手牌・副露・表示牌を除いたものです。
efficiency-bad-turn = 巡目は1から{ $last }で指定してください。
efficiency-two-turns = 巡目が複数あります：{ $turns }
efficiency-offer = 受け入れを見る
efficiency-all = すべての打牌
efficiency-move =
    { $riichi ->
        [true] { $tile }切りリーチ
       *[false] 打{ $tile }
    }
efficiency-close = ほぼ互角：{ $tiles }
efficiency-waits = 待ち → { $useful }
efficiency-good = 良形率{ $chance }
efficiency-tenpai = 聴牌率{ $chance }
efficiency-win = 和了率{ $chance }
efficiency-expected = 期待値{ $points }点
efficiency-improving = 改良：{ $tiles }
efficiency-turn =
    { $assumed ->
        [true] { $turn }巡目（仮定）
       *[false] { $turn }巡目
    }
efficiency-winds = { $round }場 { $seat }家
efficiency-dora = ドラ{ $tiles }
efficiency-extra-dora = 手牌にドラ{ $count }枚
efficiency-no-dora = ドラなし
efficiency-seen = 場に見えている牌{ $count }枚
efficiency-shape = { $missing }枚少ない部分形のため、確率と期待値はありません
efficiency-about-waits = 良形は残り5枚以上の待ちです。改良は、向聴数はそのままで受け入れか打点が増えるツモです。
efficiency-about-chances = 確率はコンピューターの推定です。オリずに進め、他家が先に和了る場合も含みます。
efficiency-only-counts = 対人戦で持っている手牌に似ているため、枚数だけをあなたにのみ表示します。
