outbox-intro = События ждут здесь, пока их не получит каждый адресат. Персональных данных в них нет.
outbox-backlog = { $count } в очереди
outbox-oldest = Самое старое
outbox-off = События уйдут, когда получатель будет настроен и включён. Если он вам не нужен, ничего делать не надо.
done-outbox-pause = Доставка адресату приостановлена. События ждут.
done-outbox-resume = Доставка адресату возобновлена.

destination-suitecrm = SuiteCRM
destination-kafka = Kafka
destination-webhook = Вебхук
destination-state-off = Не настроен
destination-state-paused = Приостановлен
destination-state-closed = Идёт доставка
destination-failing = Даёт сбой
destination-state-open = Пауза после сбоев
destination-state-half_open = Пробная отправка после сбоев

event-ExpressionOfInterestSubmitted = Заявка подана
event-InterestConsentWithdrawn = Согласие отозвано
outbox-state-pending = В очереди
outbox-state-delivered = Доставлено
outbox-state-suppressed = Не передано: нет согласия
outbox-state-dead = Сбойная запись
outbox-state-discarded = Отброшено

## Reconciliation

crm-reconciliation = Всё ли есть в SuiteCRM?
crm-not-checked = Сверка проходит раз в день. Первой ещё не было.
crm-checking = Идёт сверка…
crm-checked = Последняя сверка: { $time }.
crm-check-now = Сверить сейчас
crm-agrees = Все доставленные заявки на месте.
crm-differs =
    { $count ->
        [one] { $count } запись отсутствует или не имеет отметки «Не связываться».
        [few] { $count } записи отсутствуют или не имеют отметки «Не связываться».
        [many] { $count } записей отсутствуют или не имеют отметки «Не связываться».
       *[other] { $count } записей отсутствуют или не имеют отметки «Не связываться».
    }
crm-deleted =
    { $count ->
        [one] В CRM кто-то удалил { $count } запись. Удалённое не создаётся заново.
        [few] В CRM кто-то удалил { $count } записи. Удалённое не создаётся заново.
        [many] В CRM кто-то удалил { $count } записей. Удалённое не создаётся заново.
       *[other] В CRM кто-то удалил { $count } записей. Удалённое не создаётся заново.
    }
crm-copied =
    { $count ->
        [one] В CRM преобразованы, объединены или удалены записи { $count } человека, отозвавшего согласие. Отметьте или удалите там эти копии.
        [few] В CRM преобразованы, объединены или удалены записи { $count } человек, отозвавших согласие. Отметьте или удалите там эти копии.
        [many] В CRM преобразованы, объединены или удалены записи { $count } человек, отозвавших согласие. Отметьте или удалите там эти копии.
       *[other] В CRM преобразованы, объединены или удалены записи { $count } человек, отозвавших согласие. Отметьте или удалите там эти копии.
    }
crm-repair = Исправить
crm-repair-question =
    { $count ->
        [one] Отправить { $count } заявку ещё раз? То, что удалили намеренно, не восстановится.
        [few] Отправить { $count } заявки ещё раз? То, что удалили намеренно, не восстановится.
        [many] Отправить { $count } заявок ещё раз? То, что удалили намеренно, не восстановится.
       *[other] Отправить { $count } заявок ещё раз? То, что удалили намеренно, не восстановится.
    }
crm-repair-answer = Отправить ещё раз
crm-finding-missing = Нет в CRM
crm-finding-deleted = Удалена в CRM
crm-finding-not_marked = В CRM нет отметки «Не связываться»
crm-finding-copied = Преобразована, объединена или удалена в CRM: отметьте или удалите там копию
done-outbox-check = Сверка началась.
done-outbox-repair = Заявки отправляются повторно.

destination-rabbitmq = RabbitMQ
destination-clickhouse = ClickHouse
event-CampaignRunCompleted = Рассылка кампании завершена
event-JourneyDayCompleted = День сценария завершён
event-LeadCreated = Лид создан
event-LeadMerged = Лиды объединены
event-LeadAssigned = Лид назначен
event-LeadStageChanged = Этап изменён
event-SignalRaised = Появился сигнал
event-ReplyReceived = Получен ответ
event-OptOutChanged = Отписка или подписка
event-JourneyGoalReached = Цель сценария достигнута
event-ConnectionTested = Пробное событие

outbox-kept = Сохранено на потом: { $count }
outbox-kafka-off = Kafka настраивает оператор в файле настроек.
