## The parts of a sentence about a move

two-sentences = { $first } { $second }
numbered-moves-from = Moves { $first }–{ $last }
missed-again = The area round { $better } was missed more than once in moves { $first }–{ $last }.
people-often = A natural mistake: about { $share }% of { $rank } players would choose { $played } too.
people-seldom = Only about { $share }% of { $rank } players would choose { $played }.
people-hardly-ever = Hardly any { $rank } player would choose { $played }.
people-find-from = { $better } is usually found from about { $rank } up.
people-all-find = Even beginners usually find { $better }.
people-never-find = Even the strongest amateurs usually miss { $better }.
people-need-ranks = Add the players’ ranks to the game and review it again, to learn how natural this move is.
black-in-sentence = Black
white-in-sentence = White
a-pass = a pass
your-stones = { $count ->
    [1] your stone at { $point }
   *[other] your { $count } stones at { $point }
}
black-stones = { $count ->
    [1] Black’s stone at { $point }
   *[other] Black’s { $count } stones at { $point }
}
white-stones = { $count ->
    [1] White’s stone at { $point }
   *[other] White’s { $count } stones at { $point }
}
after-pass = after a pass
after-move = after { $played }
after-move-and-reply = after { $played } and { $side ->
    [black] Black’s
   *[white] White’s
} { $reply }
good-move = A good move
good-move-told = It was hard to find: the natural { $played } is about { $loss } points worse.
line-played = After { $played }
line-better = Better: { $better }

## Each reason has a name, says what is wrong, and says what the better move does

