## The list

leads-search = Tìm kiếm
leads-search-hint = Tên, điện thoại, email hoặc ghi chú
leads-any-agent = Tất cả
leads-sort = Sắp xếp theo
lead-sort-activity = Hoạt động gần nhất
lead-sort-engagement = Mức tương tác gần đây
lead-sort-newest = Mới nhất
lead-sort-next_step = Bước tiếp theo
lead-filter-active = Còn hạn
lead-filter-expiring = Sắp hết hạn
lead-filter-expired = Hết hạn
lead-filter-all = Tất cả
leads-empty = Không có khách tiềm năng còn hạn
leads-empty-next = Hãy tạo khách tiềm năng và liên kết với một nhà đầu tư. Hoạt động của họ trên trang bán hàng sẽ hiện trong bảng tin.
leads-no-match = Không có khách nào phù hợp
leads-show-all = Xem tất cả khách
leads-assign-to = Giao cho
leads-choose-agent = Chọn môi giới
leads-more-filters = Bộ lọc khác
leads-tag = Nhãn
leads-field = Trường
leads-field-value = Giá trị
leads-field-value-hint = Văn bản hoặc 100..200
leads-of-import = Đây là các khách được tạo từ một lần nhập.
leads-of-contacts = Đây là các khách có lượt liên hệ được tính trong báo cáo nhóm.
leads-count = { $count } khách
leads-count-more = Hơn { $count } khách
leads-share-question = Mọi khách còn hạn, chưa giao và khớp bộ lọc sẽ được chia lần lượt cho các môi giới đang sẵn sàng.
filter-any = Bất kỳ
filter-signal = Tín hiệu
filter-on-today = Có tín hiệu
filter-city = Thành phố khách tìm
filter-rooms = Số phòng khách cần
filter-price = Giá khách có thể trả
filter-created-from = Tạo từ ngày
filter-created-to = Tạo đến ngày
filter-save = Lưu bộ lọc này
filter-name = Tên bộ lọc
filter-delete = Xóa bộ lọc đã lưu này
contact-filter-never = Chưa từng liên hệ
contact-filter-contacted = Đã liên hệ
contact-filter-not_for_a_week = Một tuần chưa liên hệ
contact-filter-not_for_a_month = Một tháng chưa liên hệ
contact-filter-cold = Đã nguội
next-step-filter-overdue = Quá hạn
next-step-filter-today = Hạn đến hết hôm nay
next-step-filter-planned = Đã lên lịch
next-step-filter-none = Chưa lên lịch
bulk-select-all = Chọn tất cả kết quả
bulk-all = Tất cả kết quả, trên mọi trang: { $leads }
bulk-action = Thao tác
bulk-assign = Giao
bulk-share = Chia lần lượt
bulk-stage = Chuyển giai đoạn
bulk-tag = Thêm nhãn
bulk-untag = Gỡ nhãn
bulk-extend = Gia hạn
bulk-expire = Cho hết hạn
bulk-reopen = Mở lại
bulk-to-stage = Sang giai đoạn
bulk-which-tag = Nhãn
bulk-apply = Áp dụng
done-filter-deleted = Đã xóa bộ lọc đã lưu.
done-end-of-list = Đã hết danh sách.
done-leads-changed = Đã cập nhật { $count } khách.
done-leads-assigned = Đã chuyển giao { $count } khách.

## One lead

lead-new = Thêm khách
lead-edit = Sửa thông tin khách
lead-details = Chi tiết
lead-status = Trạng thái
lead-status-Active = Còn hạn
lead-status-Expired = Hết hạn
lead-contact = Liên hệ
lead-agent = Môi giới
lead-unassigned = Chưa giao
lead-investor = ID nhà đầu tư
lead-investor-hint = ID người dùng của khách trên trang bán hàng. Hoạt động của họ sẽ hiện trong bảng tin.
lead-visitor = ID trên website
lead-visitor-hint = Hoặc ID của khách trên website riêng của bạn, ví dụ 4711. ID này sẽ thành ID nhà đầu tư của khách.
lead-source = Nguồn
lead-source-hint = Khách đến từ đâu, dùng cho báo cáo nhóm.
lead-stage = Giai đoạn
lead-latest = Mới nhất
lead-last-contact = Liên hệ gần nhất
lead-unseen = Hoạt động mới
lead-expires-on = Hết hạn ngày { $date }
lead-previous = Khách trước
lead-next = Khách tiếp theo
lead-created = Ngày tạo
lead-expires = Ngày hết hạn
lead-expired = Đã hết hạn
lead-last-activity = Hoạt động gần nhất
lead-no-activity = Chưa có
lead-new-activity = Mới
lead-take = Nhận khách này
lead-extend = Gia hạn
lead-extend-until = Gia hạn đến
lead-expire = Cho hết hạn
lead-expire-question = Bảng tin sẽ không có hoạt động mới cho đến khi khách được mở lại.
lead-expire-answer = Cho hết hạn ngay
lead-reopen = Mở lại
lead-tags = Nhãn
lead-also-known-as = Trước khi gộp
lead-opted-out = Đã từ chối nhận tin
lead-delete-question = Khách này sẽ bị xóa cùng ghi chú và hoạt động. Không thể hoàn tác. Nếu khách được đánh dấu không liên hệ, số của họ sẽ được ghi nhận từ chối nhận tin.
done-lead-deleted = Đã xóa khách tiềm năng.
note-label = Ghi chú
note-add = Thêm ghi chú
note-pin = Ghim
note-unpin = Bỏ ghim
notes-pinned = Ghi chú đã ghim
note-not-saved = Ghi chú chưa được lưu. Hãy kiểm tra kết nối, hoặc đăng nhập lại ở thẻ khác, rồi bấm nút lần nữa.
done-lead-created = Đã tạo khách tiềm năng.
done-lead-taken = Bạn đã nhận khách này.
done-lead-extended = Đã gia hạn khách.
done-lead-expired = Khách đã hết hạn.
done-lead-reopened = Đã mở lại khách.
done-note-added = Đã thêm ghi chú.

