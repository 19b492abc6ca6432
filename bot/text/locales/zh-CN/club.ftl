## Score sheets

club-anonymous = 匿名
club-computer = 电脑
club-place-1 = 1位
club-place-2 = 2位
club-place-3 = 3位
club-place-4 = 4位
club-seat = { $place } { $name }（{ $wind }）
club-adjusted = 含 { $points }
club-forfeited = 电脑代打过多，不计正分
club-terms = 起始 { $start }、返点 { $back }、马点 { $uma }
club-sticks = 剩余立直棒 { $count } 根
club-games = { $count } 场
club-no-games = 还没有成绩。用 /play new 开一局，或用 /record 登记。
club-recounting = 成绩有变动，正在重新计算，请稍后再看。
club-previous = 上一页
club-next = 下一页
club-cancel = 取消

## What is wrong with a game as it was entered

club-sum-over = 点数加上剩余立直棒共 { $total }，比 { $expected } 多了 { $by }。
club-sum-short = 点数合计 { $total }，比 { $expected } 少了 { $by }。留在场上的立直棒请填在“sticks”。
club-score-not-round = 点数必须是 100 的倍数，{ $score } 不是。
club-player-repeated = “{ $name }”重复出现，一场对局需要四位不同的玩家。
club-name-length = 名称须为 1 到 { $limit } 个字，“{ $text }”不符合。
club-not-a-number = 无法读取数字“{ $text }”。点数请完整写出，例如 25300 或 -1200。
club-not-a-count = “{ $text }”应为立直棒或错和的数量（0 到 99）。
club-date-unreadable = 无法读取日期“{ $text }”。请按年月日填写，例如 2025-03-14。
club-date-future = 日期“{ $text }”还没到。
club-date-ambiguous = 日期“{ $text }”可能是 { $first }，也可能是 { $second }。请把四位数年份写在最前面；导入时也可以设置“dates”选项。

## /record

record-command = 登记在别处进行的对局成绩
record-command-east = 东家（起家）的成员
record-command-south = 开局时坐南家的成员
record-command-west = 开局时坐西家的成员
record-command-north = 开局时坐北家的成员
record-command-east_score = 东家的最终点数，例如 32400
record-command-south_score = 南家的最终点数
record-command-west_score = 西家的最终点数
record-command-north_score = 北家的最终点数
record-command-guests = 没有成员的座位所坐的访客名字，按座位顺序以逗号分隔
record-command-sticks = 终局时留在场上的立直棒数
record-command-chombo = 因错和（未当场支付）须扣 20 分的人，例如：西, 北
record-command-rules = 计算马点、头名奖与同分的规则（默认为赛季规则）
record-command-date = 对局日期，例如 2025-03-14
record-done-record = **成绩 #{ $number } 已计入**，由 { $name } 登记。
record-done-correct = **成绩 #{ $number } 已更正**，由 { $name } 提出。
record-done-void = **成绩 #{ $number } 已作废**，不再计入。由 { $name } 提出。
record-waiting-record = **等待确认**：{ $name } 登记了这场成绩。
record-waiting-correct = **等待确认**：{ $name } 想把成绩 #{ $number } 更正如下。
record-waiting-void = **等待确认**：{ $name } 想作废成绩 #{ $number }。
record-witnesses = { $names }：这样对吗？需要你们其中一位或有“管理服务器”权限的人确认。
record-managers = 这场没有其他成员，需要有“管理服务器”权限的人确认。
record-repeat = 这和成绩 #{ $number } **似乎重复**。确定是另一场对局吗？
record-repeat-waiting = 这和一条等待确认的成绩**似乎重复**。确定是另一场对局吗？
record-declined = { $name } **已取消**这项申请，成绩没有变动。
record-confirmed-by = 确认者：{ $name }
record-answered = 已确认。
record-confirm = 确认
record-decline = 驳回
record-anyway = 仍要登记
record-own = 这是你提出的，须由同桌的另一位玩家确认。
record-not-yours = 只有登记的人可以回答。
record-not-a-player = 只有该场的玩家或有“管理服务器”权限的人可以这么做。
record-gone = 这项申请已处理过，或已超过 { $days } 天。
record-meanwhile = 这场对局已登记为 #{ $number }。若是另一场，请用 /record 重新登记。
record-bot = “{ $name }”是机器人，不能登记成绩。
record-guest-count = 每个座位都要有成员或访客。没有成员的座位有 { $seats } 个，“guests”却有 { $names } 个名字。名字请以逗号分隔。
record-guest-is-member = “guests”用于不在 Discord 上的人。成员请填在 east、south、west、north。
record-chombo-unknown = 无法判断“{ $text }”是谁错和。每次错和写一个座位，例如：西, 西, 北

