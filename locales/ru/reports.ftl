nav-reports = Отчёты
nav-calendar = Календарь
calendar-hint = Это сообщения на четыре недели вперёд тем, кто уже в когорте или сценарии. Из-за условий, целей и отписок их может стать меньше.
campaign-trend = За 14 дней
campaign-result = Результат
campaign-next-send = Следующая отправка
campaign-sending-now = Сейчас
cohort-buyers = Покупатели
lineage-ids = Идентификаторы
delivery-unconfirmed = Отправлено, без отчёта
trend-title = Отправлено SMS за { $count } дней
share-of-sent = { $share } от отправленных
figure-entered = Вошли
figure-waiting = Ждут
figure-tasks = Задачи
figure-clicked = Перешли
figure-converted = Достигли цели
figure-opted-out = Отписались
result-extra = Конверсий больше примерно на { $count }
result-fewer = Конверсий меньше примерно на { $count }
result-converted = Достигли цели: { $share }
result-logged-in = Вошли в приложение: { $count }
result-delivered = Доставлено: { $share }
report-open = Открыть отчёт
report-campaign = Кампания или сценарий
report-all = Все
report-day = День
report-by-day = По дням
report-by-step = По шагам
report-export-days = CSV по дням
report-export-steps = CSV по шагам
report-periods = С { $from } по { $to } в сравнении с периодом с { $before } по { $end }.
report-before = было: { $value }
report-empty = Ни в этом периоде, ни в предыдущем отправок не было
report-empty-next = Выберите другие даты или другую кампанию.
report-method = Сообщение вместе с отчётом о доставке и отпиской в течение недели относится ко дню начала рассылки. Переход и конверсия — к своему дню и к последнему сообщению перед ними. Для онлайн-покупателей цель — вход до следующего сообщения.
saved-lists = Сохранённые списки
saved-lists-empty = Сохранённых списков пока нет
saved-lists-empty-next = Когда кампания что-то отправит, можно сохранить список вроде «получил D5 и не входил» для разового SMS или сценария.
saved-list-new = Новый список по результатам
saved-list-make = Или составьте список по прежним результатам
saved-list-instead = Или сохранённый список
saved-list-use-hint = Люди отбираются сейчас и входят в то, что одобряется.
saved-list-rule = Кто в нём
saved-list-who = Те, кто
saved-list-and = И
saved-list-any-step = Получил любое сообщение
saved-list-step = Получил: { $step }
saved-list-delete-question = У кампаний, где он использован, получатели останутся.
list-outcome-any = Независимо от действий
list-outcome-not_logged_in = Ни разу не входил
list-outcome-replied = Ответил
list-outcome-not_replied = Не ответил
list-outcome-converted = Достиг цели
list-outcome-not_converted = Не достиг цели
list-outcome-clicked = Перешёл по ссылке
list-outcome-not_clicked = Не переходил по ссылке
done-list-saved = Список сохранён. Выберите его, когда разовое SMS или сценарий попросит список.
done-list-deleted = Список удалён.

trend-period =
    { $count ->
        [one] за { $count } день
        [few] за { $count } дня
       *[other] за { $count } дней
    }
trend-new-leads = Новые лиды
trend-sms-sent = SMS кампаний
trend-activity = Активность в лентах

period-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[other] { $count } дней
    }
chart-peak = максимум: { $value }
report-nothing-before = Тогда ничего не отправлялось.
share-of-checked = из проверенных
campaigns-running = Идут
campaigns-to-approve = Ждут утверждения
campaigns-stuck = Требуют внимания
campaigns-unread = Непрочитанные ответы
