## Any request

error-UNAUTHENTICATED = Войдите или передайте действующий токен API.
error-FORBIDDEN = Для вашей роли это недоступно.
error-NOT_FOUND = Здесь ничего нет, или это принадлежит кому-то другому.
error-METHOD_NOT_ALLOWED = Этот адрес не принимает такие запросы.
error-INTERNAL = В Leadline произошёл сбой, причина записана в журнал. Повторите попытку или сообщите оператору.
error-DATABASE_UNAVAILABLE = База данных недоступна. Повторите попытку чуть позже.
error-CROSS_SITE_REQUEST = Запрос пришёл с другого сайта и поэтому отклонён.
error-SIGN_IN_FAILED = Неверный адрес эл. почты или пароль.
error-API_KEY_INVALID = Ключ API не указан или неверен.
error-NOT_SANDBOX = Переводить часы можно только в песочнице.
error-BODY_TOO_LARGE = Запрос слишком большой.
error-REQUEST_UNREADABLE = Запрос составлен неверно или оборвался.
error-NOT_JSON = В теле запроса некорректный JSON: { $detail }.
error-BODY_MISSING = У запроса нет тела. Передайте объект целиком: он заменяет сохранённый.
error-OPTION_UNKNOWN =
    { $choices ->
        [none] Этот вызов не принимает параметров.
       *[other] Такого параметра нет. Этот вызов принимает: { $choices }.
    }
error-OPTION_EMPTY = Этому параметру нужно значение, например =true.
error-FIELD_MISSPELT = Такого поля нет. Возможно, вы имели в виду { $meant }?
error-ALREADY_DONE = Это уже сделано.
error-STALE = Кто-то изменил эти данные после того, как вы их открыли. Сначала перечитайте их.
error-CHANGED_MEANWHILE = Пока страница была открыта, кто-то изменил значение на «{ $value }». Сохраните ещё раз, чтобы заменить его своим.
error-CLEARED_MEANWHILE = Пока страница была открыта, кто-то очистил это поле. Сохраните ещё раз, чтобы записать своё значение.
error-NEWER_VALUE_SHOWN = Пока страница была открыта, кто-то изменил это поле. Теперь показано новое значение; при повторном сохранении оно останется.
error-CERTIFICATE_REFUSED = Сертификат сервера не является доверенным: { $detail }.
error-DATABASE_NOT_MOVED = Кто-то уже указал, что произошло с базой данных.
fault-reply = Ответ: «{ $reply }»

## Any field

error-REQUIRED = Это обязательное поле.
error-VALUE_INVALID = Неверный тип значения.
error-CHOICE_INVALID = Выберите одно из значений: { $choices }.
error-TOO_LONG =
    { $max ->
        [one] Не более { $max } символа.
        [few] Не более { $max } символов.
        [many] Не более { $max } символов.
       *[other] Не более { $max } символов.
    }
error-TOO_MANY = Отправляйте не более { $max } за раз.
error-OUT_OF_RANGE = Укажите целое число от { $min } до { $max }.
error-TEXT_HAS_NUL = В тексте есть символ NUL. Удалите его.
error-EMAIL_INVALID = Это не адрес эл. почты.
error-PHONE_INVALID = Неверный номер телефона. Номер другой страны начните с + и её кода.
error-PHONE_ROUNDED = Редактор таблиц округлил этот номер. Задайте столбцу текстовый формат и введите номер заново.
error-PRICE_INVALID = Укажите цену в виде 0,05, не более 6 знаков после запятой.
error-UUID_INVALID = Это не UUID. Пример: 3f2b8c1e-7a4d-4e0b-9c55-1d2e3f4a5b6c.
error-DATE_INVALID = Укажите дату в виде 2026-08-05.
error-TIME_INVALID = Укажите время в виде 08:00.
error-CURSOR_INVALID = Этот курсор относится к другому списку. Начните с первой страницы.

## Users

error-EMAIL_TAKEN = Пользователь с таким адресом эл. почты уже есть.
error-PASSWORD_TOO_SHORT =
    { $min ->
        [one] Пароль должен быть не короче { $min } символа.
        [few] Пароль должен быть не короче { $min } символов.
        [many] Пароль должен быть не короче { $min } символов.
       *[other] Пароль должен быть не короче { $min } символов.
    }
