play-computer = Против компьютера
two-players = Вдвоём
opponent = Соперник
gnu-go = GNU Go
neural-engine = Нейросеть
embedded-engine = Встроенная нейросеть
embedded-name = Parlour (нейросеть { $hash })
katago = KataGo
other-engine = Другой движок
lesson-numbered = { $number } · { $name }
your-colour = Ваш цвет
nigiri = Нигири (жребий)
retry = Повтор
new-game-from-here = Играть отсюда
thinking = Идёт расчёт…
suggest = Отметить
finding-dead-stones = Поиск мёртвых камней…
away-from-the-game = Это не последняя позиция партии. Игра продолжится, когда вы к ней вернётесь.
to-game = К партии

## The teacher

estimate = Оценка
analyse = Анализ
atari-warning = Сообщать об атари
# [1], since [one] also takes 21.
in-atari = Атари! У { $count ->
    [1] вашего камня
   *[other] вашей группы
} на { $stone } осталось одно дамэ: { $liberty }.
hint-is = Попробуйте { $move }.
hint-is-pass = Полезных ходов больше нет: пасуйте.
chance-to-win = { $side } { $percent }%
visits = { $visits ->
    [one] { $visits } визит
    [few] { $visits } визита
   *[many] { $visits } визитов
}

## Networks

engines = Движки
networks-explained = С нейросетью KataGo подсказки и разбор намного точнее, а соперник очень силён. Она работает на этом компьютере: интернет нужен только для загрузки.
network-g170e-b10c128 = Быстрая, играет как сильный любитель
network-b10c384h6nbttflrs = Намного сильнее, но медленнее
network-kata1-b18c384nbt = Сильнее человека, для мощного компьютера
network-facts = { $name } · { $megabytes } МБ · лицензия { $licence }
download = Скачать
resume-download = Докачать
use-network = Включить
network-in-use = Включена
own-network = Своя нейросеть
own-network-explained = Любая сеть KataGo: .bin.gz или .txt.gz
choose-file = Выбрать файл
getting-network = Загрузка нейросети…
download-progress = { $done } из { $all } МБ
loading-network = Идёт чтение и проверка.
download-failed = { $cause }
    Файл можно скачать вручную и выбрать ниже: { $address }
download-unreachable = Сервер недоступен ({ $cause }).
download-refused = Сервер ответил: { $status }.
download-broken-off = Соединение прервалось. Нажмите «Докачать», чтобы продолжить.
download-web-page = Сервер прислал веб-страницу вместо файла. Возможно, для доступа к сети нужно войти.
download-too-large = Сервер передаёт намного больше, чем занимает нейросеть.
download-wrong-sum = Сумма SHA-256 не совпала, поэтому файл не используется. Он сохранён как { $path }.
network-foreign = это не нейросеть KataGo
network-cut-short = файл обрывается
network-version = версию { $version } Parlour не читает
network-unsupported = такие нейросети Parlour не поддерживает ({ $detail })
network-damaged = файл повреждён ({ $detail })
network-not-set-up = Нейросети пока нет. Скачайте её в окне «Движки».
network-gone = Не удалось загрузить нейросеть ({ $cause }). Выберите её в окне «Движки».
human-style-engine = Нейросеть «как человек»
network-b18c384nbt-humanv0 = Соперник, играющий как человек, от 20 кю
human-style-ready = Выберите её стиль в новой партии, под рангом. Она помогает и в разборе.
downloaded = Скачана
network-is-human-style = она подражает людям и не годится для подсказок и разбора
network-is-not-human-style = это не нейросеть, подражающая людям

device = На чём считать
device-fastest = На видеокарте, если она быстрее
device-processor-only = Только на процессоре
device-unknown = Замер скорости…
device-measuring = В первый раз это займёт несколько секунд.
device-processor = Процессор
device-speed = Ваша сеть, позиций в секунду: около { $rate }. { $reason }
device-speed-embedded = Встроенная сеть, позиций в секунду: около { $rate }. { $reason }
device-untimed = Нет замера
device-no-network = Ваша сеть не загружается.
card-absent = Видеокарта не найдена.
card-slower = Видеокарта не быстрее.
card-unfit = Видеокарта не справляется с этой сетью.
card-out-of-memory = Видеокарте не хватает памяти.
card-stopped = Видеокарта перестала работать.
card-failed = { $reason } Дальше считает процессор, ничего не потеряно.

## Setting up outside engines

other-engines = Другие движки
gnu-go-found = Движок GNU Go установлен, его можно выбрать соперником.
gnu-go-absent = Установите GNU Go, и его можно будет выбрать соперником.
katago-explained = KataGo можно взять на github.com/lightvector/KataGo, а нейросеть — на katagotraining.org.
katago-program = Программа KataGo
katago-network = Нейросеть KataGo
browse = Выбрать файл
browse-program = Программа
browse-network = Нейросеть
pick-heading = Выберите файл
choose = Выбрать
command-explained = Чтобы добавить другой GTP-движок, введите команду его запуска. Путь с пробелами заключите в кавычки.
analyst = Анализирует
analyst-best = Лучший из настроенных
engines-ready = Готово. Подсказки и разбор: { $analyst }
trying-engine = Проверка движка…
trying-explained = Первый запуск KataGo может занять несколько минут.

## When an engine fails

engine-failed = Сбой движка
engine-halted = Движок остановился. Партия не пострадала.
katago-not-set-up = KataGo не настроен. Укажите в окне «Движки» и программу, и нейросеть.
gnu-go-not-installed = GNU Go не установлен.
engine-not-set-up = Другой движок не настроен. Укажите в окне «Движки» команду его запуска.
engine-cannot-analyse = Этот движок не умеет анализировать: он не знает ни kata-analyze, ни lz-analyze.
engine-cannot-start = Не удалось запустить { $program }: { $cause }
engine-crashed = Движок аварийно завершил работу.
engine-crashed-saying = Движок аварийно завершил работу с сообщением: { $words }
engine-no-answer = Движок не отвечает.
engine-refused = Движок отклонил команду «{ $command }»: { $reason }
engine-refused-set-up = Движок не может расставить эту позицию.
engine-illegal = Движок сделал недопустимый ход { $move }: { $cause }.
engine-garbled = Непонятный ответ движка: { $answer }
engine-stopped = Движок остановлен.

## Around the lessons

lessons = Уроки
lesson-of = Урок { $number } из { $all }
lesson-status = { $place }: { $title }
lesson-status-solved = { $place }: { $title } — Решено
lesson-finished = { $number } · { $name } ✓
lesson-try-again = Ещё раз
previous-lesson = Назад
next-lesson = Далее
start-again = Заново
leave-lessons = Выйти из уроков
