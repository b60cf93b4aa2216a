## Any request

error-UNAUTHENTICATED = Hãy đăng nhập hoặc gửi token API hợp lệ.
error-FORBIDDEN = Vai trò của bạn không cho phép việc này. Nếu cần, hãy hỏi quản trị viên.
error-NOT_FOUND = Nội dung này không tồn tại hoặc thuộc về người khác.
error-METHOD_NOT_ALLOWED = Địa chỉ này không nhận loại yêu cầu đó.
error-INTERNAL = Leadline gặp lỗi, nguyên nhân có trong nhật ký hệ thống. Hãy thử lại hoặc báo người vận hành.
error-DATABASE_UNAVAILABLE = Không kết nối được cơ sở dữ liệu. Hãy thử lại sau giây lát.
error-CROSS_SITE_REQUEST = Yêu cầu này đến từ trang web khác nên bị từ chối.
error-SIGN_IN_FAILED = Email hoặc mật khẩu không đúng.
error-API_KEY_INVALID = Khóa API bị thiếu hoặc không đúng.
error-NOT_SANDBOX = Chỉ tua được đồng hồ trong môi trường thử.
error-BODY_TOO_LARGE = Yêu cầu quá lớn.
error-REQUEST_UNREADABLE = Yêu cầu sai định dạng hoặc bị ngắt giữa chừng.
error-NOT_JSON = Nội dung không phải JSON hợp lệ: { $detail }.
error-BODY_MISSING = Yêu cầu không có nội dung. Hãy gửi toàn bộ đối tượng, vì nó sẽ thay thế dữ liệu đang lưu.
error-OPTION_UNKNOWN =
    { $choices ->
        [none] Lệnh gọi này không nhận tùy chọn nào.
       *[other] Không có tùy chọn này. Lệnh gọi này nhận: { $choices }.
    }
error-OPTION_EMPTY = Tùy chọn này cần có giá trị, ví dụ =true.
error-FIELD_MISSPELT = Không có trường này. Có phải ý bạn là { $meant }?
error-ALREADY_DONE = Việc này đã được thực hiện rồi.
error-STALE = Có người đã sửa mục này sau khi bạn mở. Hãy xem lại trước.
error-CHANGED_MEANWHILE = Sau khi bạn mở, có người đã đổi mục này thành “{ $value }”. Hãy lưu lần nữa để thay bằng giá trị của bạn.
error-CLEARED_MEANWHILE = Sau khi bạn mở, có người đã xóa trống mục này. Hãy lưu lần nữa để dùng giá trị của bạn.
error-NEWER_VALUE_SHOWN = Sau khi bạn mở, có người đã đổi mục này. Giá trị mới đang hiển thị và sẽ được giữ khi bạn lưu lại.
error-CERTIFICATE_REFUSED = Chứng chỉ của máy chủ không được tin cậy: { $detail }.
error-DATABASE_NOT_MOVED = Đã có người xác nhận điều gì xảy ra với cơ sở dữ liệu.
fault-reply = Phản hồi nhận được: “{ $reply }”

## Any field

error-REQUIRED = Mục này là bắt buộc.
error-VALUE_INVALID = Giá trị này không đúng kiểu.
error-CHOICE_INVALID = Hãy chọn một trong: { $choices }.
error-TOO_LONG = Chỉ dùng tối đa { $max } ký tự.
error-TOO_MANY = Mỗi lần chỉ gửi tối đa { $max } mục.
error-OUT_OF_RANGE = Hãy nhập số nguyên từ { $min } đến { $max }.
error-TEXT_HAS_NUL = Văn bản có ký tự NUL. Hãy xóa ký tự đó.
error-EMAIL_INVALID = Địa chỉ email không hợp lệ.
error-PHONE_INVALID = Số điện thoại không hợp lệ. Với số nước ngoài, hãy bắt đầu bằng + và mã quốc gia.
error-PHONE_ROUNDED = Bảng tính đã làm tròn số này. Hãy định dạng cột là văn bản rồi nhập lại.
error-PRICE_INVALID = Hãy nhập giá dạng 0,05, tối đa 6 chữ số thập phân.
error-UUID_INVALID = Đây không phải UUID. Ví dụ đúng: 3f2b8c1e-7a4d-4e0b-9c55-1d2e3f4a5b6c.
error-DATE_INVALID = Hãy nhập ngày dạng 2026-08-05.
error-TIME_INVALID = Hãy nhập giờ dạng 08:00.
error-CURSOR_INVALID = Con trỏ phân trang không thuộc danh sách này. Hãy bắt đầu lại từ trang đầu.

## Users

error-EMAIL_TAKEN = Đã có người dùng với email này.
error-PASSWORD_TOO_SHORT = Mật khẩu cần ít nhất { $min } ký tự.
error-PASSWORD_WRONG = Mật khẩu hiện tại không đúng.
error-PASSWORD_LINK_INVALID = Liên kết này đã được dùng hoặc đã hết hạn. Hãy xin quản trị viên liên kết mới.
error-OWN_ACCOUNT = Với tài khoản của chính bạn, việc này phải do quản trị viên khác làm.
error-USER_NOT_DISABLED = Người dùng này đã được mở khóa.
error-OIDC_FAILED = Đăng nhập qua công ty chưa hoàn tất (ở bước “{ $detail }”). Hãy làm lại hoặc hỏi người vận hành.
error-OIDC_NO_ROLE = Tài khoản công ty của bạn chưa có vai trò nào trong Leadline. Hãy đề nghị được thêm vào một nhóm của Leadline.
error-OIDC_ACCOUNT_TAKEN = Tài khoản có email của bạn đã bị khóa hoặc không thể gắn với cách đăng nhập này. Hãy hỏi quản trị viên.
error-TENANT_UNKNOWN = Không có công ty “{ $tenant }”. Hãy thêm vào cài đặt trước.
error-USER_UNKNOWN = Không có người dùng đang hoạt động nào có email này.

