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
sqlite-too-old = 这个 Python 的 SQLite 是 { $version }，而 Tenbou 需要 { $needed } 或更高版本。请升级系统的 SQLite，或安装较新的 Python 后运行 scripts/setup。

## Running

cli-run = 启动机器人。
config-unreadable = 无法读取 .env 文件。它必须是当前用户能打开的 UTF-8 文本。（{ $cause }）
config-shards = TENBOU_SHARDS 必须是 1 以上的整数，不能是“{ $value }”。
run-no-token =
    Tenbou 需要 Discord 机器人的令牌（token）。

      1. 打开 https://discord.com/developers/applications 并选择 New Application。
      2. 在 Bot 页面选择 Reset Token，复制令牌。
      3. 在这个文件夹创建 .env 文件，写入 DISCORD_TOKEN=你的令牌
      4. 再运行一次，并打开显示的邀请链接。

    以下命令不需要令牌：

      tenbou score "234m567p2388s111z ron 4s riichi"
      tenbou play
      tenbou quiz
      tenbou --help
run-bad-token = Discord 不接受 DISCORD_TOKEN。请在应用的 Bot 页面选择 Reset Token，并只粘贴新的令牌。
run-needs-shards = 机器人所在的服务器太多，分片不足。请把 TENBOU_SHARDS 设为每 1,000 个服务器一个。
run-unreachable = 无法连接到 Discord：{ $cause }

## Backups

cli-backup = 把数据库复制到 FILE，机器人运行时也可使用。
backup-done = 已备份到 { $path }
backup-failed = 无法写入 { $path }：{ $cause }
backup-onto-itself = { $path } 是数据库本身的文件，请指定别的文件。
cli-restore = 用备份 FILE 替换数据库，并再次清除此后已清除的用户。请先停止机器人。
restore-done = 已将 { $path } 恢复到 { $database }。此后已清除的用户仍保持清除。
restore-older = 它是旧格式。请启动生成它的版本，或启动本版本来升级它。
restore-missing = { $path } 处没有备份。未做任何更改。
restore-foreign = { $path } 不是 Tenbou 的备份。未做任何更改。
restore-damaged = { $path } 已损坏，未做任何更改。请换一个备份。（{ $cause }）
restore-in-use = 另一个程序正在使用 { $path }，未做任何更改。请关闭它后重试。

## The doctor

cli-doctor = 检查设置、数据库与自带文件。
doctor-pass = 正常  { $finding }
doctor-fail = 问题  { $finding }
doctor-token = 已设置 DISCORD_TOKEN。加 --online 可向 Discord 验证。
doctor-no-token = 尚未设置 DISCORD_TOKEN。运行 tenbou 可查看步骤。
doctor-database = 数据库 { $path } 完好（格式 { $version }，最新为 { $known }）。
doctor-new-database = 数据库将创建于 { $path }。
doctor-unwritable = 当前用户无法写入 { $path }。请修改文件夹权限或 TENBOU_DATABASE。
doctor-assets = 牌面图片与四种语言都能加载。
doctor-broken-assets = 自带文件缺失或损坏，请重新安装 Tenbou。（{ $cause }）

## The doctor, online

cli-doctor-online = 同时向 Discord 核对令牌、安装设置、指令和表情。
cli-doctor-channel = 在这个频道发送、编辑并删除一张测试牌桌。
cli-doctor-user = 向这个人（比如你自己）发送、编辑并删除一条测试私信。
doctor-needs-online = --channel 和 --user 会连接 Discord，需要加上 --online。
doctor-call-failed = 调用 Discord 失败：{ $cause }
doctor-logged-in = Discord 接受了令牌，身份是 { $name }。
doctor-no-endpoint = Discord 会把指令和点击发给机器人。
doctor-endpoint-set = 指令被发往一个网址，到不了机器人。请在应用的 General Information 页清空 Interactions Endpoint URL。
doctor-code-grant = 邀请无法添加机器人。请在应用的 Bot 页关闭 Requires OAuth2 Code Grant。
doctor-no-guild-install = 服务器无法添加机器人。请在应用的 Installation 页勾选 Guild Install。
doctor-install-lacks = 用“添加 APP”装上的机器人无法进行对局。请在 Installation 页的 Default Install Settings（Guild Install）中加上：{ $missing }
doctor-guild-install = 服务器可以添加机器人：{ $link }
doctor-no-user-install = 用户无法为自己安装应用，而 /score 等指令支持这种用法。请在 Installation 页勾选 User Install。
doctor-user-install = 用户可以为自己安装应用。
doctor-commands = Discord 上有全部 { $count } 个指令。
doctor-commands-differ = Discord 上的指令与此版本不同：{ $commands }。启动或重启机器人即可上传。
doctor-emojis = Discord 上有全部 { $total } 个麻将牌表情。
doctor-emojis-missing = { $total } 个麻将牌表情缺了 { $count } 个，按钮上不会有图。机器人启动时会上传，失败则记入日志。
doctor-test-message = 这是机器人运营者的测试，会自动删除。
doctor-channel = 已在频道中发送、编辑并删除牌桌。
doctor-channel-refuses = 频道拒绝了牌桌（{ $cause }）。请检查 ID、机器人是否在该服务器，以及这些权限：{ $needed }
doctor-dm = 已发送、编辑并删除私信。
doctor-dm-refused = 私信被拒绝（{ $cause }）。请检查 ID、对方是否与机器人同在一个服务器，以及是否允许来自该服务器的私信。
permission-create_public_threads = 创建公共子区
