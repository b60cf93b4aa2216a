sign-in-title = Đăng nhập Leadline
sign-in = Đăng nhập
sign-out = Đăng xuất
sign-in-with = Đăng nhập qua { $company }
sign-in-forgotten = Quên mật khẩu? Quản trị viên có thể gửi bạn liên kết để đặt mật khẩu mới.
role-agent = Môi giới
role-marketer = Nhân viên marketing
role-admin = Quản trị viên
role-operator = Người vận hành
demo-accounts = Hoặc dùng thử với vai trò
demo-job-agent = Theo dõi hoạt động của khách trên trang bán hàng
demo-job-marketer = Soạn và duyệt chiến dịch SMS
demo-job-admin = Sửa và xử lý lại bản ghi lỗi
demo-job-operator = Vận hành toàn bộ hệ thống

## Profile

profile-role = Vai trò
profile-tenant = Công ty
profile-language = Ngôn ngữ
profile-language-browser = Theo trình duyệt
profile-zone = Múi giờ
profile-available = Nhận yêu cầu tư vấn mới
profile-available-hint = Yêu cầu được chia lần lượt cho các môi giới đang sẵn sàng. Hãy bỏ chọn khi bạn vắng mặt.
profile-zone-tenant = Theo công ty ({ $zone })

## Passwords and tokens

password-current = Mật khẩu hiện tại
password-new = Mật khẩu mới
password-change = Đổi mật khẩu
password-signs-out = Bạn sẽ bị đăng xuất trên mọi thiết bị.
password-choose = Đặt mật khẩu
done-password = Đã đặt mật khẩu. Hãy dùng mật khẩu này để đăng nhập.
tokens = Token API
tokens-none = Chưa có token nào.
token-name = Token mới dùng để làm gì?
token-add = Tạo token
token-shown-once = Hãy sao chép token ngay vì token chỉ hiện một lần. Token có các quyền của bạn.
token-revoke = Thu hồi
token-revoke-question = Các chương trình dùng token này sẽ mất quyền truy cập ngay.
done-token-revoked = Đã thu hồi token.
api = Tài liệu API
api-intro = Gửi token lấy từ hồ sơ của bạn dưới dạng “Authorization: Bearer TOKEN”.
api-body = Nội dung
api-types = Kiểu dữ liệu

## Users

users-add = Thêm người dùng
users-leads = Khách còn hạn
users-roles-hint = Môi giới chăm sóc khách tiềm năng, nhân viên marketing chạy chiến dịch. Quản trị viên làm được cả hai và quản lý công ty.
user-disabled = Đã khóa
user-oidc = Đăng nhập một lần (SSO)
user-link = Hãy gửi liên kết này để họ đặt mật khẩu. Liên kết chỉ dùng được một lần, trong { $hours } giờ, và sẽ không hiện lại.
user-reset = Đặt lại mật khẩu
user-reset-question = Mật khẩu và các phiên đăng nhập của họ mất hiệu lực ngay. Bạn sẽ nhận một liên kết để gửi cho họ.
user-promote = Đặt làm người vận hành
user-promote-question = Người vận hành quản lý toàn bộ hệ thống. Mật khẩu, các phiên đăng nhập và token của họ mất hiệu lực ngay. Bạn sẽ nhận một liên kết để gửi cho họ.
user-disable = Khóa
user-disable-question = Các phiên đăng nhập, mật khẩu và token của họ mất hiệu lực ngay.
user-enable = Mở khóa
user-hand-over = Bàn giao khách
user-leads-heir = Ai sẽ nhận { $count } khách còn hạn của họ?
user-leads-unassign = Không ai: môi giới nào cũng có thể nhận
user-leads-keep = Giữ nguyên
done-user-disabled = Đã khóa người dùng. Số khách đã bàn giao: { $count }.

## Audit log

