## Score sheets

club-anonymous = 匿名
club-computer = 電腦
club-place-1 = 1位
club-place-2 = 2位
club-place-3 = 3位
club-place-4 = 4位
club-seat = { $place } { $name }（{ $wind }）
club-adjusted = 含 { $points }
club-forfeited = 電腦代打過多，不計正分
club-terms = 起始 { $start }、返點 { $back }、馬點 { $uma }
club-sticks = 剩餘立直棒 { $count } 根
club-games = { $count } 場
club-no-games = 還沒有成績。用 /play new 開一局，或用 /record 登記。
club-recounting = 成績有變動，正在重新計算，請稍後再看。
club-previous = 上一頁
club-next = 下一頁
club-cancel = 取消

## What is wrong with a game as it was entered

club-sum-over = 點數加上剩餘立直棒共 { $total }，比 { $expected } 多了 { $by }。
club-sum-short = 點數合計 { $total }，比 { $expected } 少了 { $by }。留在場上的立直棒請填在「sticks」。
club-score-not-round = 點數必須是 100 的倍數，{ $score } 不是。
club-player-repeated = 「{ $name }」重複出現，一場對局需要四位不同的玩家。
club-name-length = 名稱須為 1 到 { $limit } 個字，「{ $text }」不符合。
club-not-a-number = 無法讀取數字「{ $text }」。點數請完整寫出，例如 25300 或 -1200。
club-not-a-count = 「{ $text }」應為立直棒或錯和的數量（0 到 99）。
club-date-unreadable = 無法讀取日期「{ $text }」。請依年月日填寫，例如 2025-03-14。
club-date-future = 日期「{ $text }」還沒到。
club-date-ambiguous = 日期「{ $text }」可能是 { $first }，也可能是 { $second }。請把四位數年份寫在最前面；匯入時也可以設定「dates」選項。

## /record

record-command = 登記在別處進行的對局成績
record-command-east = 東家（起家）的成員
record-command-south = 開局時坐南家的成員
record-command-west = 開局時坐西家的成員
record-command-north = 開局時坐北家的成員
record-command-east_score = 東家的最終點數，例如 32400
record-command-south_score = 南家的最終點數
record-command-west_score = 西家的最終點數
record-command-north_score = 北家的最終點數
record-command-guests = 沒有成員的座位所坐的訪客名字，依座位順序以逗號分隔
record-command-sticks = 終局時留在場上的立直棒數
record-command-chombo = 因錯和（未當場支付）須扣 20 分的人，例如：西, 北
record-command-rules = 計算馬點、頭名賞與同分的規則（預設為賽季規則）
record-command-date = 對局日期，例如 2025-03-14
record-done-record = **成績 #{ $number } 已計入**，由 { $name } 登記。
record-done-correct = **成績 #{ $number } 已更正**，由 { $name } 提出。
record-done-void = **成績 #{ $number } 已作廢**，不再計入。由 { $name } 提出。
record-waiting-record = **等待確認**：{ $name } 登記了這場成績。
record-waiting-correct = **等待確認**：{ $name } 想把成績 #{ $number } 更正如下。
record-waiting-void = **等待確認**：{ $name } 想作廢成績 #{ $number }。
record-witnesses = { $names }：這樣對嗎？需要你們其中一位或有「管理伺服器」權限的人確認。
record-managers = 這場沒有其他成員，需要有「管理伺服器」權限的人確認。
record-repeat = 這和成績 #{ $number } **似乎重複**。確定是另一場對局嗎？
record-repeat-waiting = 這和一筆等待確認的成績**似乎重複**。確定是另一場對局嗎？
record-declined = { $name } **已取消**這項申請，成績沒有變動。
record-confirmed-by = 確認者：{ $name }
record-answered = 已確認。
record-confirm = 確認
record-decline = 駁回
record-anyway = 仍要登記
record-own = 這是你提出的，須由同桌的另一位玩家確認。
record-not-yours = 只有登記的人可以回答。
record-not-a-player = 只有該場的玩家或有「管理伺服器」權限的人可以這麼做。
record-gone = 這項申請已處理過，或已超過 { $days } 天。
record-meanwhile = 這場對局已登記為 #{ $number }。若是另一場，請用 /record 重新登記。
record-bot = 「{ $name }」是機器人，不能登記成績。
record-guest-count = 每個座位都要有成員或訪客。沒有成員的座位有 { $seats } 個，「guests」卻有 { $names } 個名字。名字請以逗號分隔。
record-guest-is-member = 「guests」用於不在 Discord 上的人。成員請填在 east、south、west、north。
record-chombo-unknown = 無法判斷「{ $text }」是誰錯和。每次錯和寫一個座位，例如：西, 西, 北

## /results

