# Between groups of three digits: a comma, a point or a no-break space.
format-thousands = { "\u00A0" }
format-decimal-point = ,
format-percent = { $count }%
format-date = { $day } de { $month } de { $year }
format-date-time = { $date }, { $time }
format-weekday = { $weekday }, { $date }
format-today = Hoje
format-yesterday = Ontem
format-yesterday-at = ontem às { $time }
format-today-at = hoje às { $time }
format-tomorrow-at = amanhã às { $time }
format-just-now = agora mesmo
format-minutes-ago =
    { $count ->
        [one] há { $count } minuto
       *[other] há { $count } minutos
    }
format-hours-ago =
    { $count ->
        [one] há { $count } hora
       *[other] há { $count } horas
    }
format-days-ago =
    { $count ->
        [one] há { $count } dia
       *[other] há { $count } dias
    }
format-seconds = { $seconds } s
format-minutes = { $minutes } min { $seconds } s
format-hours = { $hours } h { $minutes } min
format-days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }

## As they stand in a date

month-1 = jan.
month-2 = fev.
month-3 = mar.
month-4 = abr.
month-5 = mai.
month-6 = jun.
month-7 = jul.
month-8 = ago.
month-9 = set.
month-10 = out.
month-11 = nov.
month-12 = dez.
weekday-1 = Segunda-feira
weekday-2 = Terça-feira
weekday-3 = Quarta-feira
weekday-4 = Quinta-feira
weekday-5 = Sexta-feira
weekday-6 = Sábado
weekday-7 = Domingo
