## Части фразы о ходе

two-sentences = { $first } { $second }
numbered-moves-from = Ходы { $first }–{ $last }
missed-again = В ходах { $first }–{ $last } место у { $better } упущено не один раз.
people-often = Естественная ошибка: на уровне { $rank } ход { $played } выбрали бы около { $share }% игроков.
people-seldom = На уровне { $rank } ход { $played } выбрали бы лишь около { $share }% игроков.
people-hardly-ever = На уровне { $rank } ход { $played } почти никто не выбрал бы.
people-find-from = Ход { $better } обычно находят на уровне { $rank } и выше.
people-all-find = Ход { $better } обычно находят даже новички.
people-never-find = Ход { $better } обычно упускают даже сильнейшие любители.
people-need-ranks = Укажите ранги игроков и повторите разбор, чтобы узнать, насколько этот ход естественен.
black-in-sentence = чёрные
white-in-sentence = белые
a-pass = пас
your-stones = { $count ->
    [1] ваш камень у { $point }
   *[other] ваши камни у { $point }
}
black-stones = { $count ->
    [1] чёрный камень у { $point }
   *[other] чёрные камни у { $point }
}
white-stones = { $count ->
    [1] белый камень у { $point }
   *[other] белые камни у { $point }
}
after-pass = после паса
after-move = после { $played }
after-move-and-reply = после { $played } и ответа { $side ->
    [black] чёрных
   *[white] белых
} { $reply }
good-move = Хороший ход
good-move-told = Найти его было трудно: напрашивается { $played }, а это хуже примерно на { $loss } оч.
line-played = После { $played }
line-better = Лучше: { $better }

## У каждой причины есть название, ошибка и лучший ход

