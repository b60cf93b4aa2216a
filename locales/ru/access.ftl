sign-in-title = Вход в Leadline
sign-in = Войти
sign-out = Выйти
sign-in-with = Войти через { $company }
sign-in-forgotten = Забыли пароль? Попросите у администратора ссылку, чтобы задать новый.
role-agent = Агент
role-marketer = Маркетолог
role-manager = Руководитель
role-admin = Администратор
role-operator = Оператор
demo-accounts = Или выберите роль в демоверсии
demo-job-agent = Видит, кому звонить, почему и что предложить
demo-job-marketer = Готовит и согласует SMS-кампании
demo-job-manager = Следит за работой команды и распределяет лиды
demo-job-admin = Исправляет сбойные записи и обрабатывает их заново
demo-job-operator = Управляет всей системой

## Profile

profile-role = Роль
profile-tenant = Компания
profile-language = Язык
profile-language-browser = Как в браузере
profile-zone = Часовой пояс
profile-available = Получать новые заявки
profile-available-hint = Заявки достаются доступным агентам по очереди. Снимите флажок на время отсутствия.
profile-digest = Получать утреннюю сводку по эл. почте
profile-digest-hint = В { $time }, если в разделе «Сегодня» кто-то есть. В письме только поводы для звонка и ссылки, без имён клиентов.
profile-digest-no-mail = Сводка начнёт приходить, когда оператор настроит эл. почту.
profile-zone-tenant = Как у компании ({ $zone })

## Passwords and tokens

password-current = Текущий пароль
password-new = Новый пароль
password-change = Сменить пароль
password-signs-out = Вы выйдете из системы на всех устройствах.
password-choose = Придумайте пароль
done-password = Пароль задан. Войдите с ним.
tokens = Токены API
tokens-none = Токенов нет.
token-name = Для чего нужен новый токен?
token-add = Создать токен
token-shown-once = Скопируйте токен сейчас: больше он не показывается. В своих пределах он имеет ваши права.
token-revoke = Отозвать
token-revoke-question = Программы, использующие этот токен, сразу потеряют доступ.
done-token-revoked = Токен отозван.
api = Справочник API
api-intro = Передавайте токен из своего профиля в заголовке «Authorization: Bearer TOKEN».
api-body = Тело запроса
api-types = Типы

## Users

users-add = Добавить пользователя
users-leads = Активные лиды
users-roles-hint = Агенты работают со своими лидами, руководители — со всеми. Маркетологи ведут кампании. Администраторы делают всё это, а также управляют компанией.
user-disabled = Отключён
user-oidc = Единый вход
user-link =
    { $hours ->
        [one] Передайте пользователю эту ссылку, чтобы он задал пароль. Она одноразовая, действует { $hours } час и больше не будет показана.
        [few] Передайте пользователю эту ссылку, чтобы он задал пароль. Она одноразовая, действует { $hours } часа и больше не будет показана.
        [many] Передайте пользователю эту ссылку, чтобы он задал пароль. Она одноразовая, действует { $hours } часов и больше не будет показана.
       *[other] Передайте пользователю эту ссылку, чтобы он задал пароль. Она одноразовая, действует { $hours } часов и больше не будет показана.
    }
user-reset = Сбросить пароль
user-reset-question = Пароль и сеансы пользователя сразу перестанут действовать, а вы получите для него ссылку.
user-reset-tokens =
    { $count ->
        [one] Также отозвать { $count } токен API пользователя
        [few] Также отозвать { $count } токена API пользователя
        [many] Также отозвать { $count } токенов API пользователя
       *[other] Также отозвать { $count } токенов API пользователя
    }
user-promote = Сделать оператором
user-promote-question = Оператор управляет всей установкой. Пароль, сеансы и токены пользователя сразу перестанут действовать, а вы получите для него ссылку.
user-disable = Отключить
user-disable-question = Сеансы, пароль и токены пользователя сразу перестанут действовать.
user-enable = Включить
user-hand-over = Передать лиды
user-leads-heir =
    { $count ->
        [one] Кому передать { $count } активный лид?
        [few] Кому передать { $count } активных лида?
        [many] Кому передать { $count } активных лидов?
       *[other] Кому передать { $count } активных лидов?
    }
user-leads-heir-if-marketer =
    { $count ->
        [one] Если пользователь станет маркетологом, кому передать { $count } активный лид?
        [few] Если пользователь станет маркетологом, кому передать { $count } активных лида?
        [many] Если пользователь станет маркетологом, кому передать { $count } активных лидов?
       *[other] Если пользователь станет маркетологом, кому передать { $count } активных лидов?
    }
user-leads-went-to = Агенту { $person } передано лидов: { $count }.
user-leads-went-unassigned =
    { $count ->
        [one] { $count } лид пользователя теперь без агента.
        [few] { $count } лида пользователя теперь без агента.
        [many] { $count } лидов пользователя теперь без агента.
       *[other] { $count } лидов пользователя теперь без агента.
    }
