lesson-aim-title = The aim of the game
lesson-aim-idea = Go is a game of surrounding. Black and White take turns to put a stone where two lines cross, and stones never move. Each side builds walls, to keep more of the board than the other.
lesson-aim-task-1 = You are Black. Finish your wall: play on the circled point.
lesson-aim-wrong-1 = Your wall still has a gap. The circle shows where.
lesson-aim-done = The 25 empty points behind your wall are yours, and White has only 8. But stones can be captured, so walls must be built with care. That comes next.

lesson-liberties-title = Liberties
lesson-liberties-idea = The empty points next to a stone, along the lines, are its liberties. The black stone here has four, shown by circles.
lesson-liberties-task-1 = Take away one liberty of the marked white stone.
lesson-liberties-diagonal = Close! But no line joins that point to the stone. Diagonals don't count.
lesson-liberties-wrong-1 = The white stone still has all four. Play right next to it, along a line.
lesson-liberties-done = That's it: the white stone has three liberties left. A stone stays on the board as long as it has one.

lesson-capture-title = Capture
lesson-capture-idea = Stones of one colour that are joined along the lines make a group, and share their liberties. Fill a group's last liberty and you capture it: all its stones leave the board.
lesson-capture-task-1 = Capture the two marked stones.
lesson-capture-wrong-1 = They still have a liberty. Look for the one empty point that touches them.
lesson-capture-done = Captured! The two stones are now your prisoners, and each will be worth a point.

lesson-atari-title = Atari
lesson-atari-idea = A stone or group with just one liberty is in atari: it can be captured on the next move. You can often save it by adding a stone, since a bigger group can have more liberties.
lesson-atari-task-1 = Your marked stone is in atari. Save it.
lesson-atari-diagonal = Stones don't join diagonally, so yours still has only one liberty.
lesson-atari-wrong-1 = White would capture your stone next. Where would White play? Play there first.
lesson-atari-done = Saved! Your two stones are one group with three liberties.

lesson-suicide-title = No room to breathe
lesson-suicide-idea = You may not play a stone that would leave its own group with no liberty. There is one exception: a move that captures is allowed, because the captured stones leave first and make room.
lesson-suicide-task-1 = Only one of the two circled points is open to you. Play it.
lesson-suicide-wrong-1 = Try a circled point. Which white group has no other liberty?
lesson-suicide-done = Yes! That was the group's last liberty, so your stone captured it. The other white group still has liberties outside, so you can't play in its corner yet.

lesson-ko-title = Ko
lesson-ko-idea = White has just captured one stone at the top. If you captured straight back, so could White, for ever. This shape is a ko, and the rule is that you must play somewhere else first. A threat is best, as White will want to answer it.
lesson-ko-task-1 = Make a threat: put the two marked stones in atari.
lesson-ko-wrong-1 = White could ignore that and fill the ko. Take a liberty from the marked stones.
lesson-ko-task-2 = White answered your threat. Now take the ko back.
lesson-ko-wrong-2 = The ko is at the top. Play where your stone was captured.
lesson-ko-done = Well done. Now it is White who must play elsewhere first, which gives you a chance to fill the ko.

lesson-cutting-title = Cutting
lesson-cutting-idea = Stones that touch only at their corners are not joined. Play between them and you cut: your opponent then has two weak groups to look after, in place of one strong one.
lesson-cutting-task-1 = Cut the two marked stones apart.
lesson-cutting-peep = That only threatens to cut, and White joins the stones at once. Play on the very point that would join them.
lesson-cutting-wrong-1 = White would join the two groups with one stone. Take that point first.
lesson-cutting-done = Cut! White can no longer join them with one stone. Watch for such points between your own stones too.

lesson-ladder-title = Ladders
lesson-ladder-idea = Some stones can run but never escape. If each step gives them only two liberties, you can put them in atari again and again, in a zigzag, until they reach the edge. This is a ladder.
lesson-ladder-task-1 = Put the marked stone in atari, so that running gives it only two liberties.
lesson-ladder-other-side = That is atari, but White runs downwards and has three liberties. Try the other side.
lesson-ladder-wrong-1 = A ladder needs atari on every move. Fill one of the stone's two liberties.
lesson-ladder-task-2 = Keep White in atari until you can capture. Block the way that it is running.
lesson-ladder-wrong-2 = That breaks the ladder. Fill a liberty, and make sure that running gives White no more than two.
lesson-ladder-done = You caught them all! When your own stone is in a ladder, don't run: each step only loses one more.

lesson-net-title = Nets
lesson-net-idea = A ladder fails if it runs into a stone of the other side. A net does not chase at all: it stands a step away, where it blocks both ways out.
lesson-net-task-1 = Catch the marked stone in a net.
lesson-net-ladder = That starts a ladder, but White runs to the stone below and escapes. Don't touch the marked stone.
lesson-net-wrong-1 = That leaves White room to run. Which point is next to both of its liberties?
lesson-net-task-2 = White tries to break out. Block each way, until you capture.
lesson-net-wrong-2 = White would get out. Fill the liberty beside its newest stone.
lesson-net-done = Caught! No stone further off can break a net, so choose it over a ladder when you can.

