import = Импорт
import-kind = Что в файле
import-kind-leads = Новые лиды
import-kind-investors = ID инвесторов для существующих лидов
import-kind-opt_outs = Отписавшиеся номера
import-columns =
    { $kind ->
        [opt_outs] В файле нужен столбец Phone, Number или ISDN.
       *[leads] Для новых лидов нужен столбец Name; можно добавить Phone, E-mail, Investor id и Agent e-mail. Для ID инвесторов нужен столбец Investor id, а также E-mail или Phone, чтобы найти лид.
    }
import-file-hint =
    { $max ->
        [one] CSV, TSV или XLSX, до { $max } строки.
        [few] CSV, TSV или XLSX, до { $max } строк.
        [many] CSV, TSV или XLSX, до { $max } строк.
       *[other] CSV, TSV или XLSX, до { $max } строк.
    }
import-nothing-changed = Пока ничего не меняется.
import-status-READING = Чтение файла…
import-status-CHECKING = Проверка строк…
import-status-APPLYING = Импорт…
import-ready =
    { $kind ->
        [opt_outs] Будет отписано номеров: { $count }
        [investors] Будет привязано лидов: { $count }
       *[leads] Будет создано лидов: { $count }
    }
import-done =
    { $kind ->
        [opt_outs] Отписано номеров: { $count }
        [investors] Привязано лидов: { $count }
       *[leads] Создано лидов: { $count }
    }
import-confirm = Импортировать эти строки
import-first-rows = Первые строки
import-rejected =
    { $count ->
        [one] { $count } отклонённая строка
        [few] { $count } отклонённые строки
        [many] { $count } отклонённых строк
       *[other] { $count } отклонённых строк
    }
import-download-rejected = Скачать все с причинами
import-back = К списку
