settings-command = 查看或更改本伺服器的規則、語言、時區和記分員
settings-command-preset = 改用一套內建規則
settings-command-option = 要變更的規則選項
settings-command-value = 該選項的新值
settings-command-language = 未自選語言的成員所用的語言
settings-command-timezone = 用於日期、每週榜和每日一題的時區，例如 Taipei 或 UTC+8
settings-title = 伺服器設定
settings-saved = 已儲存。已開始的對局沿用原規則。
settings-hint = 在 /settings 加上選項即可變更；/rules 會列出所有規則。
settings-rules = 規則：**{ $rules }**
settings-language = 語言：**{ $language }**
settings-zone = 時區：**{ $zone }**（現在 { $time }）
settings-dropped = 以下變更已被內建規則取代：
settings-sample = 範例對局
settings-oka = 頭名獎勵 { $oka }
settings-overridden = ⚠️ 進行中的賽季 **{ $season }** 有自己的規則（{ $rules }），成績依該規則計算。可用 /season settle 改用伺服器規則。
settings-past = 已登記的成績不會改變。可用 /season settle 依新規則重新結算。
settings-needs-both = 要變更規則，請同時填寫 option 和 value。
needs-scorekeeper = 只有記分員或有「管理伺服器」權限的人才能這麼做。
settings-scorekeepers = 記分員：管理員和 { $role }
settings-no-role = 記分員：**僅管理員**
settings-pick-role = 指定記分員身分組
settings-role-saved = 已儲存。記分員可以管理成績、賽季、匯入和賽事。只有管理員能更改設定。
settings-not-everyone = 所有人都有這個身分組，任何人都將能修改成績。請另選一個。

## Languages are named in their own words, so that anyone can find theirs

language-auto = 自動
language-en = English
language-zh-TW = 繁體中文
language-zh-CN = 简体中文
language-ja = 日本語

## Preferences

preferences-command = 選擇你的語言與牌的顯示方式
preferences-command-language = 機器人對你使用的語言
preferences-command-tile_index = 在牌角標上小數字或字母
preferences-command-pictures = 顯示圖片；選 False 則只用文字
preferences-title = 你的偏好設定
preferences-note = 這些設定在所有伺服器都適用。
preferences-tile_index = 牌角標記：**{ $value }**
preferences-pictures = 牌的顯示方式：**圖片**
preferences-text = 牌的顯示方式：**純文字**
preferences-show-index = 顯示牌角標記
preferences-hide-index = 隱藏牌角標記
preferences-use-pictures = 改用圖片
preferences-use-text = 改用純文字
