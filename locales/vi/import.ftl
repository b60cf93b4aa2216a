import = Nhập từ tệp
import-kind = Tệp chứa
import-kind-leads = Khách tiềm năng mới
import-kind-investors = ID nhà đầu tư cho khách hiện có
import-kind-opt_outs = Các số từ chối nhận tin
import-columns =
    { $kind ->
        [opt_outs] Tệp cần có cột Phone, Number hoặc ISDN.
       *[leads] Khách mới cần cột Name, và có thể thêm Phone, E-mail, Investor id và Agent e-mail. ID nhà đầu tư cần cột Investor id, kèm E-mail hoặc Phone để tìm khách.
    }
import-file-hint = CSV, TSV hoặc XLSX, tối đa { $max } dòng.
import-nothing-changed = Chưa có gì thay đổi ở bước này.
import-status-READING = Đang đọc tệp…
import-status-CHECKING = Đang kiểm tra các dòng…
import-status-APPLYING = Đang nhập…
import-ready =
    { $kind ->
        [opt_outs] Số sẽ ngừng nhận tin: { $count }
        [investors] Khách sẽ liên kết: { $count }
       *[leads] Khách sẽ tạo: { $count }
    }
import-done =
    { $kind ->
        [opt_outs] Số đã ngừng nhận tin: { $count }
        [investors] Khách đã liên kết: { $count }
       *[leads] Khách đã tạo: { $count }
    }
import-confirm = Nhập các dòng này
import-first-rows = Các dòng đầu
import-rejected = { $count } dòng bị loại
import-download-rejected = Tải xuống tất cả, kèm lý do
import-back = Về danh sách
