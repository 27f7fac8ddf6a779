## Choosing problems

problems = Problems
problems-due = { $count ->
    [one] 1 problem is due
   *[other] { $count } problems are due
}
due-today = Due today · { $count }
due-explained = Your own mistakes and the problems that you missed come back, less often each time that you solve them.
nothing-due = Nothing is due today. Your own mistakes and the problems that you miss come back the next day.
due-are-gone = The problems that were due can no longer be read.
difficulty = Difficulty
any-difficulty = All, the easiest first
topic-capturing = Capturing
topic-ladders-and-nets = Ladders and nets
topic-connecting-and-cutting = Connecting and cutting
topic-life-and-death = Life and death
topic-capturing-races = Capturing races
topic-solved = { $topic } · { $solved } of { $all } solved
open-problems = Open a file or folder
no-problems-in = { $path } holds no problem. A problem is a position that is set up, with moves after it.
files-left-out = Some files were left out

## Solving one

problem-of = Problem { $number } of { $all }
problems-right = { $right } of { $tried } right
source-due = Due today
source-review = This game’s mistakes
task-capture = Black to play, and capture the marked stones.
task-save = Black to play, and save the marked stones.
task-mistake = { $side } played { $played } here. Find a better move.
works-too = { $tried } is about as good as { $better }, which the review chose.
played-and-better = The game had { $played }, and the review chose { $better }.
problem-right = Right
problem-wrong = Wrong
problem-unknown = No verdict
go-on = Go on.
refutation-shown = The numbered stones show what follows.
solution-shown = The numbered stones are a solution.
answered-by-solver = The file has no answer to this move. Parlour’s solver read it out, for the stones at { $point }.
answered-by-engine = The file has no answer to this move. The reply is the engine’s choice, and is no proof.
not-in-file = This is not one of the file’s right moves, and the engine found no reply nearby.
beyond-the-solver = The file does not go this way, and the solver cannot read it out. It counts neither way.
right-by-main-line = No answer is marked, so the file’s main line counts as right.
right-by-solver = No answer is marked, so Parlour’s solver worked it out.
no-right-move = The file gives no right move, so this problem counts neither way.
solution = Solution
more-problems = More problems
problem-sets = Other problems
leave-problems = Leave the problems
open-as-record = Open as a record
