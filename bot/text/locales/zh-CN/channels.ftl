channel-lacks-permissions = 我无法在那个频道发消息。请管理员在该频道给我这些权限：{ $permissions }。
channel-is-locked = 那个子区已锁定，我无法发消息。
channel-is-private = 我不在那个私密子区里。请先在里面 @提及我，再试一次。
doctor-quarantined = Discord 已隔离此机器人（错误 20026，最近一次出现于 { $day }），因此它无法私信新用户，也无法加入服务器。请到 https://dis.gd/contact 申诉。成功私信新用户后，此提示即会消失。

## As Discord names them

permission-view_channel = 查看频道
permission-connect = 连接
permission-send_messages = 发送消息
permission-send_messages_in_threads = 在子区内发送消息
permission-embed_links = 嵌入链接
permission-attach_files = 添加附件
