## The console

dead-letters-intro = Những gì không xử lý được sẽ được giữ nguyên ở đây cho đến khi bạn sửa, xử lý lại hoặc loại bỏ.
dead-letters-empty = Không có bản ghi lỗi chờ xử lý
dead-letters-empty-next = Mọi dữ liệu nhận được đều đã xử lý xong.
dead-letters-none = Không có gì ở đây
dead-letters-show-all = Hiện tất cả bản ghi lỗi chờ xử lý
dead-letters-search-hint = ID hoặc đoạn chữ bất kỳ trong nội dung
dead-letters-first-seen = Lần đầu
dead-letters-last-seen = Lần gần nhất
dead-letters-reprocess-all = Xử lý lại tất cả
dead-letters-reprocess-question = Thử lại { $count } bản ghi lỗi này mà không sửa gì?
dead-letters-reprocess-selected = Xử lý lại mục đã chọn
dead-letter-state = Trạng thái
dead-letter-state-open = Chờ xử lý
dead-letter-state-retrying = Đang thử lại
dead-letter-state-resolved = Đã giải quyết
dead-letter-state-discarded = Đã loại bỏ
done-reprocessing =
    { $count ->
        [0] Người khác đã xử lý rồi.
       *[other] Đã chuyển { $count } bản ghi lỗi lại cho worker.
    }

dead-letter-source = Nguồn
dead-letter-source-activity = Hoạt động trên trang bán hàng
dead-letter-source-outbox = Hộp thư đi
dead-letter-source-job = Tác vụ nền
job-replay = Đọc lại
job-import_leads = Nhập khách tiềm năng
job-build_cohort = Tạo nhóm
job-prepare_run = Chọn người nhận
job-send_run = Gửi SMS
job-notify = Gửi email cho môi giới

## A bulk retry

retry-rate = Tốc độ
retry-rate-full = Nhanh nhất có thể
retry-rate-per-second = { $count } mỗi giây
retry-running = Đang xử lý lại { $count } bản ghi lỗi
retry-finished = Đã kết thúc thử lại { $count } bản ghi lỗi
retry-counts = Đã giải quyết: { $resolved }. Lại thất bại: { $failed }. Còn lại: { $waiting }. Đã hủy: { $cancelled }.
retry-cancel = Hủy phần còn lại
done-retry-cancelled = { $count } bản ghi lỗi trở lại trạng thái chờ xử lý.

## One dead letter

dead-letter-title = Bản ghi lỗi
dead-letter-cause = Nguyên nhân
dead-letter-origin = Nguồn gốc
dead-letter-received = Nhận lúc
dead-letter-via = Nhận qua
dead-letter-topic = Topic
dead-letter-origin-name =
    { $source ->
        [outbox] Nơi nhận
        [job] Tác vụ
       *[activity] Topic
    }
dead-letter-code = Mã
dead-letter-from-kafka = Kafka, phân vùng { $partition }, offset { $offset }
dead-letter-from-http = HTTP
dead-letter-no-tenant = Không có: chỉ người vận hành thấy
dead-letter-payload = Nội dung
dead-letter-correct-hint = Sửa bản ghi tại đây. Bản gốc vẫn được giữ.
dead-letter-correct = Lưu và xử lý lại
dead-letter-difference = Phần đã sửa
dead-letter-reprocess = Xử lý lại
dead-letter-reprocess-as-is = Xử lý lại, không sửa
dead-letter-discard = Loại bỏ
dead-letter-discard-question =
    { $source ->
        [outbox] Sự kiện này sẽ không bao giờ đến nơi nhận.
        [job] Công việc của tác vụ này sẽ bị bỏ hẳn.
       *[activity] Bản ghi này sẽ không bao giờ được thêm vào bảng tin.
    }
