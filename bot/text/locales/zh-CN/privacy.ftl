privacy-command = 下载或删除机器人保存的你的数据
privacy-title = 你的数据
privacy-summary =
    机器人会保存你的 Discord ID 与显示名称、偏好设置、对局与成绩、排队与避开的玩家，以及测验作答记录，不会读取聊天内容。
    服务器移除机器人 { $days } 天后，该服务器的数据会被删除。
privacy-export = 导出我的数据
privacy-exported = 这是机器人在所有服务器中保存的你的数据。
privacy-erase = 删除我的数据
privacy-warning = **要删除你在所有服务器的数据吗？此操作无法撤销。**
    - 你会离开所有进行中的对局和赛事。
    - 你的偏好设置、测验记录、个人战绩、段位和在私信中独自进行的对局会被删除。
    - 过去的对局与成绩会为其他玩家保留，你的座位改为匿名，且无法找回。
privacy-erase-confirm = 确定，全部删除
privacy-erased = 你的数据已删除。再次使用机器人时会从头开始。
privacy-kept = 没有删除任何数据。
privacy-traces-remain = 你的数据还没有全部清除，可能是正在备份。机器人会在六小时内完成，你也可以一分钟后再试。
privacy-erase-again = 再次删除
