## Chess words

as-typed = { $text }
white = Trắng
black = Đen
win = Thắng
draw = Hòa
loss = Thua
name = Tên
rating = Hệ số
change = Thay đổi
games = Số ván
points = Điểm
rank-sign = Hạng
games-count = { $count } ván
pool-blitz = Cờ chớp
pool-rapid = Cờ nhanh
pool-classical = Cờ tiêu chuẩn
pool-all = Mọi ván đấu
rules-fide = FIDE
rules-utuado = Utuado (Glicko)
rules-puerto-real = Puerto Real
rules-elo = Elo đơn giản
rules-glicko2 = Glicko-2
mark-provisional = tạm thời
category-beginner = Mới chơi
category-third = Hạng ba
category-second = Hạng nhì
category-first = Hạng nhất
category-expert = Cao thủ quốc gia ({ $title })
category-cm = Dự bị kiện tướng (WIM)
category-fm = Kiện tướng FIDE (WGM)
category-im = Kiện tướng quốc tế
category-gm = Đại kiện tướng
category-super-gm = Siêu đại kiện tướng
category-candidate = Ứng viên vô địch thế giới
category-champion = Vô địch thế giới
k-fixed = một hệ số K cho mọi người
k-early-fast = cờ nhanh và cờ chớp chỉ có một hệ số K cho đến tháng 10 năm 2022
k-master = hệ số đã từng đạt mức kiện tướng
k-junior = kỳ thủ trẻ, đến hết năm tròn 18 tuổi
k-newcomer = chưa có nhiều ván tính hệ số
k-established = kỳ thủ đã có hệ số ổn định

## Games that do not count

left-out-title = Các ván không được tính
left-out-bye = Miễn đấu không phải là ván đã chơi
left-out-forfeit = Ván bỏ cuộc không phải là ván đã chơi
left-out-unfinished = Chưa có kết quả
left-out-void = Câu lạc bộ đã hủy ván này
left-out-no-clock = Chơi không có đồng hồ
left-out-daily-limit = Vượt giới hạn mỗi ngày giữa cùng hai kỳ thủ
left-out-same-player = Hai bên là cùng một người
left-out-later = Chưa đến ngày của ván này
left-out-too-fast = FIDE không tính các ván từ 3 phút trở xuống
left-out-rating-gap = FIDE không tính ván nhanh khi chênh lệch từ 600 điểm và có kỳ thủ trên 2600

## Histories

line-opening = Hệ số ban đầu ({ $source })
opening-file = từ tệp
opening-club-list = bảng cũ của câu lạc bộ
opening-federation = do liên đoàn xác nhận
opening-estimate = ước tính của câu lạc bộ
line-from-standard = Bắt đầu từ hệ số cờ tiêu chuẩn
line-rise = Đợt nâng hệ số của FIDE tháng 3 năm 2024
line-floor = Dưới mức sàn của FIDE: trở lại chưa có hệ số
line-adjustment = Điều chỉnh của câu lạc bộ
why-as-expected = Điểm đạt được: { $points }, đúng như kỳ vọng trước các đối thủ này.
why-above = Điểm đạt được: { $points }, cao hơn mức kỳ vọng { $expected } trước các đối thủ này.
why-below = Điểm đạt được: { $points }, thấp hơn mức kỳ vọng { $expected } trước các đối thủ này.
why-month-as-whole = Cả tháng được tính chung, nên thêm một ván sẽ làm đổi phần đóng góp của các ván khác. Ngay cả thắng một đối thủ yếu hơn nhiều cũng có thể làm giảm một tháng rất tốt.
why-won-and-fell = Riêng một ván thắng không bao giờ làm giảm hệ số. Cả tháng được tính chung, và các ván khác có trọng số lớn hơn.
why-first-rating = Hệ số đầu tiên, tính từ kết quả trước các đối thủ đã có hệ số.
why-still-unrated = Hệ số đầu tiên cần năm ván với đối thủ đã có hệ số, nửa điểm và kết quả không dưới mức sàn của FIDE.
why-k = K là { $k }: { $reason }.
why-first-games = Chỉ liệt kê { $count } ván đầu tiên.
why-house-normal = Cách tính thường: từ { $start } thành { $rating }.
why-house-simplified = Đạt hơn nửa số điểm mà không tăng, nên áp dụng cách tính rút gọn. Số điểm cần đạt là { $share }, cho kết quả { $rating }.
why-house-levelled = Xếp trên { $rival } mà không thua khi đối đầu, nên được nâng ngang { $rating }.
player-not-found = Kỳ thủ này không có trong bảng xếp hạng.

## Reading files

