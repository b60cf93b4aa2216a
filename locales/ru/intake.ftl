## The public form

interest-phone = Телефон (необязательно)
interest-message = Сообщение (необязательно)
interest-consent = Разрешаю компании { $company } хранить эти данные и связываться со мной по этому предложению.
interest-send = Отправить
interest-no-reply = Ответ не пришёл. Отправьте заявку ещё раз: дважды она не зарегистрируется.
interest-received = Спасибо! Компания { $company } получила вашу заявку и свяжется с вами.
interest-reference = Номер вашей заявки

## Opportunities

opportunities-empty = Предложений пока нет
opportunities-empty-next = У каждого предложения есть публичная форма, а заявки из неё становятся лидами.
opportunity-new = Новое предложение
opportunity-title = Название
opportunity-description = Описание
opportunity-create = Создать
opportunity-form = Публичная форма
opportunity-requests =
    { $count ->
        [one] { $count } заявка
        [few] { $count } заявки
        [many] { $count } заявок
       *[other] { $count } заявок
    }
opportunity-withdraw = Снять
opportunity-withdraw-question = Форма закроется навсегда. Полученные заявки сохранятся.
opportunity-withdraw-answer = Снять навсегда
opportunity-withdrawn = Снято { $time }
done-opportunity-created = Предложение открыто. Поделитесь ссылкой на его публичную форму.
done-opportunity-withdrawn = Предложение снято.

## Requests

requests-empty = Заявок пока нет
requests-empty-next = Они приходят из публичной формы предложения или через API.
requests-search-hint = Номер заявки или эл. почта
requests-show-all = Показать все заявки
request-open = Открыть заявку
request-open-lead = Открыть лид
request-reference = Номер заявки
request-waiting = Ждёт ответа
request-mark-handled = Отметить обработанной
request-answer-by = Если не ответить, заявка перейдёт другому сотруднику: { $time }.
done-request-handled = Заявка отмечена как обработанная.
request-opportunity = Предложение
request-delivery = Доставка
request-event = Событие
request-destination = Адресат
request-destination-off = Адресат не настроен.
request-consented = Согласие дано
request-withdrawn = Согласие отозвано
request-erased = Данные удалены
request-do-not-contact = Не связываться
request-withdraw = Отозвать согласие
request-withdraw-question = Человек получит отметку «Не связываться»: все его заявки будут отозваны, в том числе в CRM, и ни одна кампания не отправит ему SMS. Отозванную заявку вернуть нельзя.
request-withdraw-answer = Зарегистрировать отзыв
request-erase = Удалить данные человека
request-erase-answer = Удалить навсегда
done-consent-withdrawn = Отзыв согласия зарегистрирован и передаётся всем адресатам.

## Notifications

notifications-empty = Уведомлений нет
notifications-empty-next = Здесь появится уведомление, когда вас будет ждать заявка, лид, задача, согласование или задержанная рассылка.
notification-new_request = Новая заявка { $name }: { $detail }
notification-new_request-mail =
    Клиент просит связаться с ним по предложению «{ $detail }».

    { $link }
notification-new_request-named = { $name } интересуется предложением «{ $detail }»
notification-request_unanswered = Никто не ответил на заявку { $name }: { $detail }
notification-request_unanswered-named = { $name } всё ещё ждёт ответа по предложению «{ $detail }»
notification-task_reminder = Подходит срок задачи по лиду { $name }
notification-task_reminder-unnamed = Подходит срок задачи по одному из ваших лидов
notification-lead_assigned = Вам передан лид { $name }
notification-lead_assigned-unnamed = Вам передан лид
notification-reply = Новый ответ: { $name }
notification-reply-unnamed = Клиент ответил
notification-message_not_sent = Ваше сообщение не отправлено или могло не дойти: { $name }
notification-message_not_sent-unnamed = Ваше сообщение не отправлено или могло не дойти
notification-leads_assigned = { $name } передаёт вам несколько лидов
notification-approval_asked = Кампания «{ $name }» ждёт вашего согласования
notification-campaign_approved = Кампания «{ $name }» согласована
notification-campaign_sent_back = Кампанию «{ $name }» вернули на доработку
notification-run_held = Рассылка кампании «{ $name }» за { $detail } ждёт решения

interest-marketing = { $company } может также присылать мне SMS с другими предложениями. Я могу отказаться в любой момент.
request-marketing = Реклама
request-marketing-yes = Есть согласие
request-marketing-no = Согласия нет
