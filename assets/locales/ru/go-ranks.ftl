## Ranks and the rating

rank = Его ранг
rated-game = В рейтинг идёт партия без возврата ходов, вариантов и подсказок. Ранги приблизительны.
game-is-rated = Партия рейтинговая, пока нет возврата ходов, вариантов, подсказок, оценки и разбора.
rated = Рейтинговая партия
rank-kyu = { $number } кю
rank-dan = { $number } дан
your-rating = Ваш ранг на доске { $lines } × { $lines }: { $rank }.
no-rating-yet = Вы новичок? Начните с Мышонка. Чем правее, тем сильнее. Дальше соперник подбирается по вашим успехам.
unrated-game = Учебные партии и другие доски в рейтинг не идут. Ранги приблизительны.
unranked-opponent = Этот движок играет в свою силу, и партия в рейтинг не идёт.
human-style-opponent = Нейросеть играет так, как люди этого ранга. Её настоящая сила не измерена, поэтому партия в рейтинг не идёт.
style = Его стиль
own-style = Обычный
human-style = Нейросеть «как человек»
game-is-unrated = Партия не рейтинговая.
more-settings = Ещё настройки
fewer-settings = Назад
setting-is = { $name }: { $value }
first-game = Первая партия

## A teaching game

teaching-game = Учебная партия
teaching-margin = { $points ->
    [0] Нет
   *[other] При потере больше { $points } очков
}
teacher-is-watching = Учебная партия: вас предупредят, если ход теряет больше { $points } очков.
take-back-question = Это потеря примерно { $loss } оч. Вернуть ход?
take-it-back = Вернуть ход
keep-move = Оставить
show-why = Покажи