lesson-snapback-title = Snapback
lesson-snapback-idea = A capture fills one of the capturing group's own liberties. So it can pay to give a stone away: if taking it leaves the group in atari, you capture straight back. This is a snapback.
lesson-snapback-task-1 = Give up one stone to catch the two marked ones.
lesson-snapback-other-side = That is atari, but White joins the stones on the right. Play where White would join.
lesson-snapback-wrong-1 = White would join the stones on the right. Try one of the marked stones' two liberties.
lesson-snapback-task-2 = White has taken your stone. Count White's liberties, and play.
lesson-snapback-wrong-2 = The three stones have just one liberty, where your stone stood. You may play there at once.
lesson-snapback-done = Three stones for one! This is no ko, because the board does not go back to what it was.

lesson-two-eyes-title = Two eyes
lesson-two-eyes-idea = An empty space inside a group is an eye. A group with two separate eyes can never be captured: the opponent would have to fill both at once, and may not play in either. Such a group is alive.
lesson-two-eyes-task-1 = Your group is surrounded. Give it two eyes.
lesson-two-eyes-one-eye = That leaves one space of two points, which is only one eye. Split the space in two.
lesson-two-eyes-wrong-1 = White would play inside and leave you one eye. Look at the three empty points in your group.
lesson-two-eyes-done = Two eyes! This group is safe for the rest of the game, as long as you never fill one yourself.

lesson-one-eye-title = One eye is not enough
lesson-one-eye-idea = A surrounded group that cannot make two eyes is dead: sooner or later it can be captured. The point where your opponent would make two eyes is often your best move too.
lesson-one-eye-task-1 = Stop White from making two eyes.
lesson-one-eye-beside = White would play in the very corner, capture your stone, and have two eyes.
lesson-one-eye-wrong-1 = White would split its space in two and live. Find that point, and take it first.
lesson-one-eye-task-2 = White attacks your stone, but has only one liberty left. Capture the group.
lesson-one-eye-wrong-2 = White's last liberty is inside its own corner. You may play there, since the move captures.
lesson-one-eye-done = Well played. In a real game you need not capture a dead group: it is taken off at the end.

lesson-false-eye-title = False eyes
lesson-false-eye-idea = An eye is real only if the stones around it hold together. If some can be cut off and put in atari, their owner must fill the eye to save them. Such an eye is false, and does not help a group to live.
lesson-false-eye-task-1 = White seems to have two eyes. Make the circled one false.
lesson-false-eye-wrong-1 = White would join all its stones, and both eyes would be real. Play where White would join them.
lesson-false-eye-task-2 = White has filled the false eye to save two stones. Capture the group.
lesson-false-eye-wrong-2 = White's last liberty is its one real eye, in the corner.
lesson-false-eye-done = It had only one real eye. To tell a false eye, look at the points diagonally next to it: on the edge, one enemy stone there is enough.

lesson-seki-title = Seki
lesson-seki-idea = Sometimes two groups share their last two liberties. Whoever fills one puts their own group in atari, so neither side does, and both groups live without two eyes. This stand-off is a seki.
lesson-seki-task-1 = Save both marked stones by making a seki.
lesson-seki-wrong-1 = White would play between your stones and capture them. Keep them together.
lesson-seki-task-2 = White dares not fill a liberty, and passes. Show that you can wait too.
lesson-seki-self-atari = That leaves your own stones one liberty, and White captures all four. Leave the seki alone.
lesson-seki-wrong-2 = That does no harm, but the seki needs no stone at all. Press Pass.
lesson-seki-done = Right. Both groups stay on the board to the end, and the points between them belong to no one.

lesson-territory-title = Territory
lesson-territory-idea = Empty points that only your stones enclose are your territory, and each is worth a point. The edge of the board serves as a wall.
lesson-territory-task-1 = The left side is nearly yours. Close it, and keep as much as you can.
lesson-territory-too-far-in = That closes it, but on a point that could have been your territory. Play further out.
lesson-territory-wrong-1 = White could still walk in. Look for the gap in your wall.
lesson-territory-done = Sealed! You have 21 points of territory, and White has 14.

lesson-passing-title = Passing
lesson-passing-idea = You may pass instead of playing, and two passes in a row end the game. Pass when all borders are closed and no move gains anything. Stones that could not escape capture then come off the board as prisoners.
lesson-passing-task-1 = White has just passed. What is your best move?
lesson-passing-wrong-1 = A stone in your own territory fills a point of it, and one in White's would become a prisoner. You don't have to play a stone.
lesson-passing-done = Yes: there was nothing left to gain. You have both passed, so the game is over and it is time to count.

lesson-counting-title = Counting
lesson-counting-idea = Your score is your territory plus your prisoners. White also gets some points, called komi, for going second: here 6.5, so there can be no tie. The higher score wins.
lesson-counting-task-1 = You have 13 points. White has 9 and komi, which makes 15.5. Find the move that wins.
lesson-counting-wrong-1 = You would still be behind. Two white stones are in atari: what would capturing them be worth?
lesson-counting-task-2 = Two prisoners, and two more points of territory where they stood. White passes. Finish the game.
lesson-counting-wrong-2 = Every border is closed, so another stone would only cost you a point.
lesson-counting-done = 15 points of territory and 2 prisoners make 17, against 15.5. You win by 1.5! Now you know enough for a real game: try the computer on 9×9.