file-problem = { $file }: { $cause }
line-problem = { $file }, dòng { $line }: { $cause }
cell-problem = “{ $text }”: { $cause }
problems-more = Và { $count } dòng nữa.
nothing-ranked = Chưa có gì được xếp hạng.
file-cannot-read = Không mở được tệp ({ $detail }).
file-empty = Tệp trống.
file-unknown = Đây không phải tệp ván đấu. Bảng tính cần một cột cho mỗi kỳ thủ và một cột kết quả.
file-no-games = Tệp không có ván đấu nào.
sheet-no-result-column = Bảng không có cột kết quả. Hãy đặt tên một cột là “Kết quả”.
json-no-games = Tệp không có danh sách ván đấu.
json-cut-short = Tệp bị cắt cụt ở dòng { $line }.
json-syntax = Thiếu hoặc thừa dấu phẩy, dấu ngoặc hay dấu nháy ở dòng { $line }, cột { $column }.
pgn-broken-tag = Thẻ này chưa hoàn chỉnh. Có thể tệp bị cắt cụt.
row-cut-short = Tệp kết thúc giữa một ván. Có thể tệp bị cắt cụt.
row-too-short = Dòng kết thúc trước phần kết quả.
row-stray-quote = Có dấu nháy mở mà không đóng.
row-no-player = Thiếu một kỳ thủ.
row-no-result = Thiếu kết quả.
row-no-date = Thiếu ngày.
row-same-player = { $name } không thể tự đấu với chính mình.
date-unreadable = Đây không phải là ngày. Hãy viết dạng 2026-09-03.
date-impossible = Ngày này không tồn tại.
date-year = Năm phải từ 1800 đến 2200.
rating-unreadable = Hệ số là một con số, ví dụ 1850.
rating-range = Hệ số phải từ 0 đến 4000.
result-unreadable = Đây không phải kết quả. Hãy viết 1-0, 0-1 hoặc 1/2-1/2.
result-is-date = Bảng tính đã biến kết quả này thành ngày tháng. Hãy định dạng cột là văn bản rồi nhập lại.
result-scale-unknown = Các số trong cột này không cho biết ai thắng. Hãy viết 1-0, 0-1 hoặc 1/2-1/2.
limit-file = Tệp vượt giới hạn 256 MB.
limit-games = Vượt giới hạn { $most } ván.
limit-players = Vượt giới hạn { $most } kỳ thủ.
limit-name = Tên chỉ được có tối đa { $most } ký tự.
club-file-newer = Câu lạc bộ này được lưu bằng phiên bản Escalafón mới hơn. Chưa có gì thay đổi. Hãy tải lại trang hoặc cập nhật lệnh.
club-file-damaged = Dữ liệu của câu lạc bộ này bị hỏng ({ $detail }). Chưa có gì thay đổi.
club-file-alone = Tệp câu lạc bộ phải được mở riêng.
rules-unknown = Không có bộ luật nào tên “{ $name }”. Hãy dùng fide, utuado, puerto-real, elo hoặc glicko2.
rules-unreadable = Không đọc được bộ luật ({ $detail }).
rules-no-such-setting = Bộ luật này không có thiết lập “{ $setting }”.
rules-bad-setting = Thiết lập “{ $setting }” phải từ { $least } đến { $most }.
rules-chosen-no-ratings = Tệp không nêu bộ luật và không có hệ số, nên dùng luật Utuado.
rules-chosen-low-ratings = Tệp không nêu bộ luật và có hệ số dưới mức sàn của FIDE, nên dùng Elo đơn giản.
rules-chosen-ratings = Tệp không nêu bộ luật nhưng có hệ số, nên dùng luật FIDE.

## Warnings

warn-later-ratings = { $count } kỳ thủ có nhiều hơn một hệ số trong tệp. Hệ số đầu tiên được dùng, các hệ số sau bị bỏ qua.
warn-rough-dates = { $count } ván không có ngày đầy đủ. Ngày cuối của giải được dùng, nếu không thì là đầu tháng hoặc đầu năm đã ghi.
warn-no-colors = Tệp không cho biết ai cầm quân trắng trong { $count } ván. Điều này không ảnh hưởng đến hệ số.
warn-clock-unreadable = Không đọc được thời gian “{ $text }” ở dòng { $line }, nên coi như chưa ghi.
warn-clock-minutes = Thời gian “{ $text }” ở dòng { $line } được hiểu là phút. Nếu đó là giây, hãy viết theo phút, ví dụ 10+5.
warn-lookalikes = “{ $one }” và “{ $other }” có thể là một người. Hiện được xếp hạng như hai người.
notice-no-clock = { $count } ván không ghi thời gian nên được coi là cờ tiêu chuẩn.
notice-openings-refused = Theo bộ luật này mọi người bắt đầu như nhau, nên { $count } hệ số ban đầu không được dùng.
notice-under-floor = { $count } hệ số ban đầu thấp hơn mức sàn của FIDE, nên các kỳ thủ đó bắt đầu không có hệ số.
notice-openings-late = { $count } hệ số trong tệp bị bỏ qua vì kỳ thủ đã có hệ số.
notice-with-unrated = { $count } ván có kỳ thủ chưa có hệ số. Theo luật FIDE, đấu với họ không làm đổi hệ số.
notice-before-2014 = { $count } ván diễn ra trước tháng 7 năm 2014, khi hệ số K của FIDE còn khác. Hệ số K hiện nay được dùng.
notice-short-standard = { $count } ván tiêu chuẩn có thời gian ngắn hơn mức FIDE yêu cầu cho kỳ thủ ở trình độ đó. FIDE có cho phép ngoại lệ, nên kết quả vẫn được tính.

## The command

cli-heading = { $rules }, tính đến { $day }. Không phải hệ số chính thức.
cli-warning = Lưu ý: { $text }
cli-rules-chosen = { $why } Chọn luật khác bằng --rules.
cli-no-clock = { $text } Đặt thời gian bằng --clock.
cli-later-games = { $count } ván có ngày sau { $day } nên không được tính.
cli-date-order = Ngày “{ $text }” ở dòng { $line } có hai cách hiểu: { $one } hoặc { $other }. Không dòng nào cho biết thứ tự ngày và tháng. Hãy dùng --date-order dmy hoặc --date-order mdy.
cli-date = { $count } ván không có ngày. Hãy cho ngày bằng --date 2026-09-03.
cli-cannot-write = Không ghi được kết quả ({ $detail }).
