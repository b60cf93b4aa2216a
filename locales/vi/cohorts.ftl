## A sales file

upload-title = Tải lên dữ liệu bán hàng
upload-list = Tải lên danh sách
upload-date = Ngày bán
upload-date-hint = Chỉ tính các dòng của ngày này.
upload-date-order = Định dạng ngày trong tệp
upload-date-order-detect = Tự nhận biết
date-order-dmy = Ngày/tháng/năm (31/12/2026)
date-order-mdy = Tháng/ngày/năm (12/31/2026)
upload-nothing-sent = Chưa có tin nào được gửi ở bước này.

## Cohorts

cohorts = Nhóm người mua
cohorts-empty = Chưa có người mua
cohorts-empty-next = Tải lên dữ liệu bán hàng của một ngày để người mua hôm đó nhận tin đầu tiên.
cohorts-empty-scan = Lần quét hằng ngày sẽ lấy người mua của ngày hôm trước. Bạn cũng có thể tải lên dữ liệu bán hàng.
list = Danh sách
list-empty = Chưa có danh sách
list-empty-next = Tải lên tệp có cột ISDN. Danh sách cũng là một phần nội dung được duyệt.
cohort-use-list = Dùng danh sách này
cohort-title = Người mua ngày { $date }
cohort-preview-title = Xem trước: người mua ngày { $date }
cohort-status-BUILDING = Đang đọc
cohort-status-READY = Sẵn sàng
cohort-status-FAILED = Thất bại
cohort-reading = Đang đọc: đã được { $count } dòng.
cohort-members = { $count } người mua
cohort-nobody-new = Tất cả người mua này đã có trong một nhóm cùng ngày nên không ai bị gửi tin lại.
cohort-rows = Số dòng đã đọc
cohort-unfiltered = Tệp không có cột nào để phân biệt đơn trực tuyến nên mọi dòng đều được tính. Hãy kiểm tra tệp chỉ gồm đơn trực tuyến.
cohort-undated = Không có cột nào được dùng làm ngày bán nên mọi dòng đều được tính. Hãy kiểm tra tệp chỉ gồm đơn của ngày này.
cohort-confirm = Bắt đầu gửi cho { $count } người mua
cohort-another-file = Chọn tệp khác
done-cohort-started = Đang tạo nhóm. Những tin đầu tiên sẽ được gửi ngay khi khung giờ gửi cho phép.
cohort-cancel = Hủy nhóm này
cohort-cancel-question = Các tin chưa gửi của nhóm sẽ không được gửi nữa. Ai chưa nhận tin nào vẫn có thể vào một nhóm khác cùng ngày.
cohort-cancel-answer = Hủy hẳn
done-cohort-cancelled = Đã hủy nhóm.
left-out-other_day = Bán vào ngày khác
left-out-not_online = Không phải đơn trực tuyến
left-out-unreadable_date = Không đọc được ngày
left-out-no_number = Không có số điện thoại
left-out-invalid_number = Không phải số di động trong nước
left-out-repeated = Trùng người mua
left-out-already_in_cohort = Đã có trong một nhóm cùng ngày
left-out-several_numbers = Nhiều số di động trong một ô
left-out-do_not_contact = Được đánh dấu không liên hệ trong tệp
left-out-hidden = Bị ẩn trong bảng tính
left-out-erased = Đã xóa dữ liệu theo yêu cầu, hiện không được gửi tin

## Runs

