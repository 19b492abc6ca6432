"""Every yaku: what it is worth, and a hand that shows it."""

from typing import NamedTuple

YAKUMAN_HAN = 13


class Yaku(NamedTuple):
    """`closed` and `open` are han, 13 to a yakuman; `open` is 0 where the hand must be closed."""

    id: str
    closed: int
    open: int
    example: str
    local: bool = False

    @property
    def yakuman(self) -> int:
        """0 for an ordinary yaku, and 2 for one that `double_yakuman` pays twice."""
        return self.closed // YAKUMAN_HAN


_CATALOGUE = (
    Yaku("riichi", 1, 0, "123m456p13789s99p ron 2s riichi"),
    Yaku("double_riichi", 2, 0, "123m456p13789s99p ron 2s double-riichi"),
    Yaku("ippatsu", 1, 0, "123m456p13789s99p ron 2s riichi ippatsu"),
    Yaku("menzen_tsumo", 1, 0, "123m456p13789s99p tsumo 2s"),
    Yaku("rinshan", 1, 1, "123m456p1399s (8888p) tsumo 2s rinshan"),
    Yaku("chankan", 1, 1, "123m456p1399s (789p) ron 2s chankan"),
    Yaku("haitei", 1, 1, "123m456p1399s (789m) tsumo 2s haitei"),
    Yaku("houtei", 1, 1, "123m456p1399s (789m) ron 2s houtei"),
    Yaku("pinfu", 1, 0, "23467m234p55789s ron 8m"),
    Yaku("tanyao", 1, 1, "234m555p3466688s ron 5s"),
    Yaku("iipeikou", 1, 0, "223344m789p1355s ron 2s"),
    Yaku("seat_wind", 1, 1, "123m456p2399s (222z) ron 4s seat:S"),
    Yaku("round_wind", 1, 1, "123m456p2399s (111z) ron 4s round:E"),
    Yaku("north", 1, 1, "123456p2399s (444z) ron 4s"),
    Yaku("haku", 1, 1, "123m456p2399s (555z) ron 4s"),
    Yaku("hatsu", 1, 1, "123m456p2399s (666z) ron 4s"),
    Yaku("chun", 1, 1, "123m456p2399s (777z) ron 4s"),
    Yaku("chiitoitsu", 2, 0, "1155m2288p44s336z ron 6z"),
    Yaku("chanta", 2, 1, "123m789p12999s33z ron 3s"),
    Yaku("sanshoku", 2, 1, "345m34599p35789s ron 4s"),
    Yaku("ittsu", 2, 1, "12345689m234p99s ron 7m"),
    Yaku("toitoi", 2, 2, "222m44s33z (777p) (999s) ron 4s"),
    Yaku("sanshoku_doukou", 2, 2, "333m33378p55s (333s) ron 9p"),
    Yaku("sanankou", 2, 2, "222m777p23888s44z ron 4s"),
    Yaku("sankantsu", 2, 2, "23s44z [2222m] (7777p) (9999s) ron 4s"),
    Yaku("honroutou", 2, 2, "111m99s44z (999p) (333z) ron 9s"),
    Yaku("shousangen", 2, 2, "234m78p55577z (666z) ron 9p"),
    Yaku("sanrenkou", 2, 2, "333444m78p11s (555m) ron 9p", local=True),
    Yaku("ryanpeikou", 3, 0, "223344m66778p11s ron 8p"),
    Yaku("honitsu", 3, 2, "12334578p33344z ron 9p"),
    Yaku("junchan", 3, 2, "123789m11199p12s ron 3s"),
    Yaku("renhou", 5, 0, "123m456p13789s99p ron 2s renhou", local=True),
    Yaku("chinitsu", 6, 5, "1233455567899s ron 9s"),
    Yaku("tenhou", 13, 0, "123m456p13789s99p tsumo 2s tenhou seat:E"),
    Yaku("chiihou", 13, 0, "123m456p13789s99p tsumo 2s chiihou"),
    Yaku("kokushi", 13, 0, "119m19p19s123456z ron 7z"),
    Yaku("suuankou", 13, 0, "222m444p66688s33z tsumo 8s"),
    Yaku("daisangen", 13, 13, "23m99p555666z (777z) ron 4m"),
    Yaku("chinroutou", 13, 13, "111m999p1199s (999m) ron 1s"),
    Yaku("ryuuiisou", 13, 13, "2233446688s (666z) ron 8s"),
    Yaku("tsuuiisou", 13, 13, "1113335577z (222z) ron 7z"),
    Yaku("shousuushii", 13, 13, "23m11122244z (333z) ron 4m"),
    Yaku("suukantsu", 13, 13, "4z [2222m] (7777p) (3333s) (9999s) ron 4z"),
    Yaku("chuuren", 13, 0, "1112245678999m ron 3m"),
    Yaku("suurenkou", 13, 13, "333444p8s (555p) (666p) ron 8s", local=True),
    Yaku("paarenchan", 13, 13, "23467m234p55789s ron 8m paarenchan seat:E honba:7", local=True),
    Yaku("kokushi_13", 26, 0, "19m19p19s1234567z ron 7z"),
    Yaku("suuankou_tanki", 26, 0, "222m444p666888s3z ron 3z"),
    Yaku("junsei_chuuren", 26, 0, "1112345678999p ron 5p"),
    Yaku("daisuushii", 26, 26, "5m111222z (333z) (444z) ron 5m"),
)

YAKU = {yaku.id: yaku for yaku in _CATALOGUE}
"""By id, in the order in which a win is announced."""
