# Between groups of three digits: a comma, a point or a no-break space.
format-thousands = { "\u00A0" }
format-decimal-point = ,
format-percent = { $count }{ "\u00A0" }%
format-date = { $day } { $month } { $year }
format-date-time = { $date }, { $time }
format-weekday = { $weekday }, { $date }
format-today = Сегодня
format-yesterday = Вчера
format-yesterday-at = вчера в { $time }
format-today-at = сегодня в { $time }
format-tomorrow-at = завтра в { $time }
format-just-now = только что
format-minutes-ago =
    { $count ->
        [one] { $count } минуту назад
        [few] { $count } минуты назад
        [many] { $count } минут назад
       *[other] { $count } минут назад
    }
format-hours-ago =
    { $count ->
        [one] { $count } час назад
        [few] { $count } часа назад
        [many] { $count } часов назад
       *[other] { $count } часов назад
    }
format-days-ago =
    { $count ->
        [one] { $count } день назад
        [few] { $count } дня назад
        [many] { $count } дней назад
       *[other] { $count } дней назад
    }
format-seconds = { $seconds } с
format-minutes = { $minutes } мин { $seconds } с
format-hours = { $hours } ч { $minutes } мин
format-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дней
    }

## As they stand in a date

month-1 = янв.
month-2 = февр.
month-3 = мар.
month-4 = апр.
month-5 = мая
month-6 = июн.
month-7 = июл.
month-8 = авг.
month-9 = сент.
month-10 = окт.
month-11 = нояб.
month-12 = дек.
weekday-1 = Понедельник
weekday-2 = Вторник
weekday-3 = Среда
weekday-4 = Четверг
weekday-5 = Пятница
weekday-6 = Суббота
weekday-7 = Воскресенье
