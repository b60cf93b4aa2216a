## Duplicates

known-title = Người này có thể đã là khách tiềm năng
known-client-of = Khách của { $agent }
likeness-same_investor = Cùng ID nhà đầu tư
likeness-same_email = Cùng email
likeness-same_phone_and_name = Cùng số điện thoại, tên gần giống
likeness-same_phone = Cùng số điện thoại
duplicates = Khách trùng
duplicates-older = Khách tạo trước
duplicates-newer = Khách tạo sau
duplicates-reason = Điểm chung
duplicates-compare = So sánh và gộp
duplicates-empty = Không có khách nào nghi trùng
duplicates-empty-next = Các khách có cùng email, số điện thoại hoặc ID nhà đầu tư sẽ hiện ở đây.
done-not-duplicates = Hai khách này sẽ không còn được gợi ý là trùng nhau.

## Merging

merge = Gộp
merge-title = Gộp hai khách tiềm năng
merge-search = Tìm khách còn lại
merge-search-next = Hãy tìm theo tên, số điện thoại hoặc email.
merge-keeps-everything = Khách bên trái được giữ lại, cùng hoạt động, ghi chú, yêu cầu, nhãn và lịch sử của cả hai. Thông tin bạn không chọn vẫn hiện ở khách này và vẫn tìm kiếm được. Không thể hoàn tác việc gộp.
merge-confirm = Gộp hai khách này
merge-different-people = Đây là hai người khác nhau
done-leads-merged = Đã gộp hai khách.
done-lead-was-merged = Khách đó đã được gộp vào khách này.

## Do not contact

lead-do-not-contact = Ngừng mọi liên hệ
lead-do-not-contact-question = Mọi hồ sơ khách của người này sẽ được đánh dấu không liên hệ. Các yêu cầu của họ bị rút lại vĩnh viễn, kể cả trong CRM, và không chiến dịch nào gửi tin đến các số của họ.
lead-do-not-contact-answer = Đánh dấu không liên hệ
lead-allow-contact = Cho phép liên hệ
lead-allow-contact-question = Chỉ làm việc này khi chính người đó đề nghị. Các yêu cầu đã rút lại không được khôi phục, và việc từ chối nhận tin vẫn có hiệu lực.
lead-allow-contact-answer = Cho phép liên hệ trở lại
done-do-not-contact = Đã đánh dấu không liên hệ cho người này.
done-contact-allowed = Đã có thể liên hệ lại với người này.

## A corrected investor id

former-activity = Số sự kiện trên dòng thời gian này được ghi khi khách còn mang ID nhà đầu tư khác: { $count }. Nếu ID đó bị nhầm thì đây là sự kiện của người khác.
former-activity-remove = Gỡ bỏ
former-activity-keep = Giữ lại
done-activity-removed = Đã gỡ hoạt động của nhà đầu tư kia.

## The company’s own fields

own-fields = Trường thông tin khách
own-fields-empty = Chưa có trường riêng nào
own-fields-empty-next = Mỗi trường sẽ có trong biểu mẫu của mọi khách, cũng như trong bộ lọc, tệp nhập, tệp xuất và API.
own-field-new = Trường mới
own-field-kind = Kiểu
own-field-choices = Các lựa chọn
own-field-choices-hint = Dành cho kiểu “Lựa chọn”: mỗi dòng một mục.
own-field-delete-question = Trường này sẽ bị xóa cùng các giá trị của nó. Số khách có giá trị ở trường này: { $count }.
field-kind-text = Văn bản
field-kind-number = Số
field-kind-date = Ngày
field-kind-choice = Lựa chọn
done-field-deleted = Đã xóa trường.

## Privacy

privacy-intro = Tìm một người theo bất kỳ thông tin nào dưới đây để xem, xuất hoặc xóa mọi dữ liệu đang lưu về họ.
privacy-several = Nhiều người có cùng số này. Bạn muốn tìm ai?
privacy-others = Những người sau dùng chung số điện thoại hoặc email với người này. Hồ sơ khách của họ được giữ nguyên.
privacy-nothing = Không có dữ liệu nào được lưu về người này
privacy-nothing-next = Hãy thử cả các email và số điện thoại khác của họ.
privacy-held = Dữ liệu đang lưu
privacy-rest-in-export = Phần còn lại có trong tệp xuất.
privacy-export = Xuất JSON
privacy-erase-question = Toàn bộ dữ liệu này sẽ bị xóa, ở đây và trong CRM, và không thể khôi phục. Việc từ chối nhận tin của họ vẫn có hiệu lực. Các tệp công ty đã tải lên cũng bị xóa, nên dữ liệu bán hàng đang xem trước sẽ phải tải lên lại.
done-person-erased = Đã xóa dữ liệu của người này.
holding-leads = Khách tiềm năng
holding-requests = Yêu cầu tư vấn
holding-history = Ghi chú và thay đổi
holding-activity = Hoạt động trên trang bán hàng
holding-work = Giai đoạn và nhu cầu
holding-tasks = Công việc
holding-purchases = Lần có mặt trong các nhóm
holding-loginChecks = Lần kiểm tra đăng nhập
holding-messages = SMS
holding-optOuts = Từ chối nhận tin và nhận tin trở lại
holding-fileRows = Dòng trong các tệp đã nhập
holding-deadLetters = Bản ghi lỗi

holding-customerEvents = Sự kiện của khách
holding-journeys = Lượt vào hành trình
