## Today

today-count =
    { $count ->
        [0] Никто не ждёт звонка
        [one] Позвонить { $count } клиенту
        [few] Позвонить { $count } клиентам
        [many] Позвонить { $count } клиентам
       *[other] Позвонить { $count } клиентам
    }
today-overdue =
    { $count ->
        [one] { $count } просроченная задача
        [few] { $count } просроченные задачи
        [many] { $count } просроченных задач
       *[other] { $count } просроченных задач
    }
today-empty = Сейчас звонить некому
today-empty-next = Клиент появится здесь, когда оставит заявку, вернётся или заинтересуется объектом, а также когда наступит срок задачи.
today-without-next-step = Показать лиды без следующего шага
action-call = Позвонить
summary-wants = Ищет
latest-viewed = Просмотр: { $title }
latest-searched = Поиск
latest-asked = Заявка

## Why to call. The client is the subject, and may be of any gender.

reason-NEW_REQUEST = Заявка { $when }: { $title }
reason-REPLY = Ответ { $when }
reason-with-message = { $reason } — «{ $message }»
# $when is such as "today at 09:00".
reason-TASK_DUE = { $title }: срок — { $when }
reason-PRICE_DROP = Из просмотренного: { $title } — цена снизилась с { $before } до { $price }
reason-FAVORITE = В избранном: { $title }
reason-REPEAT_VIEW =
    { $count ->
        [one] { $count } просмотр { $since }: { $title }
        [few] { $count } просмотра { $since }: { $title }
        [many] { $count } просмотров { $since }: { $title }
       *[other] { $count } просмотров { $since }: { $title }
    }
reason-RETURNED =
    { $count ->
        [one] Снова на сайте после перерыва в { $count } день
        [few] Снова на сайте после перерыва в { $count } дня
        [many] Снова на сайте после перерыва в { $count } дней
       *[other] Снова на сайте после перерыва в { $count } дней
    }
reason-MANY_VIEWS =
    { $count ->
        [one] Просмотрен { $count } объект { $since }
        [few] Просмотрено { $count } объекта { $since }
        [many] Просмотрено { $count } объектов { $since }
       *[other] Просмотрено { $count } объектов { $since }
    }
reason-MANY_VISITS =
    { $count ->
        [one] { $count } визит на сайт { $since }
        [few] { $count } визита на сайт { $since }
        [many] { $count } визитов на сайт { $since }
       *[other] { $count } визитов на сайт { $since }
    }
reason-NEW_MATCH = Новинка под запрос клиента: { $title }
# It stands for $title above.
reason-unknown-listing = объект недвижимости
since-today = за сегодня
since-yesterday = со вчерашнего дня
since-weekday-1 = с понедельника
since-weekday-2 = со вторника
since-weekday-3 = со среды
since-weekday-4 = с четверга
since-weekday-5 = с пятницы
since-weekday-6 = с субботы
since-weekday-7 = с воскресенья
since-date = с { $date }

## The morning digest

digest-title =
    { $count ->
        [one] Сегодня: позвонить { $count } клиенту
        [few] Сегодня: позвонить { $count } клиентам
        [many] Сегодня: позвонить { $count } клиентам
       *[other] Сегодня: позвонить { $count } клиентам
    }
digest-end =
    Весь ваш список: { $link }
    Отключить это письмо можно в профиле.

## Logging a contact

contact-log = Записать контакт
contact-outcome = Результат
contact-outcome-reached = Связались
contact-outcome-no_answer = Нет ответа
contact-note = О чём говорили
contact-channel = Способ связи
channel-call = Звонок
channel-whatsapp = WhatsApp
channel-sms = SMS
channel-email = Эл. почта
channel-meeting = Встреча
contact-no-follow-up = Не планировать
contact-completes = Закрыть задачу «{ $title }»
contact-save = Сохранить результат
done-contact-logged = Контакт записан.

## Tasks

task-next-step = Следующий шаг
task-follow-up = Связаться снова
task-title = Что сделать
task-title-hint = Отправить планировки
task-due = Срок
task-reminder = Напоминание
task-remind-0 = В момент срока
task-remind-15 = За 15 минут
task-remind-60 = За час
task-remind-1440 = За день
task-plan = Запланировать
task-complete = Готово
task-complete-named = Отметить выполненным: { $title }
later-in_two_hours = Через 2 часа
later-tomorrow = Завтра
later-in_three_days = Через 3 дня
later-in_a_week = Через неделю
later-in_a_month = Через месяц
snooze = Отложить
snooze-hint = Лид уйдёт из раздела «Сегодня» и вернётся в выбранное время. Если появится что-то новое — раньше.
done-task-planned = Следующий шаг запланирован.
done-task-done = Задача выполнена.
done-task-deleted = Задача удалена.
done-snoozed = Лид отложен.

## Stages and the board

stage-new = Новый
stage-contacted = Связались
stage-viewing = Показ
stage-offer = Оферта
stage-won = Сделка
stage-lost = Отказ
stage-change = Сменить этап
stage-move = Перевести лид
stage-lost-reason = Причина отказа
stage-lost-reason-hint = Купили в другом месте
stage-lost-because = Отказ: { $reason }
done-stage-changed = Этап изменён.
board-hint = Перетащите карточку на другой этап или перейдите к имени на ней и нажмите Shift со стрелкой влево или вправо.
board-move = На этап…
board-all = Показать все ({ $count })

