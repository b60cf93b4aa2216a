language-name = Tiếng Việt

## Navigation

nav-skip = Chuyển đến nội dung
nav-main = Các mục
nav-overview = Tổng quan
nav-users = Người dùng
nav-privacy = Quyền riêng tư
nav-leads = Khách tiềm năng
nav-today = Hôm nay
nav-inbox = Hộp thư
nav-board = Bảng
nav-listings = Bất động sản
nav-team = Nhóm
nav-requests = Yêu cầu
nav-notifications = Thông báo
nav-opportunities = Cơ hội
nav-outbox = Hộp thư đi
nav-activity = Hoạt động
nav-numbers = Số điện thoại
nav-settings = Cài đặt
nav-campaigns = Chiến dịch
nav-handset = Điện thoại ảo
nav-dead-letters = Bản ghi lỗi
nav-audit = Nhật ký thao tác
pager = Phân trang
pager-first = Về trang đầu
pager-next = Trang sau
live-stale = Hiện không thể cập nhật trang này. Trang vẫn đang thử lại; nếu kéo dài, hãy tải lại trang.
live-gone = Nội dung trang này không còn, hoặc không còn thuộc về bạn.
live-signed-out = Bạn đã đăng xuất nên trang này không còn cập nhật.

## Forms

action-apply = Áp dụng
action-cancel = Hủy
action-confirm = Xác nhận
action-edit = Sửa
action-export = Xuất CSV
action-refresh = Làm mới
action-save = Lưu
action-delete = Xóa
action-delete-for-good = Xóa vĩnh viễn
action-select = Chọn
action-select-one = Chọn { $name }
action-show = Xem
action-try-now = Thử ngay
affects-people =
    { $count ->
        [0] Không có ai đang chờ tin nhắn.
       *[other] Việc này ảnh hưởng tối đa { $count } người.
    }
field-name = Tên
field-email = Email
field-phone = Điện thoại
field-password = Mật khẩu
form-has-faults = Chưa có gì thay đổi. Hãy xem các ô được đánh dấu.
form-not-sent = Có thể chưa gửi được. Hãy kiểm tra kết nối rồi thử lại: sẽ không có gì bị thực hiện hai lần.
done-saved = Đã lưu.
done-repeated = Việc này đã được thực hiện rồi nên không làm lại.
unsent-title = Biểu mẫu chưa được gửi
unsent-intro = Phiên đăng nhập của bạn đã hết nên chưa có gì thay đổi. Nội dung bạn nhập vẫn được giữ ở đây.
unsent-send = Gửi ngay

## Error pages

error-page-not-found = Không tìm thấy
error-page-forbidden = Không có quyền
error-page-server = Đã xảy ra lỗi
error-page-refused = Không thực hiện được
error-page-back = Quay lại
error-page-home = Về trang chính

## Files

upload-file = Tệp
upload-file-hint = CSV, TSV, XLSX, XLS hoặc ODS, tối đa { $megabytes } MB.
upload-preview = Xem trước
rejected-rows = Dòng bị loại
rejected-line = Dòng
rejected-reason = Lý do
rejected-value = Giá trị

## Sandbox

sandbox = Môi trường thử
sandbox-next-day = Tua thêm một ngày
done-next-day = Đồng hồ đang tua thêm một ngày. Các tin đến hạn trong khoảng đó sẽ được gửi.

nav-group-clients = Khách hàng
nav-group-marketing = Tiếp thị
nav-group-operations = Vận hành
nav-group-administration = Quản trị

done-not-sent = Phiên của bạn đã kết thúc nên biểu mẫu chưa được lưu. Hãy điền lại.
action-answer = Trả lời