run-status-SCHEDULED = Đã lên lịch
run-status-PREPARING_TARGET = Đang chọn người nhận
run-status-RETRY_WAIT = Chờ thử lại
run-status-HELD = Tạm giữ
run-status-SENDING = Đang gửi
run-status-COMPLETED = Hoàn tất
run-status-CANCELLED = Đã hủy
run-status-EXPIRED = Quá hạn
run-due = Dự kiến { $time }
run-sent = Đã gửi { $count }
run-after-d3 = Sẽ lên lịch sau khi gửi xong D3.
run-not-needed = Không cần gửi: không còn ai để nhắc.
run-release = Cho gửi
run-release-question = Tối đa { $count } người sẽ nhận tin này.
run-release-answer = Xác nhận cho gửi
run-release-by-another = Phải có người khác cho gửi.
run-drop = Bỏ
run-drop-question = Tin này và các tin tiếp theo sẽ không bao giờ được gửi cho nhóm này.
run-drop-retry-question = Các tin đã yêu cầu gửi lại sẽ bị bỏ. Phần còn lại của nhóm vẫn tiếp tục.
run-overtaken = { $count } tin trong số này sẽ không được gửi lại vì người nhận đã ở trong đợt gửi sau.
run-drop-answer = Bỏ hẳn
done-run-released = Đã cho gửi đợt này.
done-run-dropped = Đã bỏ đợt gửi.
login-LOGGED_IN = Đã đăng nhập: không gửi SMS
login-NOT_LOGGED_IN = Chưa đăng nhập
login-UNKNOWN = Không rõ đã đăng nhập chưa: không gửi SMS
login-NOT_FOUND = Không có trong OCS: không gửi SMS

## One run

run-progress = Tiến độ
run-no-messages = Chưa có tin nhắn
run-no-messages-next = Đợt gửi chọn người nhận khi bắt đầu. Khi đó từng tin sẽ hiện ở đây.
run-unknown-hint = Tin chưa rõ kết quả có thể đã hoặc chưa đến cổng SMS. Tin chỉ được gửi lại khi quản trị viên yêu cầu; báo nhận đến muộn vẫn có thể xác định kết quả.
run-order-retry-failed = Gửi lại tin thất bại
run-order-resend-unknown = Gửi lại tin chưa rõ
run-order-count-unknown-as-sent = Tính tin chưa rõ là đã gửi
run-question-retry-failed = { $count } tin thất bại sẽ được gửi lại.
run-question-resend-unknown = { $count } người có thể nhận tin này hai lần.
run-question-count-unknown-as-sent = { $count } tin sẽ được tính là đã gửi và không bao giờ gửi lại.
done-run-order = Đã thực hiện cho { $count } tin.
done-run-order-nothing = Không còn tin nào cho thao tác này. Có thể người khác đã thực hiện rồi.
lineage = Tin nhắn của những người mua này
lineage-cohort = Nhóm
lineage-target = { $count } người nhận
lineage-key = Khóa đợt gửi
lineage-source-snapshot = Đọc từ snapshot
lineage-snapshot = Snapshot của đợt này

## Rehearsal

rehearse = Mô phỏng
rehearse-day = Mô phỏng trên cơ sở dữ liệu bán hàng
rehearsal = Dự kiến sẽ gửi
rehearsal-recipients = Người nhận
rehearsal-at-most = tối đa { $value }
rehearsal-outdated = Đây là số liệu của phiên bản { $revision }. Hãy tải lại tệp lên để có số liệu mới.
rehearsal-held = Con số này vượt giới hạn nên đợt gửi sẽ phải chờ một người khác quyết định.
rehearsal-repeat = Gần như tất cả người mua này đã có trong một nhóm của 30 ngày qua. Bạn có chọn đúng tệp không? Đợt gửi của tệp này sẽ bị tạm giữ.

## Results

results = Kết quả
results-parts = Số đoạn
results-cost = Chi phí
funnel-bought = Đã mua
funnel-listed = Có trong danh sách
funnel-d0 = Đã nhận lời cảm ơn (D0)
funnel-logged-in-by-d3 = Đăng nhập trước D3
funnel-d3 = Đã nhận lời nhắc đầu (D3)
funnel-logged-in-by-d5 = Đăng nhập trước D5
funnel-d5 = Đã nhận lời nhắc cuối (D5)
funnel-pending = còn { $count } chưa kiểm tra
funnel-of-checked = Từ D3 trở đi, tỷ lệ được tính trên số người đã kiểm tra.
coming-runs = Đợt gửi sắp tới
coming-runs-none = Chưa có lịch gửi.
scan = Quét hằng ngày
scan-now = Quét ngay
scan-last-day = Đã đọc đến
scan-next = Lần quét tới

run-gateway = Cổng
