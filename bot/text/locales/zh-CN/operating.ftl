## The terminal

cli-tenbou = Discord 与终端里的日本麻将。不加命令时会启动机器人。
cli-rules = 规则：classic、tenhou、majsoul、mleague、wrc 或 ema。
cli-set = 更改一个规则选项，可重复使用。

## The database file

database-in-use = 已有另一个 Tenbou 正在使用 { $path }。请先停止它，或把 TENBOU_DATABASE 设为别的文件。
database-missing = { $path } 没有数据库。机器人首次运行时会创建，位置由 TENBOU_DATABASE 决定。
database-unusable = 无法使用数据库 { $path }：{ $cause }
database-foreign = { $path } 是其他程序的数据库，未做任何改动。请把 TENBOU_DATABASE 设为别的文件。
database-newer = { $path } 来自较新的 Tenbou（格式 { $version }，此版本最高支持 { $known }），未做任何改动。请升级 Tenbou 或恢复备份。
database-older = { $path } 来自较旧的 Tenbou。启动一次机器人，它就会先备份再升级。
