"""MJAI, the JSON form in which mahjong programs exchange games. See docs/mjai.md."""
