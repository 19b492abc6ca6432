settings-command = 查看或更改本服务器的规则、语言、时区和记分员
settings-command-preset = 改用一套预设规则
settings-command-option = 要更改的规则选项
settings-command-value = 该选项的新值
settings-command-language = 未自选语言的成员所用的语言
settings-command-timezone = 用于日期、每周榜和每日一题的时区，例如 Shanghai 或 UTC+8
settings-title = 服务器设置
settings-saved = 已保存。已开始的对局沿用原规则。
settings-hint = 在 /settings 加上选项即可更改；/rules 会列出所有规则。
settings-rules = 规则：**{ $rules }**
settings-language = 语言：**{ $language }**
settings-zone = 时区：**{ $zone }**（现在 { $time }）
settings-dropped = 以下更改已被预设规则取代：
settings-sample = 示例对局
settings-oka = 头名奖励 { $oka }
settings-overridden = ⚠️ 进行中的赛季 **{ $season }** 有自己的规则（{ $rules }），成绩按该规则计算。可用 /season settle 改用服务器规则。
settings-past = 已登记的成绩不会改变。可用 /season settle 按新规则重新结算。
settings-needs-both = 要更改规则，请同时填写 option 和 value。
needs-scorekeeper = 只有记分员或有“管理服务器”权限的人才能这样做。
settings-scorekeepers = 记分员：管理员和 { $role }
settings-no-role = 记分员：**仅管理员**
settings-pick-role = 指定记分员身份组
settings-role-saved = 已保存。记分员可以管理成绩、赛季、导入和赛事。只有管理员能更改设置。
settings-not-everyone = 所有人都有这个身份组，任何人都将能修改成绩。请另选一个。

## Languages are named in their own words, so that anyone can find theirs

language-auto = 自动
language-en = English
language-zh-TW = 繁體中文
language-zh-CN = 简体中文
language-ja = 日本語

## Preferences

preferences-command = 选择你的语言与牌的显示方式
preferences-command-language = 机器人对你使用的语言
preferences-command-tile_index = 在牌角标上小数字或字母
preferences-command-pictures = 显示图片；选 False 则只用文字
preferences-title = 你的偏好设置
preferences-note = 这些设置在所有服务器都适用。
preferences-tile_index = 牌角标记：**{ $value }**
preferences-pictures = 牌的显示方式：**图片**
preferences-text = 牌的显示方式：**纯文字**
preferences-show-index = 显示牌角标记
preferences-hide-index = 隐藏牌角标记
preferences-use-pictures = 改用图片
preferences-use-text = 改用纯文字
