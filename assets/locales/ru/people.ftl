## Игроки

who-is-playing = Кто играет?
players-explained = У каждого игрока свои партии, уроки и фишки.
nameless-player = Игрок
guest = Гость
go-with = Го: { $name } и вы
tictactoe-with = { $name } и вы
add-player = Добавить игрока
edit-player = Изменить
remove-player = Удалить
remove-question = Удалить этого игрока?
remove-explained = Игрок { $name } будет удалён навсегда вместе с рейтингом, уроками, фишками и неоконченными партиями.
name-and-token = Имя и значок
player-name = Имя
name-is-empty = Сначала введите имя.
name-is-too-long = В имени может быть не больше { $most } букв.
name-is-taken = Это имя уже занято.
too-many-players = Игроков может быть не больше { $most }.
token-star = Звезда
token-leaf = Лист
token-moon = Луна
token-acorn = Жёлудь
token-shell = Ракушка
token-heart = Сердце
token-bolt = Молния
token-flower = Цветок
score-leader = По победам впереди { $name }, { $most }:{ $least }
score-is-level = По победам поровну, { $most }:{ $most }

## Персонажи компьютера

mouse = Мышонок
rabbit = Кролик
otter = Выдра
heron = Цапля
fox = Лис
owl = Филин
dragon = Дракон
robot = Робот

## Карточка итога

result-card = Итог
celebration = Победитель в конфетти
you-win = Вы победили!
name-wins = Побеждает { $name }!
computer-wins = Побеждает { $name }
it-is-a-draw = Ничья
well-played = Хорошая попытка. Сыграйте ещё!
play-again = Сыграть ещё
