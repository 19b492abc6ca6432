list-separator = 、

## Tiles

tile-m = { $number }万
tile-p = { $number }筒
tile-s = { $number }索
tile-red = 赤{ $tile }
tile-1z = 东
tile-2z = 南
tile-3z = 西
tile-4z = 北
tile-5z = 白
tile-6z = 发
tile-7z = 中

## Refusals that any command may meet

fault = 抱歉，机器人出错了。如果再次发生，请把这个代码告诉机器人的运营者：{ $reference }
discord-failed = 与 Discord 的连接中途失败。重试之前，请先确认刚才的操作是否已生效。
control-unknown = 这个按钮已失效，请重新执行命令。
command-unknown = 这个命令已更新，请稍后重新输入。
command-bad-value = 这里不能使用“{ $value }”，请从列表中选择。
command-rate = { $minutes } 分钟内的命令已超过 { $limit } 次。请在 { $seconds } 秒后再试，按钮仍可使用。
needs-server = 这个功能只能在已添加机器人的服务器中使用。
needs-manager = 只有拥有“管理服务器”权限的人才能这样做。
invite-needed = 这个服务器装了 Tenbou 的指令，但机器人本身不是成员，所以不能发消息或私信。有“管理服务器”权限的人可以添加它：{ $link }
name-too-long = 名字太长了，最多 { $limit } 个字符。
store-busy = 机器人的数据库正忙，因此没有任何更改。请稍后再试。
store-full = 机器人无法写入磁盘，因此没有任何更改。请通知运营者后再试。
work-too-much = 这项操作超出了时间或内存上限，因此没有任何更改。如果是文件，请换小一点的；否则请再试一次。
work-waiting = 本服务器已有 { $limit } 项导入、复盘等任务在排队，请一分钟后再试。

## Typed rule options

preset-unknown = 没有“{ $preset }”这套规则。可用的有：{ $choices }。
option-unknown = 没有“{ $option }”这个规则选项。可用的有：{ $choices }。
option-needs-value = “{ $option }”需要一个值，例如 kiriage=true。
option-one-of = { $option } 不能设为“{ $value }”。请从 { $choices } 中选一个。
option-some-of = { $option } 不能设为“{ $value }”。请用逗号列出 { $choices } 中的项目，或填 none、all。
option-number = { $option } 不能设为“{ $value }”。请填 { $low } 到 { $high } 之间、以 { $step } 为单位的数字。
option-numbers = { $option } 不能设为“{ $value }”。请填 { $count } 个 0 到 { $high } 的数字，例如 { $example }。

## Presets

preset-classic = 经典
preset-tenhou = 天凤
preset-majsoul = 雀魂
preset-mleague = M联赛
preset-wrc = WRC
preset-ema = EMA
preset-tenhou3 = 天凤三麻
preset-majsoul3 = 雀魂三麻
