## Today

today-count =
    { $count ->
        [0] Không có ai đang chờ
       *[other] { $count } khách cần gọi
    }
today-overdue = { $count } việc quá hạn
today-empty = Hiện chưa cần gọi ai
today-empty-next = Khách sẽ hiện ở đây khi họ gửi yêu cầu, quay lại hoặc xem kỹ một bất động sản, và khi có công việc đến hạn.
today-without-next-step = Xem khách chưa có bước tiếp theo
action-call = Gọi
summary-wants = Nhu cầu
latest-viewed = Đã xem { $title }
latest-searched = Đã tìm kiếm
latest-asked = Đã gửi yêu cầu

## Why to call. The client is the subject, and may be of any gender.

reason-NEW_REQUEST = Đã hỏi về { $title } ({ $when })
reason-REPLY = Đã trả lời ({ $when })
reason-with-message = { $reason }: “{ $message }”
# $when is such as "today at 09:00".
reason-TASK_DUE = { $title }: hạn { $when }
reason-PRICE_DROP = Đã xem { $title }, nay giá giảm từ { $before } xuống { $price }
reason-FAVORITE = Đã thêm { $title } vào yêu thích
reason-REPEAT_VIEW = Đã { $count } lần xem { $title } { $since }
reason-RETURNED = Đã quay lại sau { $count } ngày không hoạt động
reason-MANY_VIEWS = Đã xem { $count } bất động sản { $since }
reason-MANY_VISITS = Đã truy cập { $count } lần { $since }
reason-NEW_MATCH = Mới có { $title }, đúng nhu cầu của khách
# It stands for $title above.
reason-unknown-listing = một bất động sản
since-today = trong hôm nay
since-yesterday = từ hôm qua
since-weekday-1 = từ thứ Hai
since-weekday-2 = từ thứ Ba
since-weekday-3 = từ thứ Tư
since-weekday-4 = từ thứ Năm
since-weekday-5 = từ thứ Sáu
since-weekday-6 = từ thứ Bảy
since-weekday-7 = từ Chủ Nhật
since-date = từ ngày { $date }

## The morning digest

digest-title = Hôm nay: { $count } khách cần gọi
digest-end =
    Danh sách đầy đủ của bạn: { $link }
    Bạn có thể tắt email này trong hồ sơ của mình.

## Logging a contact

contact-log = Ghi liên hệ
contact-outcome = Kết quả
contact-outcome-reached = Liên hệ được
contact-outcome-no_answer = Không trả lời
contact-note = Nội dung trao đổi
contact-channel = Hình thức
channel-call = Gọi điện
channel-whatsapp = WhatsApp
channel-sms = SMS
channel-email = Email
channel-meeting = Gặp mặt
contact-no-follow-up = Không lên lịch
contact-completes = Hoàn thành luôn việc “{ $title }”
contact-save = Lưu kết quả
done-contact-logged = Đã ghi nhận lần liên hệ.

## Tasks

task-next-step = Bước tiếp theo
task-follow-up = Liên hệ lại
task-title = Việc cần làm
task-title-hint = Gửi sơ đồ mặt bằng
task-due = Hạn
task-reminder = Nhắc việc
task-remind-0 = Khi đến hạn
task-remind-15 = Trước 15 phút
task-remind-60 = Trước 1 giờ
task-remind-1440 = Trước 1 ngày
task-plan = Lên lịch
task-complete = Xong
task-complete-named = Đánh dấu đã xong: { $title }
later-in_two_hours = Sau 2 giờ
later-tomorrow = Ngày mai
later-in_three_days = Sau 3 ngày
later-in_a_week = Sau 1 tuần
later-in_a_month = Sau 1 tháng
snooze = Tạm hoãn
snooze-hint = Khách sẽ rời mục “Hôm nay” và hiện lại vào lúc đã chọn. Nếu có gì mới, khách sẽ hiện lại sớm hơn.
done-task-planned = Đã lên lịch bước tiếp theo.
done-task-done = Đã hoàn thành công việc.
done-task-deleted = Đã xóa công việc.
done-snoozed = Đã tạm hoãn khách.

## Stages and the board

stage-new = Mới
stage-contacted = Đã liên hệ
stage-viewing = Xem nhà
stage-offer = Chào giá
stage-won = Đã chốt
stage-lost = Mất khách
stage-change = Đổi giai đoạn
stage-move = Chuyển giai đoạn
stage-lost-reason = Vì sao mất khách?
stage-lost-reason-hint = Đã mua nơi khác
stage-lost-because = Mất khách: { $reason }
done-stage-changed = Đã đổi giai đoạn.
board-hint = Kéo thẻ sang giai đoạn khác, hoặc nhấn Shift cùng mũi tên trái hay phải khi đang ở tên trên thẻ.
board-move = Chuyển…
board-all = Xem tất cả { $count } khách

## The team's report

