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