user-leads-unassign = Никому: их сможет взять любой агент
user-leads-keep = Оставить как есть
done-user-disabled = Пользователь отключён. Передано лидов: { $count }.

## Audit log

audit-when = Когда
audit-who = Кто
audit-what = Действие
audit-subject = Объект
audit-show-all = Показать весь журнал
audit-count = Количество
audit-replaces = Вместо
audit-yes = да
audit-no = нет
audit-command-line = Командная строка
audit-user-added = Добавлен пользователь
audit-user-signed_in = Выполнен вход
audit-user-preferences_changed = Изменены личные настройки
audit-token-added = Создан токен API
audit-token-revoked = Отозван токен API
audit-user-changed = Изменён пользователь
audit-user-disabled = Отключён пользователь
audit-user-enabled = Включён пользователь
audit-user-password_changed = Задан пароль
audit-user-password_reset = Создана ссылка для установки пароля
audit-database-restored = База данных отмечена как восстановленная
audit-database-moved = База данных отмечена как перенесённая
audit-tenant-settings_applied = Применены настройки оператора
audit-tenant-suspended = Приостановлена работа компании
audit-lead-created = Создан лид
audit-lead-edited = Изменён лид
audit-lead-assigned = Изменён агент лида
audit-lead-linked = Изменён инвестор лида
audit-lead-extended = Продлён лид
audit-lead-expired = Завершён срок лида
audit-lead-reopened = Возобновлён лид
audit-lead-noted = Добавлена заметка
audit-lead-merged = Лид объединён с другим
audit-lead-marked_distinct = Два лида отмечены как разные люди
audit-lead-deleted = Удалён лид
audit-lead-do_not_contact = Лиду поставлена отметка «Не связываться»
audit-lead-contact_allowed = Снята отметка «Не связываться»
audit-lead-activity_removed = Удалена активность прежнего ID инвестора
audit-lead-activity_kept = Оставлена активность прежнего ID инвестора
audit-lead-contacted = Записан контакт с клиентом
audit-lead-stage_changed = Изменён этап лида
audit-lead-snoozed = Отложен лид
audit-lead-note_pinned = Закреплена заметка
audit-lead-note_unpinned = Откреплена заметка
audit-lead-passed_on = Передан лид, заявка которого осталась без ответа
audit-task-planned = Запланирована задача
audit-task-done = Выполнена задача
audit-task-deleted = Удалена задача
audit-message-written = Написано сообщение
audit-message-cancelled = Отменено сообщение
audit-message-handled = Ответ отмечен как обработанный
audit-message-handed_on = Переписка передана лиду
audit-message-exported = Выгружены ответы
audit-saved_reply-saved = Сохранён шаблон ответа
audit-saved_reply-deleted = Удалён шаблон ответа
audit-stages-changed = Изменены этапы
audit-lead_settings-changed = Изменены сигналы и лимиты
audit-saved_filter-saved = Сохранён фильтр
audit-saved_filter-deleted = Удалён сохранённый фильтр
audit-listing-saved = Загружены объекты
audit-listing-deleted = Удалён объект
audit-website_token-added = Создан токен сайта
audit-website_token-revoked = Отозван токен сайта
audit-opportunity-routed = Выбраны получатели заявок по предложению
audit-request-handled = Заявка отмечена как обработанная
audit-lead_field-added = Добавлено поле лидов
audit-lead_field-changed = Изменено поле лидов
audit-lead_field-deleted = Удалено поле лидов
audit-person-looked_up = Просмотрены данные о человеке
audit-person-exported = Экспортированы данные о человеке
audit-person-erased = Удалены данные человека
audit-leads-import_undone = Удалены лиды одного импорта
audit-dead_letter-corrected = Исправлена сбойная запись
audit-dead_letter-reprocessed = Заново обработаны сбойные записи
audit-dead_letter-discarded = Отброшена сбойная запись
audit-campaign-created = Создана кампания
audit-campaign-edited = Изменена кампания
audit-campaign-submitted = Запрошено согласование
audit-campaign-approved = Согласована кампания
audit-campaign-rejected = Кампания возвращена на доработку
audit-campaign-paused = Приостановлена кампания
audit-campaign-resumed = Возобновлена кампания
audit-campaign-stopped = Остановлена кампания
audit-campaign-approval_withdrawn = Отозвано согласование кампании
audit-campaign-deleted = Удалён черновик
audit-campaign-cohort_cancelled = Отменена когорта
audit-campaign-cohort_uploaded = Загружены продажи или список
audit-campaign-run_released = Разрешена рассылка
audit-campaign-run_dropped = Отменена рассылка
audit-opt_out-added = Добавлена отписка
audit-clock-advanced = Переведены часы
audit-leads-exported = Экспортированы лиды
audit-leads-uploaded = Загружен файл с лидами
audit-leads-imported = Подтверждён импорт
audit-replay-started = Запущено повторное чтение
audit-replay-cancelled = Отменено повторное чтение
audit-tenant-barred = Отключена активность для компании
audit-tenant-admitted = Включена активность для компании
audit-opportunity-created = Создано предложение
audit-opportunity-withdrawn = Снято предложение
audit-request-consent_withdrawn = Зарегистрирован отзыв согласия
audit-request-erased = Удалены персональные данные
audit-destination-paused = Приостановлена доставка адресату
audit-destination-resumed = Возобновлена доставка адресату
audit-crm-check_ordered = Запрошена сверка с CRM
audit-crm-repair_ordered = Запрошено исправление в CRM
audit-dead_letter-retry_cancelled = Отменена массовая обработка
audit-opt_out-removed = Возобновлена подписка номера
audit-number-looked_up = Выполнен поиск по номеру
audit-settings-changed = Изменены настройки
audit-campaign-scan_ordered = Запрошен сбор продаж
audit-campaign-tested = Отправлен тест
audit-campaign-failed_retried = Повторно отправлены сообщения с ошибкой
audit-campaign-unknown_resent = Повторно отправлены сообщения с неизвестным статусом
audit-campaign-unknown_counted = Сообщения с неизвестным статусом засчитаны как отправленные

