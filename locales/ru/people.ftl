## Duplicates

known-title = Возможно, для этого человека уже есть лид
known-client-of = Клиент агента { $agent }
likeness-same_investor = Тот же ID инвестора
likeness-same_email = Тот же адрес эл. почты
likeness-same_phone_and_name = Тот же номер и похожее имя
likeness-same_phone = Тот же номер
duplicates = Дубликаты
duplicates-older = Более ранний лид
duplicates-newer = Более поздний лид
duplicates-reason = Что совпадает
duplicates-compare = Сравнить и объединить
duplicates-empty = Вероятных дубликатов нет
duplicates-empty-next = Здесь появятся лиды с одинаковым адресом эл. почты, номером или ID инвестора.
done-not-duplicates = Эти два лида больше не предлагаются как дубликаты.

## Merging

merge = Объединить
merge-title = Объединение двух лидов
merge-search = Найдите второй лид
merge-search-next = Ищите по имени, номеру или адресу эл. почты.
merge-keeps-everything = Останется лид слева, с активностью, заметками, заявками, тегами и историей обоих. Невыбранные значения по-прежнему будут видны в нём и доступны для поиска. Отменить объединение нельзя.
merge-confirm = Объединить эти лиды
merge-different-people = Это разные люди
done-leads-merged = Лиды объединены.
done-lead-was-merged = Тот лид был объединён с этим.

## Do not contact

lead-do-not-contact = Больше не связываться
lead-do-not-contact-question = Все лиды этого человека получат отметку «Не связываться». Его заявки будут отозваны навсегда, в том числе в CRM, и ни одна кампания не отправит SMS на его номера.
lead-do-not-contact-answer = Отметить «Не связываться»
lead-allow-contact = Разрешить связываться
lead-allow-contact-question = Делайте это, только если человек сам об этом попросил. Отозванные заявки останутся отозванными, а отписка от SMS сохранит силу.
lead-allow-contact-answer = Снова разрешить связываться
done-do-not-contact = Человек получил отметку «Не связываться».
done-contact-allowed = С этим человеком снова можно связываться.

## A corrected investor id

former-activity = Событий в этой ленте, поступивших, пока у лида был другой ID инвестора: { $count }. Если тот ID был указан по ошибке, они относятся к другому человеку.
former-activity-remove = Удалить их
former-activity-keep = Оставить их
done-activity-removed = Активность другого инвестора удалена.

## The company’s own fields

own-fields = Поля лидов
own-fields-empty = Своих полей пока нет
own-fields-empty-next = Поле появится в форме каждого лида, а также в фильтрах, импорте, экспорте и API.
own-field-new = Новое поле
own-field-kind = Тип
own-field-choices = Варианты
own-field-choices-hint = Для типа «Выбор»: по одному в строке.
own-field-delete-question = Поле будет удалено вместе со значениями. Лидов, у которых оно заполнено: { $count }.
field-kind-text = Текст
field-kind-number = Число
field-kind-date = Дата
field-kind-choice = Выбор
done-field-deleted = Поле удалено.

## Privacy

privacy-intro = Найдите человека по любому из этих полей, чтобы посмотреть, экспортировать или удалить всё, что о нём хранится.
privacy-several = Этот номер есть у нескольких человек. Кого вы имеете в виду?
privacy-others = У этих людей тот же номер или адрес, что и у него. Их лиды останутся без изменений.
privacy-nothing = Об этом человеке ничего не хранится
privacy-nothing-next = Проверьте и другие его адреса и номера.
privacy-held = Что хранится
privacy-rest-in-export = Остальное есть в экспорте.
privacy-export = Экспорт в JSON
privacy-erase-question = Всё это будет удалено, здесь и в CRM, без возможности восстановления. Отписка человека сохранит силу. Загруженные компанией файлы тоже будут удалены, поэтому продажи, открытые в предпросмотре, придётся загрузить заново.
done-person-erased = Данные человека удалены.
holding-leads = Лиды
holding-requests = Заявки
holding-history = Заметки и изменения
holding-activity = Активность на витрине
holding-work = Этап и пожелания
holding-tasks = Задачи
holding-purchases = Записи в когортах
holding-loginChecks = Проверки входа
holding-messages = SMS
holding-optOuts = Отписки и возобновления подписки
holding-fileRows = Строки импортированных файлов
holding-deadLetters = Сбойные записи

holding-customerEvents = События клиента
holding-journeys = Участие в сценариях