## /results

results-command = 查看、更正、导入与导出本服务器的成绩
results-command-number = 成绩编号，见 /results list
results-list = 查看过去的成绩
results-list-member = 某位成员的记录，包含未计入的对局
results-list-number = 某条成绩的详情与变更记录
results-correct = 更正成绩，只需填写要改的项目
results-correct-guests = 按座位指定访客，例如：西: 小明, 北: 小华
results-correct-chombo = 每次错和的座位，例如：西, 北；没有则填“无”
results-correct-rules = 计算马点、头名奖与同分的规则
results-void = 作废一条成绩
results-link = 把访客的成绩归给成员（需管理服务器权限）
results-link-guest = 访客的名字
results-link-member = 对应的成员；留空则解除关联
results-export = 以 CSV 下载所有计入的成绩
results-title = 成绩
results-title-of = { $name } 的成绩
results-number = 成绩 #{ $number }
results-hint = 在 /results list 填入编号可查看点数与变更记录。
results-status-void = 已作废
results-status-casual = 未计入
results-was = 更正前：
results-log-correct = { $name } 更正
results-log-void = { $name } 作废
results-linked = 访客 { $guest } 的成绩已归给 { $member }。
results-unlinked = 访客 { $guest } 现在未关联任何成员。要关联请一并指定 member。
results-exported = 所有计入的成绩，由旧到新。/results import 也能读取这个格式。
results-unknown = 本服务器没有成绩 #{ $number }。可用 /results list 查看编号。
results-is-void = 成绩 #{ $number } 已作废。若要计入，请用 /record 重新登记。
results-is-casual = 成绩 #{ $number } 本来就未计入，无需改动。
results-unchanged = 内容没有任何变动。请填入要更正的点数、玩家或日期。
results-played-here = 这场是在机器人上进行的，不能更改玩家与日期。
results-changed-meanwhile = 成绩 #{ $number } 在申请后已有变动，请查看后重新申请。
results-guest-seat = “{ $text }”需要座位和名字，例如：西: 小明
results-link-unknown = 本服务器没有名为“{ $name }”的访客。
results-link-clash = 两人都出现在成绩 #{ $number }，不可能是同一个人。

## /results import

import-command = 从 CSV 导入过去的成绩，会先预览（需管理服务器权限）
import-command-file = UTF-8 CSV，上限 4 MB、5,000 场：date, east, east_score, south, south_score…
import-command-rules = 未注明规则的行所用的规则（默认为赛季规则）
import-command-dates = 如何解读 01/02/2024 这类日期
import-order-dmy = 日、月、年
import-order-mdy = 月、日、年
import-order-ymd = 年、月、日
import-preview = 预览：成绩尚未保存
import-new = 新对局 **{ $count }** 场，{ $first } 至 { $last }。
import-known = 已存在而跳过：{ $count } 场。
import-members = 视为同名成员（{ $count } 人）：{ $names }
import-guests = 新访客（{ $count } 人），可用 /results link 关联到成员：{ $names }
import-row = 第 { $row } 行
import-accept = 导入
import-done = { $name } 导入了 { $count } 场对局。
import-discarded = 已取消，没有导入任何数据。
import-nothing-new = 没有新对局：文件中的 { $count } 场都已存在。
import-empty = 文件只有表头，没有对局。
import-problems = **没有导入任何数据。**有 { $count } 行需要修正。
import-problem = 第 { $row } 行：{ $cause }
import-problems-attached = 完整列表请见附件。
import-gone = 这份预览已处理、被替换或已过期。请重新执行 /results import。
import-too-big = 文件上限为 { $megabytes } MB、{ $games } 场。请拆分后逐一导入。
import-too-many-players = 每个文件最多新增 { $limit } 位玩家。请拆分后逐一导入。
import-not-utf8 = 这个文件不是 UTF-8 文本。Excel 请用“另存为”选择“CSV UTF-8”；WPS 或 Google 表格请导出为 UTF-8 编码的 CSV。
import-no-header = 找不到表头。请保存为“CSV UTF-8”，每行一场，各列为：`date, east, east_score, south, south_score, west, west_score, north, north_score`
import-columns-missing = 表头缺少这些列：{ $columns }
import-column-twice = “{ $column }”列与另一列重复，请改名或删除其中一列。
import-open-quote = 第 { $row } 行有未闭合的引号，或单元格内容过长。
import-player-missing = 缺少玩家名字。
import-score-missing = 缺少点数。
import-bad-id = “{ $text }”不是 Discord ID，可能被表格软件四舍五入了。请清空该格，或把该列设为文本后重新输入。
import-date-missing = 缺少日期。