## Leads

error-AGENT_UNKNOWN = Không có môi giới nào trong công ty bạn có email này.
error-AGENT_NOT_YOURSELF = Môi giới có thể tự nhận khách hoặc để khách chưa giao. Chỉ quản trị viên mới giao được cho người khác.
error-LEAD_DUPLICATE = Môi giới này đã có một khách còn hạn gắn với nhà đầu tư này.
error-CRM_LEAD_NOT_ACTIVE = Khách này đã hết hạn. Hãy mở lại trước.
error-LEAD_ALREADY_ACTIVE = Khách này vẫn còn hạn.
error-LEAD_ERASED = Dữ liệu của người này đã bị xóa nên không thể thay đổi khách này.
error-LEAD_MERGED = Khách này đã được gộp vào một khách khác. Hãy mở khách đó rồi thử lại.
error-LEAD_HAS_REQUESTS = Không thể xóa khách đã có yêu cầu tư vấn. Hãy gộp vào đúng khách, hoặc xóa dữ liệu cá nhân của người này.
error-LEAD_KNOWN = Người này có thể đã là khách tiềm năng: xem bên dưới. Nếu vẫn muốn tạo thêm, hãy bấm “Lưu” lần nữa.
error-LEADS_CHANGED = Số khách khớp bộ lọc đã nhiều hơn trên trang: hiện là { $count }. Chưa có gì thay đổi. Hãy xem danh sách rồi thử lại.
error-STAGE_CHANGED = Đồng nghiệp vừa chuyển khách này sang giai đoạn khác. Nếu vẫn muốn, hãy chuyển lại.
error-LEAD_GONE = Khách này đã được giao cho đồng nghiệp hoặc đã bị xóa. Hãy sao chép nội dung bạn đã nhập và chuyển cho họ.
error-LOST_REASON_MISSING = Hãy nêu lý do mất khách.
error-STAGE_IN_USE = Giai đoạn “{ $name }” vẫn còn { $count } khách, tính cả khách hết hạn. Hãy chuyển họ đi trước, từ danh sách khách.
error-STAGE_FIXED = Không thể xóa các giai đoạn “Mới”, “Đã chốt” và “Mất khách”.
error-NAME_TAKEN = Tên này đã được dùng.
error-NO_AGENT_AVAILABLE = Không có môi giới nào đang sẵn sàng. Mỗi người tự bật mục này trong hồ sơ của mình.
error-WORKING_DAY_EMPTY = Giờ kết thúc ngày làm việc phải sau giờ bắt đầu.
error-WEB_ADDRESS_INVALID = Hãy nhập địa chỉ web bắt đầu bằng https:// hoặc http://.
error-VISITOR_NEEDS_TOKEN = Chỉ yêu cầu có token website của công ty mới được nêu người truy cập.
error-SEARCH_EMPTY = Lượt tìm kiếm cần có thành phố, dự án, giá hoặc số phòng.
error-PERIOD_INVALID = Khoảng thời gian không được kết thúc trước khi bắt đầu và chỉ dài tối đa { $max } ngày.
error-TIME_PASSED = Thời điểm này đã qua.
error-TIME_TOO_FAR = Thời điểm này cách quá { $max } ngày.
error-NUMBER_OPTED_OUT = Số này đã từ chối nhận tin nên không thể nhắn. Khách có thể nhận lại bằng cách soạn START.
error-NUMBER_DO_NOT_CONTACT = Người này được đánh dấu không liên hệ nên không thể nhắn tin.
error-NUMBER_MISSING = Khách này chưa có số điện thoại. Hãy thêm số để nhắn tin.
error-NUMBER_NOT_MOBILE = Đây không phải số di động nên không thể nhắn tin.
error-GATEWAY_MISSING = Công ty bạn chưa có cổng SMS. Quản trị viên có thể thêm trong Kết nối.
error-DAILY_LIMIT_REACHED = Bạn đã dùng hết giới hạn của ngày đó ({ $max }). Hãy chọn ngày khác hoặc nhờ quản trị viên tăng giới hạn.
error-QUIET_HOURS = Chưa gửi: tin sẽ đến lúc { $time }, ngoài giờ làm việc. Hãy chọn giờ khác, hoặc bấm nút lần nữa để tiếp tục.
error-MESSAGE_NOT_WAITING = Tin này không còn chờ gửi nên không thể huỷ.
error-REPLY_HAS_LEAD = Cuộc trò chuyện này đã được chuyển cho một khách tiềm năng.
error-NUMBER_CHANGED = Chưa gửi: số của khách hiện là { $number }. Hãy tải lại trang và kiểm tra số.
error-MESSAGE_JUST_SENT = Bạn vừa gửi hoặc hẹn giờ đúng nội dung này nên tin không được gửi lại.
error-INSTANT_INVALID = Hãy nhập thời điểm kèm múi giờ, dạng 2026-08-05T09:30:00+07:00.
error-CONTACT_NEEDS_ADMIN = Một đồng nghiệp cũng có khách tiềm năng của người này, nên chỉ trưởng nhóm hoặc quản trị viên mới có thể cho phép liên hệ lại.
error-MERGE_SAME_LEAD = Hãy chọn một khách khác với khách này.
error-MERGE_TWO_INVESTORS = Hai khách có ID nhà đầu tư khác nhau. Hãy chọn ID cần giữ.
error-MERGE_CHOICE_UNKNOWN = Hiện cả hai khách đều không có giá trị này. Hãy chọn lại.
error-PERSON_NOT_NAMED = Hãy nhập email, số điện thoại hoặc ID nhà đầu tư.
error-PERSON_AMBIGUOUS = Nhiều người có cùng số này. Hãy thêm email, hoặc chỉ rõ khách (leadId).
error-ERASURE_WAITS_FOR_FILE = Chưa xóa gì, vì một tệp đang được đọc hoặc nhập và có thể chứa thông tin của người này. Hãy thử lại khi việc đó xong.
error-ERASURE_WAITS_FOR_MESSAGE = Chưa xóa gì, vì cổng SMS đang xử lý một tin gửi đến người này. Hãy thử lại sau giây lát.
error-FIELD_UNKNOWN = Công ty không có trường “{ $name }”.
error-FIELD_NAME_TAKEN = Đã có một trường mang tên này.
error-FIELD_KIND_LOCKED = Không thể đổi kiểu của trường. Hãy thêm một trường khác.
error-NUMBER_INVALID = Đây không phải là số. Hãy ghi theo dạng 1500.5.
error-LEAD_EXPIRY_NOT_LATER = Hãy chọn một ngày sau ngày hết hạn hiện tại.