error-PASSWORD_WRONG = Текущий пароль указан неверно.
error-PASSWORD_LINK_INVALID = Ссылка уже использована или устарела. Попросите у администратора новую.
error-OWN_ACCOUNT = С вашей учётной записью это может сделать только другой администратор.
error-USER_NOT_DISABLED = Этот пользователь уже включён.
error-OIDC_FAILED = Единый вход не завершён (шаг «{ $detail }»). Начните заново или обратитесь к оператору.
error-OIDC_NO_ROLE = Единый вход вашей компании не даёт вам роли в Leadline. Попросите добавить вас в одну из нужных групп.
error-OIDC_ACCOUNT_TAKEN = Учётная запись с вашим адресом отключена, или её нельзя связать с этим входом. Обратитесь к администратору.
error-TENANT_UNKNOWN = Компании «{ $tenant }» нет. Сначала добавьте её в настройки.
error-USER_UNKNOWN = Активного пользователя с таким адресом эл. почты нет.

## Leads

error-AGENT_UNKNOWN = В вашей компании нет агента с таким адресом эл. почты.
error-AGENT_NOT_YOURSELF = Агент может взять лид себе или оставить его без агента. Передать лид другому может только администратор.
error-LEAD_DUPLICATE = У этого агента уже есть активный лид с этим инвестором.
error-CRM_LEAD_NOT_ACTIVE = Срок лида истёк. Сначала возобновите его.
error-LEAD_ALREADY_ACTIVE = Лид уже активен.
error-LEAD_ERASED = Данные этого человека удалены, поэтому лид изменить нельзя.
error-LEAD_MERGED = Этот лид объединён с другим. Откройте тот лид и повторите попытку в нём.
error-LEAD_HAS_REQUESTS = Лид с заявкой удалить нельзя. Объедините его с нужным лидом или удалите данные человека.
error-LEAD_KNOWN = Возможно, для этого человека уже есть лид: см. ниже. Чтобы всё равно создать новый, нажмите «Сохранить» ещё раз.
error-CONTACT_NEEDS_ADMIN = У коллеги тоже есть лид этого человека, поэтому снова разрешить контакт может только администратор.
error-MERGE_SAME_LEAD = Выберите другой лид, а не этот же.
error-MERGE_TWO_INVESTORS = У этих лидов разные ID инвестора. Выберите, какой оставить.
error-MERGE_CHOICE_UNKNOWN = Сейчас такого значения нет ни у одного из двух лидов. Выберите заново.
error-PERSON_NOT_NAMED = Укажите адрес эл. почты, номер или ID инвестора.
error-PERSON_AMBIGUOUS = Этот номер есть у нескольких человек. Добавьте адрес эл. почты или укажите лид (leadId).
error-ERASURE_WAITS_FOR_FILE = Ничего не удалено: сейчас читается или импортируется файл, в котором может упоминаться этот человек. Повторите попытку, когда обработка закончится.
error-ERASURE_WAITS_FOR_MESSAGE = Ничего не удалено: SMS этому человеку сейчас находится у шлюза. Повторите попытку чуть позже.
error-FIELD_UNKNOWN = У компании нет поля «{ $name }».
error-FIELD_NAME_TAKEN = Поле с таким названием уже есть.
error-FIELD_KIND_LOCKED = Тип поля изменить нельзя. Добавьте другое поле.
error-NUMBER_INVALID = Это не число. Запишите его в виде 1500.5.
error-LEAD_EXPIRY_NOT_LATER = Выберите день позже нынешнего срока лида.