why-atari-ignored-title = An atari ignored
why-atari-ignored-fault = { $count ->
    [1] { $stones } was in atari, and { $played } leaves it to be captured.
   *[other] { $stones } were in atari, and { $played } leaves them to be captured.
}
why-atari-ignored-better = { $count ->
    [1] { $better } gets it out of atari.
   *[other] { $better } gets them out of atari.
}
why-cutting-stones-ignored-title = An atari ignored
why-cutting-stones-ignored-fault = { $count ->
    [1] { $stones } was in atari, and it was cutting { $opponent } in two.
   *[other] { $stones } were in atari, and they were cutting { $opponent } in two.
}
why-cutting-stones-ignored-better = { $count ->
    [1] { $better } gets it out of atari, and keeps the cut.
   *[other] { $better } gets them out of atari, and keeps the cut.
}
why-capture-missed-title = A capture missed
why-capture-missed-fault = { $count ->
    [1] { $stones } was in atari, and { $played } leaves it on the board.
   *[other] { $stones } were in atari, and { $played } leaves them on the board.
}
why-capture-missed-better = { $count ->
    [1] { $better } captures it at once.
   *[other] { $better } captures them at once.
}
why-self-atari-title = Into atari
why-self-atari-fault = { $count ->
    [1] { $played } leaves { $stones } with one liberty, so { $opponent } can capture it.
   *[other] { $played } leaves { $stones } with one liberty, so { $opponent } can capture them.
}
why-self-atari-better = Count the liberties first, and play { $better } instead.
why-liberty-filled-title = Short of liberties
why-liberty-filled-fault = { $played } leaves { $stones } with two liberties, and { $opponent } can chase them down with ataris.
why-liberty-filled-better = After { $better } they cannot be caught that way.
why-ladder-run-title = Running in a ladder
why-ladder-run-fault = { $count ->
    [1] { $stones } is caught in a ladder. Running with { $played } only adds to the loss, since { $opponent } gives atari at every step.
   *[other] { $stones } are caught in a ladder. Running with { $played } only adds to the loss, since { $opponent } gives atari at every step.
}
why-ladder-run-better = Read a ladder to its end before running, and play { $better } here.
why-ladder-chase-title = A ladder that fails
why-ladder-chase-fault = { $count ->
    [1] { $played } chases { $stones } in a ladder that does not work, so it gets away.
   *[other] { $played } chases { $stones } in a ladder that does not work, so they get away.
}
why-ladder-chase-better = Read a ladder to its end before starting it, and play { $better } here.
why-ladder-allowed-title = Caught in a ladder
why-ladder-allowed-fault = { $count ->
    [1] { $after }, { $stones } is caught in a ladder.
   *[other] { $after }, { $stones } are caught in a ladder.
}
why-ladder-allowed-better = { $count ->
    [1] { $better } gets it out of danger first.
   *[other] { $better } gets them out of danger first.
}
why-ladder-missed-title = A ladder missed
why-ladder-missed-fault = { $count ->
    [1] { $stones } had only two liberties, and { $played } lets it off.
   *[other] { $stones } had only two liberties, and { $played } lets them off.
}
why-ladder-missed-better = { $count ->
    [1] { $better } catches it in a ladder.
   *[other] { $better } catches them in a ladder.
}
why-stones-lost-title = Stones left behind
why-stones-lost-fault = { $after }, { $stones } cannot get away.
why-stones-lost-better = { $count ->
    [1] { $better } saves it.
   *[other] { $better } saves them.
}
why-cutting-stones-lost-title = Cutting stones lost
why-cutting-stones-lost-fault = { $count ->
    [1] { $after }, { $stones } cannot get away, and it was cutting { $opponent } in two.
   *[other] { $after }, { $stones } cannot get away, and they were cutting { $opponent } in two.
}
why-cutting-stones-lost-better = { $count ->
    [1] { $better } saves it, and keeps the cut.
   *[other] { $better } saves them, and keeps the cut.
}
why-catch-missed-title = Stones let off
why-catch-missed-fault = { $count ->
    [1] { $after }, { $stones } gets away.
   *[other] { $after }, { $stones } get away.
}
why-catch-missed-better = { $count ->
    [1] { $better } traps it.
   *[other] { $better } traps them.
}
why-wrong-atari-title = Atari from the wrong side
why-wrong-atari-fault = { $count ->
    [1] This atari drives { $stones } the way it wants to go: { $after }, it is out.
   *[other] This atari drives { $stones } the way they want to go: { $after }, they are out.
}
why-wrong-atari-better = Give atari from the other side, with { $better }.
why-cut-allowed-title = A cut allowed
why-cut-allowed-fault = { $count ->
    [1] { $after }, { $stones } is cut off from { $other-point }, and each part has to look after itself.
   *[other] { $after }, { $stones } are cut off from { $other-point }, and each part has to look after itself.
}
why-cut-allowed-better = { $better } keeps them connected.
why-cut-missed-title = A cut missed
why-cut-missed-fault = { $count ->
    [1] { $after }, { $stones } connects to { $other-point }.
   *[other] { $after }, { $stones } connect to { $other-point }.
}
why-cut-missed-better = { $better } cuts them apart, which makes them easier to attack.
why-group-dies-title = A group dies
why-group-dies-fault = { $after }, { $stones } can neither live nor get away.
why-group-dies-better = They needed a move, and { $better } saves them.
why-kill-missed-title = A kill missed
why-kill-missed-fault = { $count ->
    [1] { $stones } was in danger, but { $after } they survive.
   *[other] { $stones } were in danger, but { $after } they survive.
}
why-kill-missed-better = { $better } kills them.
why-race-title = A capturing race lost
why-race-fault = { $stones } and { $others } are in a capturing race, and { $after } { $opponent } wins it.
why-race-better = { $better } turns the race round.
why-ko-not-taken-title = A ko left alone
why-ko-not-taken-fault = The ko at { $point } matters more than { $played }.
why-ko-not-taken-better = Take it with { $better }, and { $opponent } has to find a threat.
why-ko-not-ended-title = A ko left open
why-ko-not-ended-fault = After { $played }, { $opponent } can take the ko at { $point }.
why-ko-not-ended-better = { $better } ends the ko for good.
why-ko-threat-too-small-title = Too small a ko threat
why-ko-threat-too-small-fault = { $opponent } can ignore { $played }, and win the ko at { $point }.
why-ko-threat-too-small-better = { $better } is too big to ignore.
why-weak-group-title = { $count ->
    [1] A stone left without support
   *[other] A group left weak
}
why-weak-group-fault = { $count ->
    [1] { $stones } needed support, and { $after } it comes under pressure.
   *[other] { $stones } were still weak, and { $after } they come under attack.
}
why-weak-group-better = { $count ->
    [1] { $better } supports it first.
   *[other] { $better } strengthens them first.
}
why-group-in-danger-title = A group in danger
why-group-in-danger-fault = { $stones } were not yet alive, and { $after } they may well die.
why-group-in-danger-better = { $better } gives them a better chance to live.
why-atari-allowed-title = Pressed into atari
why-atari-allowed-fault = { $count ->
    [1] { $stones } had only two liberties, and { $after } it is in atari.
   *[other] { $stones } had only two liberties, and { $after } they are in atari.
}
why-atari-allowed-better = Play { $better } first, which gains liberties.
why-attack-missed-title = An attack missed
why-attack-missed-fault = { $count ->
    [1] { $stones } was not yet safe, and { $played } lets it off.
   *[other] { $stones } were not yet safe, and { $played } lets them off.
}
why-attack-missed-better = { $count ->
    [1] { $better } attacks it while it is weak.
   *[other] { $better } attacks them while they are weak.
}
why-overplay-title = A move that backfires
why-overplay-fault = { $after }, { $opponent } has a better hold on the marked points than before.
why-overplay-better = That exchange only helps { $opponent }, so leave it, and play { $better }.
why-needless-atari-title = A needless atari
why-needless-atari-fault = The atari catches nothing: { $count ->
    [1] { $after }, { $stones } is out, and stronger than before.
   *[other] { $after }, { $stones } are out, and stronger than before.
}
why-needless-atari-better = Save the atari for when it gains something, and play { $better }.
why-stone-wasted-title = A move that does not work
why-stone-wasted-fault = { $count ->
    [1] { $after }, the new stone is lost.
   *[other] { $after }, the new stone is lost, with those that it joins.
}
why-stone-wasted-better = Look for the answer before you play. Here { $better }, { $area }, does more.
why-territory-lost-title = Territory left open
why-territory-lost-fault = { $after }, { $opponent } gets into the marked area { $area }, which could have been territory.
why-territory-lost-better = { $better } keeps { $opponent } out.
why-territory-given-title = Territory given away
why-territory-given-fault = { $after }, { $opponent } gets the marked points { $area }.
why-territory-given-better = { $better } gets there first.
why-lost-cause-title = Stones that were already lost
why-lost-cause-fault = { $count ->
    [1] { $played } tries to help { $stones }, but it is lost anyway.
   *[other] { $played } tries to help { $stones }, but they are lost anyway.
}
why-lost-cause-better = { $count ->
    [1] Let it go, and play { $better }.
   *[other] Let them go, and play { $better }.
}
why-already-dead-title = Stones that were already dead
why-already-dead-fault = { $count ->
    [1] { $played } goes after { $stones }, which was already dead.
   *[other] { $played } goes after { $stones }, which were already dead.
}
why-already-dead-better = { $better }, { $area }, was more urgent.
why-already-safe-title = A needless defence
why-already-safe-fault = { $count ->
    [1] { $played } guards { $stones }, which was already safe.
   *[other] { $played } guards { $stones }, which were already safe.
}
why-already-safe-better = { $better }, { $area }, was more urgent.
why-on-the-edge-title = Too near the edge
why-on-the-edge-fault = { $played } is on the very edge, where a lone stone walls off no territory and is easy to capture.
why-on-the-edge-better = { $better }, { $area }, does about { $loss } points more.
why-too-small-title = Too small
why-too-small-fault = { $played } { $worth ->
    [0] gains very little
   *[other] is worth about { $worth } points
}, and a bigger point was still open.
why-too-small-better = { $better }, { $area }, is worth about { $better-worth }.
why-early-pass-title = Passing too soon
why-early-pass-fault = The game was not over, and a pass gives { $opponent } a free move.
why-early-pass-better = { $better }, { $area }, is worth about { $loss } points.
why-point-missed-title = A big point left open
why-point-missed-fault = A big point stayed open for move after move, while smaller ones such as { $played } were played.
why-point-missed-better = { $better }, { $area }, is worth about { $loss } points more than that.
why-other-title = A better move was there
why-other-fault = { $played } loses about { $loss } points, though there is no single clear reason.
why-other-better = Compare it with { $better }.