team-new-leads = Khách mới
team-not-contacted = Chưa liên hệ
team-first-contact = Thời gian đến lần liên hệ đầu
team-contacts = Lượt liên hệ
team-overdue = Việc quá hạn
team-cold = Khách đã nguội
team-funnel = Khách mới đang ở giai đoạn nào
team-by-agent = Theo môi giới
team-funnel-by-agent = Phễu theo môi giới
team-funnel-by-source = Phễu theo nguồn
team-no-source = Không rõ nguồn
team-more-sources = Các nguồn nhỏ hơn có trong tệp CSV.
team-unassigned = Khách chưa giao
team-method = Khách được coi là nguội sau { $count } ngày không có liên hệ và không có bước tiếp theo. Số khách đã nguội và việc quá hạn tính tại thời điểm hiện tại. Thời gian đến lần liên hệ đầu là số trung bình.

## Settings

settings-general = Chung
lead-settings = Tín hiệu và giới hạn
lead-settings-signals = Khi nào khách hiện ở mục “Hôm nay”
lead-settings-routing = Chọn người nhận yêu cầu của từng cơ hội
signal-NEW_REQUEST = Yêu cầu mới
signal-NEW_REQUEST-hint = Một yêu cầu tư vấn đang chờ trả lời.
signal-REPLY = Tin trả lời
signal-REPLY-hint = Khách đã nhắn tin và đang chờ trả lời.
signal-TASK_DUE = Việc đến hạn
signal-TASK_DUE-hint = Đã đến hạn công việc, đến lúc liên hệ lại hoặc hết thời gian tạm hoãn.
signal-PRICE_DROP = Giảm giá
signal-PRICE_DROP-hint = Một bất động sản khách từng xem hoặc yêu thích đã giảm giá.
signal-FAVORITE = Yêu thích mới
signal-FAVORITE-hint = Khách đã thêm một bất động sản vào yêu thích.
signal-REPEAT_VIEW = Xem lại nhiều lần
signal-REPEAT_VIEW-hint = Khách xem đi xem lại một bất động sản.
signal-RETURNED = Quay lại
signal-RETURNED-hint = Khách hoạt động trở lại sau một thời gian vắng.
signal-MANY_VIEWS = Xem nhiều
signal-MANY_VIEWS-hint = Khách xem nhiều bất động sản.
signal-MANY_VISITS = Truy cập nhiều
signal-MANY_VISITS-hint = Khách thường xuyên vào website.
signal-NEW_MATCH = Bất động sản mới phù hợp
signal-NEW_MATCH-hint = Có bất động sản mới đúng nhu cầu của khách.
lead-setting-signalsOff = Các tín hiệu đang tắt
lead-setting-priceDropPercent = Mức giảm tối thiểu (%)
lead-setting-repeatViews = Số lượt xem một bất động sản
lead-setting-repeatViewDays = Số ngày tính lượt xem
lead-setting-quietDays = Số ngày không hoạt động
lead-setting-listingsInADay = Số bất động sản trong 24 giờ
lead-setting-listingsInAWeek = Hoặc số bất động sản trong 7 ngày
lead-setting-visits = Số lần truy cập
lead-setting-visitDays = Số ngày tính lần truy cập
lead-setting-signalDays = Số ngày giữ tín hiệu ở mục “Hôm nay”
lead-setting-answerMinutes = Thời hạn trả lời yêu cầu (phút)
lead-setting-answerMinutes-hint = Quá thời hạn này, khách được chuyển cho môi giới kế tiếp, rồi đến quản trị viên. Chỉ tính giờ làm việc. Để trống nếu không giới hạn.
lead-setting-dayStartsAt = Giờ bắt đầu ngày làm việc
lead-setting-dayEndsAt = Giờ kết thúc ngày làm việc
lead-setting-coldAfterDays = Số ngày không liên hệ để coi là khách nguội
lead-setting-messagesPerDay = Số tin mỗi người được gửi trong ngày
lead-setting-helpAnswer = Tin đáp lại HELP
lead-setting-helpAnswer-hint = Mỗi số nhận tối đa một lần mỗi ngày. Nếu để trống, tin mặc định sẽ nêu tên công ty và cách từ chối.
lead-setting-currency = Đơn vị tiền tệ khi khách tìm kiếm
lead-setting-currency-hint = Nếu để trống, dùng đơn vị của đa số bất động sản.
lead-setting-keepsUnmatchedActivity = Giữ hoạt động trên website chưa khớp với khách nào
lead-setting-keepsUnmatchedActivity-hint = Hoạt động được giữ 30 ngày và sẽ hiện trong bảng tin khi có khách được liên kết. Chính sách quyền riêng tư trên website của bạn nên nêu rõ điều này. Tắt mục này sẽ xóa các hoạt động đang chờ.
stages = Giai đoạn
stages-hint = Giai đoạn đầu và hai giai đoạn cuối có thể đổi tên, nhưng không thể di chuyển hay xóa. Chỉ xóa được giai đoạn không còn khách nào.
stage-add = Thêm giai đoạn
stage-remove = Xóa
stage-remove-of = Xóa “{ $name }”
stage-up-of = Chuyển “{ $name }” lên trên
stage-name-of = Tên giai đoạn “{ $name }”
routing-everyone = Yêu cầu được chia lần lượt cho mọi môi giới
routing-agents = Yêu cầu được giao cho { $names }
routing-hint = Nếu không chọn ai, hoặc những người được chọn đều không sẵn sàng, yêu cầu được chia lần lượt cho mọi môi giới.

lead-never-contacted = Chưa có