error-IMPORT_ROW_REPEATED = В строке { $line } тот же человек.
error-IMPORT_LEAD_EXISTS = Для этого человека уже есть лид.
error-IMPORT_LEAD_OF_COLLEAGUE = Этот человек — клиент агента { $agent }.
error-IMPORT_ROW_HIDDEN = Строка скрыта в таблице. Отобразите её и импортируйте файл заново.
error-IMPORT_LETTERS_LOST = При сохранении файла часть букв потерялась или исказилась. Сохраните его заново как XLSX или CSV UTF-8 либо выберите другую кодировку.
error-IMPORT_NUMBER_UNCLEAR = «{ $value }» можно прочитать как два разных числа. Запишите его без разделителей тысяч.
error-IMPORT_DATE_UNCLEAR = Неясно, что в дате «{ $value }» стоит первым, день или месяц. Укажите порядок (dateOrder).
error-IMPORT_NOT_DONE = Отменить можно только завершённый импорт лидов.
error-IMPORT_MARK_UNCLEAR = В столбце «Не связываться» должно стоять «да» или «нет».
error-IMPORT_ROW_IS_FOOTER = Строка похожа на итог или примечание: в ней нет ни номера, ни адреса, ни имени человека.
error-IMPORT_NO_MATCH = Активного лида с таким адресом эл. почты или номером нет.
error-IMPORT_SEVERAL_MATCHES = Такой адрес эл. почты или номер есть у нескольких лидов. Привяжите нужный вручную.
error-IMPORT_ALREADY_LINKED = Лид уже привязан к этому инвестору.
error-IMPORT_LINKED_TO_OTHER = Лид привязан к другому инвестору. Если это ошибка, исправьте вручную.
error-IMPORT_TOO_MANY_ROWS =
    { $max ->
        [one] В файле больше { $max } строки. Разделите его.
        [few] В файле больше { $max } строк. Разделите его.
        [many] В файле больше { $max } строк. Разделите его.
       *[other] В файле больше { $max } строк. Разделите его.
    }

## Interest requests

error-RATE_LIMITED = Слишком много запросов. Повторите через { $seconds } с.
error-ORIGIN_NOT_ALLOWED = Этому сайту нельзя отправлять заявки. Оператор может добавить его в allowed_origins.
error-IDEMPOTENCY_KEY_INVALID = Idempotency-Key должен содержать от 1 до 255 символов. Для заявки это должен быть случайный UUID.
error-IDEMPOTENCY_CONFLICT = Этот Idempotency-Key уже использован с другими данными. Для новой заявки нужен новый ключ.
error-CONSENT_REQUIRED = Чтобы связаться с вами, нужно ваше согласие.
error-CONSENT_WITHDRAWN = Этот человек отозвал согласие.
error-OPPORTUNITY_UNKNOWN = Такого предложения нет.
error-OPPORTUNITY_WITHDRAWN = Это предложение больше не действует.

## Destinations and jobs

error-DESTINATION_UNREACHABLE = Адресат недоступен, или его ответ потерян.
error-DESTINATION_NOT_SET_UP = Адресата нет в настройках обработчика, который пытался доставить событие.
error-DESTINATION_TIMEOUT = Адресат не ответил вовремя.
error-DESTINATION_THROTTLED = Адресат попросил сделать паузу (статус { $status }).
error-DESTINATION_FAILED = Сбой у адресата (статус { $status }).
error-DESTINATION_REFUSED = Адресат отклонил событие (статус { $status }).
error-CRM_SIGN_IN_FAILED = CRM не приняла ID клиента и секрет (статус { $status }).
error-CRM_USER_MISSING = Пользователь CRM, от имени которого работает API-клиент Leadline, удалён. Назначьте клиенту другого пользователя в SuiteCRM.
error-CRM_ADDRESS_UNCHANGED = CRM не отписала и не удалила адрес эл. почты. Дайте пользователю Leadline в CRM право изменять адреса.
error-JOB_LOST = Процесс аварийно завершился во время этой задачи, возможно, из-за нехватки памяти.
error-JOB_FAILED = Сбой задачи: { $detail }
error-JOB_DISCARDED = Задача раз за разом давала сбой, и администратор отбросил её.
error-MAIL_NOT_SENT =
    { $status ->
        [none] Почтовый сервер недоступен.
        [address] На этот адрес нельзя отправить письмо.
        [needs_tls] Почтовый сервер требует STARTTLS. Добавьте ?tls=required в конец smtp.url.
        [no_tls] Почтовый сервер не поддерживает STARTTLS. Чтобы отправлять без шифрования, добавьте ?tls=none в конец smtp.url.
       *[other] Почтовый сервер ответил кодом { $status }.
    }

## Kafka

error-KAFKA_NOT_CONFIGURED = Kafka не указана в настройках.
error-KAFKA_UNAVAILABLE = Kafka не отвечает как положено: { $detail }.
error-REPLAY_START_UNCLEAR = Укажите либо время, либо смещение.
error-REPLAY_RUNNING = Уже идёт другое повторное чтение. Дождитесь его окончания или отмените его на странице «Активность».
error-REPLAY_NO_PARTITIONS = В Kafka нет такого топика или партиции.

## Activity and dead letters