## Business settings

settings-price = Цена одной части SMS
settings-currency = Валюта
settings-test-numbers = Тестовые номера
settings-list-hint = Перечислите через запятую.
settings-self-approval = Разрешить согласовывать свои кампании
settings-opt-out-words = Слова для отписки
settings-opt-in-words = Слова для возобновления подписки
settings-footer = Текст об отписке
settings-footer-hint = Добавляется в конец каждого сообщения и учитывается в числе частей. Буквенному отправителю нельзя ответить, поэтому укажите другой способ отписаться.
settings-cap = Максимум SMS на один номер
settings-cap-hint = По всем кампаниям. Если пусто, лимита нет.
settings-cap-days = За сколько дней
settings-lead-lifetime = Срок нового лида, в днях

audit-campaign-hold_released = Задержанные допущены в сценарий
audit-campaign-hold_dropped = Задержанные исключены из сценария
audit-saved_list-saved = Сохранён список
audit-saved_list-deleted = Удалён сохранённый список

forgotten-title = Забыли пароль?
forgotten-send = Прислать ссылку
done-link-asked = Если у этого адреса есть учётная запись, ссылка уже отправляется.
notification-invitation = { $name } приглашает вас в Leadline
notification-invitation-mail = { $name } приглашает вас: учётная запись уже создана. Выберите пароль по ссылке, она сработает один раз: { $link }
notification-password_forgotten = Новый пароль для Leadline
notification-password_forgotten-mail = Если вы этого не просили, ничего не делайте: пароль останется прежним. Иначе выберите новый по ссылке, она сработает один раз: { $link }
two-step = Вход в два шага
two-step-required = Этого требует ваша компания. Настройте, чтобы продолжить.
two-step-scan = Отсканируйте код приложением-аутентификатором или введите в него ключ ниже.
two-step-picture = QR-код ключа
two-step-code = Код из приложения
two-step-code-hint = Если телефона нет под рукой, введите один из резервных кодов.
two-step-turn-on = Включить
two-step-is-on = Вход в два шага включён.
two-step-is-off = С ним одного украденного пароля для входа недостаточно.
two-step-codes-left = Неиспользованных резервных кодов: { $count }.
two-step-renew-codes = Заменить резервные коды
two-step-keep-codes = Сохраните эти резервные коды в надёжном месте. Каждый даёт один вход без телефона, и больше они не показываются.
two-step-codes-kept = Коды сохранены
done-two-step-off = Вход в два шага выключен.
done-code-too-late = Прошло слишком много времени. Войдите снова.
user-reset-two-step = Сбросить вход в два шага
user-reset-two-step-question = Для того, кто потерял телефон и коды. Сеансы завершатся, и для входа хватит пароля.
sessions = Где выполнен вход
session-this = Этот браузер
session-unknown-device = Неизвестный браузер
session-seen = Последнее использование: { $time }
sessions-end-others = Выйти везде, кроме этого
done-sessions-ended = Там выполнен выход.
token-scopes = Что он может
token-scope-read = Читать всё
token-scope-leads = Работать с лидами
token-scope-campaigns = Вести кампании
token-scope-activity = Передавать активность витрины
token-scope-admin = Администрировать
token-scope-metrics = Читать метрики
token-days = Дней до истечения
token-days-hint = Если пусто — бессрочно.
token-never-used = Ещё не использовался
token-expires = Действует до { $time }
audit-user-password_forgotten = Запрошена ссылка для установки пароля
audit-user-two_step_on = Включён вход в два шага
audit-user-two_step_off = Выключен вход в два шага
audit-user-recovery_codes_renewed = Заменены резервные коды
audit-user-recovery_code_used = Использован резервный код
audit-user-sessions_ended = Завершены другие сеансы

audit-audit-exported = Экспортирован журнал аудита

users-invitation-mailed = Человек получит приглашение по почте, а вы получите ссылку, которую можно передать.