error-IMPORT_ROW_REPEATED = Trùng người với dòng { $line }.
error-IMPORT_ID_REPEATED = Trùng ID với dòng { $line }.
error-IMPORT_PRICE_CHANGES = “{ $title }” đổi từ { $before } thành { $after }.
error-IMPORT_LEAD_EXISTS = Người này đã là khách tiềm năng.
error-IMPORT_LEAD_OF_COLLEAGUE = Người này là khách của { $agent }.
error-IMPORT_ROW_HIDDEN = Dòng này bị ẩn trong bảng tính. Hãy bỏ ẩn rồi nhập lại tệp.
error-IMPORT_LETTERS_LOST = Một số chữ đã bị mất hoặc bị lỗi khi lưu tệp. Hãy lưu lại thành XLSX hoặc CSV UTF-8, hoặc chọn bảng mã khác.
error-IMPORT_NUMBER_UNCLEAR = “{ $value }” có thể được hiểu thành hai số khác nhau. Hãy ghi không có dấu phân cách hàng nghìn.
error-IMPORT_DATE_UNCLEAR = “{ $value }” có thể là ngày/tháng hoặc tháng/ngày. Hãy chọn định dạng đúng (dateOrder).
error-IMPORT_NOT_DONE = Chỉ có thể hoàn tác một lần nhập khách đã hoàn tất.
error-IMPORT_MARK_UNCLEAR = Cột “Không liên hệ” phải ghi có hoặc không.
error-IMPORT_ROW_IS_FOOTER = Dòng này có vẻ là dòng tổng hoặc ghi chú: không có số, địa chỉ hay tên người.
error-IMPORT_NO_MATCH = Không có khách còn hạn nào có email hoặc số điện thoại này.
error-IMPORT_SEVERAL_MATCHES = Nhiều khách có cùng email hoặc số điện thoại này. Hãy tự liên kết đúng khách.
error-IMPORT_ALREADY_LINKED = Khách đã được liên kết với nhà đầu tư này.
error-IMPORT_LINKED_TO_OTHER = Khách đang liên kết với nhà đầu tư khác. Nếu sai, hãy sửa thủ công.
error-IMPORT_TOO_MANY_ROWS = Tệp có hơn { $max } dòng. Hãy chia nhỏ tệp.

## Interest requests

error-RATE_LIMITED = Quá nhiều yêu cầu. Hãy thử lại sau { $seconds } giây.
error-ORIGIN_NOT_ALLOWED = Trang web này không được phép gửi yêu cầu. Người vận hành có thể thêm trang vào allowed_origins.
error-IDEMPOTENCY_KEY_INVALID = Idempotency-Key phải có từ 1 đến 255 ký tự. Với yêu cầu tư vấn, khóa phải là một UUID ngẫu nhiên.
error-IDEMPOTENCY_CONFLICT = Idempotency-Key này đã được dùng với dữ liệu khác. Hãy dùng khóa mới cho yêu cầu mới.
error-CONSENT_REQUIRED = Chúng tôi cần bạn đồng ý để có thể liên hệ.
error-CONSENT_WITHDRAWN = Người này đã rút lại sự đồng ý.
error-OPPORTUNITY_UNKNOWN = Cơ hội này không tồn tại.
error-OPPORTUNITY_WITHDRAWN = Cơ hội này đã đóng.