error-CRM_ACTIVITY_INVALID_PAYLOAD = Запись не соответствует контракту витрины.
error-ACTIVITY_NOT_JSON = Запись не является объектом JSON: { $detail }.
error-ACTIVITY_TOPIC_UNKNOWN = { $topic } не входит в топики активности.
error-ACTIVITY_FIELD_MISSING = Нет поля { $field }.
error-ACTIVITY_FIELD_INVALID =
    Поле { $field } должно содержать { $expected ->
        [object] объект
        [uuid] UUID
        [number] число
        [integer] целое число
        [integers] список целых чисел
        [time] время со смещением от UTC
       *[text] текст
    }, а содержит { $value }.
error-ACTIVITY_DURATION_NEGATIVE = Поле { $field } не может быть отрицательным, а содержит { $value }.
error-ACTIVITY_FIELD_TOO_LONG = В поле { $field } слишком много символов или элементов: допустимо не более { $max }.
error-ACTIVITY_FILTER_EMPTY = В поле { $field } нет ни города, ни застройщика, ни проекта, ни цены, ни числа комнат.
error-ACTIVITY_ACTION_NUMERIC = В поле { $field } число { $value } вместо названия.
error-DEAD_LETTER_NOT_OPEN = Этой сбойной записью уже кто-то занялся.
error-DEAD_LETTER_SELECTION_EMPTY = Выберите сбойные записи для повторной обработки.
error-CORRECTION_NOT_ACTIVITY = Исправлять можно только записи об активности на витрине.
error-CORRECTION_OUTSIDE_TENANT = В вашей компании нет активного лида с этим UserId.
error-CORRECTION_ACTION_UNKNOWN = На витрине нет такого ActionType, поэтому запись не попала бы ни в одну ленту. Проверьте написание.

## Campaigns

error-CAM2_TYPE_NOT_FROM_EVENT = Кампания для онлайн-покупателей должна иметь тип FROM_EVENT.
error-CAM2_CHAIN_COUNT = В кампании для онлайн-покупателей должна быть ровно одна цепочка сообщений, а не { $count }.
error-CAM2_ACTION_COUNT = В цепочке должно быть ровно три сообщения, а не { $count }.
error-CAM2_DAY_MISSING = Нет сообщения { $day }.
error-CAM2_DAY_DUPLICATED = Сообщение { $day } уже есть.
error-CAM2_DAY_UNKNOWN = День должен быть D0, D3 или D5, а не «{ $day }».
error-CAM2_ACTION_NOT_SMS = Все сообщения этой кампании должны быть SMS.
error-SMS_CONTENT_INVALID =
    { $problem ->
        [control] Удалите невидимый символ { $character }.
        [variable] Переменной «{ $name }» не существует.
        [unclosed] Переменная не закрыта скобками { "}}" }.
        [braces] Переменной нужны две фигурные скобки с каждой стороны: { "{{" }{ $name }{ "}}" }.
        [length] Частей в сообщении: { $parts }, а допустимо не более { $max }.
       *[blank] Введите текст сообщения.
    }
error-CAM2_AB_TESTING_NOT_ALLOWED = В кампании для онлайн-покупателей не может быть A/B-теста или распределения аудитории.
error-ONLINE_PURCHASE_DAY_NOT_ALLOWED = Дни есть только в кампании для онлайн-покупателей.
error-CAM2_TEMPLATE_LOCKED = В кампании уже есть покупатели, поэтому изменить можно только её имя. Чтобы отправлять другие сообщения, замените кампанию на её странице.
error-ONE_TIME_SHAPE = В разовой кампании должно быть ровно одно SMS, без A/B-теста.
error-ONE_TIME_LIST_MISSING = Сначала загрузите список и дождитесь, пока он будет прочитан.
error-CAMPAIGN_TYPE_LOCKED = Тип этой кампании изменить нельзя. Создайте новую.
error-CAMPAIGN_REPLACED = Эту кампанию уже заменила другая.
error-TEST_NUMBERS_MISSING = Тест не отправлен: тестовых номеров нет или все они отписались. Администратор может добавить номер в настройках.
error-SEND_WINDOW_EMPTY = Начало и конец окна не должны совпадать.
error-SEND_AT_PASSED = Время отправки уже прошло. Выберите более позднее или оставьте поле пустым, чтобы отправить сразу после согласования.
error-CAMPAIGN_STARTED = Кампания уже началась, поэтому отозвать согласование нельзя. Приостановите или остановите её.
error-CAMPAIGN_WRONG_STATE =
    Это нельзя сделать, так как кампания { $status ->
        [DRAFT] ещё в черновике
        [PENDING_APPROVAL] ждёт согласования
        [RUNNING] запущена
        [PAUSED] приостановлена
        [STOPPED] остановлена
       *[COMPLETED] завершена
    }.
