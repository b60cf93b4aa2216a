delivery-queued = В очереди
delivery-sending = Отправляется
delivery-sent = Отправлено
delivery-delivered = Доставлено
delivery-failed = Ошибка
delivery-unknown = Неизвестно
delivery-skipped = Пропущено
delivery-reason-opted_out = Номер отписан
delivery-reason-do_not_contact = Отметка «Не связываться»
delivery-reason-frequency_cap = Превышен лимит SMS на номер
delivery-reason-campaign_stopped = Кампания остановлена
delivery-reason-dropped = Отменена рассылка или её когорта
delivery-reason-restored = База данных восстановлена из резервной копии, а сообщение могло уйти после создания копии
delivery-reason-refused = Шлюз отклонил сообщение
delivery-reason-undeliverable = Сеть не смогла доставить сообщение
delivery-reason-reply_unclear = Ответ шлюза потерян или непонятен
delivery-reason-worker_lost = Обработчик остановился во время отправки
delivery-reason-counted_as_sent = Администратор засчитал его как отправленное
delivery-reason-already_texted = Номер уже получил такое же сообщение в пределах 12 часов
delivery-reason-logged_in_since = OCS больше не подтверждает, что входа не было
delivery-reason-overtaken = Более позднее сообщение уже было отправлено
delivery-reason-cancelled = Отменено
delivery-reason-replied_first = Клиент ответил раньше
delivery-reason-may_have_opted_out = После его написания клиент, возможно, попросил не писать
delivery-reason-number_changed = Номер лида изменился
delivery-reason-author_disabled = Учётная запись автора отключена
delivery-reason-too_late = Не удалось отправить вовремя
delivery-reason-dropped_after_restore = Отменено при восстановлении базы из резервной копии

## Numbers

numbers-intro = Почему номер получил или не получил SMS? Каждый поиск записывается в журнал аудита.
numbers-look-up = Найти
story-in-no-cohort = Этого номера нет ни в одной когорте или сценарии
story-in-no-cohort-next = Его нет ни в списках, ни в онлайн-продажах, прочитанных кампаниями. Отклонённые строки видны на странице когорты.
story-sale = Продажа { $id }
story-not-in-d3 = Без SMS: повторно проверяются только отобранные для D3.
story-not-approved = SMS пока нет: кампания не согласована.
story-waits-for = SMS пока нет: сначала должно уйти { $day }.
story-opt-out = Отписка
story-opt-in = Возобновление подписки
story-handed-over = Передано шлюзу
story-open-run = Открыть рассылку
story-do-not-contact = У лида с этим номером есть отметка «Не связываться», поэтому SMS на номер не отправляются.
story-erased = Этот номер был отписан, когда данные его владельца удалили. Отписка по-прежнему действует.
opt-outs = Отписки
opt-outs-empty = Никто не отписался
opt-outs-empty-next = Чтобы отписаться, достаточно ответить STOP или СТОП. Чтобы отписать человека вручную, найдите его номер.
opt-outs-import = Импорт отписок
opt-out-record = Отписать номер
opt-in-record = Возобновить подписку
opt-out-by = { $person }: номер отписан
opt-in-by = { $person }: подписка возобновлена
opt-out-by-reply = Номер отписан ответным SMS
opt-in-by-reply = Подписка возобновлена ответным SMS

## The sandbox gateway

handset-intro = Песочница не отправляет SMS, а сохраняет их. Здесь видно, что получил бы каждый номер.
handset-number = Номер
handset-numbers = Последние получатели
handset-messages =
    { $count ->
        [one] { $count } сообщение
        [few] { $count } сообщения
        [many] { $count } сообщений
       *[other] { $count } сообщений
    }
handset-to = Кому: { $number }
handset-nothing = На этот номер ничего не приходило.
handset-empty = SMS пока нет
handset-empty-next = Согласуйте кампанию и загрузите продажи за день.
handset-reply = Ответить
done-replied = Ответ с телефона отправлен.
