## A sales file

upload-title = Загрузить продажи
upload-list = Загрузить список
upload-date = День продаж
upload-date-hint = Учитываются только строки за этот день.
upload-date-order = Даты в файле
upload-date-order-detect = Определить автоматически
date-order-dmy = Сначала день (31/12/2026)
date-order-mdy = Сначала месяц (12/31/2026)
upload-nothing-sent = Пока ничего не отправляется.

## Cohorts

cohorts = Когорты
cohorts-empty = Покупателей пока нет
cohorts-empty-next = Загрузите продажи за день, и покупатели получат первое сообщение.
cohorts-empty-scan = Ежедневный сбор добавляет покупателей на следующий день после покупки. Продажи можно загрузить и вручную.
list = Список
list-empty = Списка пока нет
list-empty-next = Загрузите файл со столбцом ISDN. Список согласуется вместе с кампанией.
cohort-use-list = Использовать этот список
cohort-title = Покупатели за { $date }
cohort-preview-title = Предпросмотр: покупатели за { $date }
cohort-status-BUILDING = Чтение
cohort-status-READY = Готова
cohort-status-FAILED = Ошибка
cohort-reading =
    { $count ->
        [one] Идёт чтение: уже { $count } строка.
        [few] Идёт чтение: уже { $count } строки.
        [many] Идёт чтение: уже { $count } строк.
       *[other] Идёт чтение: уже { $count } строк.
    }
cohort-members =
    { $count ->
        [one] { $count } покупатель
        [few] { $count } покупателя
        [many] { $count } покупателей
       *[other] { $count } покупателей
    }
cohort-nobody-new = Все эти покупатели уже есть в когорте за этот день, поэтому повторных SMS не будет.
cohort-rows = Прочитано строк
cohort-unfiltered = В файле нет столбцов, по которым онлайн-продажи отличаются от прочих, поэтому учтены все строки. Убедитесь, что в нём только онлайн-продажи.
cohort-undated = Ни один столбец не выбран как дата продажи, поэтому учтены все строки. Убедитесь, что в файле только продажи за этот день.
cohort-confirm =
    { $count ->
        [one] Начать отправку { $count } покупателю
        [few] Начать отправку { $count } покупателям
        [many] Начать отправку { $count } покупателям
       *[other] Начать отправку { $count } покупателям
    }
cohort-another-file = Выбрать другой файл
done-cohort-started = Когорта создаётся. Первые сообщения уйдут, как только позволит окно отправки.
cohort-cancel = Отменить когорту
cohort-cancel-question = Неотправленные сообщения этой когорты не уйдут. Те, кто ничего не получил, смогут попасть в другую когорту за этот день.
cohort-cancel-answer = Отменить навсегда
done-cohort-cancelled = Когорта отменена.
left-out-other_day = Продажа в другой день
left-out-not_online = Не онлайн-продажа
left-out-unreadable_date = Дата не распознана
left-out-no_number = Нет номера
left-out-invalid_number = Не мобильный номер этой страны
left-out-repeated = Покупатель повторяется
left-out-already_in_cohort = Уже в когорте за этот день
left-out-several_numbers = Несколько мобильных номеров в одной ячейке
left-out-do_not_contact = В файле стоит отметка «Не связываться»
left-out-hidden = Строка скрыта в таблице
left-out-erased = Данные удалены по просьбе человека, отправлять SMS сейчас нельзя

## Runs

run-status-SCHEDULED = Запланирована
run-status-PREPARING_TARGET = Отбор получателей
run-status-RETRY_WAIT = Ждёт повтора
run-status-HELD = Задержана
run-status-SENDING = Отправляется
run-status-COMPLETED = Завершена
run-status-CANCELLED = Отменена
run-status-EXPIRED = Просрочена
run-due = По плану: { $time }
run-sent = Отправлено: { $count }
run-after-d3 = Будет запланирована после отправки D3.
run-not-needed = Не нужна: напоминать больше некому.
run-release = Разрешить
run-release-question =
    { $count ->
        [one] Это сообщение получат не более { $count } человека.
        [few] Это сообщение получат не более { $count } человек.
        [many] Это сообщение получат не более { $count } человек.
       *[other] Это сообщение получат не более { $count } человек.
    }