error-REVISION_OUTDATED = Кампания изменилась с тех пор, как вы её открыли. Сначала прочитайте версию { $revision }.
error-SELF_APPROVAL = Нужен другой сотрудник: свою работу согласовать нельзя.

## Files and cohorts

error-BUSINESS_DATE_IN_FUTURE = Этот день ещё не наступил.
error-PREVIEW_UNUSABLE = Этот предпросмотр уже использован или создан больше суток назад. Загрузите файл ещё раз.
error-FILE_EMPTY = Файл пуст.
error-FILE_TOO_LARGE = Файл больше { $megabytes } МБ, сам по себе или после распаковки. Разделите его.
error-FILE_ROW_TOO_LARGE = Строка { $line } больше { $megabytes } МБ. Тот ли это файл и закрыты ли в нём кавычки?
error-FILE_CELL_TOO_LONG =
    { $max ->
        [one] В строке { $line } есть ячейка длиннее { $max } символа.
        [few] В строке { $line } есть ячейка длиннее { $max } символов.
        [many] В строке { $line } есть ячейка длиннее { $max } символов.
       *[other] В строке { $line } есть ячейка длиннее { $max } символов.
    }
error-FILE_TOO_WIDE = В строке { $line } есть значение правее столбца { $max }. Удалите ненужные столбцы.
error-UPLOAD_QUOTA_USED = Ваша компания загрузила { $gigabytes } ГБ за сутки. Каждый файл хранится сутки, поэтому повторите попытку позже.
error-FILE_UNREADABLE = Файл повреждён: { $detail }.
error-FILE_FORMAT_UNSUPPORTED = Такой файл прочитать нельзя. Сохраните его как CSV, XLSX, XLS или ODS без пароля.
error-FILE_QUOTE_UNCLOSED = В строке { $line } не закрыта кавычка, из-за чего следующие строки потерялись бы.
error-FILE_SHEETS_DIFFER = На листах «{ $first }» и «{ $second }» разные заголовки. Сделайте их одинаковыми или удалите лист, который не нужно читать.
error-FILE_COLUMN_MISSING = В файле нет столбца с заголовком { $column }. В предпросмотре можно выбрать столбец с этими данными.
error-FILE_COLUMN_REPEATED = В файле два столбца с заголовком { $column }. Удалите или переименуйте один из них.
error-FILE_COLUMNS_COMPETE = Столбцы «{ $first }» и «{ $second }» получили бы одно и то же назначение. Выберите один в предпросмотре или удалите лишний из файла.
error-FILE_IS_WEB_PAGE = Этот файл — веб-страница (HTML) или XML, как бы он ни назывался. Откройте его в редакторе таблиц и сохраните как XLSX или CSV.
error-FILE_WORKBOOK_TOO_LARGE = Для файла XLS или ODS предельное число ячеек — { $max }, а размер — { $megabytes } МБ. Сохраните этот файл как XLSX или CSV.
error-SALES_NUMBERS_ROUNDED = Редактор таблиц округлил номера телефонов: в строке { $line } указано { $value }. Задайте столбцу текстовый формат и выгрузите файл заново.
error-SALES_DATE_ORDER_AMBIGUOUS = Неясно, что в датах стоит первым, день или месяц, а от этого зависит список покупателей. Укажите порядок (dateOrder).
error-SALES_DATES_UNREADABLE = Ни одна дата не распознана. Запишите их в виде { $date } 14:30.
error-SALES_NO_ROWS_ON_DATE = В файле нет онлайн-продаж за { $date }. Проверьте указанный день.
error-SALES_NO_VALID_NUMBERS = Ни в одной продаже за { $date } нет мобильного номера вашей страны.

error-SALES_NOT_CONFIGURED = У этой кампании нет базы продаж.
error-SALES_RULE_MISSING = Оператор не указал, какие продажи считать онлайн-продажами (sales.online_rule), поэтому они не читаются.
error-SALES_RULE_COLUMNS_MISSING = Онлайн-продажи нельзя отличить от остальных, так как в файле нет столбцов: { $columns }. Выгрузите файл с этими столбцами.
error-SALES_SOURCE_FAILED = Не удаётся прочитать базу продаж: { $detail }.
error-SALES_DAY_EMPTY = В базе продаж за { $date } нет онлайн-продаж с корректным номером.