dead-letter-discard-reason = Lý do loại bỏ?
dead-letter-discard-answer = Loại bỏ
dead-letter-attempts = Các lần thử
dead-letter-failed-again = Lại thất bại
dead-letter-try-again = Thử lại
dead-letter-open-lead = Mở bảng tin của { $name }
done-discarded = Đã loại bỏ bản ghi lỗi.
dead-letter-advice =
    { $code ->
        [ACTIVITY_NOT_JSON] Bản ghi bị hỏng. Hãy sửa nội dung nếu bạn hiểu ý của nó, hoặc loại bỏ.
        [ACTIVITY_TOPIC_UNKNOWN] Nhờ người vận hành thêm topic vào mục [activity] trong cài đặt, rồi xử lý lại.
        [ACTIVITY_ACTION_NUMERIC] Ghi tên của hành động, hoặc nhờ người vận hành liệt kê các tên trong activity.action_types, rồi xử lý lại.
        [DESTINATION_UNREACHABLE] Kiểm tra nơi nhận có đang chạy và địa chỉ có đúng không, rồi xử lý lại.
        [DESTINATION_TIMEOUT] Kiểm tra vì sao nơi nhận chậm, rồi xử lý lại.
        [DESTINATION_FAILED] Tìm nguyên nhân trong nhật ký của nơi nhận, rồi xử lý lại.
        [DESTINATION_REFUSED] Kiểm tra địa chỉ, khóa bí mật và quyền của nơi nhận, rồi xử lý lại.
        [CRM_SIGN_IN_FAILED] Kiểm tra client id và khóa bí mật của CRM trong Kết nối, rồi xử lý lại.
        [EVENT_UNROUTABLE] Gắn một hàng đợi vào exchange, rồi xử lý lại.
        [BROKER_REFUSED] Kiểm tra quyền của người dùng và exchange trong Kết nối, rồi xử lý lại.
        [KAFKA_UNAVAILABLE] Nhờ người vận hành kiểm tra các broker và topic, rồi xử lý lại.
        [MAIL_NOT_SENT] Nhờ người vận hành kiểm tra máy chủ thư, rồi xử lý lại. Môi giới đã có thông báo trong Leadline.
        [JOB_FAILED] Báo lỗi này cho người vận hành và xử lý lại sau khi khắc phục. Nếu loại bỏ, tác vụ sẽ không được thực hiện.
       *[other] Sửa trường bị sai rồi xử lý lại. Nếu lỗi tiếp diễn, hãy báo đội phát triển trang bán hàng.
    }

## What became of a record

outcome-appended = Đã thêm vào bảng tin
outcome-skipped-duplicate = Đã có trong bảng tin
outcome-skipped-unmapped-action = Hành động không hiện trên bảng tin
outcome-skipped-no-investor = Từ khách vãng lai
outcome-skipped-no-active-lead = Nhà đầu tư không gắn với khách còn hạn nào
outcome-dead-lettered = Thành bản ghi lỗi
outcome-failed = Thất bại
outcome-delivered = Đã chuyển đến
outcome-suppressed = Không gửi: đã rút lại đồng ý
outcome-completed = Xong

dead-letter-bring-back = Khôi phục
done-brought-back = Bản ghi lỗi đã mở lại. Hãy xử lý lại khi sẵn sàng.
audit-dead_letter-brought_back = Khôi phục một bản ghi lỗi bị loại bỏ
job-export_outcomes = Xuất sang ClickHouse
job-test_connection = Kiểm tra kết nối

job-write_activity = Ghi hoạt động
job-raise_signals = Tìm tín hiệu
job-follow_up = Theo dõi khách tiềm năng
job-retry_dead_letters = Xử lý lại bản ghi lỗi
job-scan = Đọc doanh số hằng ngày
job-check_connections = Kiểm tra kết nối
job-advance_journey = Tiến hành hành trình
job-watch_goal = Theo dõi mục tiêu của hành trình
job-send_message = Gửi một SMS riêng lẻ
job-join_replies = Ghép các trả lời dài
job-apply_receipts = Áp dụng báo cáo gửi
job-dispatch = Gửi sự kiện
job-reconcile = Đối chiếu với CRM
job-prune = Xóa dữ liệu cũ
