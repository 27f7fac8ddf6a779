settings = Settings
language = Language
system-language = As the system
language-en = English
language-zh = Chinese
language-ru = Russian
volume = Volume
interface-scale = Interface scale
full-screen = Full screen
reduced-motion = Reduced motion
four-colour-suits = Four-colour suits
confirm-stones = Confirm each stone
off = Off
on = On

no-chinese-font = Chinese needs a font that this system lacks. { $system ->
    [windows] In Settings, under Optional features, add “Chinese (Simplified) Supplemental Fonts”.
    [macos] In Font Book, enable Hiragino Sans GB.
   *[other] Install Noto Sans CJK: on Debian and Ubuntu, the package fonts-noto-cjk.
} Then start Parlour again.

## Saves

save-damaged = The save { $file } is damaged and was not loaded. It is kept as { $path }
save-damaged-in-part = Part of the save { $file } is damaged. The rest was loaded, and the file as it was is kept as { $path }
save-newer = The save { $file } is from a newer Parlour and was not loaded. It is kept as { $path }
cannot-keep = You can play on, but Parlour cannot save to { $path }: { $cause }
second-window = Another Parlour window holds the saves. What you play in this one is not kept.

cause-not-found = No such file or folder
cause-denied = Permission denied
cause-full = The disk is full
cause-read-only = The disk is read-only

## Looks

theme = Theme
theme-dark = Dark
theme-light = Light
board-style = Go board
board-kaya = Golden wood
board-birch = Birch and glass
board-garden = Garden pebbles
coordinates = Coordinates
felt = Card table
felt-green = Green
felt-blue = Blue
felt-red = Red
