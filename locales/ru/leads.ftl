## The list

leads-search = Поиск
leads-search-hint = Имя, телефон, эл. почта или заметка
leads-any-agent = Любой
leads-sort = Сортировка
lead-sort-activity = По последней активности
lead-sort-engagement = По недавней вовлечённости
lead-sort-newest = Сначала новые
lead-sort-next_step = По следующему шагу
lead-filter-active = Активные
lead-filter-expiring = Скоро истекут
lead-filter-expired = Истёкшие
lead-filter-all = Все
leads-empty = Активных лидов нет
leads-empty-next = Создайте лид и привяжите его к инвестору. Действия инвестора на витрине появятся в ленте лида.
leads-no-match = Подходящих лидов нет
leads-show-all = Показать все лиды
leads-assign-to = Кому передать
leads-choose-agent = Выберите агента
leads-more-filters = Ещё фильтры
leads-tag = Тег
leads-field = Поле
leads-field-value = Значение
leads-field-value-hint = Текст или 100..200
leads-of-import = Это лиды, созданные одним импортом.
leads-of-contacts = Это лиды, контакты с которыми учтены в отчёте команды.
leads-count =
    { $count ->
        [one] { $count } лид
        [few] { $count } лида
        [many] { $count } лидов
       *[other] { $count } лидов
    }
leads-count-more =
    { $count ->
        [one] Более { $count } лида
        [few] Более { $count } лидов
        [many] Более { $count } лидов
       *[other] Более { $count } лидов
    }
leads-share-question = Все подходящие активные лиды без агента достанутся доступным агентам по очереди.
filter-any = Неважно
filter-signal = Сигнал
filter-on-today = Любой сигнал
filter-city = Ищет в городе
filter-rooms = Сколько комнат ищет
filter-price = Подходит цена
filter-created-from = Создан с
filter-created-to = Создан по
filter-save = Сохранить фильтр
filter-name = Название фильтра
filter-delete = Удалить сохранённый фильтр
contact-filter-never = Ещё не связывались
contact-filter-contacted = Уже связывались
contact-filter-not_for_a_week = Не связывались неделю
contact-filter-not_for_a_month = Не связывались месяц
contact-filter-cold = Лид остыл
next-step-filter-overdue = Просрочен
next-step-filter-today = До конца дня
next-step-filter-planned = Запланирован
next-step-filter-none = Не запланирован
bulk-select-all = Выбрать все подходящие
bulk-all = Все подходящие, на всех страницах: { $leads }
bulk-action = Действие
bulk-assign = Назначить
bulk-share = Распределить
bulk-stage = Перевести на этап
bulk-tag = Добавить тег
bulk-untag = Убрать тег
bulk-extend = Продлить
bulk-expire = Завершить
bulk-reopen = Возобновить
bulk-to-stage = На какой этап
bulk-which-tag = Какой тег
bulk-apply = Применить
done-filter-deleted = Сохранённый фильтр удалён.
done-end-of-list = Вы дошли до конца списка.
done-leads-changed =
    { $count ->
        [one] Изменён { $count } лид.
        [few] Изменено { $count } лида.
        [many] Изменено { $count } лидов.
       *[other] Изменено { $count } лидов.
    }
done-leads-assigned =
    { $count ->
        [one] Передан { $count } лид.
        [few] Передано { $count } лида.
        [many] Передано { $count } лидов.
       *[other] Передано { $count } лидов.
    }

## One lead

lead-new = Новый лид
lead-edit = Изменить лид
lead-details = Сведения
lead-status = Статус
lead-status-Active = Активен
lead-status-Expired = Истёк
lead-contact = Контакты
lead-agent = Агент
lead-unassigned = Без агента
lead-investor = ID инвестора
lead-investor-hint = ID пользователя, под которым клиент заходит на витрину. Его активность попадает в ленту.
lead-visitor = ID на сайте
lead-visitor-hint = Или ID клиента на вашем собственном сайте, например 4711. Он станет ID инвестора.
lead-source = Источник
lead-source-hint = Откуда пришёл лид. Нужно для отчёта команды.
lead-stage = Этап
lead-latest = Последнее событие
lead-last-contact = Последний контакт
lead-unseen = Новая активность
lead-expires-on = Истекает { $date }
lead-previous = Предыдущий лид
lead-next = Следующий лид
lead-created = Создан
lead-expires = Истекает
lead-expired = Истёк
lead-last-activity = Последняя активность
lead-no-activity = Пока нет
lead-new-activity = Новое
lead-take = Взять себе
lead-extend = Продлить
lead-extend-until = Продлить до
lead-expire = Завершить
lead-expire-question = Новая активность не будет попадать в ленту, пока лид не возобновят.
lead-expire-answer = Завершить сейчас
lead-reopen = Возобновить
lead-tags = Теги
lead-also-known-as = До объединения
lead-opted-out = Отписан от SMS
lead-delete-question = Лид будет удалён вместе с заметками и активностью. Отменить это нельзя. Если у него есть отметка «Не связываться», его номер будет отписан.
done-lead-deleted = Лид удалён.
note-label = Заметка
note-add = Добавить заметку
note-pin = Закрепить
note-unpin = Открепить
notes-pinned = Закреплённые заметки
note-not-saved = Заметка не сохранена. Проверьте соединение или войдите снова в другой вкладке, затем нажмите кнопку ещё раз.
done-lead-created = Лид создан.
done-lead-taken = Теперь это ваш лид.
done-lead-extended = Лид продлён.
done-lead-expired = Срок лида завершён.
done-lead-reopened = Лид снова активен.
done-note-added = Заметка добавлена.