## What the better move does, in place of the reason’s own words for it

aim-captures = { $reason ->
    [attack-missed] { $better } starts the attack by capturing { $aimed-at }.
    [weak-group] { $better } comes to the rescue by capturing { $aimed-at }.
    [group-in-danger] { $better } comes to the rescue by capturing { $aimed-at }.
   *[other] { $better } captures { $aimed-at }, and gains about { $loss } points more.
}
aim-ataris = { $reason ->
    [attack-missed] { $better } starts the attack with atari on { $aimed-at }.
    [weak-group] { $better } fights back first, with atari on { $aimed-at }.
    [group-in-danger] { $better } fights back first, with atari on { $aimed-at }.
   *[other] { $better } is atari on { $aimed-at }, and gains about { $loss } points more.
}
aim-guards = { $reason ->
    [attack-missed] { $better } keeps { $aimed-at } out of atari, so the attack can go on.
    [weak-group] { $better } helps by keeping { $aimed-at } out of atari.
    [group-in-danger] { $better } helps by keeping { $aimed-at } out of atari.
   *[other] { $better } keeps { $aimed-at } out of atari, and gains about { $loss } points more.
}
aim-attacks = { $better } gains about { $loss } points more, by attacking { $aimed-at }.
aim-strengthens = { $better } gains about { $loss } points more, by strengthening { $aimed-at }.

## What a hint or a good move does

purpose-escape = { $better } gets { $stones } out of atari.
purpose-capture = { $better } captures { $stones }.
purpose-save = { $better } saves { $stones }.
purpose-ladder = { $better } catches { $stones } in a ladder.
purpose-catch = { $better } traps { $stones }.
purpose-right-atari = { $better } is atari on { $stones } from the right side.
purpose-connect = { $better } connects { $stones } to { $other-point }.
purpose-cut = { $better } cuts { $stones } off from { $other-point }.
purpose-live = { $better } keeps { $stones } alive.
purpose-kill = { $better } kills { $stones }.
purpose-race = { $better } wins the capturing race against { $others }.
purpose-take-ko = { $better } takes the ko.
purpose-end-ko = { $better } ends the ko.
purpose-ko-threat = { $better } is too big to ignore in the ko at { $point }.
purpose-strengthen = { $count ->
    [1] { $better } strengthens { $stones } before it is attacked.
   *[other] { $better } strengthens { $stones } before they are attacked.
}
purpose-attack = { $count ->
    [1] { $better } attacks { $stones } while it is weak.
   *[other] { $better } attacks { $stones } while they are weak.
}
purpose-guard = { $better } keeps { $opponent } out of the territory { $area }.
purpose-reduce = { $better } stops { $opponent } from making territory { $area }.
purpose-big = { $better } takes the biggest open point, { $area }, before { $opponent } can.
