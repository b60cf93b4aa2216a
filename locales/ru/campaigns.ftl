## The list

campaigns-empty = Кампаний пока нет
campaigns-empty-next = Кампания благодарит онлайн-покупателей по SMS, а тем, кто не вошёл в приложение, напоминает об этом на 3-й и 5-й день.
campaign-name = Название
campaign-new = Новая кампания
campaign-new-one-time = Новое разовое SMS
campaign-state = Состояние
campaign-sent = Отправлено SMS
campaign-stuck =
    { $count ->
        [one] { $count } рассылка требует внимания
        [few] { $count } рассылки требуют внимания
        [many] { $count } рассылок требуют внимания
       *[other] { $count } рассылок требуют внимания
    }
campaign-status-DRAFT = Черновик
campaign-status-PENDING_APPROVAL = На согласовании
campaign-status-RUNNING = Запущена
campaign-status-PAUSED = Приостановлена
campaign-status-STOPPED = Остановлена
campaign-status-COMPLETED = Завершена
campaign-type-FROM_EVENT = Онлайн-покупатели: D0, D3 и D5
campaign-type-ONE_TIME = Одно SMS по списку

## One campaign

campaign-messages = Сообщения
campaign-kind = Тип
campaign-window = Окно отправки
campaign-any-time = В любое время суток
campaign-ceiling = Лимит получателей в день
campaign-no-ceiling = Без лимита
campaign-revision = Версия { $revision }
campaign-approved = Согласована
campaign-submit = На согласование
campaign-pause = Приостановить
campaign-resume = Возобновить
campaign-stop = Остановить
campaign-stop-question = Все неотправленные сообщения будут отменены. Остановленную кампанию нельзя возобновить.
campaign-stop-answer = Остановить навсегда
campaign-paused = Пока кампания приостановлена, ничего не отправляется.
campaign-rejected = Кампанию вернули на доработку.
campaign-send-at = Время отправки
campaign-on-approval = Сразу после согласования
campaign-test = Отправить тест
campaign-tests = Последний тест: { $states }.
campaign-replace = Заменить
campaign-withdraw-approval = Отозвать согласование
campaign-duplicate = Создать копию
campaign-delete = Удалить
campaign-delete-question = Черновик будет удалён навсегда вместе с текстами и списком.
campaign-replaces = После согласования к этой кампании перейдут новые покупатели той, которую она заменяет.
campaign-replaced = Новые покупатели теперь попадают в другую кампанию. Когорты этой кампании получат сообщения, как было согласовано.
done-campaign-replace = Это копия. Прежняя кампания работает, пока не согласована эта.
done-campaign-scan = Сбор продаж начался.
done-campaign-check = Подключения проверяются.
done-campaign-test = Тест отправляется на тестовые номера.
done-campaign-saved = Черновик сохранён. Ничего не отправится, пока его не согласует другой сотрудник.
done-campaign-untested = { done-saved } { error-TEST_NUMBERS_MISSING }
done-campaign-submit = Кампания ждёт согласования другим сотрудником.
done-campaign-approve = Кампания согласована и запущена.
done-campaign-reject = Кампания возвращена автору.
done-campaign-pause = Кампания приостановлена.
done-campaign-resume = Кампания продолжается с того же места.
done-campaign-stop = Кампания остановлена.
done-campaign-withdraw-approval = Кампания снова стала черновиком и ничего не отправляет.
done-campaign-duplicate = Это новый черновик с теми же текстами.
done-campaign-delete = Черновик удалён.

## The editor

campaign-edit = Изменить кампанию
campaign-limits = Ограничения
editor-kind = Первое сообщение получают все онлайн-покупатели за день. Два следующих — только те, кто не вошёл в приложение.
editor-message = Сообщение { $day }
editor-variables = Можно использовать { $variables }. Значение по умолчанию пишется после черты, например { "{{name|friend}}" }.
editor-save-and-test = Сохранить и отправить тест
editor-send-at-hint = Если пусто, то сразу после согласования.
editor-window-start = Отправлять с
editor-window-end = Отправлять до
editor-limits-hint = Часовой пояс: { $zone }. Сообщение, время которого выпало вне окна, ждёт его начала. Когорта больше лимита ждёт решения другого сотрудника.
editor-needs-new-approval = После сохранения кампания остановится и снова станет черновиком. Её нужно будет согласовать заново.
day-D0 = D0
day-D3 = D3
day-D5 = D5
message-title = Сообщение
message-as-written = Исходный текст с переменными:
message-when-D0 = D0 · Сразу
message-when-D3 = D3 · Через 3 дня
message-when-D5 = D5 · Через 5 дней
message-audience-D0 = Всем покупателям
message-audience-D3 = Тем, кто не вошёл в приложение
message-audience-D5 = Тем, кто так и не вошёл
preview-placeholder = Здесь появится ваше сообщение.
preview-characters = Символов:
preview-parts = Частей:
preview-forced-by = UCS-2 нужна из-за символов:
preview-fix = Заменить символы на простые

## Approval

approval = Согласование
approval-request = { $person } просит согласовать версию { $revision } в том виде, как она показана ниже.
approval-own-work = Эту версию должен согласовать другой маркетолог или администратор, так как её написали или отправили на согласование вы.
approval-approve = Согласовать версию { $revision }
approval-reject = Вернуть
approval-reason = Что нужно изменить?
approval-reject-answer = Вернуть автору
approval-no-window = Окно отправки не задано, поэтому сообщения могут прийти ночью.
approval-no-ceiling = Нет лимита получателей в день, поэтому по ошибочному файлу сообщения уйдут всем.
approval-no-way-out = Получатели не смогут отписаться: этому отправителю нельзя ответить, а в настройках нет текста об отписке.
approval-way-out-reply = Получатели могут отписаться, ответив { $word } на номер { $sender }.
approval-way-out-footer = В конце каждого сообщения: «{ $footer }»
approval-changed = Кампания изменилась с тех пор, как вы открыли эту страницу.
approval-same-sales = Этим покупателям уже пишет: { $campaigns }. Сначала остановите или замените её, иначе они могут получить обе.
approval-change = Что изменилось

connections = Подключения
connection-sales = База продаж
connection-ocs = OCS
connection-sms = SMS-шлюз
connection-answers =
    { $minutes ->
        [0] Связь есть.
       *[other] Связь была { $minutes } мин назад.
    }
connection-missing-sales = Не настроено: покупатели берутся только из файлов.
connection-missing-ocs = Не настроено: D3 и D5 будут ждать.
connection-missing-sms = Не настроено: сообщения будут ждать.