## Destinations and jobs

error-DESTINATION_UNREACHABLE = Không kết nối được nơi nhận, hoặc phản hồi bị mất.
error-DESTINATION_NOT_SET_UP = Nơi nhận không có trong cài đặt của worker đã thử gửi.
error-DESTINATION_TIMEOUT = Nơi nhận không phản hồi kịp.
error-DESTINATION_THROTTLED = Nơi nhận yêu cầu tạm nghỉ (mã { $status }).
error-DESTINATION_FAILED = Nơi nhận gặp lỗi (mã { $status }).
error-DESTINATION_REFUSED = Nơi nhận từ chối sự kiện (mã { $status }).
error-CRM_SIGN_IN_FAILED = Đăng nhập CRM thất bại (mã { $status }). Hãy kiểm tra địa chỉ, client id và khóa bí mật.
error-CRM_USER_MISSING = Người dùng CRM gắn với API client của Leadline đã bị xóa. Hãy gán người dùng khác cho client này trong SuiteCRM.
error-CRM_ADDRESS_UNCHANGED = CRM chưa đánh dấu từ chối nhận thư hoặc xóa địa chỉ email. Hãy cấp quyền sửa địa chỉ cho người dùng CRM của Leadline.
error-JOB_LOST = Tiến trình dừng đột ngột khi đang chạy tác vụ này, có thể do thiếu bộ nhớ.
error-JOB_FAILED = Tác vụ thất bại: { $detail }
error-JOB_DISCARDED = Tác vụ liên tục thất bại và quản trị viên đã loại bỏ.
error-MAIL_NOT_SENT =
    { $status ->
        [none] Không kết nối được máy chủ thư.
        [address] Không dùng được địa chỉ email này.
        [needs_tls] Máy chủ thư yêu cầu STARTTLS. Hãy thêm ?tls=required vào cuối smtp.url.
        [no_tls] Máy chủ thư không hỗ trợ STARTTLS. Để gửi không mã hóa, hãy thêm ?tls=none vào cuối smtp.url.
       *[other] Máy chủ thư trả về { $status }.
    }

## Kafka

error-KAFKA_NOT_CONFIGURED = Kafka không có trong cài đặt.
error-KAFKA_UNAVAILABLE = Kafka không phản hồi bình thường: { $detail }.
error-REPLAY_START_UNCLEAR = Hãy nhập một trong hai: thời điểm hoặc offset.
error-REPLAY_RUNNING = Một lần đọc lại khác đang chạy. Hãy chờ xong hoặc hủy ở trang Hoạt động.
error-REPLAY_NO_PARTITIONS = Kafka không có topic hoặc phân vùng này.

## Activity and dead letters

error-CRM_ACTIVITY_INVALID_PAYLOAD = Bản ghi không đúng đặc tả dữ liệu của trang bán hàng.
error-ACTIVITY_NOT_JSON = Bản ghi không phải đối tượng JSON: { $detail }.
error-ACTIVITY_TOPIC_UNKNOWN = { $topic } không phải topic hoạt động.
error-ACTIVITY_FIELD_MISSING = Thiếu { $field }.
error-ACTIVITY_FIELD_INVALID =
    { $field } phải là { $expected ->
        [object] một đối tượng
        [uuid] một UUID
        [number] một số
        [integer] một số nguyên
        [integers] một danh sách số nguyên
        [time] thời gian kèm độ lệch UTC
       *[text] văn bản
    }, nhưng lại là { $value }.
error-ACTIVITY_DURATION_NEGATIVE = { $field } không được âm, nhưng lại là { $value }.
error-ACTIVITY_FIELD_TOO_LONG = { $field } có hơn { $max } ký tự hoặc phần tử.
error-ACTIVITY_FILTER_EMPTY = { $field } không nêu thành phố, chủ đầu tư, dự án, giá hay số phòng.
error-ACTIVITY_ACTION_NUMERIC = { $field } là số { $value } thay vì một tên.
error-DEAD_LETTER_NOT_OPEN = Đã có người xử lý bản ghi lỗi này.
error-DEAD_LETTER_SELECTION_EMPTY = Hãy chọn các bản ghi lỗi cần xử lý lại.
error-CORRECTION_NOT_ACTIVITY = Chỉ sửa được hoạt động trên trang bán hàng.
error-CORRECTION_OUTSIDE_TENANT = UserId này không gắn với khách còn hạn nào trong công ty bạn.
error-CORRECTION_ACTION_UNKNOWN = Trang bán hàng không có ActionType này nên bản ghi sẽ không vào bảng tin nào. Hãy kiểm tra chính tả.

## Campaigns

