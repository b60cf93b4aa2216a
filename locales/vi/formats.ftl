# Between groups of three digits: a comma, a point or a no-break space.
format-thousands = .
format-decimal-point = ,
format-percent = { $count }%
format-date = { $day } { $month }, { $year }
format-date-time = { $date } lúc { $time }
format-weekday = { $weekday }, { $date }
format-today = Hôm nay
format-yesterday = Hôm qua
format-yesterday-at = { $time } hôm qua
format-today-at = { $time } hôm nay
format-tomorrow-at = { $time } ngày mai
format-just-now = vừa xong
format-minutes-ago = { $count } phút trước
format-hours-ago = { $count } giờ trước
format-days-ago = { $count } ngày trước
format-seconds = { $seconds } giây
format-minutes = { $minutes } phút { $seconds } giây
format-hours = { $hours } giờ { $minutes } phút
format-days = { $count } ngày

## As they stand in a date

month-1 = thg 1
month-2 = thg 2
month-3 = thg 3
month-4 = thg 4
month-5 = thg 5
month-6 = thg 6
month-7 = thg 7
month-8 = thg 8
month-9 = thg 9
month-10 = thg 10
month-11 = thg 11
month-12 = thg 12
weekday-1 = Thứ Hai
weekday-2 = Thứ Ba
weekday-3 = Thứ Tư
weekday-4 = Thứ Năm
weekday-5 = Thứ Sáu
weekday-6 = Thứ Bảy
weekday-7 = Chủ Nhật
