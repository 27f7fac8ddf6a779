pot = Баланс
coach = Тренер
coach-speaks = Советы тренера
voice-after-mistake = После ошибки
voice-always = Всегда
coach-listens = Если вы ошибётесь, тренер скажет, во что это обошлось.
coach-waits = Здесь появится оценка каждого решения.
values-explained = Средний выигрыш на фишку
bust-chance = Риск перебора
judge-by = Оценивать
by-chart = По таблице
by-exact-answer = По точному расчёту
verdict-on = { $total } против { $card }. { $verdict }
verdict-right = «{ $chosen }» — верное решение.
verdict-mistake = Верное решение — «{ $right }». Выбрав «{ $chosen }», вы теряете в среднем { $cost }.
verdict-mistake-by-chart = По таблице — «{ $right }», по точному расчёту — «{ $exact }». Выбрав «{ $chosen }», вы теряете в среднем { $cost }.
chart-and-exact-differ = По таблице — «{ $chart }», но с учётом вышедших карт лучше «{ $exact }».
no-mistake-counted = { $difference } Ошибки нет.

## Statistics

statistics = Статистика
best-plays = Верные решения
cost-of-mistakes = Цена ошибок
luck = Удача
cards-left = Осталось карт
part-and-share = { $part } из { $whole } · { $share }
no-rounds-yet = Здесь появится график баланса по раздачам.
rounds-played = Сыграно раздач
won-or-lost = Общий итог
from-the-odds = …ожидаемый при верной игре
from-mistakes = …из-за ошибок
from-luck = …по воле случая

## The chart

chart = Таблица
chart-heading = Стратегия для этого стола
chart-hard = Жёст.
chart-soft = Мягк.
chart-pair = Пары
ace = A
letter-hit = H
letter-stay = S
letter-double = D
letter-split = P
letter-surrender = R
chart-key-short = Слева — ваша рука, сверху — карта дилера. H — ещё, S — хватит.
chart-key = Слева — ваша рука, сверху — карта дилера. H — ещё, S — хватит, D — удвоить, P — разделить, R — сдаться. Если D или R недоступны, следуйте строчной букве, а если её нет — берите карту.

## Drills and the count

drills = Тренировка ({ $count })
drills-left = Осталось отработать рук
next-drill = Следующая рука
end-drills = Закончить
drills-ready = Руки, в которых вы ошиблись. Фишки не тратятся
hi-lo = Счёт Hi-Lo
count-shown = Показывать
count-quizzed = Спрашивать
both-counts = { $running } · ист. { $true }
quiz = Какой сейчас счёт?
hi-lo-explained = Счёт ведётся с последней тасовки: карты от 2 до 6 дают +1, а десятки, картинки и тузы дают −1. Истинный счёт — это текущий, делённый на число ещё не вышедших колод. Сколько их, прикиньте по стопке сброса.
running-count = Текущий счёт
true-count = Истинный счёт
check = Проверить
skip = Пропустить
quiz-right = Верно.
quiz-wrong = Неверно.
running-count-is = { $verdict } Текущий счёт: { $count }.
true-count-is = { $verdict } Истинный счёт: { $count }.