why-atari-ignored-title = Незамеченное атари
why-atari-ignored-fault = { $count ->
    [1] { $stones } был в атари, и после { $played } его можно снять.
   *[other] { $stones } были в атари, и после { $played } их можно снять.
}
why-atari-ignored-better = { $count ->
    [1] Ход { $better } выводит его из атари.
   *[other] Ход { $better } выводит их из атари.
}
why-cutting-stones-ignored-title = Незамеченное атари
why-cutting-stones-ignored-fault = { $count ->
    [1] { $stones } был в атари, а ведь он разрезал соперника надвое.
   *[other] { $stones } были в атари, а ведь они разрезали соперника надвое.
}
why-cutting-stones-ignored-better = { $count ->
    [1] Ход { $better } выводит его из атари и сохраняет разрез.
   *[other] Ход { $better } выводит их из атари и сохраняет разрез.
}
why-capture-missed-title = Упущенное взятие
why-capture-missed-fault = { $count ->
    [1] { $stones } был в атари, а { $played } оставляет его на доске.
   *[other] { $stones } были в атари, а { $played } оставляет их на доске.
}
why-capture-missed-better = { $count ->
    [1] Ход { $better } сразу его снимает.
   *[other] Ход { $better } сразу их снимает.
}
why-self-atari-title = Самоатари
why-self-atari-fault = { $count ->
    [1] После { $played } { $stones } остаётся с одним дамэ, и { $opponent } могут его снять.
   *[other] После { $played } { $stones } остаются с одним дамэ, и { $opponent } могут их снять.
}
why-self-atari-better = Сначала посчитайте дамэ и сыграйте { $better }.
why-liberty-filled-title = Нехватка дамэ
why-liberty-filled-fault = После { $played } { $stones } остаются с двумя дамэ, и { $opponent } ловят их серией атари.
why-liberty-filled-better = После { $better } это не получается.
why-ladder-run-title = Бегство из лестницы
why-ladder-run-fault = { $count ->
    [1] { $stones } попал в лестницу. Бегство ходом { $played } лишь увеличит потери: { $opponent } каждый раз ставят атари.
   *[other] { $stones } попали в лестницу. Бегство ходом { $played } лишь увеличит потери: { $opponent } каждый раз ставят атари.
}
why-ladder-run-better = Считайте лестницу до конца, прежде чем бежать, а здесь сыграйте { $better }.
why-ladder-chase-title = Лестница не работает
why-ladder-chase-fault = { $count ->
    [1] { $played } гонит { $stones } в лестницу, которая не работает, и он уходит.
   *[other] { $played } гонит { $stones } в лестницу, которая не работает, и они уходят.
}
why-ladder-chase-better = Считайте лестницу до конца заранее, а здесь сыграйте { $better }.
why-ladder-allowed-title = Камни в лестнице
why-ladder-allowed-fault = { $count ->
    [1] { $after } { $stones } попадает в лестницу.
   *[other] { $after } { $stones } попадают в лестницу.
}
why-ladder-allowed-better = { $count ->
    [1] Ход { $better } заранее его спасает.
   *[other] Ход { $better } заранее их спасает.
}
why-ladder-missed-title = Упущенная лестница
why-ladder-missed-fault = { $count ->
    [1] { $stones } имел всего два дамэ, а { $played } его отпускает.
   *[other] { $stones } имели всего два дамэ, а { $played } их отпускает.
}
why-ladder-missed-better = { $count ->
    [1] Ход { $better } ловит его в лестницу.
   *[other] Ход { $better } ловит их в лестницу.
}
why-stones-lost-title = Брошенные камни
why-stones-lost-fault = { $count ->
    [1] { $after } { $stones } уже не уйдёт.
   *[other] { $after } { $stones } уже не уйдут.
}
why-stones-lost-better = { $count ->
    [1] Ход { $better } его спасает.
   *[other] Ход { $better } их спасает.
}
why-cutting-stones-lost-title = Потерян разрез
why-cutting-stones-lost-fault = { $count ->
    [1] { $after } { $stones } уже не уйдёт, а он разрезал соперника надвое.
   *[other] { $after } { $stones } уже не уйдут, а они разрезали соперника надвое.
}
why-cutting-stones-lost-better = { $count ->
    [1] Ход { $better } его спасает и сохраняет разрез.
   *[other] Ход { $better } их спасает и сохраняет разрез.
}
why-catch-missed-title = Камни ушли
why-catch-missed-fault = { $count ->
    [1] { $after } { $stones } уходит.
   *[other] { $after } { $stones } уходят.
}
why-catch-missed-better = { $count ->
    [1] Ход { $better } его ловит.
   *[other] Ход { $better } их ловит.
}
why-wrong-atari-title = Атари не с той стороны
why-wrong-atari-fault = { $count ->
    [1] Это атари гонит { $stones } на волю: { $after } он выходит.
   *[other] Это атари гонит { $stones } на волю: { $after } они выходят.
}
why-wrong-atari-better = Ставьте атари с другой стороны: { $better }.
why-cut-allowed-title = Пропущенный разрез
why-cut-allowed-fault = { $count ->
    [1] { $after } { $stones } отрезан от { $other-point }, и каждой части придётся жить самой.
   *[other] { $after } { $stones } отрезаны от { $other-point }, и каждой части придётся жить самой.
}
why-cut-allowed-better = Ход { $better } сохраняет соединение.
why-cut-missed-title = Упущенный разрез
why-cut-missed-fault = { $count ->
    [1] { $after } { $stones } соединяется с { $other-point }.
   *[other] { $after } { $stones } соединяются с { $other-point }.
}
why-cut-missed-better = Ход { $better } разрезает их, а порознь их легче атаковать.
why-group-dies-title = Группа погибает
why-group-dies-fault = { $after } { $stones } не могут ни выжить, ни уйти.
why-group-dies-better = Им нужен был ход, и { $better } их спасает.
why-kill-missed-title = Группа не убита
why-kill-missed-fault = { $count ->
    [1] { $stones } был в опасности, но { $after } они выживают.
   *[other] { $stones } были в опасности, но { $after } они выживают.
}
why-kill-missed-better = Ход { $better } их убивает.
why-race-title = Проигранное сэмэай
why-race-fault = { $stones } и { $others } ведут гонку на взятие, и { $after } её выигрывают { $opponent }.
why-race-better = Ход { $better } меняет исход гонки.
why-ko-not-taken-title = Невзятое ко
why-ko-not-taken-fault = Ко у { $point } важнее, чем { $played }.
why-ko-not-taken-better = Возьмите его ходом { $better }: тогда угрозу будут искать { $opponent }.
why-ko-not-ended-title = Незакрытое ко
why-ko-not-ended-fault = После { $played } { $opponent } могут взять ко у { $point }.
why-ko-not-ended-better = Ход { $better } закрывает ко.
why-ko-threat-too-small-title = Слабая ко-угроза
why-ko-threat-too-small-fault = { $opponent } могут не отвечать на { $played } и закрыть ко у { $point }.
why-ko-threat-too-small-better = На { $better } не ответить нельзя.
why-weak-group-title = { $count ->
    [1] Камень без поддержки
   *[other] Группа осталась слабой
}
why-weak-group-fault = { $count ->
    [1] { $stones } нуждался в поддержке, и { $after } попадает под давление.
   *[other] { $stones } были ещё слабы, и { $after } попадают под атаку.
}
why-weak-group-better = { $count ->
    [1] Ход { $better } сначала его укрепляет.
   *[other] Ход { $better } сначала их укрепляет.
}
why-group-in-danger-title = Группа в опасности
why-group-in-danger-fault = { $stones } ещё не были живы, и { $after } вполне могут погибнуть.
why-group-in-danger-better = Ход { $better } даёт им больше шансов выжить.
why-atari-allowed-title = Камни загнаны в атари
why-atari-allowed-fault = { $count ->
    [1] { $stones } имел всего два дамэ, и { $after } он в атари.
   *[other] { $stones } имели всего два дамэ, и { $after } они в атари.
}
why-atari-allowed-better = Сначала сыграйте { $better }: дамэ станет больше.
why-attack-missed-title = Упущенная атака
why-attack-missed-fault = { $count ->
    [1] { $stones } был ещё слаб, а { $played } его отпускает.
   *[other] { $stones } были ещё слабы, а { $played } их отпускает.
}
why-attack-missed-better = Ход { $better } атакует, пока { $opponent } не защитились.
why-overplay-title = Ход себе во вред
why-overplay-fault = { $after } { $opponent } держат отмеченные пункты крепче, чем раньше.
why-overplay-better = Сыграйте { $better }, а этот ход отложите.
why-needless-atari-title = Лишнее атари
why-needless-atari-fault = Атари ничего не ловит: { $count ->
    [1] { $after } { $stones } выходит и становится сильнее.
   *[other] { $after } { $stones } выходят и становятся сильнее.
}
why-needless-atari-better = Приберегите это атари и сыграйте { $better }.
why-stone-wasted-title = Ход не работает
why-stone-wasted-fault = { $count ->
    [1] { $after } новый камень обречён.
   *[other] { $after } новый камень обречён вместе с теми, к которым он примкнул.
}
why-stone-wasted-better = Ищите ответ соперника заранее. Здесь больше даёт { $better }, { $area }.
why-territory-lost-title = Открытая территория
why-territory-lost-fault = { $after } { $opponent } входят в отмеченную зону { $area }, которая могла стать территорией.
why-territory-lost-better = Ход { $better } их туда не пускает.
why-territory-given-title = Отданная территория
why-territory-given-fault = { $after } { $opponent } получают отмеченные пункты { $area }.
why-territory-given-better = Ход { $better } успевает туда раньше.
why-lost-cause-title = Камни уже потеряны
why-lost-cause-fault = { $count ->
    [1] { $played } пытается спасти { $stones }, но он уже потерян.
   *[other] { $played } пытается спасти { $stones }, но они уже потеряны.
}
why-lost-cause-better = { $count ->
    [1] Отдайте его и сыграйте { $better }.
   *[other] Отдайте их и сыграйте { $better }.
}
why-already-dead-title = Камни уже мертвы
why-already-dead-fault = { $count ->
    [1] { $played } нападает на { $stones }, но он и так мёртв.
   *[other] { $played } нападает на { $stones }, но они и так мертвы.
}
why-already-dead-better = Срочнее было { $better }, { $area }.
why-already-safe-title = Лишняя защита
why-already-safe-fault = { $count ->
    [1] { $played } защищает { $stones }, но ему ничто не грозило.
   *[other] { $played } защищает { $stones }, но им ничто не грозило.
}
why-already-safe-better = Срочнее было { $better }, { $area }.
why-on-the-edge-title = Слишком близко к краю
why-on-the-edge-fault = { $played } стоит на самом краю: одинокий камень там не строит территорию, и его легко снять.
why-on-the-edge-better = { $better }, { $area }, даёт примерно на { $loss } оч. больше.
why-too-small-title = Слишком маленький ход
why-too-small-fault = { $played } { $worth ->
    [0] почти ничего не даёт
   *[other] даёт около { $worth } оч.
}, хотя на доске есть место крупнее.
why-too-small-better = { $better }, { $area }, стоит около { $better-worth } оч.
why-early-pass-title = Слишком ранний пас
why-early-pass-fault = Партия ещё не кончилась, и после паса { $opponent } получают лишний ход.
why-early-pass-better = { $better }, { $area }, стоит около { $loss } оч.
why-point-missed-title = Забыт большой пункт
why-point-missed-fault = Крупный пункт ход за ходом оставался открытым, а игрались меньшие, вроде { $played }.
why-point-missed-better = Это { $better }, { $area }: он больше примерно на { $loss } оч.
why-other-title = Был ход лучше
why-other-fault = { $played } теряет около { $loss } оч., и одной ясной причины у этого нет.
why-other-better = Сравните с ходом { $better }.