## The timeline

timeline = Лента
timeline-kind = Показывать
timeline-everything = Всё
timeline-from = С
timeline-to = По
timeline-no-match = По этим фильтрам ничего не найдено
timeline-show-all = Показать всю ленту
entry-kind-PropertyObjectViewed = Просмотры
entry-kind-FilterApplied = Поиск
entry-kind-FavoriteAdded = Избранное
entry-kind-interest_request = Заявки
entry-kind-note = Заметки
entry-kind-contact = Контакты с клиентом
entry-kind-task = Задачи
entry-kind-change = Изменения
entry-kind-sms = SMS
entry-viewed = Просмотр
entry-filtered = Поиск
entry-favoured = Добавлено в избранное
entry-visit =
    { $count ->
        [one] Визит: { $count } просмотр
        [few] Визит: { $count } просмотра
        [many] Визит: { $count } просмотров
       *[other] Визит: { $count } просмотров
    }
entry-sms = SMS кампании «{ $campaign }»
entry-opted-out = Номер отписан от SMS
entry-opted-in = Подписка номера на SMS возобновлена
history-created = { $person }: лид создан
history-created-by-request = Лид создан по заявке
history-edited = { $person }: сведения изменены
history-assigned = { $person }: лид передан агенту { $agent }
history-taken = { $person }: лид взят в работу
history-unassigned = { $person }: лид оставлен без агента
history-linked = { $person }: лид привязан к инвестору
history-unlinked = { $person }: лид отвязан от инвестора
history-extended = { $person }: лид продлён до { $date }
history-expired = { $person }: срок лида завершён
history-expired-on-date = Срок лида истёк
history-reopened = { $person }: лид возобновлён до { $date }
history-note = { $person } пишет
history-assigned-in-turn = Лид передан агенту { $agent } в порядке очереди
history-interest_request = Заявка по предложению «{ $opportunity }»
history-consent_withdrawn = Клиент просит больше не связываться с ним по предложению «{ $opportunity }»
history-erased = { $person }: персональные данные клиента удалены
history-merged = { $person }: с этим лидом объединён другой
history-do_not_contact = { $person }: отмечено, что клиент просит с ним не связываться
history-contact_allowed = { $person }: связываться снова разрешено
history-activity_removed = { $person }: активность прежнего ID инвестора удалена. Событий: { $count }
history-activity_kept = { $person }: активность прежнего ID инвестора оставлена. Событий: { $count }
history-contacted = { $person }: записан контакт с клиентом
history-follow-up = Связаться снова { $time }
history-stage_changed = { $person }: лид переведён на этап «{ $stage }»
history-stage-by-request = Новая заявка вернула лид на этап «{ $stage }»
history-linked-by-request = Лид привязан к посетителю по заявке с сайта
history-task_planned = { $person }: запланирована задача на { $time }
history-task_done = { $person }: задача выполнена
history-snoozed = { $person }: лид отложен, вернётся { $time }
history-request_handled = { $person }: заявка по предложению «{ $opportunity }» отмечена как обработанная
history-passed_on = На заявку не ответили вовремя, поэтому лид получает { $agent }

## Why a feed is quiet

feed-waiting = Активности на витрине пока нет. Она будет появляться здесь сразу.
feed-no-investor = К лиду не привязан инвестор, поэтому активность с витрины не поступает.
feed-link-investor = Привязать инвестора
feed-expired = Срок лида истёк, поэтому новая активность не поступает.
feed-tenant-barred = Оператор отключил для вашей компании активность с витрины.
feed-other-lead = Активность этого инвестора получает другой лид.

## What a client wants

interests = Что ищет клиент
interests-empty = Город, бюджет и избранное появятся здесь, когда клиент начнёт пользоваться витриной.
interests-city = Основной город
interests-project = Проект
interests-price = Цена
interests-rooms = Комнатность
interests-objects = Частые просмотры и избранное
interests-favoured = В избранном
interests-views =
    { $count ->
        [one] { $count } просмотр
        [few] { $count } просмотра
        [many] { $count } просмотров
       *[other] { $count } просмотров
    }
interests-chart =
    { $count ->
        [one] За последний { $count } день
        [few] За последние { $count } дня
        [many] За последние { $count } дней
       *[other] За последние { $count } дней
    }
interests-total =
    { $count ->
        [one] { $count } событие
        [few] { $count } события
        [many] { $count } событий
       *[other] { $count } событий
    }
term-city = Город { $id }
term-developer = Застройщик { $id }
term-project = Проект { $id }
term-object = Объект { $id }
term-object-in = { $project } · { $id }
term-rooms =
    { $count ->
        [0] Студия
        [one] { $count } комната
        [few] { $count } комнаты
        [many] { $count } комнат
       *[other] { $count } комнат
    }
# $list is such as "1, 2", and $count its last number.
term-rooms-several =
    { $count ->
        [one] { $list } комната
        [few] { $list } комнаты
        [many] { $list } комнат
       *[other] { $list } комнат
    }
term-price-between = От { $min } до { $max }
term-price-from = От { $min }
term-price-up-to = До { $max }
