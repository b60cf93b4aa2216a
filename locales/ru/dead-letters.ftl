## The console

dead-letters-intro = Всё, что не удалось обработать, хранится здесь целиком, пока вы не исправите запись, не обработаете её заново или не отбросите.
dead-letters-empty = Открытых сбойных записей нет
dead-letters-empty-next = Всё, что поступило, обработано.
dead-letters-none = Здесь пусто
dead-letters-show-all = Показать все открытые
dead-letters-search-hint = ID или любой текст из записи
dead-letters-first-seen = Впервые
dead-letters-last-seen = В последний раз
dead-letters-reprocess-all = Обработать все
dead-letters-reprocess-question =
    { $count ->
        [one] Обработать { $count } сбойную запись заново, без изменений?
        [few] Обработать { $count } сбойные записи заново, без изменений?
        [many] Обработать { $count } сбойных записей заново, без изменений?
       *[other] Обработать { $count } сбойных записей заново, без изменений?
    }
dead-letters-reprocess-selected = Обработать выбранные
dead-letter-state = Состояние
dead-letter-state-open = Открыта
dead-letter-state-retrying = В обработке
dead-letter-state-resolved = Обработана
dead-letter-state-discarded = Отброшена
done-reprocessing =
    { $count ->
        [0] Этим уже занялся кто-то другой.
        [one] { $count } сбойная запись возвращена в обработку.
        [few] { $count } сбойные записи возвращены в обработку.
        [many] { $count } сбойных записей возвращено в обработку.
       *[other] { $count } сбойных записей возвращено в обработку.
    }

dead-letter-source = Источник
dead-letter-source-activity = Активность на витрине
dead-letter-source-outbox = Исходящие
dead-letter-source-job = Фоновая задача
job-replay = Повторное чтение
job-import_leads = Импорт лидов
job-build_cohort = Создание когорты
job-prepare_run = Отбор получателей
job-send_run = Отправка SMS
job-notify = Письмо агенту

## A bulk retry

retry-rate = Скорость
retry-rate-full = Как можно быстрее
retry-rate-per-second = { $count } в секунду
retry-running =
    { $count ->
        [one] Повторная обработка { $count } сбойной записи
        [few] Повторная обработка { $count } сбойных записей
        [many] Повторная обработка { $count } сбойных записей
       *[other] Повторная обработка { $count } сбойных записей
    }
retry-finished =
    { $count ->
        [one] Повторная обработка { $count } сбойной записи завершена
        [few] Повторная обработка { $count } сбойных записей завершена
        [many] Повторная обработка { $count } сбойных записей завершена
       *[other] Повторная обработка { $count } сбойных записей завершена
    }
retry-counts = Обработано: { $resolved }. Снова с ошибкой: { $failed }. Осталось: { $waiting }. Отменено: { $cancelled }.
retry-cancel = Отменить остальные
done-retry-cancelled =
    { $count ->
        [one] { $count } сбойная запись снова открыта.
        [few] { $count } сбойные записи снова открыты.
        [many] { $count } сбойных записей снова открыто.
       *[other] { $count } сбойных записей снова открыто.
    }

## One dead letter

dead-letter-title = Сбойная запись
dead-letter-cause = Причина
dead-letter-origin = Откуда
dead-letter-received = Получена
dead-letter-via = Канал
dead-letter-topic = Топик
dead-letter-origin-name =
    { $source ->
        [outbox] Адресат
        [job] Задача
       *[activity] Топик
    }
dead-letter-code = Код
dead-letter-from-kafka = Kafka, партиция { $partition }, смещение { $offset }
dead-letter-from-http = HTTP
dead-letter-no-tenant = Нет: запись видят только операторы
dead-letter-payload = Содержимое
dead-letter-correct-hint = Исправьте запись здесь. Оригинал сохранится.
dead-letter-correct = Сохранить и обработать
dead-letter-difference = Исправление
dead-letter-reprocess = Обработать заново
dead-letter-reprocess-as-is = Обработать как есть
dead-letter-discard = Отбросить
dead-letter-discard-question =
    { $source ->
        [outbox] Это событие никогда не дойдёт до адресата.
        [job] Работа этой задачи будет отменена навсегда.
       *[activity] Эта запись никогда не попадёт в ленту.
    }