## Что делает лучший ход

aim-captures = { $reason ->
    [attack-missed] Ход { $better } начинает атаку: снимает { $aimed-at }.
    [weak-group] Выручает ход { $better }: он снимает { $aimed-at }.
    [group-in-danger] Выручает ход { $better }: он снимает { $aimed-at }.
   *[other] Ход { $better } снимает { $aimed-at } и даёт примерно на { $loss } оч. больше.
}
aim-ataris = { $reason ->
    [attack-missed] Ход { $better } начинает атаку: ставит в атари { $aimed-at }.
    [weak-group] Выручает ход { $better }: он ставит в атари { $aimed-at }.
    [group-in-danger] Выручает ход { $better }: он ставит в атари { $aimed-at }.
   *[other] Ход { $better } ставит в атари { $aimed-at } и даёт примерно на { $loss } оч. больше.
}
aim-guards = { $reason ->
    [attack-missed] Ход { $better } защищает { $aimed-at } от атари, и атаку можно продолжить.
    [weak-group] Выручает ход { $better }: он защищает { $aimed-at } от атари.
    [group-in-danger] Выручает ход { $better }: он защищает { $aimed-at } от атари.
   *[other] Ход { $better } защищает { $aimed-at } от атари и даёт примерно на { $loss } оч. больше.
}
aim-attacks = Ход { $better } атакует { $aimed-at } и даёт примерно на { $loss } оч. больше.
aim-strengthens = Ход { $better } укрепляет { $aimed-at } и даёт примерно на { $loss } оч. больше.

