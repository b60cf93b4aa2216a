## The list

campaigns-empty = Chưa có chiến dịch
campaigns-empty-next = Chiến dịch gửi SMS cảm ơn người mua trực tuyến, rồi nhắc những ai chưa đăng nhập sau 3 ngày và 5 ngày.
campaign-name = Tên
campaign-new = Chiến dịch mới
campaign-new-one-time = Tạo SMS gửi một lần
campaign-state = Trạng thái
campaign-sent = SMS đã gửi
campaign-stuck = { $count } đợt gửi cần xem xét
campaign-status-DRAFT = Bản nháp
campaign-status-PENDING_APPROVAL = Chờ duyệt
campaign-status-RUNNING = Đang chạy
campaign-status-PAUSED = Tạm dừng
campaign-status-STOPPED = Đã dừng
campaign-status-COMPLETED = Hoàn tất
campaign-type-FROM_EVENT = Người mua trực tuyến: D0, D3 và D5
campaign-type-ONE_TIME = Một SMS gửi theo danh sách

## One campaign

campaign-messages = Tin nhắn
campaign-kind = Loại
campaign-window = Khung giờ gửi
campaign-any-time = Mọi lúc trong ngày
campaign-ceiling = Số người nhận tối đa mỗi ngày
campaign-no-ceiling = Không giới hạn
campaign-revision = Phiên bản { $revision }
campaign-approved = Đã duyệt
campaign-submit = Gửi duyệt
campaign-pause = Tạm dừng
campaign-resume = Tiếp tục
campaign-stop = Dừng
campaign-stop-question = Mọi tin chưa gửi sẽ bị hủy. Chiến dịch đã dừng thì không thể tiếp tục.
campaign-stop-answer = Dừng hẳn
campaign-paused = Không có tin nào được gửi khi chiến dịch tạm dừng.
campaign-rejected = Chiến dịch đã bị trả lại để chỉnh sửa.
campaign-send-at = Gửi lúc
campaign-on-approval = Ngay khi được duyệt
campaign-test = Gửi thử
campaign-tests = Lần gửi thử gần nhất: { $states }.
campaign-replace = Thay thế
campaign-withdraw-approval = Rút lại phê duyệt
campaign-duplicate = Tạo bản sao
campaign-delete = Xóa
campaign-delete-question = Bản nháp sẽ bị xóa vĩnh viễn, cùng với nội dung tin và danh sách.
campaign-replaces = Khi được duyệt, chiến dịch này sẽ nhận người mua mới của chiến dịch mà nó thay thế.
campaign-replaced = Một chiến dịch khác đang nhận người mua mới. Các nhóm của chiến dịch này vẫn chạy hết như đã duyệt.
done-campaign-replace = Đây là bản sao. Chiến dịch cũ vẫn chạy cho đến khi bản này được duyệt.
done-campaign-scan = Đã bắt đầu quét.
done-campaign-check = Đang kiểm tra các kết nối.
done-campaign-test = Đang gửi đến các số nhận tin thử.
done-campaign-saved = Đã lưu bản nháp. Tin chỉ được gửi sau khi một người khác duyệt.
done-campaign-untested = { done-saved } { error-TEST_NUMBERS_MISSING }
done-campaign-submit = Chiến dịch đang chờ một người khác duyệt.
done-campaign-approve = Chiến dịch đã được duyệt và đang chạy.
done-campaign-reject = Đã trả chiến dịch cho người soạn.
done-campaign-pause = Đã tạm dừng chiến dịch.
done-campaign-resume = Chiến dịch tiếp tục từ chỗ đã tạm dừng.
done-campaign-stop = Đã dừng chiến dịch.
done-campaign-withdraw-approval = Chiến dịch đã trở về bản nháp và không gửi tin nào.
done-campaign-duplicate = Đây là bản nháp mới với cùng nội dung tin.
done-campaign-delete = Đã xóa bản nháp.

## The editor

campaign-edit = Sửa chiến dịch
campaign-limits = Giới hạn
editor-kind = Người mua trực tuyến của mỗi ngày nhận tin đầu tiên. Chỉ ai chưa đăng nhập ứng dụng mới nhận hai tin sau.
editor-message = Tin { $day }
editor-variables = Bạn có thể dùng { $variables }. Giá trị mặc định đặt sau dấu gạch đứng, ví dụ { "{{name|friend}}" }.
editor-save-and-test = Lưu và gửi thử
editor-send-at-hint = Để trống để gửi ngay khi được duyệt.
editor-window-start = Giờ bắt đầu gửi
editor-window-end = Giờ ngừng gửi
editor-limits-hint = Giờ tính theo { $zone }. Tin đến hạn ngoài khung giờ sẽ chờ đến khung giờ. Nhóm vượt giới hạn sẽ chờ một người khác quyết định.
editor-needs-new-approval = Khi lưu, chiến dịch sẽ ngừng gửi, trở về bản nháp và cần được duyệt lại.
day-D0 = D0
day-D3 = D3
day-D5 = D5
message-title = Tin nhắn
message-as-written = Nội dung gốc, kèm các biến:
message-when-D0 = D0 · Gửi ngay
message-when-D3 = D3 · Sau 3 ngày
message-when-D5 = D5 · Sau 5 ngày
message-audience-D0 = Gửi mọi người mua
message-audience-D3 = Gửi người chưa đăng nhập
message-audience-D5 = Gửi người vẫn chưa đăng nhập
preview-placeholder = Tin nhắn của bạn sẽ hiện ở đây.
preview-characters = Ký tự:
preview-parts = Số đoạn:
preview-forced-by = Cần UCS-2 vì có:
preview-fix = Dùng ký tự thông thường

## Approval

approval = Phê duyệt
approval-request = { $person } đề nghị bạn duyệt phiên bản { $revision } như bên dưới.
approval-own-work = Bạn đã soạn hoặc gửi duyệt phiên bản này, nên người duyệt phải là nhân viên marketing khác hoặc quản trị viên.
approval-approve = Duyệt phiên bản { $revision }
approval-reject = Trả lại
approval-reason = Cần sửa gì?
approval-reject-answer = Trả lại người soạn
approval-no-window = Chưa có khung giờ gửi nên tin có thể đến vào ban đêm.
approval-no-ceiling = Chưa giới hạn số người nhận mỗi ngày, nên nếu nhầm tệp thì tin vẫn được gửi cho cả tệp.
approval-no-way-out = Người nhận không có cách từ chối nhận tin: họ không trả lời được người gửi này, và cài đặt chưa có hướng dẫn từ chối ở cuối tin.
approval-way-out-reply = Người nhận có thể từ chối nhận tin bằng cách trả lời { $word } đến { $sender }.
approval-way-out-footer = Mỗi tin đều kết thúc bằng: “{ $footer }”
approval-changed = Chiến dịch đã thay đổi sau khi bạn mở trang này.
approval-same-sales = Những người mua này đã nhận tin từ: { $campaigns }. Hãy dừng hoặc thay thế trước, nếu không họ có thể nhận cả hai.
approval-change = Nội dung thay đổi

connections = Kết nối
connection-sales = Cơ sở dữ liệu bán hàng
connection-ocs = OCS
connection-sms = Cổng SMS
connection-answers =
    { $minutes ->
        [0] Đang kết nối được.
       *[other] Kết nối được cách đây { $minutes } phút.
    }
connection-missing-sales = Chưa thiết lập: người mua chỉ lấy từ tệp.
connection-missing-ocs = Chưa thiết lập: D3 và D5 sẽ phải chờ.
connection-missing-sms = Chưa thiết lập: tin nhắn sẽ phải chờ.