## The team's report

team-new-leads = Новые лиды
team-not-contacted = Ещё не связывались
team-first-contact = Время до первого контакта
team-contacts = Контакты с клиентами
team-overdue = Просроченные задачи
team-cold = Остывшие лиды
team-funnel = Новые лиды по этапам
team-by-agent = По агентам
team-funnel-by-agent = Воронка по агентам
team-funnel-by-source = Воронка по источникам
team-no-source = Без источника
team-more-sources = Менее крупные источники есть в файле CSV.
team-unassigned = Лиды без агента
team-method =
    { $count ->
        [one] Лид считается остывшим после { $count } дня без контакта и следующего шага.
        [few] Лид считается остывшим после { $count } дней без контакта и следующего шага.
        [many] Лид считается остывшим после { $count } дней без контакта и следующего шага.
       *[other] Лид считается остывшим после { $count } дней без контакта и следующего шага.
    } Остывшие лиды и просроченные задачи показаны на текущий момент. Время до первого контакта — среднее.

## Settings

settings-general = Общие
lead-settings = Сигналы и лимиты
lead-settings-signals = Когда лид попадает в раздел «Сегодня»
lead-settings-routing = Выбрать, кто получает заявки по каждому предложению
signal-NEW_REQUEST = Новая заявка
signal-NEW_REQUEST-hint = Заявка ждёт ответа.
signal-REPLY = Ответ
signal-REPLY-hint = Клиент прислал SMS и ждёт ответа.
signal-TASK_DUE = Срок задачи
signal-TASK_DUE-hint = Пора выполнить задачу, связаться снова или вернуться к отложенному лиду.
signal-PRICE_DROP = Снижение цены
signal-PRICE_DROP-hint = Подешевел объект, который клиент смотрел или добавил в избранное.
signal-FAVORITE = Новое в избранном
signal-FAVORITE-hint = Клиент добавил объект в избранное.
signal-REPEAT_VIEW = Повторные просмотры
signal-REPEAT_VIEW-hint = Клиент снова и снова смотрит один объект.
signal-RETURNED = Возвращение
signal-RETURNED-hint = Клиент снова активен после перерыва.
signal-MANY_VIEWS = Много просмотров
signal-MANY_VIEWS-hint = Клиент смотрит много объектов.
signal-MANY_VISITS = Частые визиты
signal-MANY_VISITS-hint = Клиент часто заходит на сайт.
signal-NEW_MATCH = Новый подходящий объект
signal-NEW_MATCH-hint = Новый объект подходит под запрос клиента.
lead-setting-signalsOff = Отключённые сигналы
lead-setting-priceDropPercent = Минимальное снижение, в процентах
lead-setting-repeatViews = Просмотров одного объекта
lead-setting-repeatViewDays = За сколько дней считать просмотры
lead-setting-quietDays = Дней без активности
lead-setting-listingsInADay = Объектов за 24 часа
lead-setting-listingsInAWeek = Или объектов за 7 дней
lead-setting-visits = Число визитов
lead-setting-visitDays = За сколько дней считать визиты
lead-setting-signalDays = Сколько дней сигнал остаётся в разделе «Сегодня»
lead-setting-answerMinutes = Время на ответ по заявке, в минутах
lead-setting-answerMinutes-hint = После этого лид перейдёт следующему агенту, а затем администратору. Учитывается только рабочее время. Если пусто, лимита нет.
lead-setting-dayStartsAt = Час начала рабочего дня
lead-setting-dayEndsAt = Час окончания рабочего дня
lead-setting-coldAfterDays = Через сколько дней без контакта лид остывает
lead-setting-messagesPerDay = Сообщений в день на сотрудника
lead-setting-helpAnswer = Ответ на HELP
lead-setting-helpAnswer-hint = Номер получает его не чаще раза в день. Если пусто, уходит стандартный текст с названием компании и способом отписки.
lead-setting-currency = Валюта поиска клиентов
lead-setting-currency-hint = Если пусто, берётся валюта большинства объектов.
lead-setting-keepsUnmatchedActivity = Хранить активность с сайта, для которой нет лида
lead-setting-keepsUnmatchedActivity-hint = Она хранится 30 дней и попадёт в ленту, когда будет привязан лид. Об этом стоит сказать в политике конфиденциальности вашего сайта. При отключении накопленное удаляется.
stages = Этапы
stages-hint = Первый и два последних этапа можно переименовать, но нельзя переместить или удалить. Удалить можно только этап без лидов.
stage-add = Добавить этап
stage-remove = Удалить
stage-remove-of = Удалить этап «{ $name }»
stage-up-of = Переместить этап «{ $name }» выше
stage-name-of = Название этапа «{ $name }»
routing-everyone = Заявки достаются всем агентам по очереди
routing-agents = Получатели заявок: { $names }
routing-hint = Если никто не отмечен или все отмеченные недоступны, заявки достаются всем агентам по очереди.

lead-never-contacted = Не было
