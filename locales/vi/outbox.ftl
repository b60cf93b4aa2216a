outbox-intro = Sự kiện chờ ở đây cho đến khi được chuyển đến từng nơi nhận. Không sự kiện nào chứa dữ liệu cá nhân.
outbox-backlog = { $count } đang chờ
outbox-oldest = Cũ nhất
outbox-off = Sự kiện sẽ được gửi khi đã thiết lập và bật. Nếu không dùng, bạn không cần làm gì.
done-outbox-pause = Đã tạm dừng nơi nhận. Các sự kiện sẽ chờ.
done-outbox-resume = Đã tiếp tục gửi đến nơi nhận.

destination-suitecrm = SuiteCRM
destination-kafka = Kafka
destination-webhook = Webhook
destination-state-off = Chưa thiết lập
destination-state-paused = Tạm dừng
destination-state-closed = Đang chuyển
destination-failing = Đang lỗi
destination-state-open = Tự ngắt: đang nghỉ
destination-state-half_open = Tự ngắt: đang thử một sự kiện

event-ExpressionOfInterestSubmitted = Đã gửi yêu cầu
event-InterestConsentWithdrawn = Đã rút lại đồng ý
outbox-state-pending = Đang chờ
outbox-state-delivered = Đã chuyển đến
outbox-state-suppressed = Không gửi: không có sự đồng ý
outbox-state-dead = Bản ghi lỗi
outbox-state-discarded = Đã loại bỏ

## Reconciliation

crm-reconciliation = SuiteCRM đã có đủ dữ liệu chưa?
crm-not-checked = Kiểm tra mỗi ngày một lần. Hiện chưa có lần kiểm tra nào.
crm-checking = Đang kiểm tra…
crm-checked = Kiểm tra lần cuối: { $time }.
crm-check-now = Kiểm tra ngay
crm-agrees = Mọi yêu cầu đã chuyển đều có trong CRM.
crm-differs = { $count } bản ghi bị thiếu hoặc chưa được đánh dấu không liên hệ.
crm-deleted = Có người đã xóa { $count } bản ghi trong CRM. Bản ghi đã xóa sẽ không được tạo lại.
crm-copied = { $count } người đã rút lại đồng ý có bản ghi được chuyển đổi, gộp hoặc xóa trong CRM. Hãy đánh dấu hoặc xóa các bản sao đó trong CRM.
crm-repair = Khắc phục
crm-repair-question = Gửi lại { $count } yêu cầu? Yêu cầu đã bị chủ ý xóa sẽ không được tạo lại.
crm-repair-answer = Gửi lại
crm-finding-missing = Thiếu trong CRM
crm-finding-deleted = Đã bị xóa trong CRM
crm-finding-not_marked = Chưa đánh dấu không liên hệ trong CRM
crm-finding-copied = Đã chuyển đổi, gộp hoặc xóa trong CRM: hãy xử lý bản sao ở đó
done-outbox-check = Đã bắt đầu kiểm tra.
done-outbox-repair = Đang gửi lại các yêu cầu.

destination-rabbitmq = RabbitMQ
destination-clickhouse = ClickHouse
event-CampaignRunCompleted = Đợt gửi của chiến dịch hoàn tất
event-JourneyDayCompleted = Ngày của hành trình hoàn tất
event-LeadCreated = Đã tạo khách tiềm năng
event-LeadMerged = Đã gộp khách tiềm năng
event-LeadAssigned = Đã giao khách tiềm năng
event-LeadStageChanged = Đã đổi giai đoạn
event-SignalRaised = Có tín hiệu
event-ReplyReceived = Đã nhận tin trả lời
event-OptOutChanged = Từ chối hoặc nhận lại tin
event-JourneyGoalReached = Đạt mục tiêu hành trình
event-ConnectionTested = Sự kiện thử

outbox-kept = { $count } được giữ lại
outbox-kafka-off = Người vận hành thiết lập Kafka trong tệp cài đặt.
