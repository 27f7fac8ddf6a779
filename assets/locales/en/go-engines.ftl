play-computer = Play the computer
two-players = Two players
opponent = Opponent
gnu-go = GNU Go
neural-engine = Neural network
embedded-engine = Parlour’s own network
embedded-name = Parlour’s network { $hash }
katago = KataGo
other-engine = Other engine
lesson-numbered = { $number } · { $name }
your-colour = You play
nigiri = Nigiri: by chance
retry = Retry
new-game-from-here = New game from here
thinking = Thinking…
suggest = Suggest
finding-dead-stones = Looking for dead stones…
away-from-the-game = This is not the game’s last position. The game waits until you go back to it.
to-game = To game

## The teacher

estimate = Estimate
analyse = Analyse
atari-warning = Warn of atari
in-atari = Atari! Your { $count ->
    [one] stone at { $stone } has
   *[other] group at { $stone } has
} one liberty left, at { $liberty }.
hint-is = Try { $move }.
hint-is-pass = There is nothing left to gain: pass.
chance-to-win = { $side } { $percent }%
visits = { $visits } visits

## Networks

engines = Engines
networks-explained = One of KataGo’s neural networks gives far better hints and reviews, and is a very strong opponent. It runs on this computer, and only its download goes online.
network-g170e-b10c128 = Quick, and as good as a strong amateur
network-b10c384h6nbttflrs = Far stronger, and slower
network-kata1-b18c384nbt = Beyond any person, for a fast computer
network-facts = { $name } · { $megabytes } MB · { $licence } licence
download = Download
resume-download = Resume
use-network = Use
network-in-use = In use
own-network = A network that you have
own-network-explained = Any of KataGo’s, as .bin.gz or .txt.gz
choose-file = Choose a file
getting-network = Getting the network…
download-progress = { $done } of { $all } MB
loading-network = It is being loaded and checked.
download-failed = { $cause }
    You can get the file by hand, and choose it below: { $address }
download-unreachable = The server cannot be reached ({ $cause }).
download-refused = The server answered { $status }.
download-broken-off = The connection broke off. Resume goes on from there.
download-web-page = The server sent a web page instead of the file. The connection may need you to log in.
download-too-large = The server sends far more than the network’s size.
download-wrong-sum = The file does not have the expected SHA-256, so it is not used. It is kept as { $path }.
network-foreign = it is not a KataGo network
network-cut-short = it is cut short
network-version = it is of version { $version }, which Parlour does not read
network-unsupported = Parlour cannot run this kind of network ({ $detail })
network-damaged = it is damaged ({ $detail })
network-not-set-up = There is no network yet. Get one in Engines.
network-gone = The network cannot be loaded ({ $cause }). Choose one in Engines.
human-style-engine = Human-style network
network-b18c384nbt-humanv0 = An opponent that plays like people, from 20 kyu up
human-style-ready = Choose its style in New game, below the rank. Reviews use it too.
downloaded = Downloaded
network-is-human-style = it imitates people, and cannot give hints or judge games
network-is-not-human-style = it is not a human-style network

device = Think with
device-fastest = The graphics card, if it is faster
device-processor-only = The processor only
device-unknown = Timing the network…
device-measuring = The first time, this takes a few seconds.
device-processor = Processor
device-speed = Your network judges about { $rate } positions a second. { $reason }
device-speed-embedded = The built-in network judges about { $rate } positions a second. { $reason }
device-untimed = Not timed
device-no-network = Your network cannot be loaded.
card-absent = No graphics card was found.
card-slower = The graphics card is no faster.
card-unfit = The graphics card cannot run this network.
card-out-of-memory = The graphics card has too little memory.
card-stopped = The graphics card stopped working.
card-failed = { $reason } The processor has taken over, and nothing is lost.

## Setting up outside engines

other-engines = Other engines
gnu-go-found = GNU Go is installed, and is offered as an opponent.
gnu-go-absent = GNU Go is offered as an opponent once it is installed.
katago-explained = Get KataGo at github.com/lightvector/KataGo, and a network for it at katagotraining.org.
katago-program = KataGo program
katago-network = KataGo network
browse = Browse for
browse-program = The program
browse-network = The network
pick-heading = Choose a file
choose = Choose
command-explained = Add any other GTP engine by its command line. Quote a path that has spaces.
analyst = Analysis by
analyst-best = The best that is set up
engines-ready = Ready. Hints and reviews: { $analyst }
trying-engine = Trying the engine…
trying-explained = KataGo can take some minutes the first time that it starts.

## When an engine fails

engine-failed = The engine failed
engine-halted = The engine has stopped. The game is intact.
katago-not-set-up = KataGo is not set up. Give Engines both its program and a network.
gnu-go-not-installed = GNU Go is not installed.
engine-not-set-up = The other engine is not set up. Give Engines its command line.
engine-cannot-analyse = This engine cannot analyse: it knows neither kata-analyze nor lz-analyze.
engine-cannot-start = { $program } cannot be started: { $cause }
engine-crashed = The engine crashed.
engine-crashed-saying = The engine crashed, saying: { $words }
engine-no-answer = The engine does not answer.
engine-refused = The engine refused “{ $command }”: { $reason }
engine-refused-set-up = The engine cannot set up this position.
engine-illegal = The engine played { $move }, but { $cause }.
engine-garbled = The engine’s answer makes no sense: { $answer }
engine-stopped = The engine was stopped.

## Around the lessons

lessons = Lessons
lesson-of = Lesson { $number } of { $all }
lesson-status = { $place }: { $title }
lesson-status-solved = { $place }: { $title } — Solved
lesson-finished = { $number } · { $name } ✓
lesson-try-again = Try again
previous-lesson = Previous
next-lesson = Next
start-again = Start again
leave-lessons = Leave the lessons