error-CAM2_TYPE_NOT_FROM_EVENT = Chiến dịch cho người mua trực tuyến phải thuộc loại FROM_EVENT.
error-CAM2_CHAIN_COUNT = Chiến dịch cho người mua trực tuyến phải có đúng một chuỗi tin, không phải { $count }.
error-CAM2_ACTION_COUNT = Chuỗi phải có đúng ba tin, không phải { $count }.
error-CAM2_DAY_MISSING = Thiếu tin { $day }.
error-CAM2_DAY_DUPLICATED = Đã có tin { $day }.
error-CAM2_DAY_UNKNOWN = Ngày phải là D0, D3 hoặc D5, không phải “{ $day }”.
error-CAM2_ACTION_NOT_SMS = Mọi tin của chiến dịch này phải là SMS.
error-SMS_CONTENT_INVALID =
    { $problem ->
        [control] Hãy xóa ký tự ẩn { $character }.
        [variable] Không có biến “{ $name }”.
        [unclosed] Có biến chưa được đóng bằng { "}}" }.
        [braces] Biến cần hai dấu ngoặc nhọn ở mỗi bên: { "{{" }{ $name }{ "}}" }.
        [length] Tin dài { $parts } đoạn, trong khi chỉ được tối đa { $max }.
       *[blank] Hãy nhập nội dung tin.
    }
error-CAM2_AB_TESTING_NOT_ALLOWED = Chiến dịch cho người mua trực tuyến không được có thử nghiệm A/B hay phân bổ.
error-ONLINE_PURCHASE_DAY_NOT_ALLOWED = Chỉ chiến dịch cho người mua trực tuyến mới chia tin theo ngày.
error-CAM2_TEMPLATE_LOCKED = Chiến dịch này đã có người mua nên chỉ đổi được tên. Để dùng tin khác, hãy chọn “Thay thế” ở trang chiến dịch.
error-ONE_TIME_SHAPE = Chiến dịch gửi một lần chỉ có đúng một SMS và không có thử nghiệm A/B.
error-ONE_TIME_LIST_MISSING = Hãy tải lên danh sách trước và chờ đọc xong.
error-CAMPAIGN_TYPE_LOCKED = Không thể đổi loại của chiến dịch này. Hãy tạo chiến dịch mới.
error-CAMPAIGN_REPLACED = Một chiến dịch khác đã thay thế chiến dịch này.
error-TEST_NUMBERS_MISSING = Chưa gửi tin thử: không có số nhận tin thử, hoặc tất cả đã từ chối nhận tin. Quản trị viên có thể thêm trong cài đặt.
error-SEND_WINDOW_EMPTY = Giờ ngừng gửi không được trùng giờ bắt đầu.
error-SEND_AT_PASSED = Thời điểm gửi đã qua. Hãy chọn thời điểm muộn hơn, hoặc để trống để gửi ngay khi được duyệt.
error-CAMPAIGN_STARTED = Chiến dịch đã bắt đầu nên không thể rút lại phê duyệt. Hãy tạm dừng hoặc dừng chiến dịch.
error-CAMPAIGN_WRONG_STATE =
    Không thể làm việc này khi chiến dịch { $status ->
        [DRAFT] còn là bản nháp
        [PENDING_APPROVAL] đang chờ duyệt
        [RUNNING] đang chạy
        [PAUSED] đang tạm dừng
        [STOPPED] đã dừng
       *[COMPLETED] đã hoàn tất
    }.
error-REVISION_OUTDATED = Chiến dịch đã thay đổi sau khi bạn xem. Hãy xem phiên bản { $revision } trước.
error-SELF_APPROVAL = Việc này cần một người khác: bạn không thể tự duyệt nội dung của mình.

## Files and cohorts

error-BUSINESS_DATE_IN_FUTURE = Chưa đến ngày này.
error-PREVIEW_UNUSABLE = Bản xem trước này đã được dùng hoặc đã quá một ngày. Hãy tải lại tệp lên.
error-FILE_EMPTY = Tệp trống.
error-FILE_TOO_LARGE = Tệp lớn hơn { $megabytes } MB, hoặc vượt mức đó khi giải nén. Hãy chia nhỏ tệp.
error-FILE_ROW_TOO_LARGE = Dòng { $line } lớn hơn { $megabytes } MB. Bạn có chọn đúng tệp không, và các dấu ngoặc kép đã được đóng chưa?
error-FILE_CELL_TOO_LONG = Một ô ở dòng { $line } có hơn { $max } ký tự.
error-FILE_TOO_WIDE = Dòng { $line } có giá trị nằm sau cột { $max }. Hãy xóa các cột không cần thiết.
error-UPLOAD_QUOTA_USED = Công ty bạn đã tải lên { $gigabytes } GB trong vòng một ngày. Mỗi tệp được giữ một ngày, nên hãy thử lại sau.
error-FILE_UNREADABLE = Tệp bị hỏng: { $detail }.
error-FILE_FORMAT_UNSUPPORTED = Không đọc được loại tệp này. Hãy lưu thành CSV, XLSX, XLS hoặc ODS, không đặt mật khẩu.
error-FILE_QUOTE_UNCLOSED = Dấu ngoặc kép ở dòng { $line } chưa được đóng, nên các dòng sau đó sẽ bị bỏ sót.
error-FILE_SHEETS_DIFFER = Các trang tính “{ $first }” và “{ $second }” có tiêu đề cột khác nhau. Hãy đặt tiêu đề giống nhau, hoặc xóa trang không cần đọc.
error-FILE_COLUMN_MISSING = Tệp không có cột { $column }. Bạn có thể chọn cột chứa thông tin này trong bản xem trước.
error-FILE_COLUMN_REPEATED = Tệp có hai cột { $column }. Hãy xóa hoặc đổi tên một cột.
error-FILE_COLUMNS_COMPETE = Các cột “{ $first }” và “{ $second }” sẽ được dùng cho cùng một thông tin. Hãy chọn một cột trong bản xem trước, hoặc xóa cột còn lại khỏi tệp.
error-FILE_IS_WEB_PAGE = Dù mang tên gì, tệp này thực ra là trang web (HTML) hoặc XML. Hãy mở bằng phần mềm bảng tính rồi lưu thành XLSX hoặc CSV.
error-FILE_WORKBOOK_TOO_LARGE = Tệp XLS hoặc ODS chỉ được có tối đa { $max } ô và { $megabytes } MB. Hãy lưu tệp này thành XLSX hoặc CSV.
error-SALES_NUMBERS_ROUNDED = Bảng tính đã làm tròn các số điện thoại: dòng { $line } ghi { $value }. Hãy định dạng cột là văn bản rồi xuất lại.
error-SALES_DATE_ORDER_AMBIGUOUS = Ngày có thể là ngày/tháng hoặc tháng/ngày, và mỗi cách cho ra người mua khác nhau. Hãy chọn định dạng đúng (dateOrder).
error-SALES_DATES_UNREADABLE = Không đọc được ngày nào. Hãy ghi theo dạng { $date } 14:30.
error-SALES_NO_ROWS_ON_DATE = Tệp không có đơn trực tuyến nào ngày { $date }. Hãy kiểm tra ngày bạn đã nhập.
error-SALES_NO_VALID_NUMBERS = Không đơn nào ngày { $date } có số di động trong nước.

