language-name = Русский

## Navigation

nav-skip = Перейти к содержимому
nav-main = Разделы
nav-overview = Обзор
nav-users = Пользователи
nav-privacy = Персональные данные
nav-leads = Лиды
nav-today = Сегодня
nav-inbox = Входящие
nav-board = Доска
nav-listings = Объекты
nav-team = Команда
nav-requests = Заявки
nav-notifications = Уведомления
nav-opportunities = Предложения
nav-outbox = Исходящие
nav-activity = Активность
nav-numbers = Номера
nav-settings = Настройки
nav-campaigns = Кампании
nav-handset = Телефон
nav-dead-letters = Сбойные записи
nav-audit = Журнал аудита
pager = Страницы
pager-first = В начало
pager-next = Дальше
live-stale = Сейчас страницу не удаётся обновить. Попытки продолжаются; если это затянется, перезагрузите её.
live-gone = То, что показано на странице, удалено или вам больше недоступно.
live-signed-out = Сеанс завершён, страница больше не обновляется.

## Forms

action-apply = Применить
action-cancel = Отмена
action-confirm = Подтвердить
action-edit = Изменить
action-export = Экспорт в CSV
action-refresh = Обновить
action-save = Сохранить
action-delete = Удалить
action-delete-for-good = Удалить навсегда
action-select = Выбрать
action-select-one = Выбрать: { $name }
action-show = Показать
action-try-now = Повторить сейчас
affects-people =
    { $count ->
        [0] Сообщений никто не ждёт.
        [one] Это затронет не более { $count } человека.
       *[other] Это затронет не более { $count } человек.
    }
field-name = Имя
field-email = Эл. почта
field-phone = Телефон
field-password = Пароль
form-has-faults = Ничего не изменено. Проверьте отмеченные поля.
form-not-sent = Возможно, отправить не удалось. Проверьте соединение и повторите: дважды ничего не выполнится.
done-saved = Сохранено.
done-repeated = Это уже сделано, поэтому повторно не выполнялось.
unsent-title = Форма не отправлена
unsent-intro = Ваш сеанс завершился, поэтому ничего не изменено. Всё, что вы ввели, сохранено здесь.
unsent-send = Отправить сейчас

## Error pages

error-page-not-found = Не найдено
error-page-forbidden = Нет доступа
error-page-server = Что-то пошло не так
error-page-refused = Не получилось
error-page-back = Вернуться
error-page-home = На главную

## Files

upload-file = Файл
upload-file-hint = CSV, TSV, XLSX, XLS или ODS, до { $megabytes } МБ.
upload-preview = Предпросмотр
rejected-rows = Отклонённые строки
rejected-line = Строка
rejected-reason = Причина
rejected-value = Значение

## Sandbox

sandbox = Песочница
sandbox-next-day = На день вперёд
done-next-day = Часы переводятся на день вперёд. Сообщения, запланированные на это время, будут отправлены.

nav-group-clients = Клиенты
nav-group-marketing = Маркетинг
nav-group-operations = Эксплуатация
nav-group-administration = Управление

done-not-sent = Ваш сеанс завершился, поэтому форма не сохранена. Заполните её ещё раз.
action-answer = Ответить
