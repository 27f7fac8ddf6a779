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
