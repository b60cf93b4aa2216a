## Listings

listings-empty = Chưa có bất động sản
listings-empty-next = Quản trị viên nhập từ tệp hoặc gửi qua API. Khi đó dòng thời gian sẽ cho biết khách xem gì, và mỗi khách sẽ có danh sách bất động sản phù hợp.
listings-search-hint = Tiêu đề, ID hoặc thành phố
listing-available = Đang chào bán
listing-gone = Ngừng chào bán
listing-area-value = { $area } m²
listing-open = Mở trên website
listing-picture-held-back = Ảnh nằm trên một trang web mà người vận hành chưa đưa vào image_origins.
listing-delete-question = Dòng thời gian sẽ hiện mục này là bất động sản không xác định. Nếu đã bán, thay vì xóa, hãy tải lên lại với trạng thái ngừng chào bán.
done-listing-deleted = Đã xóa bất động sản.

## What fits whom

matches = Bất động sản phù hợp
matches-all = Xem thêm mục phù hợp
matches-best = Đây là { $count } mục phù hợp nhất. Các mục khác có trong danh sách bất động sản.
matches-empty = Chưa có bất động sản phù hợp
matches-empty-next = Bất động sản sẽ hiện ở đây khi đúng nhu cầu của khách, hoặc khi khách thêm vào yêu thích.
interested = Khách quan tâm
interested-empty = Chưa có khách nào của bạn
interested-empty-next = Khách sẽ hiện ở đây khi họ xem, yêu thích bất động sản này hoặc tìm loại tương tự.
interested-best = Đây là { $count } khách phù hợp nhất. Để tìm thêm, hãy lọc danh sách khách theo nhu cầu.
fit-FAVORITE = Có trong mục yêu thích của khách
fit-VIEWED = Khách đã xem
fit-PROJECT = Thuộc dự án khách đang tìm
fit-CITY = Ở { $city }, nơi khách đang tìm
fit-CITY-unnamed = Ở thành phố khách đang tìm
fit-ROOMS = { $rooms }, đúng ý khách
fit-PRICE = Trong tầm giá của khách ({ $range })

## A company's own website

website = Website
website-intro = Máy chủ website của bạn có thể gửi những gì người truy cập xem, tìm kiếm và yêu thích, bằng ID riêng của website:
website-linking = Khách sẽ nhận hoạt động của một người truy cập khi có ID trên website của người đó. Hãy điền ID vào biểu mẫu của khách, nhập từ tệp, hoặc gửi dưới dạng visitorId kèm yêu cầu tư vấn với cùng token.
website-waiting = Số sự kiện đang chờ liên kết với khách: { $count }.
website-not-waiting = Hoạt động không khớp với khách nào sẽ bị bỏ.
website-tokens = Token website
website-tokens-hint = Token này có thể gửi hoạt động của công ty bạn và nêu người truy cập của một yêu cầu, nhưng không đọc được gì. Hãy giữ token trên máy chủ, đừng đưa vào trang web.
website-token-used = Dùng lần cuối
website-token-unused = Chưa dùng