results-command = 查看、更正、匯入與匯出本伺服器的成績
results-command-number = 成績編號，見 /results list
results-list = 查看過去的成績
results-list-member = 某位成員的紀錄，包含未計入的對局
results-list-number = 某筆成績的詳情與變更紀錄
results-correct = 更正成績，只需填寫要改的項目
results-correct-guests = 依座位指定訪客，例如：西: 小明, 北: 小華
results-correct-chombo = 每次錯和的座位，例如：西, 北；沒有則填「無」
results-correct-rules = 計算馬點、頭名賞與同分的規則
results-void = 作廢一筆成績
results-link = 把訪客的成績歸給成員（需管理伺服器權限）
results-link-guest = 訪客的名字
results-link-member = 對應的成員；留空則解除連結
results-export = 以 CSV 下載所有計入的成績
results-title = 成績
results-title-of = { $name } 的成績
results-number = 成績 #{ $number }
results-hint = 在 /results list 填入編號可查看點數與變更紀錄。
results-status-void = 已作廢
results-status-casual = 未計入
results-was = 更正前：
results-log-correct = { $name } 更正
results-log-void = { $name } 作廢
results-linked = 訪客 { $guest } 的成績已歸給 { $member }。
results-unlinked = 訪客 { $guest } 現在未連結任何成員。要連結請一併指定 member。
results-exported = 所有計入的成績，由舊到新。/results import 也能讀取這個格式。
results-unknown = 本伺服器沒有成績 #{ $number }。可用 /results list 查看編號。
results-is-void = 成績 #{ $number } 已作廢。若要計入，請用 /record 重新登記。
results-is-casual = 成績 #{ $number } 本來就未計入，不需更動。
results-unchanged = 內容沒有任何變動。請填入要更正的點數、玩家或日期。
results-played-here = 這場是在機器人上進行的，不能更改玩家與日期。
results-changed-meanwhile = 成績 #{ $number } 在申請後已有變動，請查看後重新申請。
results-guest-seat = 「{ $text }」需要座位和名字，例如：西: 小明
results-link-unknown = 本伺服器沒有名為「{ $name }」的訪客。
results-link-clash = 兩人都出現在成績 #{ $number }，不可能是同一個人。

## /results import

import-command = 從 CSV 匯入過去的成績，會先預覽（需管理伺服器權限）
import-command-file = UTF-8 CSV，上限 4 MB、5,000 場：date, east, east_score, south, south_score…
import-command-rules = 未註明規則的列所用的規則（預設為賽季規則）
import-command-dates = 如何解讀 01/02/2024 這類日期
import-order-dmy = 日、月、年
import-order-mdy = 月、日、年
import-order-ymd = 年、月、日
import-preview = 預覽：成績尚未儲存
import-new = 新對局 **{ $count }** 場，{ $first } 至 { $last }。
import-known = 已存在而略過：{ $count } 場。
import-members = 視為同名成員（{ $count } 人）：{ $names }
import-guests = 新訪客（{ $count } 人），可用 /results link 連結到成員：{ $names }
import-row = 第 { $row } 列
import-accept = 匯入
import-done = { $name } 匯入了 { $count } 場對局。
import-discarded = 已取消，沒有匯入任何資料。
import-nothing-new = 沒有新對局：檔案中的 { $count } 場都已存在。
import-empty = 檔案只有標題列，沒有對局。
import-problems = **沒有匯入任何資料。**有 { $count } 列需要修正。
import-problem = 第 { $row } 列：{ $cause }
import-problems-attached = 完整清單請見附件。
import-gone = 這份預覽已處理、被取代或已過期。請重新執行 /results import。
import-too-big = 檔案上限為 { $megabytes } MB、{ $games } 場。請分割後逐一匯入。
import-too-many-players = 每個檔案最多新增 { $limit } 位玩家。請分割後逐一匯入。
import-not-utf8 = 這個檔案不是 UTF-8 文字檔。Excel 請用「另存新檔」選擇「CSV UTF-8」；Google 試算表請用「檔案 → 下載 → CSV」。
import-no-header = 找不到標題列。請存成「CSV UTF-8」，每列一場，欄位為：`date, east, east_score, south, south_score, west, west_score, north, north_score`
import-columns-missing = 標題列缺少這些欄位：{ $columns }
import-column-twice = 欄位「{ $column }」與另一欄重複，請改名或刪除其中一欄。
import-open-quote = 第 { $row } 列有未閉合的引號，或儲存格內容過長。
import-player-missing = 缺少玩家名字。
import-score-missing = 缺少點數。
import-bad-id = 「{ $text }」不是 Discord ID，可能被試算表四捨五入了。請清空該格，或把該欄設為文字後重新輸入。
import-date-missing = 缺少日期。