error-SALES_NOT_CONFIGURED = Chiến dịch này không có cơ sở dữ liệu bán hàng để đọc.
error-SALES_RULE_MISSING = Người vận hành chưa quy định đơn nào là trực tuyến (sales.online_rule) nên không đơn nào được đọc.
error-SALES_RULE_COLUMNS_MISSING = Không phân biệt được đơn trực tuyến với các đơn khác vì tệp thiếu: { $columns }. Hãy xuất lại tệp kèm các cột đó.
error-SALES_SOURCE_FAILED = Không đọc được cơ sở dữ liệu bán hàng: { $detail }.
error-SALES_DAY_EMPTY = Cơ sở dữ liệu bán hàng không có đơn trực tuyến nào có số hợp lệ trong ngày { $date }.

## Runs

error-RUN_WRONG_STATE = Đợt gửi này không ở trạng thái chờ quyết định.
error-LIST_SUPERSEDED = Một danh sách mới hơn đã được tải lên khi danh sách này đang được đọc, và thay thế nó.
error-RUN_OVER_CEILING = { $count } người nhận là vượt mức { $ceiling } mỗi ngày đã duyệt. Cần một người khác cho gửi hoặc bỏ đợt này.
error-RUN_REPEATED = Gần như tất cả người mua này đã có trong một nhóm của 30 ngày qua, nên đây có thể là cùng một tệp nhưng ghi ngày khác. Nếu cho gửi, họ sẽ nhận tin lần nữa.
error-COHORT_CANCELLED = Có người đã hủy nhóm này.
error-COHORT_HAS_NOTHING_UNSENT = Nhóm này không còn tin nào để gửi.
error-RUN_RESTORED = Cơ sở dữ liệu đã được khôi phục từ bản sao lưu, và đợt này có thể đã được gửi sau lúc sao lưu. Hãy đối chiếu với cổng SMS trước khi cho gửi.
error-RUN_CATCH_UP = Ngày này bị lỡ và được đọc muộn. Hãy cho gửi nếu tin vẫn còn phù hợp, hoặc bỏ đợt này.
error-RUN_MOSTLY_UNKNOWN = OCS nhận ra chưa đến 1/10 các số này, nên có lẽ định dạng số bị sai. Hãy kiểm tra trước khi cho gửi.
error-RUN_TOO_LATE = Đợt gửi đã trễ hơn { $hours } giờ. Quản trị viên vẫn có thể cho gửi.
error-RUN_DROPPED = Có người đã bỏ đợt gửi này.
error-RUN_CAMPAIGN_STOPPED = Chiến dịch đã bị dừng.
error-OCS_NOT_CONFIGURED = Chưa thiết lập dịch vụ OCS nên không kiểm tra được ai đã đăng nhập. Đợt gửi đang chờ.
error-OCS_UNAVAILABLE =
    { $status ->
        [none] Không kết nối được OCS.
       *[other] OCS trả về mã { $status }.
    } Tin chỉ được gửi khi OCS phản hồi.
error-OCS_TIMEOUT = OCS không phản hồi kịp.
error-OCS_SOURCE_UNAVAILABLE = Không đọc được báo cáo thuê bao.
error-OCS_REPLY_INCOMPLETE = OCS chưa trả kết quả cho tất cả các số. Tin chỉ được gửi khi có đủ kết quả.
error-SMS_NOT_CONFIGURED = Chưa thiết lập cổng SMS. Đợt gửi đang chờ.
error-SMS_GATEWAY_UNAVAILABLE = Cổng SMS ngừng hoạt động hoặc yêu cầu gửi chậm lại. Đợt gửi sẽ tự tiếp tục.
error-SMS_GATEWAY_PUTS_OFF = Cổng SMS ngừng hoạt động hoặc yêu cầu gửi chậm lại (mã { $status }). Đợt gửi sẽ tự tiếp tục.
error-SMS_GATEWAY_REFUSING =
    { $status ->
        [certificate] Chứng chỉ của cổng SMS không được tin cậy.
        [none] Cổng SMS từ chối mọi tin.
       *[other] Cổng SMS từ chối mọi tin (mã { $status }).
    } Việc gửi đang chờ và sẽ tiếp tục khi cổng chấp nhận một tin.
