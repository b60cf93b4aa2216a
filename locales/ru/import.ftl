import = Импорт
import-kind = Что в файле
import-kind-leads = Новые лиды
import-kind-investors = ID инвесторов для существующих лидов
import-kind-opt_outs = Отписавшиеся номера
import-kind-listings = Объекты
import-columns =
    { $kind ->
        [opt_outs] В файле нужен столбец с номерами.
        [listings] Каждому объекту нужен ID, а новому — ещё и название. Объект с уже известным ID заменяется; если какого-то столбца в файле нет, прежнее значение сохраняется.
       *[leads] Для новых лидов нужно имя. Для ID инвесторов нужен адрес эл. почты или номер, чтобы найти лид. В предпросмотре видно назначение каждого столбца.
    }
import-file-hint =
    { $max ->
        [one] CSV, TSV, XLSX, XLS или ODS, до { $max } строки.
        [few] CSV, TSV, XLSX, XLS или ODS, до { $max } строк.
        [many] CSV, TSV, XLSX, XLS или ODS, до { $max } строк.
       *[other] CSV, TSV, XLSX, XLS или ODS, до { $max } строк.
    }
import-nothing-changed = Пока ничего не меняется.
import-status-READING = Чтение файла…
import-status-CHECKING = Проверка строк…
import-status-APPLYING = Импорт…
import-ready =
    { $kind ->
        [opt_outs] Будет отписано номеров: { $count }
        [listings] Будет добавлено или заменено объектов: { $count }
        [investors] Будет привязано лидов: { $count }
       *[leads] Будет создано лидов: { $count }
    }
import-done =
    { $kind ->
        [opt_outs] Отписано номеров: { $count }
        [listings] Добавлено или заменено объектов: { $count }
        [investors] Привязано лидов: { $count }
       *[leads] Создано лидов: { $count }
    }
import-confirm = Импортировать эти строки
import-first-rows = Первые строки
import-price-changes = Самые большие изменения цен
import-rejected =
    { $count ->
        [one] { $count } отклонённая строка
        [few] { $count } отклонённые строки
        [many] { $count } отклонённых строк
       *[other] { $count } отклонённых строк
    }
import-download-rejected = Скачать все с причинами
import-back = К списку
import-known = Строк о людях, для которых уже есть лид: { $count }
import-known-whose = Существующий лид
on-known-skip = Пропустить их
on-known-fill = Заполнить недостающее в их лидах
import-further = Прочие сведения
import-recent = Ваши импорты за последние 7 дней
import-rows-applied = Импортировано
import-show-leads = Показать лиды импорта
import-undo = Удалить лиды импорта
import-undo-question = Лиды, созданные этим импортом, будут удалены, кроме тех, у которых с тех пор появились заметка, правка, заявка или активность, и тех, что отмечены «Не связываться». Данные, которыми импорт дополнил другие лиды, останутся.
done-import-undone = Удалено лидов: { $count }. Если какие-то остались, они показаны здесь.

## The columns of any file

columns = Столбцы
columns-column = Столбец
columns-samples = Первые значения
columns-becomes = Назначение
columns-becomes-of = Назначение столбца { $name }
columns-encoding = Кодировка
columns-has-headings = В первой строке заголовки
columns-preview-again = Обновить предпросмотр
columns-empty = Пустые столбцы пропущены: { $names }.
columns-ignored = Неиспользуемые столбцы: { $names }.
columns-hidden-rows = Скрытых строк в таблице: { $count }. Их номера: { $lines }.
columns-title-rows = Пропущено строк над заголовками: { $count }.
columns-other-sheets = Листы, которые не читаются: { $names }.
columns-field = Поле: { $name }
columns-variable = Переменная: { $name }
done-columns-changed = Файл читается заново с вашими настройками. Прежде чем продолжить, проверьте предпросмотр.
column-use-ignore = Не используется
column-use-name = Полное имя
column-use-first_name = Имя
column-use-middle_name = Отчество или второе имя
column-use-last_name = Фамилия
column-use-mobile = Мобильный номер
column-use-phone = Номер телефона
column-use-email = Эл. почта
column-use-investor = ID инвестора
column-use-agent = Эл. почта агента
column-use-visitor = ID на сайте
column-use-source = Источник
column-use-listing_id = ID
column-use-title = Название
column-use-price = Цена
column-use-currency = Валюта
column-use-rooms = Комнатность
column-use-area = Площадь
column-use-city = Город
column-use-city_id = ID города
column-use-project_id = ID проекта
column-use-url = Веб-адрес
column-use-image_url = Адрес фото
column-use-available = В продаже
column-use-tags = Теги
column-use-note = Заметка
column-use-do_not_contact = Не связываться
column-use-new_field = Новое поле
column-use-sale_date = Дата продажи
column-use-sale_id = ID продажи
column-use-online_rule = Признак онлайн-продажи
