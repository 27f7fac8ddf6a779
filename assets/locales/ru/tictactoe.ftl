player-x = Игрок 1 (X)
player-o = Игрок 2 (O)
to-move = { $player } ходит
player-wins = { $player } победил!
drawn = Ничья
draws = { $count ->
    [one] { $count } ничья
    [few] { $count } ничьи
   *[many] { $count } ничьих
}
you = Вы
computer = Компьютер

reset = Заново
hint = Подсказка
swap-sides = Сменить сторону
clear-score = Обнулить счёт
level = Уровень: { $level }
level-easy = Лёгкий
level-classic = Обычный
level-perfect = Эксперт

prospect-win = Победа
prospect-draw = Ничья
prospect-loss = Проигрыш

cell-taken = Эта клетка занята
game-over = Игра окончена
computers-turn = Сейчас ходит компьютер
board-is-closed = Это поле уже выиграно
wrong-board = Ходите в подсвеченном поле
level-strong = Сильный
menu-level = Уровень
change-player = Сменить игрока
ultimate = Девять полей
ultimate-title = Девять полей
ultimate-rule = Выиграйте три малых поля в ряд. Ваша клетка отправляет соперника в такое же поле.
match-to-three = Матч до трёх побед
wins-so-far = { $count ->
    [0] Три в ряд побеждают
   *[other] Побед над компьютером: { $count }
}

## Карточка итога

next-game = Следующая игра
match-won = Со счётом { $most }:{ $least }
you-lead = Вы впереди
praise-boards-won = выиграно малых полей: { $count }.
praise-fork = вы создали две угрозы сразу.
praise-blocked = вы вовремя закрыли { $count ->
    [one] ряд
    [few] { $count } ряда
   *[other] { $count } рядов
}.
praise-no-mistake = вы ни разу не ошиблись.
praise-took-the-win = вы не упустили свой шанс.
praise-centre = вы заняли центр.
praise-two-in-a-row = вы поставили два в ряд.
praise-corner = вы заняли угол.
wins-the-match = Матч выигрывает { $name }!
you-win-the-match = Вы выиграли матч!