error-SMS_GATEWAY_UNCLEAR =
    { $status ->
        [none] Phản hồi của cổng SMS bị mất.
       *[other] Cổng SMS không phản hồi rõ ràng (mã { $status }).
    } Việc gửi đang chờ, thỉnh thoảng hệ thống sẽ thử gửi một tin.
error-SMS_GATEWAY_HALTED =
    { $status ->
        [none] 100 tin liên tiếp không có phản hồi từ cổng SMS.
       *[other] 100 tin liên tiếp không có phản hồi rõ ràng từ cổng SMS (mã { $status }).
    } Hệ thống sẽ không thử nữa cho đến khi có người chọn “Thử ngay” ở một đợt gửi.
error-SMS_BIND_REFUSED = SMSC từ chối kết nối với trạng thái { $status }. Hãy kiểm tra system id và mật khẩu.
error-SIGNATURE_INVALID = Chữ ký bị thiếu, sai hoặc đã quá 5 phút.

error-CUSTOMER_EVENT_INVALID = Bản ghi không phải sự kiện khách hợp lệ.
error-JOURNEY_LOCKED = Đã có người vào hành trình này và họ sẽ đi hết như cũ, nên chỉ đổi được tên. Muốn đổi khác, hãy thay thế nó.
error-JOURNEY_NEEDS_OCS = Chưa thiết lập OCS nên không kiểm tra được việc đăng nhập.
error-JOURNEY_TAKES_NO_FILE = Người nhận không đến từ tệp hay danh sách như vậy.
error-JOURNEY_OVER_CEILING = Đã vượt giới hạn được duyệt { $ceiling } mỗi ngày. Người thứ hai phải cho gửi hoặc bỏ.
error-JOURNEY_CATCHING_UP = Ngày bán của họ bị lỡ và đọc muộn. Hãy cho gửi nếu tin nhắn vẫn còn phù hợp.
error-JOURNEY_TOO_LATE = Hành trình đã tự tạm dừng vì có bước trễ hơn { $hours } giờ. Hãy tiếp tục để vẫn gửi, hoặc dừng hẳn.
error-JOURNEY_MOSTLY_UNKNOWN = Hành trình đã tự tạm dừng vì OCS biết chưa đến 1 trong 10 số. Hãy kiểm tra định dạng trước khi tiếp tục.
error-HOLD_DECIDED = Đã có người quyết định về những người này.
error-HOLDOUT_NEEDS_GOAL = Nhóm đối chứng cần có mục tiêu để đo.
error-GOAL_IS_TRIGGER = Mục tiêu chính là kích hoạt, nên ai vào cũng đạt ngay.
error-GOAL_NEEDS_LINK = Không bước nào có liên kết được đếm lượt bấm. Liên kết phải bắt đầu bằng https:// hoặc http://.
error-WAITS_OUT_OF_ORDER = Phải muộn hơn { $hours } giờ của bước trước. Mọi thời gian chờ tính từ lúc vào.
error-STEP_UNREACHABLE =
    { $why ->
        [reply] Không ai đến được bước này: khách trả lời thì hành trình kết thúc.
        [link] Không ai đến được bước này: các bước trước không có liên kết được đếm.
        [first] Không ai đến được bước này: chưa có gì để trả lời.
       *[goal] Không ai đến được bước này: điều kiện của nó là mục tiêu, vốn kết thúc hành trình.
    }
error-TASK_NEEDS_LEAD = Chỉ hành trình bắt đầu bằng yêu cầu, tín hiệu hoặc giai đoạn mới có nhân viên để giao việc.
error-TASK_CANNOT_ASK_OCS = Chỉ SMS mới phụ thuộc được vào việc đăng nhập.
error-LINKS_NEED_PUBLIC_URL = Chưa đếm được lượt bấm cho đến khi người vận hành đặt public_url.
error-LINK_NOT_TRACKABLE = Không thể theo dõi “{ $link }”: phải là địa chỉ đầy đủ bắt đầu bằng https:// và không chứa biến.
error-VARIABLE_NAME_INVALID = “{ $name }” không dùng làm tên biến được: không có ngoặc nhọn hay gạch đứng, và không bắt đầu bằng #.
error-LANGUAGE_INVALID = Hãy ghi ngôn ngữ bằng mã, như lo, pt hoặc pt-BR.
error-LIST_COLUMN_MISSING = Hành trình dùng “{ $name }”, nhưng danh sách được đọc không có cột đó. Hãy tải lại danh sách và chọn cột đó, hoặc bỏ nó khỏi hành trình.
error-SAVED_LIST_EMPTY = Hiện không có ai trong danh sách này.
error-SEND_DAYS_EMPTY = Hãy chọn ít nhất một ngày.

