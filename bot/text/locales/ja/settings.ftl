settings-command = このサーバーのルール・言語・タイムゾーン・記録係を表示、変更します
settings-command-preset = プリセットに切り替えます
settings-command-option = 変更するルール項目
settings-command-value = その項目の新しい値
settings-command-language = 言語を選んでいないメンバーに使う言語
settings-command-timezone = 日付・週・今日の一問に使うタイムゾーン。例：Tokyo、UTC+9
settings-title = サーバー設定
settings-saved = 保存しました。開始済みの対局は元のルールのままです。
settings-hint = /settings にオプションを付けると変更できます。全ルールは /rules で確認できます。
settings-rules = ルール：**{ $rules }**
settings-language = 言語：**{ $language }**
settings-zone = タイムゾーン：**{ $zone }**（現在 { $time }）
settings-dropped = 次の変更はプリセットに置き換えられました：
settings-sample = 精算例
settings-oka = オカ { $oka }
settings-overridden = ⚠️ 進行中のシーズン **{ $season }** には独自のルール（{ $rules }）があり、成績はそちらで計算されます。/season settle でサーバーのルールに切り替えられます。
settings-past = 登録済みの成績は変わりません。/season settle でこのルールに再精算できます。
settings-needs-both = ルールを変えるには option と value の両方を指定してください。
needs-scorekeeper = この操作は、記録係か「サーバー管理」権限のある人だけができます。
settings-scorekeepers = 記録係：管理者と { $role }
settings-no-role = 記録係：**管理者のみ**
settings-pick-role = 記録係のロールを選ぶ
settings-role-saved = 保存しました。記録係は成績・シーズン・インポート・大会を管理できます。設定を変更できるのは管理者だけです。
settings-not-everyone = そのロールは全員が持っているため、誰でも成績を変更できてしまいます。別のロールを選んでください。

## Languages are named in their own words, so that anyone can find theirs

language-auto = 自動
language-en = English
language-zh-TW = 繁體中文
language-zh-CN = 简体中文
language-ja = 日本語

## Preferences

preferences-command = 言語と牌の表示方法を選びます
preferences-command-language = ボットが使う言語
preferences-command-tile_index = 牌の隅に小さな数字や文字を表示します
preferences-command-pictures = 画像を使います。False で文字のみ
preferences-title = あなたの設定
preferences-note = この設定はすべてのサーバーで使われます。
preferences-tile_index = 牌の隅の表示：**{ $value }**
preferences-pictures = 牌の表示：**画像**
preferences-text = 牌の表示：**文字のみ**
preferences-show-index = 隅の表示を付ける
preferences-hide-index = 隅の表示を消す
preferences-use-pictures = 画像にする
preferences-use-text = 文字のみにする