## The timeline

timeline = Dòng thời gian
timeline-kind = Hiển thị
timeline-everything = Tất cả
timeline-from = Từ
timeline-to = Đến
timeline-no-match = Không có gì khớp với bộ lọc
timeline-show-all = Xem toàn bộ dòng thời gian
entry-kind-PropertyObjectViewed = Lượt xem
entry-kind-FilterApplied = Lượt tìm kiếm
entry-kind-FavoriteAdded = Yêu thích
entry-kind-interest_request = Yêu cầu tư vấn
entry-kind-note = Ghi chú
entry-kind-contact = Lượt liên hệ
entry-kind-task = Công việc
entry-kind-change = Thay đổi
entry-kind-sms = SMS
entry-viewed = Đã xem
entry-filtered = Đã tìm
entry-favoured = Đã thêm vào yêu thích
entry-visit = Một lần truy cập với { $count } lượt xem
entry-sms = SMS từ chiến dịch “{ $campaign }”
entry-opted-out = Số này đã từ chối nhận tin
entry-opted-in = Số này đã nhận tin trở lại
history-created = { $person } đã tạo khách này
history-created-by-request = Khách được tạo từ một yêu cầu tư vấn
history-edited = { $person } đã sửa thông tin
history-assigned = { $person } đã giao khách cho { $agent }
history-taken = { $person } đã nhận khách
history-unassigned = { $person } đã chuyển khách về chưa giao
history-linked = { $person } đã liên kết khách với một nhà đầu tư
history-unlinked = { $person } đã gỡ liên kết với nhà đầu tư
history-extended = { $person } đã gia hạn khách đến { $date }
history-expired = { $person } đã cho khách hết hạn
history-expired-on-date = Khách tự hết hạn khi đến ngày
history-reopened = { $person } đã mở lại khách đến { $date }
history-note = { $person } đã viết
history-assigned-in-turn = Khách được giao cho { $agent } theo lượt
history-interest_request = Đã hỏi về “{ $opportunity }”
history-consent_withdrawn = Không muốn được liên hệ về “{ $opportunity }” nữa
history-erased = { $person } đã xóa dữ liệu cá nhân của khách
history-merged = { $person } đã gộp một khách khác vào khách này
history-do_not_contact = { $person } đã ghi nhận khách không muốn được liên hệ
history-contact_allowed = { $person } đã cho phép liên hệ trở lại
history-activity_removed = { $person } đã gỡ hoạt động của ID nhà đầu tư cũ. Số sự kiện: { $count }
history-activity_kept = { $person } đã giữ hoạt động của ID nhà đầu tư cũ. Số sự kiện: { $count }
history-contacted = { $person } đã ghi nhận một lần liên hệ
history-follow-up = Liên hệ lại vào { $time }
history-stage_changed = { $person } đã chuyển khách sang “{ $stage }”
history-stage-by-request = Một yêu cầu mới đã đưa khách về “{ $stage }”
history-linked-by-request = Một yêu cầu từ website đã liên kết khách với người truy cập
history-task_planned = { $person } đã lên lịch một công việc vào { $time }
history-task_done = { $person } đã hoàn thành một công việc
history-snoozed = { $person } đã tạm hoãn khách đến { $time }
history-request_handled = { $person } đã đánh dấu yêu cầu về “{ $opportunity }” là đã xử lý
history-passed_on = Yêu cầu không được trả lời kịp nên khách được chuyển cho { $agent }

## Why a feed is quiet

feed-waiting = Chưa có hoạt động trên trang bán hàng. Khi có, hoạt động sẽ hiện ngay ở đây.
feed-no-investor = Khách này chưa liên kết với nhà đầu tư nên không nhận được hoạt động từ trang bán hàng.
feed-link-investor = Liên kết nhà đầu tư
feed-expired = Khách này đã hết hạn nên không nhận hoạt động mới.
feed-tenant-barred = Người vận hành đã tắt nhận hoạt động từ trang bán hàng cho công ty bạn.
feed-other-lead = Hoạt động của nhà đầu tư này đang được ghi vào một khách tiềm năng khác.

## What a client wants

interests = Nhu cầu của khách
interests-empty = Thành phố, ngân sách và mục yêu thích sẽ hiện ở đây khi khách dùng trang bán hàng.
interests-city = Thành phố hay tìm
interests-project = Dự án
interests-price = Giá
interests-rooms = Số phòng
interests-objects = Xem nhiều và yêu thích
interests-favoured = Yêu thích
interests-views = { $count } lượt xem
interests-chart = { $count } ngày qua
interests-total = { $count } sự kiện
term-city = Thành phố { $id }
term-developer = Chủ đầu tư { $id }
term-project = Dự án { $id }
term-object = Bất động sản { $id }
term-object-in = { $project } · { $id }
term-rooms =
    { $count ->
        [0] Studio
       *[other] { $count } phòng
    }
# $list is such as "1, 2", and $count its last number.
term-rooms-several =
    { $count ->
       *[other] { $list } phòng
    }
term-price-between = { $min } đến { $max }
term-price-from = Từ { $min }
term-price-up-to = Tối đa { $max }