dead-letter-discard-reason = Почему запись нужно отбросить?
dead-letter-discard-answer = Отбросить
dead-letter-attempts = Попытки
dead-letter-failed-again = Снова ошибка
dead-letter-try-again = Повторить
dead-letter-open-lead = Открыть ленту: { $name }
done-discarded = Сбойная запись отброшена.
dead-letter-advice =
    { $code ->
        [ACTIVITY_NOT_JSON] Запись повреждена. Исправьте её текст, если смысл понятен, или отбросьте её.
        [ACTIVITY_TOPIC_UNKNOWN] Попросите оператора добавить топик в раздел [activity] настроек, затем обработайте запись заново.
        [ACTIVITY_ACTION_NUMERIC] Впишите название действия или попросите оператора перечислить названия в activity.action_types, затем обработайте запись заново.
        [DESTINATION_UNREACHABLE] Убедитесь, что адресат работает и его адрес верен, затем обработайте запись заново.
        [DESTINATION_TIMEOUT] Выясните, почему адресат отвечает медленно, затем обработайте запись заново.
        [DESTINATION_FAILED] Найдите причину в журнале самого адресата, затем обработайте запись заново.
        [DESTINATION_REFUSED] Проверьте адрес, секрет и права доступа адресата, затем обработайте запись заново.
        [CRM_SIGN_IN_FAILED] Проверьте ID клиента и секрет для CRM в «Подключениях», затем обработайте запись заново.
        [EVENT_UNROUTABLE] Привяжите очередь к обменнику, затем обработайте запись заново.
        [BROKER_REFUSED] Проверьте права пользователя и обменник в «Подключениях», затем обработайте запись заново.
        [KAFKA_UNAVAILABLE] Попросите оператора проверить брокеры и топик, затем обработайте запись заново.
        [MAIL_NOT_SENT] Попросите оператора проверить почтовый сервер, затем обработайте запись заново. В Leadline уведомление у агента уже есть.
        [JOB_FAILED] Покажите это оператору и обработайте запись заново, когда сбой устранят. Если её отбросить, задача останется невыполненной.
       *[other] Исправьте поле и обработайте запись заново. Если такие записи продолжают приходить, сообщите разработчикам витрины.
    }

## What became of a record

outcome-appended = Добавлена в ленту
outcome-skipped-duplicate = Уже есть в ленте
outcome-skipped-unmapped-action = Действие, которое лента не показывает
outcome-skipped-no-investor = От гостя
outcome-skipped-no-active-lead = У инвестора нет активного лида
outcome-dead-lettered = Попала в сбойные
outcome-failed = Ошибка
outcome-delivered = Доставлена
outcome-suppressed = Не передана: согласие отозвано
outcome-completed = Готово

dead-letter-bring-back = Вернуть
done-brought-back = Сбойная запись снова открыта. Обработайте её заново, когда будете готовы.
audit-dead_letter-brought_back = Возвращена сбойная запись
job-export_outcomes = Выгрузка в ClickHouse
job-test_connection = Проверка подключения

job-write_activity = Запись активности
job-raise_signals = Поиск сигналов
job-follow_up = Сопровождение лидов
job-retry_dead_letters = Повторная обработка сбойных записей
job-scan = Чтение продаж за день
job-check_connections = Проверка подключений
job-advance_journey = Продвижение сценария
job-watch_goal = Отслеживание цели сценария
job-send_message = Отправка отдельного SMS
job-join_replies = Сборка длинных ответов
job-apply_receipts = Учёт отчётов о доставке
job-dispatch = Доставка событий
job-reconcile = Сверка с CRM
job-prune = Удаление старых данных
