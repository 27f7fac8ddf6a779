settings = Настройки
language = Язык · Language
system-language = Как в системе
language-en = Английский
language-zh = Китайский
language-ru = Русский
volume = Громкость
interface-scale = Масштаб интерфейса
full-screen = Полный экран
reduced-motion = Меньше анимации
four-colour-suits = Масти четырёх цветов
confirm-stones = Подтверждать ход в го
off = Выкл.
on = Вкл.

no-chinese-font = В системе нет шрифта для китайского. { $system ->
    [windows] В «Параметрах» добавьте компонент «Дополнительные китайские шрифты (упрощённое письмо)».
    [macos] Включите Hiragino Sans GB в приложении «Шрифты».
   *[other] Установите Noto Sans CJK: в Debian и Ubuntu это пакет fonts-noto-cjk.
} Затем перезапустите Parlour.

## Saves

save-damaged = Сохранение { $file } повреждено и не загружено. Оно отложено в { $path }
save-damaged-in-part = Часть сохранения { $file } повреждена. Остальное загружено, а прежний файл отложен в { $path }
save-newer = Сохранение { $file } создано более новой версией Parlour и не загружено. Оно отложено в { $path }
cannot-keep = Играть можно, но Parlour не может сохранять в { $path }: { $cause }
second-window = Сохранения заняты другим окном Parlour. Игры в этом окне не сохраняются.

cause-not-found = Нет такого файла или папки
cause-denied = Нет доступа
cause-full = На диске нет места
cause-read-only = Диск доступен только для чтения

## Оформление

theme = Тема
theme-dark = Тёмная
theme-light = Светлая
board-style = Доска для го
board-kaya = Золотое дерево
board-birch = Берёза и стекло
board-garden = Садовая галька
coordinates = Координаты
felt = Карточный стол
felt-green = Зелёный
felt-blue = Синий
felt-red = Красный