error-SETTING_UNKNOWN = “{ $name }” không phải cài đặt của loại này. Các cài đặt: { $choices }.
error-HOST_INVALID = Chỉ nhập tên hoặc địa chỉ IP của máy chủ, không kèm giao thức hay cổng.
error-ADDRESS_INVALID = Hãy nhập địa chỉ đầy đủ, bắt đầu bằng { $scheme }://. Trong mật khẩu, viết # thành %23, / thành %2F và ? thành %3F.
error-ADDRESS_NEEDS_PASSWORD = Địa chỉ cần có người dùng và mật khẩu: { $scheme }://user:password@host.
error-ADDRESS_OPTION_REFUSED = Hãy bỏ tùy chọn “{ $option }” khỏi địa chỉ. Chỉ cho phép sslmode và ssl-mode.
error-ADDRESS_NOT_ALLOWED = Địa chỉ này thuộc mạng riêng. Người vận hành có thể thêm mạng đó vào allowed_networks.
error-ADDRESS_UNREACHABLE = Không kết nối được ({ $detail }). Hãy kiểm tra địa chỉ và xem máy chủ có đang chạy không.
error-ASCII_ONLY = Dùng tối đa { $max } chữ cái không dấu, chữ số hoặc ký hiệu.
error-ENTRY_INVALID = Không đọc được dòng “{ $entry }”. Hãy viết NAME = VALUE, mỗi tên một lần.
error-SECRET_INVALID = Sau whsec_, khóa phải ở dạng Base64.
error-SECRET_NEEDED_AGAIN = Địa chỉ đã đổi, hãy nhập lại khóa bí mật.
error-CONNECTION_EXISTS = Công ty đã có kết nối loại này. Hãy sửa kết nối đó.
error-CONNECTION_IN_SETTINGS = Kết nối này nằm trong tệp cài đặt, chỉ người vận hành mới sửa được ở đó.
error-CONNECTION_KIND_LOCKED = Không đổi được loại kết nối. Hãy thêm kết nối khác.
error-CONNECTION_WRONG_KIND = Kết nối loại này không làm được việc đó.
error-CONNECTION_OFF = Kết nối đang tắt. Hãy bật trước.
error-CONNECTION_NEEDS_COUNTRY = Người vận hành cần đặt quốc gia cho công ty trước để đọc được số điện thoại.
error-CONNECTION_NEEDS_PUBLIC_URL = Twilio không thể báo lại cho đến khi người vận hành đặt public_url.
error-SIGN_IN_REFUSED = Đăng nhập bị từ chối ({ $status }). Hãy kiểm tra người dùng và khóa.
error-REPLY_UNEXPECTED = Có phản hồi nhưng không như mong đợi ({ $status }). Hãy kiểm tra địa chỉ và đường dẫn.
error-TEST_NOT_ANSWERED = Không có worker nào chạy kiểm tra. Trang tổng quan cho biết chúng có đang chạy không.
error-REPLAY_TOO_LARGE = Khoảng đó có hơn { $max } mục. Hãy gửi lại theo từng phần ngắn hơn.
error-SMS_WAITS_FOR_OWN_GATEWAY = Một số tin có thể đã tới một cổng đang lỗi. Chúng chờ cổng đó để không ai nhận hai lần.
error-BROKER_REFUSED = Broker từ chối: { $detail }
error-EVENT_UNROUTABLE = Không có hàng đợi nào gắn với exchange { $exchange } cho loại sự kiện này. Hãy gắn một hàng đợi, hoặc bỏ loại này khỏi kết nối.
error-DEAD_LETTER_NOT_DISCARDED = Chỉ khôi phục được bản ghi lỗi đã loại bỏ. Hãy tải lại trang.
error-DEAD_LETTER_FINAL = Không thể khôi phục bản ghi lỗi này vì tác vụ của nó đã bị hủy theo.
error-COUNTRY_INVALID = Hãy nhập hai chữ cái của quốc gia, ví dụ VN.
error-ZONE_NEEDED = Nước này có nhiều múi giờ. Hãy chọn múi giờ của bạn.
error-PART_NEEDED = Hãy chọn khách tiềm năng, chiến dịch hoặc cả hai.
error-CAMPAIGNS_AT_WORK = Hãy dừng các chiến dịch đang chạy và tạm dừng trước.
error-COMPANY_IN_SETTINGS = Tên, quốc gia và múi giờ của công ty này nằm trong tệp cài đặt và chỉ đổi được ở đó.
error-SETUP_LINK_INVALID = Liên kết đã dùng hoặc quá cũ. Nếu Leadline chưa được thiết lập, hãy khởi động lại để có liên kết mới.
error-TOKEN_EXPIRED = Token đã hết hạn. Hãy tạo token mới trong hồ sơ.
error-SCOPE_MISSING = Lệnh gọi này cần token có một trong các phạm vi: { $scopes }.
error-CODE_WRONG = Mã sai hoặc đã dùng. Hãy nhập mã kế tiếp và kiểm tra đồng hồ điện thoại.
error-TWO_STEP_CHANGED = Đăng nhập hai bước vừa được thay đổi. Hãy xem trạng thái hiện tại.

error-TLS_NOT_SPOKEN = Máy chủ không trả lời bằng TLS. Hãy kiểm tra cổng, hoặc dùng không có TLS nếu bạn tin tưởng mạng đó.
error-START_AFTER_END = Thời điểm bắt đầu phải ở quá khứ và trước thời điểm kết thúc.
