## The list

library = Библиотека
go-library = Библиотека го
back-to-library = В библиотеку
games-tab = Партии
library-games = Партии библиотеки
search-games = Игрок, турнир или год
clear-words = Сбросить поиск
sort-by = Упорядочить
black-initial = Ч
white-initial = Б
margin-R = сд.
margin-T = вр.
margin-F = техн.
no-game-matches = Ни в одной партии нет всех этих слов.
no-games-yet = Партий пока нет
library-explained = Здесь сохраняется каждая законченная партия го. Добавьте свои партии с сервера или целую коллекцию: перетащите папку или zip в это окно либо нажмите кнопку внизу.
installed-explained = На этом компьютере есть и коллекция партий профессионалов из Debian.
add-installed = Добавить партии Debian
preview = Доска этой партии
move-of = Ход { $move } из { $moves }
open-a-file = Открыть файл
game-gone = В { $path } больше нет этой партии.
library-failed = С библиотекой что-то не так
so-many-games = { $count ->
    [one] { $shown } партия
    [few] { $shown } партии
   *[many] { $shown } партий
}
games-and-mine = { $count ->
    [one] { $shown } партия, ваших { $mine }
    [few] { $shown } партии, ваших { $mine }
   *[many] { $shown } партий, ваших { $mine }
}
games-found = { $count ->
    [one] Найдена { $shown } партия
    [few] Найдены { $shown } партии
   *[many] Найдено { $shown } партий
}

## Adding

add-games = Добавить папку или zip
add-book = Добавить словарь дзёсэки
add-folder = Добавить эту папку
add = Добавить
only-read = Ваши файлы только читаются и остаются как были.
book-explained = Словарь в формате SGF, например Kogo. Он только читается.
book-added = Словарь добавлен. Он открывается на вкладке «Позиции».
not-added = Не добавлено
so-many-unreadable = Не прочитано: { $count }
unreadable-files = Файлы, которые не читаются
and-more-files = И ещё { $count }.
sources = Папки и словари
joseki-book = Словарь
no-sources = Пока ничего не добавлено.
remove-source = Убрать
rebuild-index = Перечитать всё
removing-explained = { $path } пропадёт из списка. Сами файлы и ваши разборы останутся.
games-added = { $count ->
    [0] Все эти партии уже есть в библиотеке.
   *[other] Добавлено партий: { $shown }.
}
duplicates = Повторов, которых нет в списке: { $count }.

## My play

my-play = Моя игра
my-play-explained = Parlour разберёт ваши партии и покажет, где вы теряете больше всего очков и растёт ли ваша игра.
which-name = Какое имя ваше?
suggested-name = Имя
another-name = Другое имя или несколько
my-names = Мои имена
names = Имена в библиотеке
names-explained = Отметьте все имена, под которыми вы играете.
find-name = Найти имя
playing-as = Мои имена: { $names }
own-games-come-here = Здесь появятся ваши партии, когда вы укажете своё имя.
i-won = Победа
i-lost = Проигрыш
lost-a-move = Потери/ход
judging = разбор…
too-few-games = Для выводов мало партий
too-few-explained = Чтобы отличить привычку от неудачного дня, нужно { $count } разобранных партий.
games-reviewed = Разобрано { $reviewed } из { $all }
reviews-explained = На каждую уходит до полуминуты, начиная с новых. Пока вы играете, разбор ждёт, а после перезапуска продолжается.
play-or-add-more = Сыграйте ещё или добавьте свои партии с сервера.
review-my-games = Разобрать мои партии
pause-reviews = Остановить разбор
you-lose = Вы теряете { $points } очка за ход
down-from = Лучше: в { $games } партиях до этого { $points }
up-from = Хуже: в { $games } партиях до этого { $points }
about-as-before = В { $games } партиях до этого { $points }: почти так же
loss-over-time = Потери за ход, партия за партией
opening-phase = Дебют
middle-game-phase = Середина
endgame-phase = Ёсэ
where-points-go = Куда уходят очки
points-a-game = За партию
weakness = Примеры
no-weaknesses = Ни один ход не стоил заметных потерь.
more-kinds = Другие виды
smaller-kinds = Что помельче
largest-kinds = Снова к главным
practise = Тренировать
practise-kind = Тренировать: { $kind }
all-my-games = Все мои партии
opponent-column = Соперник
move-column = Ход
points-lost = Потеряно
so-many-times = { $count ->
    [few] { $count } раза
   *[many] { $count } раз
}
weakness-atari-ignored = Незамеченное атари
weakness-capture-missed = Упущенное взятие
weakness-self-atari = Нехватка дыханий
weakness-ladder = Ошибки в лесенках
weakness-stones-lost = Брошенные камни
weakness-catch-missed = Отпущенные камни
weakness-cut-allowed = Допущенные разрезы
weakness-cut-missed = Упущенные разрезы
weakness-group-dies = Гибель групп
weakness-kill-missed = Недобитые группы
weakness-race = Проигранные сэмэаи
weakness-ko = Ко-борьба
weakness-weak-group = Атака и защита
weakness-overplay = Ходы себе во вред
weakness-territory = Отданная территория
weakness-too-small = Мелкие ходы
weakness-point-missed = Пропущенные большие пункты
weakness-other = Прочие ошибки

## Positions

positions = Позиции
search-position = Найти эту позицию
back-to-game = К партии
whole-board = Вся доска
corner = Угол
draw-region = Область
hint-corner = Угол здесь
drawing-explained =
    Обведите искомую область или выберите два её угла.

    Область в углу ищется в любом углу, у края — вдоль любого края, а в середине — где угодно, кроме края.
searching = Ищем…
next-moves = Что играли дальше
next-column = Ход
games-column = Партий
wins-column = Побед
engine-column = Движок
book-column = Книга
tenuki = Тэнуки
book-says = Из словаря
book-with-colours-swapped = Словарь (цвета обратные)
book-comment = Комментарий словаря
games-found-list = Найденные партии
positions-need-games = Добавьте коллекцию партий, чтобы увидеть, как здесь играли другие.
try-a-corner = Такой доски целиком нет ни в одной партии. Вернитесь на ход или ищите только угол.
try-smaller = Именно таких камней нет ни в одной партии. Вернитесь на ход или выберите область поменьше.
menu-empty-board = Пустая доска
clear-board = Пустая доска
found-with-colours-swapped = В этой партии та же позиция, но цвета обратные.
left-book = Отход от словаря
left-the-book = Ход { $move }, { $played }: в словаре { $book }
too-few-reviews = Для выводов мало разборов
next-corner = Другой угол
among-games-with = Только партии с «{ $words }»
all-games = Все партии
no-handicap-games = Без партий с форой и на других досках.
read-all = Крупнее
choose-to-remove = Выберите строку, чтобы убрать её из библиотеки.
from-moments = По пяти худшим моментам каждой партии
handicap-of = Фора { $stones }
take-out-question = Убрать из библиотеки?