run-release-answer = Разрешить и отправить
run-release-by-another = Разрешить её должен другой сотрудник.
run-drop = Отменить
run-drop-question = Эта когорта никогда не получит ни это сообщение, ни следующие.
run-drop-retry-question = Сообщения, поставленные на повтор, не уйдут. Для остальной когорты рассылки продолжатся.
run-overtaken = Не будут отправлены повторно, так как получатели уже в следующей рассылке: { $count }.
run-drop-answer = Отменить навсегда
done-run-released = Рассылка разрешена.
done-run-dropped = Рассылка отменена.
login-LOGGED_IN = Вход выполнен: без SMS
login-NOT_LOGGED_IN = Входа не было
login-UNKNOWN = Нет данных о входе: без SMS
login-NOT_FOUND = Нет в OCS: без SMS

## One run

run-progress = Ход рассылки
run-no-messages = Сообщений нет
run-no-messages-next = Рассылка выбирает получателей при запуске. После этого здесь появится каждое сообщение.
run-unknown-hint = Сообщение с неизвестным статусом могло дойти до шлюза, а могло и не дойти. Повторно оно отправляется только по команде администратора; статус ещё может уточнить запоздавший отчёт о доставке.
run-order-retry-failed = Повторить неудачные
run-order-resend-unknown = Повторить неизвестные
run-order-count-unknown-as-sent = Считать неизвестные отправленными
run-question-retry-failed =
    { $count ->
        [one] { $count } сообщение с ошибкой будет отправлено ещё раз.
        [few] { $count } сообщения с ошибкой будут отправлены ещё раз.
        [many] { $count } сообщений с ошибкой будут отправлены ещё раз.
       *[other] { $count } сообщений с ошибкой будут отправлены ещё раз.
    }
run-question-resend-unknown =
    { $count ->
        [one] { $count } человек может получить это сообщение дважды.
        [few] { $count } человека могут получить это сообщение дважды.
        [many] { $count } человек могут получить это сообщение дважды.
       *[other] { $count } человек могут получить это сообщение дважды.
    }
run-question-count-unknown-as-sent =
    { $count ->
        [one] { $count } сообщение будет считаться отправленным. Повторной отправки не будет.
        [few] { $count } сообщения будут считаться отправленными. Повторной отправки не будет.
        [many] { $count } сообщений будут считаться отправленными. Повторной отправки не будет.
       *[other] { $count } сообщений будут считаться отправленными. Повторной отправки не будет.
    }
done-run-order =
    { $count ->
        [one] Выполнено для { $count } сообщения.
        [few] Выполнено для { $count } сообщений.
        [many] Выполнено для { $count } сообщений.
       *[other] Выполнено для { $count } сообщений.
    }
done-run-order-nothing = Для этой команды не осталось сообщений. Возможно, её уже кто-то дал.
lineage = Сообщения этим покупателям
lineage-cohort = Когорта
lineage-target =
    { $count ->
        [one] { $count } получатель
        [few] { $count } получателя
        [many] { $count } получателей
       *[other] { $count } получателей
    }
lineage-key = Ключ запуска
lineage-source-snapshot = Исходный снимок
lineage-snapshot = Собственный снимок

## Rehearsal

rehearse = Пробный расчёт
rehearse-day = Рассчитать по базе продаж
rehearsal = Что было бы отправлено
rehearsal-recipients = Получатели
rehearsal-at-most = не более { $value }
rehearsal-outdated = Это расчёт для версии { $revision }. Чтобы обновить его, загрузите файл ещё раз.
rehearsal-held = Это больше лимита, поэтому рассылка ждала бы решения другого сотрудника.
rehearsal-repeat = Почти все эти покупатели уже были в когорте за последние 30 дней. Тот ли это файл? Рассылка по нему была бы задержана.

## Results

results = Результаты
results-parts = Части
results-cost = Стоимость
funnel-bought = Купили
funnel-listed = В списке
funnel-d0 = Получили благодарность (D0)
funnel-logged-in-by-d3 = Вошли до D3
funnel-d3 = Получили первое напоминание (D3)
funnel-logged-in-by-d5 = Вошли до D5
funnel-d5 = Получили последнее напоминание (D5)
funnel-pending = осталось проверить: { $count }
funnel-of-checked = Начиная с D3 доли считаются от числа уже проверенных.
coming-runs = Ближайшие рассылки
coming-runs-none = Ничего не запланировано.
scan = Ежедневный сбор продаж
scan-now = Собрать сейчас
scan-last-day = Собрано по
scan-next = Следующий сбор

run-gateway = Шлюз