## Что делает подсказка или хороший ход

purpose-escape = { $better } выводит { $stones } из атари.
purpose-capture = { $better } снимает { $stones }.
purpose-save = { $better } спасает { $stones }.
purpose-ladder = { $better } ловит { $stones } в лестницу.
purpose-catch = { $better } ловит { $stones }.
purpose-right-atari = { $better } ставит в атари { $stones } с нужной стороны.
purpose-connect = { $better } соединяет { $stones } с { $other-point }.
purpose-cut = { $better } отрезает { $stones } от { $other-point }.
purpose-live = { $better } сохраняет { $stones } в живых.
purpose-kill = { $better } убивает { $stones }.
purpose-race = { $better } выигрывает гонку на взятие и ловит { $others }.
purpose-take-ko = { $better } берёт ко.
purpose-end-ko = { $better } закрывает ко.
purpose-ko-threat = { $better } — сильная угроза в ко у { $point }.
purpose-strengthen = { $count ->
    [1] { $better } укрепляет { $stones }, пока его не атаковали.
   *[other] { $better } укрепляет { $stones }, пока их не атаковали.
}
purpose-attack = { $count ->
    [1] { $better } атакует { $stones }, пока он слаб.
   *[other] { $better } атакует { $stones }, пока они слабы.
}
purpose-guard = { $better } защищает территорию { $area }.
purpose-reduce = { $better } мешает сопернику построить территорию { $area }.
purpose-big = { $better } занимает самый крупный пункт, { $area }, раньше соперника.
