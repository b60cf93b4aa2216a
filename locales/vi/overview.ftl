overview-no-company = Không thuộc công ty nào
overview-all-well = Mọi thứ đều ổn: hiện không có gì cần bạn xử lý.
overview-lag = Bản ghi đang chờ trong Kafka
overview-backlog = Sự kiện chờ gửi đi
overview-runs = Đợt gửi sắp tới và bị trễ
overview-kafka = Hoạt động từ Kafka
overview-reachable = Kết nối được
overview-workers = Worker
overview-up-for = đã chạy { $duration }
overview-queues = Hàng đợi
overview-queues-empty = Không có tác vụ nào đang chờ.
overview-jobs = đang chờ: { $waiting }, đang chạy: { $running }

## Alerts

alert-no_workers = Không có worker nào đang chạy
alert-no_workers-advice = Không có gì được đọc, gửi hay chuyển đi cho đến khi “leadline work” chạy lại.
alert-activity_lag = Hoạt động đang trễ { $count } phút
alert-activity_lag-advice = Bảng tin bị chậm nhưng không mất dữ liệu. Hãy xem Kafka có phản hồi không và phân vùng nào đang chờ.
alert-no_active_lead_spike = Trong giờ này, số bản ghi không tìm thấy khách còn hạn cao bất thường: { $count }
alert-no_active_lead_spike-advice = Hãy kiểm tra khách đã hết hạn hoặc chưa liên kết và các công ty bị tắt nhận hoạt động, rồi đọc lại khoảng thời gian đó.
alert-dead_letters = { $count } bản ghi lỗi đang chờ xử lý
alert-dead_letters-advice = Hãy khắc phục nguyên nhân rồi xử lý lại, hoặc loại bỏ kèm lý do.
alert-outbox_old = { $count } nơi nhận có sự kiện đã chờ hơn 15 phút
alert-outbox_old-advice = Trang Hộp thư đi cho biết nơi nhận nào đang lỗi hoặc tạm dừng. Sự kiện sẽ tự được gửi tiếp khi nơi đó phản hồi.
alert-scan_missed = Lần quét dữ liệu bán hàng hằng ngày bị lỗi hoặc trễ
alert-scan_missed-advice = Trang chiến dịch cho biết nguyên nhân. Ngày đó được đọc lại mỗi 10 phút nên không ngày nào bị mất.
alert-scan_empty = Ngày bán hàng gần nhất không có dữ liệu
alert-scan_empty-advice = Hãy hỏi xem dữ liệu ngày đó đã được nạp chưa và kiểm tra quy tắc xác định đơn trực tuyến. Sau đó chọn “Quét ngay”.
alert-run_late = { $count } đợt gửi bị trễ hoặc quá hạn
alert-run_late-advice = Trang của đợt gửi cho biết đợt đang chờ gì. Quản trị viên có thể cho gửi hoặc bỏ đợt quá hạn.
alert-run_held = { $count } đợt gửi đang bị tạm giữ
alert-run_held-advice = Đợt sẽ không gửi gì cho đến khi có người xem lý do rồi cho gửi hoặc bỏ.
alert-gateway_down = Cổng SMS ngừng hoạt động
alert-gateway_down-advice = Các đợt gửi sẽ chờ rồi tự tiếp tục. Hãy kiểm tra địa chỉ, mật khẩu và hạn mức của cổng với nhà cung cấp.
alert-gateway_rejecting = Cổng SMS từ chối phần lớn tin nhắn
alert-gateway_rejecting-advice = Hãy tạm dừng chiến dịch, kiểm tra tên người gửi và số dư với nhà cung cấp, rồi gửi lại tin thất bại.