audit-when = Thời gian
audit-who = Người thực hiện
audit-what = Thao tác
audit-count = Số lượng
audit-replaces = Thay cho
audit-yes = có
audit-no = không
audit-command-line = Dòng lệnh
audit-user-added = Thêm người dùng
audit-user-signed_in = Đăng nhập
audit-user-preferences_changed = Đổi tùy chọn cá nhân
audit-token-added = Tạo token API
audit-token-revoked = Thu hồi token API
audit-user-changed = Sửa người dùng
audit-user-disabled = Khóa người dùng
audit-user-enabled = Mở khóa người dùng
audit-user-password_changed = Đặt mật khẩu
audit-user-password_reset = Tạo liên kết đặt mật khẩu
audit-database-restored = Đánh dấu cơ sở dữ liệu đã khôi phục
audit-lead-created = Tạo khách tiềm năng
audit-lead-edited = Sửa khách tiềm năng
audit-lead-assigned = Đổi môi giới của khách
audit-lead-linked = Đổi nhà đầu tư liên kết với khách
audit-lead-extended = Gia hạn khách tiềm năng
audit-lead-expired = Cho khách tiềm năng hết hạn
audit-lead-reopened = Mở lại khách tiềm năng
audit-lead-noted = Thêm ghi chú
audit-dead_letter-corrected = Sửa bản ghi lỗi
audit-dead_letter-reprocessed = Xử lý lại bản ghi lỗi
audit-dead_letter-discarded = Loại bỏ bản ghi lỗi
audit-campaign-created = Tạo chiến dịch
audit-campaign-edited = Sửa chiến dịch
audit-campaign-submitted = Gửi duyệt
audit-campaign-approved = Duyệt chiến dịch
audit-campaign-rejected = Trả lại chiến dịch
audit-campaign-paused = Tạm dừng chiến dịch
audit-campaign-resumed = Tiếp tục chiến dịch
audit-campaign-stopped = Dừng chiến dịch
audit-campaign-cohort_uploaded = Tải lên dữ liệu bán hàng hoặc danh sách
audit-campaign-run_released = Cho gửi một đợt
audit-campaign-run_dropped = Bỏ một đợt gửi
audit-opt_out-added = Thêm số từ chối nhận tin
audit-clock-advanced = Tua đồng hồ
audit-leads-exported = Xuất khách tiềm năng
audit-leads-uploaded = Tải lên tệp khách tiềm năng
audit-leads-imported = Xác nhận nhập dữ liệu
audit-replay-started = Bắt đầu đọc lại
audit-replay-cancelled = Hủy đọc lại
audit-tenant-barred = Tắt nhận hoạt động của một công ty
audit-tenant-admitted = Bật nhận hoạt động của một công ty
audit-opportunity-created = Tạo cơ hội
audit-opportunity-withdrawn = Gỡ cơ hội
audit-request-consent_withdrawn = Ghi nhận việc rút lại đồng ý
audit-request-erased = Xóa dữ liệu cá nhân
audit-destination-paused = Tạm dừng một nơi nhận
audit-destination-resumed = Tiếp tục gửi đến một nơi nhận
audit-crm-check_ordered = Yêu cầu kiểm tra CRM
audit-crm-repair_ordered = Yêu cầu khắc phục CRM
audit-dead_letter-retry_cancelled = Hủy thử lại hàng loạt
audit-opt_out-removed = Cho một số nhận tin trở lại
audit-number-looked_up = Tra cứu số điện thoại
audit-settings-changed = Đổi cài đặt
audit-campaign-scan_ordered = Yêu cầu quét
audit-campaign-tested = Gửi thử
audit-campaign-failed_retried = Gửi lại tin thất bại
audit-campaign-unknown_resent = Gửi lại tin chưa rõ kết quả
audit-campaign-unknown_counted = Tính tin chưa rõ kết quả là đã gửi

## Business settings

settings-price = Giá một đoạn SMS
settings-currency = Đơn vị tiền tệ
settings-test-numbers = Số nhận tin thử
settings-list-hint = Ngăn cách bằng dấu phẩy.
settings-self-approval = Cho phép tự duyệt chiến dịch của mình
settings-opt-out-words = Từ khóa từ chối nhận tin
settings-opt-in-words = Từ khóa nhận tin trở lại
settings-footer = Hướng dẫn từ chối ở cuối tin
settings-footer-hint = Được thêm vào cuối mỗi tin và tính vào số đoạn. Điện thoại không trả lời được tên người gửi bằng chữ, nên hãy nêu cách từ chối khác.
settings-cap = Số SMS tối đa cho một thuê bao
settings-cap-hint = Tính chung mọi chiến dịch. Để trống nếu không giới hạn.
settings-cap-days = Trong vòng (ngày)
settings-lead-lifetime = Thời hạn của khách tiềm năng mới (ngày)
