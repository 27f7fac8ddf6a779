open = Открыть
save = Сохранить
save-as = Сохранить как
copy = Копировать
paste = Вставить
games = Партии в файле
game-in-list = { $number }. { $black } — { $white }
warnings = Предупреждения
open-folder = Открыть эту папку
export-diagram = Диаграмма в SVG
cannot-export = Не удалось сохранить диаграмму
numbered-moves = Номера
moves-from-to = { $count ->
    [0] Без номеров
    [1] Ход { $last }
   *[other] Ходы { $first }–{ $last }
}

reading = Чтение записи…
open-heading = Открыть запись партии
save-heading = Сохранить запись партии
parent-folder = Вверх
home-folder = Домой
folder-contents = Файлы
file-name = Имя файла

unsaved-question = Сначала сохранить партию?
unsaved-explained = В партии на доске есть несохранённые изменения.
discard = Не сохранять
overwrite-question = Заменить этот файл?
not-read-for-certain =
    { $path }

    Parlour прочитал этот файл не наверняка: кодировка угадана либо что-то исправлено или пропущено. При замене часть текста может пропасть. Безопаснее выбрать новое имя.
overwrite = Заменить
file-changed = Файл изменился
file-changed-explained = Другая программа могла изменить { $path } после того, как Parlour его прочитал. «Заменить» сотрёт её правки, а «Перечитать» — ваши.
reload = Перечитать
not-saved = Не сохранено

saved = Сохранено: { $name }
copied = Запись скопирована в буфер обмена
clipboard-refused = Ничего не вставлено: { $cause }.

## Why a record cannot be read or written

cannot-open = Не удалось открыть запись
cannot-save = Не удалось сохранить запись
file-refused = { $path }: { $cause }.
read-empty = нет данных
read-too-large = размер превышает { $megabytes } МБ
read-no-record = нет записи партии в формате SGF, GIB или NGF
read-packed = это архив, который нужно сначала распаковать
read-bad-zip = не удалось распаковать ({ $cause })
read-other-game = записана не партия го, а другая игра: GM[{ $game }]
read-board-size = указан размер доски { $size }, а линий должно быть от { $min } до { $max }
read-too-many-stones = расставлено более десяти миллионов камней

## What is wrong with a record that did open

place-in-file = Строка { $line }, столбец { $column }
place-in-game = { $move ->
    [0] Начальная позиция
   *[other] Ход { $move }
}
place-in-variation = Ход { $move } в варианте
warn-bytes = { $place }: часть байтов не соответствует кодировке { $encoding } и не прочитана.
warn-cut-short = { $place }: запись обрывается.
warn-missing-opening = { $place }: у партии нет открывающей скобки, запись прочитана без неё.
warn-stray-text = { $place }: пропущен текст, не относящийся к записи.
warn-bracket = { $place }: скобка ] прочитана как текст, хотя перед ней нет обратной косой черты.
warn-encoding = В записи указана кодировка { $declared }, но она прочитана как { $used }.
warn-missing-bracket = { $place }: у значения нет закрывающей ], поэтому оно кончается перед следующим ходом.
warn-unread-moves = { $place }: не прочитан текст, похожий на ходы. Всего таких ходов: { $count }.
warn-converted-komi = { $written } принято за коми { $komi }.
warn-counted-handicap = Фора в записи не указана, но чёрные начинают с нескольких камней. Принята фора { $stones }.
warn-illegal = { $place } ({ $point }) — нарушение правил: { $cause }.
warn-bad-value = { $place }: непонятное значение { $property } пропущено.
warn-rules = Правила «{ $rules }» неизвестны, поэтому применяются японские.
warn-huge-komi = Коми { $komi } больше, чем вся доска.
warn-assumed-komi = В этой записи с сервера Fox не указано коми, поэтому взято обычное: { $komi }.
warn-assumed-handicap = В записи не указано, где стоят камни форы ({ $stones }), поэтому взяты стандартные пункты.
warn-unreadable-game = Не удалось показать партию { $number } из файла: { $cause }.
warn-unreadable-file = Файл { $name } пропущен: { $cause }.
warn-more = И ещё { $count ->
    [one] { $count } предупреждение
    [few] { $count } предупреждения
   *[many] { $count } предупреждений
}.
unfinished-question = Бросить начатую партию?
unfinished-explained = На доске помещается одна партия, а эта ещё не доиграна.
give-it-up = Бросить
save-as-a-file = Сохранить в файл
keep-playing = Играть дальше
