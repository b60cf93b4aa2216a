# Between groups of three digits: a comma, a point or a no-break space.
format-thousands = .
format-decimal-point = ,
format-percent = { $count }%
format-date = { $day } { $month } { $year }
format-date-time = { $date }, { $time }
format-weekday = { $weekday }, { $date }
format-today = ມື້ນີ້
format-yesterday = ມື້ວານ
format-yesterday-at = ມື້ວານ ເວລາ { $time }
format-today-at = ມື້ນີ້ ເວລາ { $time }
format-tomorrow-at = ມື້ອື່ນ ເວລາ { $time }
format-just-now = ຫວ່າງກີ້ນີ້
format-minutes-ago = { $count } ນາທີກ່ອນ
format-hours-ago = { $count } ຊົ່ວໂມງກ່ອນ
format-days-ago = { $count } ມື້ກ່ອນ
format-seconds = { $seconds } ວິນາທີ
format-minutes = { $minutes } ນາທີ { $seconds } ວິນາທີ
format-hours = { $hours } ຊົ່ວໂມງ { $minutes } ນາທີ
format-days = { $count } ມື້

## As they stand in a date

month-1 = ມັງກອນ
month-2 = ກຸມພາ
month-3 = ມີນາ
month-4 = ເມສາ
month-5 = ພຶດສະພາ
month-6 = ມິຖຸນາ
month-7 = ກໍລະກົດ
month-8 = ສິງຫາ
month-9 = ກັນຍາ
month-10 = ຕຸລາ
month-11 = ພະຈິກ
month-12 = ທັນວາ
weekday-1 = ວັນຈັນ
weekday-2 = ວັນອັງຄານ
weekday-3 = ວັນພຸດ
weekday-4 = ວັນພະຫັດ
weekday-5 = ວັນສຸກ
weekday-6 = ວັນເສົາ
weekday-7 = ວັນອາທິດ
