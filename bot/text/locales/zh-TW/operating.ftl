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
sqlite-too-old = 這個 Python 的 SQLite 是 { $version }，而 Tenbou 需要 { $needed } 或更新的版本。請升級系統的 SQLite，或安裝較新的 Python 後執行 scripts/setup。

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
cli-restore = 用備份 FILE 取代資料庫，並再次清除此後已清除的使用者。請先停止機器人。
restore-done = 已將 { $path } 還原到 { $database }。此後已清除的使用者仍保持清除。
restore-older = 它是舊格式。請啟動產生它的版本，或啟動本版本來升級它。
restore-missing = { $path } 沒有備份。未做任何變更。
restore-foreign = { $path } 不是 Tenbou 的備份。未做任何變更。
restore-damaged = { $path } 已損壞，未做任何變更。請換一個備份。（{ $cause }）
restore-in-use = 另一個程式正在使用 { $path }，未做任何變更。請關閉它後再試。

## The doctor

cli-doctor = 檢查設定、資料庫與內附檔案。
doctor-pass = 正常  { $finding }
doctor-fail = 問題  { $finding }
doctor-token = 已設定 DISCORD_TOKEN。加 --online 可向 Discord 驗證。
doctor-no-token = 尚未設定 DISCORD_TOKEN。執行 tenbou 可查看步驟。
doctor-database = 資料庫 { $path } 完好（格式 { $version }，最新為 { $known }）。
doctor-new-database = 資料庫將建立於 { $path }。
doctor-unwritable = 目前的使用者無法寫入 { $path }。請修改資料夾權限或 TENBOU_DATABASE。
doctor-assets = 牌面圖片與四種語言都能載入。
doctor-broken-assets = 內附檔案遺失或損壞，請重新安裝 Tenbou。（{ $cause }）

## The doctor, online

cli-doctor-online = 同時向 Discord 核對權杖、安裝設定、指令和表情符號。
cli-doctor-channel = 在這個頻道傳送、編輯並刪除一張測試牌桌。
cli-doctor-user = 向這個人（例如你自己）傳送、編輯並刪除一則測試私訊。
doctor-needs-online = --channel 和 --user 會連線到 Discord，需要加上 --online。
doctor-call-failed = 呼叫 Discord 失敗：{ $cause }
doctor-logged-in = Discord 接受了權杖，身分是 { $name }。
doctor-no-endpoint = Discord 會把指令和點按傳給機器人。
doctor-endpoint-set = 指令被送往一個網址，到不了機器人。請在應用程式的 General Information 頁清空 Interactions Endpoint URL。
doctor-code-grant = 邀請無法加入機器人。請在應用程式的 Bot 頁關閉 Requires OAuth2 Code Grant。
doctor-no-guild-install = 伺服器無法加入機器人。請在應用程式的 Installation 頁勾選 Guild Install。
doctor-install-lacks = 用「新增應用程式」裝上的機器人無法進行對局。請在 Installation 頁的 Default Install Settings（Guild Install）中加上：{ $missing }
doctor-guild-install = 伺服器可以加入機器人：{ $link }
doctor-no-user-install = 使用者無法為自己安裝應用程式，而 /score 等指令支援這種用法。請在 Installation 頁勾選 User Install。
doctor-user-install = 使用者可以為自己安裝應用程式。
doctor-commands = Discord 上有全部 { $count } 個指令。
doctor-commands-differ = Discord 上的指令與此版本不同：{ $commands }。啟動或重新啟動機器人即可上傳。
doctor-emojis = Discord 上有全部 { $total } 個麻將牌表情符號。
doctor-emojis-missing = { $total } 個麻將牌表情符號缺了 { $count } 個，按鈕上不會有圖。機器人啟動時會上傳，失敗則記入日誌。
doctor-test-message = 這是機器人營運者的測試，會自動刪除。
doctor-channel = 已在頻道中傳送、編輯並刪除牌桌。
doctor-channel-refuses = 頻道拒絕了牌桌（{ $cause }）。請檢查 ID、機器人是否在該伺服器，以及這些權限：{ $needed }
doctor-dm = 已傳送、編輯並刪除私訊。
doctor-dm-refused = 私訊被拒絕（{ $cause }）。請檢查 ID、對方是否與機器人同在一個伺服器，以及是否允許來自該伺服器的私訊。
permission-create_public_threads = 建立公開討論串
