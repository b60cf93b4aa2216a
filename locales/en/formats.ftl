# Between groups of three digits: a comma, a point or a no-break space.
format-thousands = ,
format-decimal-point = .
format-percent = { $count }%
format-date = { $day } { $month } { $year }
format-date-time = { $date }, { $time }
format-weekday = { $weekday }, { $date }
format-today = Today
format-yesterday = Yesterday
format-yesterday-at = yesterday at { $time }
format-today-at = today at { $time }
format-tomorrow-at = tomorrow at { $time }
format-just-now = just now
format-minutes-ago =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
format-hours-ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
format-days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
format-seconds = { $seconds } s
format-minutes = { $minutes } min { $seconds } s
format-hours = { $hours } h { $minutes } min
format-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

## As they stand in a date

month-1 = Jan
month-2 = Feb
month-3 = Mar
month-4 = Apr
month-5 = May
month-6 = Jun
month-7 = Jul
month-8 = Aug
month-9 = Sep
month-10 = Oct
month-11 = Nov
month-12 = Dec
weekday-1 = Monday
weekday-2 = Tuesday
weekday-3 = Wednesday
weekday-4 = Thursday
weekday-5 = Friday
weekday-6 = Saturday
weekday-7 = Sunday
