## The public form

interest-phone = Điện thoại (không bắt buộc)
interest-message = Lời nhắn (không bắt buộc)
interest-consent = Tôi đồng ý để { $company } lưu các thông tin này và liên hệ với tôi về cơ hội này.
interest-send = Gửi
interest-no-reply = Không nhận được phản hồi. Vui lòng gửi lại: bạn sẽ không bị đăng ký hai lần.
interest-received = Cảm ơn bạn. { $company } đã nhận được yêu cầu và sẽ liên hệ với bạn.
interest-reference = Mã tham chiếu của bạn

## Opportunities

opportunities-empty = Chưa có cơ hội
opportunities-empty-next = Mỗi cơ hội có một biểu mẫu công khai, và các yêu cầu gửi đến sẽ thành khách tiềm năng.
opportunity-new = Cơ hội mới
opportunity-title = Tiêu đề
opportunity-description = Mô tả
opportunity-create = Tạo
opportunity-form = Biểu mẫu công khai
opportunity-requests = { $count } yêu cầu
opportunity-withdraw = Gỡ
opportunity-withdraw-question = Biểu mẫu sẽ đóng vĩnh viễn. Các yêu cầu đã nhận vẫn được giữ.
opportunity-withdraw-answer = Gỡ hẳn
opportunity-withdrawn = Đã gỡ ngày { $time }
done-opportunity-created = Đã mở cơ hội. Hãy chia sẻ liên kết đến biểu mẫu công khai.
done-opportunity-withdrawn = Đã gỡ cơ hội.

## Requests

requests-empty = Chưa có yêu cầu tư vấn
requests-empty-next = Yêu cầu đến từ biểu mẫu công khai của một cơ hội hoặc qua API.
requests-search-hint = Mã tham chiếu hoặc email
requests-show-all = Xem mọi yêu cầu
request-open = Mở yêu cầu
request-open-lead = Xem khách tiềm năng
request-reference = Mã tham chiếu
request-waiting = Đang chờ trả lời
request-mark-handled = Đánh dấu đã xử lý
request-answer-by = Nếu không được trả lời, yêu cầu sẽ chuyển cho người khác vào { $time }.
done-request-handled = Đã đánh dấu yêu cầu là đã xử lý.
request-opportunity = Cơ hội
request-delivery = Chuyển tiếp
request-event = Sự kiện
request-destination = Nơi nhận
request-destination-off = Chưa thiết lập.
request-consented = Đã đồng ý
request-withdrawn = Đã rút lại
request-erased = Đã xóa
request-do-not-contact = Không liên hệ
request-withdraw = Rút lại đồng ý
request-withdraw-question = Người này sẽ được đánh dấu không liên hệ: mọi yêu cầu của họ bị rút lại, kể cả trong CRM, và không chiến dịch nào gửi tin cho họ. Không thể khôi phục yêu cầu đã rút lại.
request-withdraw-answer = Ghi nhận rút lại
request-erase = Xóa dữ liệu cá nhân
request-erase-answer = Xóa vĩnh viễn
done-consent-withdrawn = Đã ghi nhận việc rút lại đồng ý và đang báo đến mọi nơi nhận.

## Notifications

notifications-empty = Không có thông báo
notifications-empty-next = Bạn sẽ được báo ở đây khi có việc chờ bạn: yêu cầu, khách tiềm năng, công việc, chiến dịch cần duyệt hoặc đợt gửi bị tạm giữ.
notification-new_request = Yêu cầu mới { $name }: { $detail }
notification-new_request-mail =
    Có người muốn được liên hệ về “{ $detail }”.

    { $link }
notification-new_request-named = { $name } hỏi về “{ $detail }”
notification-request_unanswered = Chưa ai trả lời yêu cầu { $name }: { $detail }
notification-request_unanswered-named = { $name } hỏi về “{ $detail }” nhưng chưa ai trả lời
notification-task_reminder = Một công việc với khách { $name } sắp đến hạn
notification-task_reminder-unnamed = Một công việc với khách của bạn sắp đến hạn
notification-lead_assigned = Khách { $name } đã được giao cho bạn
notification-lead_assigned-unnamed = Một khách đã được giao cho bạn
notification-reply = { $name } đã trả lời
notification-reply-unnamed = Một khách đã trả lời
notification-message_not_sent = Tin của bạn gửi { $name } chưa được gửi hoặc có thể chưa đến
notification-message_not_sent-unnamed = Một tin của bạn chưa được gửi hoặc có thể chưa đến
notification-leads_assigned = { $name } đã giao cho bạn một số khách
notification-approval_asked = Chiến dịch “{ $name }” đang chờ bạn duyệt
notification-campaign_approved = Chiến dịch “{ $name }” đã được duyệt
notification-campaign_sent_back = Chiến dịch “{ $name }” đã bị trả lại
notification-run_held = Một đợt gửi của “{ $name }” cho ngày { $detail } đang chờ quyết định

interest-marketing = { $company } cũng có thể nhắn cho tôi các ưu đãi khác. Tôi có thể dừng bất cứ lúc nào.
request-marketing = Tiếp thị
request-marketing-yes = Đã đồng ý
request-marketing-no = Chưa đồng ý
