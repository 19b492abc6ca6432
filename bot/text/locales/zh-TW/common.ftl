list-separator = 、

## Tiles

tile-m = { $number }萬
tile-p = { $number }筒
tile-s = { $number }索
tile-red = 赤{ $tile }
tile-1z = 東
tile-2z = 南
tile-3z = 西
tile-4z = 北
tile-5z = 白
tile-6z = 發
tile-7z = 中

## Refusals that any command may meet

fault = 抱歉，機器人發生了錯誤。若再次發生，請把這個代碼告訴機器人的管理者：{ $reference }
discord-failed = 與 Discord 的連線中途失敗。重試之前，請先確認剛才的操作是否已生效。
control-unknown = 這個按鈕已失效，請重新執行指令。
command-unknown = 這個指令已更新，請稍候再重新輸入。
command-bad-value = 這裡不能使用「{ $value }」，請從清單中選擇。
command-rate = { $minutes } 分鐘內的指令已超過 { $limit } 次。請在 { $seconds } 秒後再試，按鈕仍可使用。
needs-server = 這個功能只能在已加入機器人的伺服器中使用。
needs-manager = 只有具備「管理伺服器」權限的人才能這麼做。
invite-needed = 這個伺服器裝了 Tenbou 的指令，但機器人本身不是成員，所以不能發訊息或私訊。有「管理伺服器」權限的人可以加入它：{ $link }
name-too-long = 名字太長了，最多 { $limit } 個字元。
store-busy = 機器人的資料庫正忙，因此沒有任何變更。請稍後再試。
store-full = 機器人無法寫入磁碟，因此沒有任何變更。請通知管理者後再試。
work-too-much = 這項操作超出了時間或記憶體上限，因此沒有任何變更。如果是檔案，請換小一點的；否則請再試一次。
work-waiting = 本伺服器已有 { $limit } 項匯入、覆盤等工作在排隊，請一分鐘後再試。

## Typed rule options

preset-unknown = 沒有「{ $preset }」這套規則。可用的有：{ $choices }。
option-unknown = 沒有「{ $option }」這個規則選項。可用的有：{ $choices }。
option-needs-value = 「{ $option }」需要一個值，例如 kiriage=true。
option-one-of = { $option } 不能設為「{ $value }」。請從 { $choices } 中選一個。
option-some-of = { $option } 不能設為「{ $value }」。請用逗號列出 { $choices } 中的項目，或填 none、all。
option-number = { $option } 不能設為「{ $value }」。請填 { $low } 到 { $high } 之間、以 { $step } 為單位的數字。
option-numbers = { $option } 不能設為「{ $value }」。請填 { $count } 個 0 到 { $high } 的數字，例如 { $example }。

## Presets

preset-classic = 經典
preset-tenhou = 天鳳
preset-majsoul = 雀魂
preset-mleague = M聯賽
preset-wrc = WRC
preset-ema = EMA
preset-tenhou3 = 天鳳三麻
preset-majsoul3 = 雀魂三麻
