import = Nhập từ tệp
import-kind = Tệp chứa
import-kind-leads = Khách tiềm năng mới
import-kind-investors = ID nhà đầu tư cho khách hiện có
import-kind-opt_outs = Các số từ chối nhận tin
import-kind-listings = Bất động sản
import-columns =
    { $kind ->
        [opt_outs] Tệp cần có một cột số điện thoại.
        [listings] Mỗi bất động sản cần có ID, nếu là mới thì cần thêm tiêu đề. ID đã có sẽ thay thế bất động sản đó, còn cột nào tệp không có thì giữ nguyên giá trị.
       *[leads] Khách mới cần có tên. ID nhà đầu tư cần kèm email hoặc số điện thoại để tìm khách. Bản xem trước cho biết mỗi cột được dùng làm gì.
    }
import-file-hint = CSV, TSV, XLSX, XLS hoặc ODS, tối đa { $max } dòng.
import-nothing-changed = Chưa có gì thay đổi ở bước này.
import-status-READING = Đang đọc tệp…
import-status-CHECKING = Đang kiểm tra các dòng…
import-status-APPLYING = Đang nhập…
import-ready =
    { $kind ->
        [opt_outs] Số sẽ ngừng nhận tin: { $count }
        [listings] Bất động sản sẽ thêm hoặc thay thế: { $count }
        [investors] Khách sẽ liên kết: { $count }
       *[leads] Khách sẽ tạo: { $count }
    }
import-done =
    { $kind ->
        [opt_outs] Số đã ngừng nhận tin: { $count }
        [listings] Bất động sản đã thêm hoặc thay thế: { $count }
        [investors] Khách đã liên kết: { $count }
       *[leads] Khách đã tạo: { $count }
    }
import-confirm = Nhập các dòng này
import-first-rows = Các dòng đầu
import-price-changes = Những thay đổi giá lớn nhất
import-rejected = { $count } dòng bị loại
import-download-rejected = Tải xuống tất cả, kèm lý do
import-back = Về danh sách
import-known = Số dòng về những người đã là khách tiềm năng: { $count }
import-known-whose = Khách hiện có
on-known-skip = Bỏ qua các dòng này
on-known-fill = Điền thông tin còn thiếu cho các khách này
import-further = Thông tin khác
import-recent = Các lần nhập của bạn trong 7 ngày qua
import-rows-applied = Đã nhập
import-show-leads = Xem các khách đã nhập
import-undo = Xóa các khách đã nhập
import-undo-question = Các khách do lần nhập này tạo sẽ bị xóa, trừ những khách từ đó đến nay đã có ghi chú, chỉnh sửa, yêu cầu hoặc hoạt động, và những khách được đánh dấu không liên hệ. Thông tin đã điền cho các khách khác vẫn được giữ.
done-import-undone = Số khách đã xóa: { $count }. Những khách được giữ lại, nếu có, được liệt kê ở đây.

## The columns of any file

columns = Các cột
columns-column = Cột
columns-samples = Các giá trị đầu
columns-becomes = Dùng làm
columns-becomes-of = Cột { $name } được dùng làm gì
columns-encoding = Bảng mã
columns-has-headings = Dòng đầu là tiêu đề cột
columns-preview-again = Xem trước lại
columns-empty = Các cột trống, được bỏ qua: { $names }.
columns-ignored = Các cột không dùng: { $names }.
columns-hidden-rows = Số dòng bị ẩn trong bảng tính: { $count }. Đó là các dòng: { $lines }.
columns-title-rows = Số dòng phía trên tiêu đề cột, được bỏ qua: { $count }.
columns-other-sheets = Các trang tính không được đọc: { $names }.
columns-field = Trường: { $name }
columns-variable = Biến: { $name }
done-columns-changed = Tệp được đọc lại theo lựa chọn của bạn. Hãy kiểm tra bản xem trước rồi mới tiếp tục.
column-use-ignore = Không dùng
column-use-name = Họ và tên
column-use-first_name = Tên
column-use-middle_name = Tên đệm
column-use-last_name = Họ
column-use-mobile = Số di động
column-use-phone = Số điện thoại
column-use-email = Email
column-use-investor = ID nhà đầu tư
column-use-agent = Email của môi giới
column-use-visitor = ID trên website
column-use-source = Nguồn
column-use-listing_id = ID
column-use-title = Tiêu đề
column-use-price = Giá
column-use-currency = Đơn vị tiền tệ
column-use-rooms = Số phòng
column-use-area = Diện tích
column-use-city = Thành phố
column-use-city_id = ID thành phố
column-use-project_id = ID dự án
column-use-url = Địa chỉ web
column-use-image_url = Địa chỉ ảnh
column-use-available = Đang chào bán
column-use-tags = Nhãn
column-use-note = Ghi chú
column-use-do_not_contact = Không liên hệ
column-use-new_field = Trường mới
column-use-sale_date = Ngày bán
column-use-sale_id = Mã đơn
column-use-online_rule = Dấu hiệu đơn trực tuyến