## Runs

error-RUN_WRONG_STATE = Эта рассылка не ждёт решения.
error-LIST_SUPERSEDED = Пока читался этот список, загрузили более новый, и он его заменил.
error-RUN_OVER_CEILING = Получателей: { $count }, а согласовано не более { $ceiling } в день. Другой сотрудник должен разрешить или отменить рассылку.
error-RUN_REPEATED = Почти все эти покупатели уже были в когорте за последние 30 дней: возможно, это тот же файл с другой датой. Если разрешить рассылку, они получат SMS ещё раз.
error-COHORT_CANCELLED = Когорту отменили вручную.
error-COHORT_HAS_NOTHING_UNSENT = В этой когорте не осталось неотправленных сообщений.
error-RUN_RESTORED = База данных восстановлена из резервной копии, а рассылка могла уйти уже после создания копии. Прежде чем разрешить её, сверьтесь со шлюзом.
error-RUN_CATCH_UP = Этот день был пропущен и прочитан с опозданием. Разрешите рассылку, если сообщение ещё актуально, или отмените её.
error-RUN_MOSTLY_UNKNOWN = OCS знает меньше десятой части этих номеров: вероятно, у них неверный формат. Проверьте его, прежде чем разрешить рассылку.
error-RUN_TOO_LATE =
    { $hours ->
        [one] Рассылка опаздывает более чем на { $hours } час. Администратор ещё может её разрешить.
        [few] Рассылка опаздывает более чем на { $hours } часа. Администратор ещё может её разрешить.
        [many] Рассылка опаздывает более чем на { $hours } часов. Администратор ещё может её разрешить.
       *[other] Рассылка опаздывает более чем на { $hours } часов. Администратор ещё может её разрешить.
    }
error-RUN_DROPPED = Рассылку отменили вручную.
error-RUN_CAMPAIGN_STOPPED = Кампания остановлена.
error-OCS_NOT_CONFIGURED = Сервис OCS не настроен, поэтому нельзя проверить, кто вошёл в приложение. Рассылка ждёт.
error-OCS_UNAVAILABLE =
    { $status ->
        [none] Сервис OCS недоступен.
       *[other] Сервис OCS вернул статус { $status }.
    } Пока он не ответит, ничего не отправляется.
error-OCS_TIMEOUT = Сервис OCS не ответил вовремя.
error-OCS_SOURCE_UNAVAILABLE = Не удаётся прочитать отчёт по абонентам.
error-OCS_REPLY_INCOMPLETE = Сервис OCS ответил не по всем номерам. Пока нет полного ответа, ничего не отправляется.
error-SMS_NOT_CONFIGURED = SMS-шлюз не настроен. Рассылка ждёт.
error-SMS_GATEWAY_UNAVAILABLE = SMS-шлюз недоступен или просит снизить скорость. Рассылка продолжится сама.
error-SMS_GATEWAY_PUTS_OFF = SMS-шлюз недоступен или просит снизить скорость (статус { $status }). Рассылка продолжится сама.
error-SMS_GATEWAY_REFUSING =
    { $status ->
        [certificate] Сертификат SMS-шлюза не является доверенным.
        [none] SMS-шлюз отклоняет все сообщения.
       *[other] SMS-шлюз отклоняет все сообщения (статус { $status }).
    } Отправка ждёт и продолжится, как только шлюз примет хотя бы одно сообщение.
error-SMS_GATEWAY_UNCLEAR =
    { $status ->
        [none] Ответы SMS-шлюза теряются.
       *[other] SMS-шлюз не даёт понятного ответа (статус { $status }).
    } Отправка ждёт; время от времени для пробы уходит одно сообщение.
error-SMS_GATEWAY_HALTED =
    { $status ->
        [none] SMS-шлюз не ответил на 100 сообщений подряд.
       *[other] SMS-шлюз не дал понятного ответа на 100 сообщений подряд (статус { $status }).
    } Новых попыток не будет, пока кто-нибудь не нажмёт «Повторить сейчас» на странице рассылки.
error-SMS_BIND_REFUSED = SMSC отклонил подключение (bind) со статусом { $status }. Попросите оператора проверить system id и пароль.
error-SIGNATURE_INVALID = Подписи нет, она неверна или создана больше 5 минут назад.
