"""What players call the yaku that tiles show. Spellings are written as in `vocabulary`."""

from bot.riichi.scoring.missing import YAKUHAI

YAKU_NAMES = {
    "pinfu": "pin_fu ping_hu all_runs all_chows all_sequences 平和 平胡 ピンフ",
    "tanyao": "tan_yao 断ヤオ九 タンヤオチュー tanyaochuu all_simples タンヤオ 断ヤオ 斷么九 斷么"
    " 斷19 simples",
    "iipeikou": "iipeikou iipeekou ippeikou pure_double_sequence pure_double_chow twin_runs"
    " 一盃口 一般高 イーペーコー イーペーコウ イーペイコウ イーペー",
    YAKUHAI: "yakuhai fanpai value_tile value_tiles value_honor value_honors dragon dragons"
    " dragon_pung dragon_pon"
    " 役牌 翻牌 飜牌 番牌 三元牌 ヤクハイ ファンパイ 特急券",
    "chiitoitsu": "chiitoitsu chiitoi seven_pairs 7_pairs 七対子 七對 7對子 7對 小七對 チートイツ"
    " チートイ ニコニコ",
    "chanta": "chanta chantaiyao honchantaiyaochuu outside_hand half_outside_hand チャンタ"
    " 混全帶么九 混全帶么 混全帶 混全 全帶么 全帶 混帶么 混帶",
    "sanshoku": "sanshoku sanshiki sanshoku_doujun mixed_triple_sequence mixed_triple_chow"
    " three_color_straight three_colour_straight 三色 三色同順 サンショク サンシキ"
    " サンショクドウジュン",
    "ittsu": "ittsuu ikkitsuukan pure_straight full_straight straight 一気通貫 一通 一氣 一條龍"
    " イッツー イッツウ イッキツウカン",
    "toitoi": "toi_toi toitoihou all_triplets all_pungs all_pons 対々和 対々 對對和 對對胡 對對"
    " 碰碰和 碰碰胡 トイトイ トイトイホー",
    "sanshoku_doukou": "sanshoku_doukou triple_triplets triple_pung 三色同刻 サンショクドウコウ",
    "sanankou": "san_ankou three_concealed_triplets 3_concealed_triplets three_closed_triplets"
    " three_concealed_pungs 三暗刻 三暗 サンアンコウ サンアンコー サンアンコ",
    "sankantsu": "san_kantsu three_kans three_quads three_kongs 三槓子 三槓 サンカンツ",
    "honroutou": "honroutou honrou all_terminals_and_honors terminals_and_honors 混老頭 混老"
    " ホンロウトウ ホンロートー ホンロー",
    "shousangen": "shou_sangen little_three_dragons small_three_dragons 小三元 ショウサンゲン",
    "sanrenkou": "sanrenkou 三連刻 サンレンコウ",
    "ryanpeikou": "ryanpeikou ryanpeekou twice_pure_double_sequence 二盃口 兩盃口 リャンペーコー"
    " リャンペーコウ リャンペー",
    "honitsu": "honitsu honiisou half_flush 混一色 混一 ホンイツ ホンイーソー",
    "junchan": "junchan junchanta junchan_taiyao fully_outside_hand pure_outside_hand 純全帶么九"
    " 純全帶么 純全帶 純全 純チャン ジュンチャン",
    "chinitsu": "chinitsu chiniisou full_flush 清一色 清一 チンイツ チンイーソー",
    "kokushi": "kokushi kokushi_musou thirteen_orphans 13_orphans 国士無双 国士 十三么 十三么九"
    " コクシ コクシムソウ",
    "suuankou": "suu_ankou four_concealed_triplets 4_concealed_triplets four_concealed_pungs"
    " 四暗刻 四暗 スーアンコウ スーアンコー スーアンコ",
    "daisangen": "dai_sangen big_three_dragons 大三元 ダイサンゲン",
    "chinroutou": "chinroutou all_terminals 清老頭 チンロウトウ チンロートー",
    "ryuuiisou": "ryuuiisou all_green 緑一色 リューイーソー",
    "tsuuiisou": "tsuuiisou all_honors all_honours 字一色 ツーイーソー",
    "shousuushii": "shousuushii little_four_winds four_little_winds small_four_winds 小四喜"
    " ショウスーシー",
    "suukantsu": "suu_kantsu four_kans four_quads four_kongs 四槓子 スーカンツ",
    "chuuren": "chuuren chuuren_poutou nine_gates 九蓮宝燈 九蓮 チューレン チューレンポウトウ"
    " チューレンポートー",
    "suurenkou": "suurenkou 四連刻 スーレンコウ",
    "kokushi_13": "kokushi_juusanmen thirteen_wait_thirteen_orphans 国士無双十三面 国士十三面"
    " 国士無双13面 国士13面 十三面 コクシムソウジュウサンメン",
    "suuankou_tanki": "suu_ankou_tanki 四暗刻単騎 四暗單騎 スッタン スーアンコウタンキ",
    "junsei_chuuren": "junsei_chuuren junsei_chuuren_poutou true_nine_gates pure_nine_gates"
    " 純正九蓮宝燈 純正九蓮 ジュンセイチューレンポウトウ",
    "daisuushii": "daisuushii big_four_winds four_big_winds 大四喜 ダイスーシー",
}

NAMEABLE = ("menzen_tsumo", "seat_wind", "round_wind", "haku", "hatsu", "chun", *YAKU_NAMES)
"""All that a line can name. Buttons hold places in this, so a new yaku goes last."""
