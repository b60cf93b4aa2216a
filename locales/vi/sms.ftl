delivery-queued = Chờ gửi
delivery-sending = Đang gửi
delivery-sent = Đã gửi
delivery-delivered = Đã nhận
delivery-failed = Thất bại
delivery-unknown = Chưa rõ
delivery-skipped = Bỏ qua
delivery-reason-opted_out = Đã từ chối nhận tin
delivery-reason-do_not_contact = Được đánh dấu không liên hệ
delivery-reason-frequency_cap = Vượt giới hạn tần suất
delivery-reason-campaign_stopped = Chiến dịch đã bị dừng
delivery-reason-dropped = Đợt gửi đã bị bỏ, hoặc nhóm của nó đã bị hủy
delivery-reason-restored = Cơ sở dữ liệu đã được khôi phục từ bản sao lưu; tin có thể đã được gửi sau lúc sao lưu
delivery-reason-refused = Cổng SMS từ chối
delivery-reason-undeliverable = Nhà mạng không chuyển được tin
delivery-reason-reply_unclear = Phản hồi của cổng SMS bị mất hoặc không rõ
delivery-reason-worker_lost = Worker dừng khi đang gửi
delivery-reason-counted_as_sent = Quản trị viên tính là đã gửi
delivery-reason-already_texted = Số này đã nhận tin giống hệt trong vòng 12 giờ
delivery-reason-logged_in_since = OCS không còn báo số này chưa đăng nhập
delivery-reason-overtaken = Một tin sau tin này đã được gửi trước
delivery-reason-cancelled = Đã huỷ
delivery-reason-replied_first = Khách đã trả lời trước
delivery-reason-may_have_opted_out = Sau khi tin được viết, có thể khách đã xin ngừng nhận
delivery-reason-number_changed = Số của khách đã thay đổi
delivery-reason-author_disabled = Tài khoản của người viết đã bị vô hiệu hoá
delivery-reason-too_late = Không kịp gửi đúng lúc
delivery-reason-dropped_after_restore = Bị bỏ khi cơ sở dữ liệu được khôi phục

## Numbers

numbers-intro = Vì sao số này nhận được hoặc không nhận được tin? Mỗi lần tra cứu đều được ghi vào nhật ký thao tác.
numbers-look-up = Tra cứu
story-in-no-cohort = Số này không thuộc nhóm hay hành trình nào
story-in-no-cohort-next = Số này không có trong đơn trực tuyến nào mà chiến dịch đã đọc, cũng không có trong danh sách nào. Các dòng bị loại có ở trang của từng nhóm.
story-sale = Đơn { $id }
story-not-in-d3 = Không gửi SMS: chỉ những số được chọn cho D3 mới được kiểm tra lại.
story-not-approved = Chưa gửi SMS: chiến dịch chưa được duyệt.
story-waits-for = Chưa gửi SMS: đang chờ { $day }.
story-opt-out = Từ chối nhận tin
story-opt-in = Nhận tin trở lại
story-handed-over = Đã chuyển cho cổng SMS
story-open-run = Mở đợt gửi
story-do-not-contact = Một khách có số này được đánh dấu không liên hệ, nên số này không được gửi SMS.
story-erased = Số này đã từ chối nhận tin trước khi dữ liệu của chủ số bị xóa. Việc từ chối đó vẫn có hiệu lực.
opt-outs = Số từ chối nhận tin
opt-outs-empty = Chưa ai từ chối nhận tin
opt-outs-empty-next = Người nhận từ chối bằng cách trả lời STOP. Để ghi nhận thay họ, hãy tra cứu số của họ.
opt-outs-import = Nhập số từ chối từ tệp
opt-out-record = Ghi nhận từ chối nhận tin
opt-in-record = Cho nhận tin trở lại
opt-out-by = { $person } ghi nhận từ chối nhận tin
opt-in-by = { $person } cho nhận tin trở lại
opt-out-by-reply = Từ chối nhận tin qua tin trả lời
opt-in-by-reply = Nhận tin trở lại qua tin trả lời

## The sandbox gateway

handset-intro = Môi trường thử giữ lại mọi SMS thay vì gửi đi. Đây là những tin mà mỗi số lẽ ra đã nhận.
handset-number = Số điện thoại
handset-numbers = Các số nhận tin gần đây
handset-messages = { $count } tin
handset-to = Đến { $number }
handset-nothing = Số này chưa nhận tin nào.
handset-empty = Chưa có SMS
handset-empty-next = Hãy duyệt một chiến dịch và tải lên dữ liệu bán hàng của một ngày.
handset-reply = Trả lời
done-replied = Điện thoại ảo đã trả lời.
