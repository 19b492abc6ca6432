## The terminal

cli-tenbou = Discord 與終端機上的日本麻將。不加指令時會啟動機器人。
cli-rules = 規則：classic、tenhou、majsoul、mleague、wrc 或 ema。
cli-set = 變更一個規則選項，可重複使用。

## The database file

database-in-use = 已有另一個 Tenbou 正在使用 { $path }。請先停止它，或把 TENBOU_DATABASE 設為別的檔案。
database-missing = { $path } 沒有資料庫。機器人首次執行時會建立，位置由 TENBOU_DATABASE 決定。
database-unusable = 無法使用資料庫 { $path }：{ $cause }
database-foreign = { $path } 是其他程式的資料庫，未做任何更動。請把 TENBOU_DATABASE 設為別的檔案。
database-newer = { $path } 來自較新的 Tenbou（格式 { $version }，此版本最高支援 { $known }），未做任何更動。請升級 Tenbou 或還原備份。
database-older = { $path } 來自較舊的 Tenbou。啟動一次機器人，它就會先備份再升級。

## Running

cli-run = 啟動機器人。
config-unreadable = 無法讀取 .env 檔案。它必須是目前使用者能開啟的 UTF-8 文字檔。（{ $cause }）
config-shards = TENBOU_SHARDS 必須是 1 以上的整數，不能是「{ $value }」。
run-no-token =
    Tenbou 需要 Discord 機器人的權杖（token）。

      1. 開啟 https://discord.com/developers/applications 並選擇 New Application。
      2. 在 Bot 頁面選擇 Reset Token，複製權杖。
      3. 在這個資料夾建立 .env 檔，寫入 DISCORD_TOKEN=你的權杖
      4. 再執行一次，並開啟畫面上的邀請連結。

    以下指令不需要權杖：

      tenbou score "234m567p2388s111z ron 4s riichi"
      tenbou play
      tenbou quiz
      tenbou --help
run-bad-token = Discord 不接受 DISCORD_TOKEN。請在應用程式的 Bot 頁面選擇 Reset Token，並只貼上新的權杖。
run-needs-shards = 機器人所在的伺服器太多，分片不足。請把 TENBOU_SHARDS 設為每 1,000 個伺服器一個。
run-unreachable = 無法連線到 Discord：{ $cause }

## Backups

cli-backup = 把資料庫複製到 FILE，機器人執行中也可使用。
backup-done = 已備份到 { $path }
backup-failed = 無法寫入 { $path }：{ $cause }
backup-onto-itself = { $path } 是資料庫本身的檔案，請指定別的檔案。

## The doctor

cli-doctor = 檢查設定、資料庫與內附檔案。
doctor-pass = 正常  { $finding }
doctor-fail = 問題  { $finding }
doctor-token = 已設定 DISCORD_TOKEN（未向 Discord 驗證）。
doctor-no-token = 尚未設定 DISCORD_TOKEN。執行 tenbou 可查看步驟。
doctor-database = 資料庫 { $path } 完好（格式 { $version }，最新為 { $known }）。
doctor-new-database = 資料庫將建立於 { $path }。
doctor-unwritable = 目前的使用者無法寫入 { $path }。請修改資料夾權限或 TENBOU_DATABASE。
doctor-assets = 牌面圖片與四種語言都能載入。
doctor-broken-assets = 內附檔案遺失或損壞，請重新安裝 Tenbou。（{ $cause }）
