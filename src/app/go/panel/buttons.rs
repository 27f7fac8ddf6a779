//! The panel's buttons and their shortcuts, each enabled as the rules allow.

use super::super::Go;
use super::super::action::{Action, Edit, Help, Question, Request, Tool, Way};
use super::State;
use crate::app::shell::input::{Direction, Intent, PadButton};
use crate::app::shell::ui::{Button, Pane};
use crate::games::go::Move;
use crate::games::go::session::Phase;

const A_PAGE: usize = 10;

pub fn offer_play(pane: &mut Pane, state: &State) -> Option<Action> {
    let State { go, looking, teacher, position, opponent, proposal, reviewer } = state;
    let (is_counting, is_guessing) = (go.phase() == Phase::Counting, go.guess_score().is_some());
    let is_over = matches!(go.phase(), Phase::Finished(_));

    let first = if go.can_play_on() {
        Button::new("play-on", Action::PlayOn)
    } else if opponent.is_halted {
        Button::new("retry", Action::RetryEngine)
    } else if is_counting {
        // Not on the pass key, where a press too many would settle the game with no stone marked.
        let accept = Button::new("accept-count", Action::AcceptCount).enabled(!proposal.is_awaited());
        accept.shortcuts(&[Intent::Key('a')])
    } else if is_over && go.computer.is_some() {
        Button::new("rematch", Action::File(Request::Start(go.terms.clone())))
    } else {
        let may_pass = go.check(Move::Pass).or(go.check_guess(Move::Pass)).is_ok() && !go.is_computers_turn();
        Button::new("pass", Action::Pass)
            .shortcuts(&[Intent::Key('p'), Intent::Pad(PadButton::West)])
            .enabled(may_pass)
    };
    let may_undo = go.undoing_side().map_or(go.can_take_back(), |side| go.can_take_back_turn(side));
    let undo = Button::new("undo", Action::TakeBack).enabled(may_undo);
    let undo = undo.shortcuts(&[Intent::Key('u'), Intent::Pad(PadButton::Select)]);
    let help = |name, help, on| Button::new(name, Action::Help(help)).on(on).enabled(!is_guessing);
    let hint = if is_counting {
        Button::new("suggest", Action::ProposeDead)
    } else {
        help("hint", Help::Hint, teacher.shows_hint(position))
            .enabled(!is_guessing && !is_over && !go.is_computers_turn())
    };

    let ending = if go.is_away() {
        Button::new("to-game", Action::Go(Way::Game))
    } else if go.can_resume() {
        Button::new("resume", Action::Resume)
    } else {
        Button::new("resign", Action::Ask(Question::Resign)).enabled(go.can_resign())
    };
    let has_clocks = go.running_clock().is_some() || go.is_paused();
    let pause = if has_clocks {
        Button::new("pause", Action::SwitchPause).on(go.is_paused()).enabled(!opponent.is_halted)
    } else {
        guess(go)
    };
    let tools = Action::Take(if looking.tool.is_some() { None } else { Some(Tool::Move) });

    let keyed = |button: Button<Action>, key| button.shortcuts(key).unhinted();
    let rows = [
        vec![
            first,
            undo,
            hint.shortcuts(&[Intent::Key('h')]),
            keyed(help("estimate", Help::Estimate, teacher.is_estimating), &[Intent::Key('s')]),
        ],
        vec![
            keyed(
                Button::new("count", Action::SwitchCount).on(looking.shows_count || is_counting),
                &[Intent::Key('c')],
            ),
            keyed(
                Button::new("numbers", Action::SwitchNumbers).on(looking.shows_numbers),
                &[Intent::Key('n')],
            ),
            keyed(help("analyse", Help::Analyse, teacher.is_analysing), &[Intent::Key('l')]),
            keyed(help("review", Help::Review, reviewer.shown.is_some()), &[Intent::Key('r')]),
        ],
        vec![
            ending,
            pause,
            keyed(
                Button::new("edit", tools).on(looking.tool.is_some()).enabled(!is_guessing),
                &[Intent::Key('e')],
            ),
            new_game(),
        ],
    ];
    pane.rows_at(pane.ui.max_rect(), rows)
}

pub fn offer_steps(pane: &mut Pane, go: &Go) -> Option<Action> {
    use PadButton::{LeftBumper, LeftTrigger, RightBumper, RightStick, RightTrigger};

    let (back, forward) = (go.can_go_back(), go.can_go_forward());
    let step = |name, way, enabled| Button::new(name, Action::Go(way)).enabled(enabled).repeating();
    let drawn = [
        step("to-start", Way::Start, back).shortcuts(&[Intent::Home]),
        step("step-back", Way::Back(1), back).shortcuts(&[Intent::Pad(RightStick(Direction::Left))]),
        step("step-forward", Way::Forward(1), forward)
            .shortcuts(&[Intent::Pad(RightStick(Direction::Right))]),
        step("to-end", Way::End, forward).shortcuts(&[Intent::End]),
        step("variation-above", Way::PreviousVariation, go.has_previous_variation())
            .shortcuts(&[Intent::Key('['), Intent::Pad(RightStick(Direction::Up))]),
        step("variation-below", Way::NextVariation, go.has_next_variation())
            .shortcuts(&[Intent::Key(']'), Intent::Pad(RightStick(Direction::Down))]),
    ];
    let undrawn = [
        step("back", Way::Back(1), back).shortcuts(&[
            Intent::Key(','),
            Intent::Pad(LeftBumper),
            Intent::Wheel(Direction::Up),
        ]),
        step("forward", Way::Forward(1), forward).shortcuts(&[
            Intent::Key('.'),
            Intent::Pad(RightBumper),
            Intent::Wheel(Direction::Down),
        ]),
        step("back", Way::Back(A_PAGE), back).shortcuts(&[Intent::PageUp]).unhinted(),
        step("forward", Way::Forward(A_PAGE), forward).shortcuts(&[Intent::PageDown]).unhinted(),
        step("back", Way::Start, back).shortcuts(&[Intent::Pad(LeftTrigger)]).unhinted(),
        step("forward", Way::End, forward).shortcuts(&[Intent::Pad(RightTrigger)]).unhinted(),
    ];
    let chosen = pane.row_at(pane.ui.max_rect(), drawn.map(Button::unhinted));
    undrawn.into_iter().fold(chosen, |chosen, button| pane.shortcut(button).or(chosen))
}

pub fn offer_files(pane: &mut Pane, go: &Go) -> Option<Action> {
    let chosen = pane.row_at(pane.ui.max_rect(), [open(), save()]);
    let undrawn = [save_as(), copy(), paste(), undo_edit(go), redo_edit(go)];
    undrawn.into_iter().fold(chosen, |chosen, button| pane.shortcut(button).or(chosen))
}

pub fn offer_menu(pane: &mut Pane, state: &State) -> Option<Action> {
    let go = &state.go;
    let atari =
        Button::new("atari-warning", Action::Help(Help::AtariWarning)).on(state.teacher.warns_of_atari);
    let engines = Button::new("engines", Action::Ask(Question::Engines));
    let games = Button::new("games", Action::Ask(Question::Games)).enabled(go.games().len() > 1);
    let warnings =
        Button::new("warnings", Action::Ask(Question::Warnings)).enabled(!go.record().warnings().is_empty());
    let finished = Button::new("finished-games", Action::Ask(Question::FinishedGames));
    let rows = [
        vec![new_game(), open(), finished],
        vec![save(), save_as(), details()],
        vec![copy(), paste(), games],
        vec![undo_edit(go), redo_edit(go), warnings],
        vec![try_again(go), guess(go)],
        vec![atari, engines],
    ];
    rows.into_iter().fold(None, |chosen, row| pane.row(row).or(chosen))
}

/// A button whose shortcut is one that everyone knows, and so needs no hint.
fn command(name: &'static str, action: Action, shortcuts: &'static [Intent]) -> Button<Action> {
    Button::new(name, action).shortcuts(shortcuts).unhinted()
}

fn new_game() -> Button<Action> {
    command("new-game", Action::Ask(Question::NewGame), &[Intent::Command('n')])
}

fn open() -> Button<Action> {
    command("open", Action::Ask(Question::Open), &[Intent::Command('o')])
}

fn save() -> Button<Action> {
    command("save", Action::File(Request::Save), &[Intent::Command('s')])
}

fn save_as() -> Button<Action> {
    command("save-as", Action::Ask(Question::SaveAs), &[Intent::Command('S')])
}

fn copy() -> Button<Action> {
    command("copy", Action::File(Request::Copy), &[Intent::Command('c')])
}

fn paste() -> Button<Action> {
    command("paste", Action::File(Request::Paste), &[Intent::Command('v')])
}

pub fn undo_edit(go: &Go) -> Button<Action> {
    command("undo-edit", Action::Edit(Edit::Undo), &[Intent::Command('z')]).enabled(go.can_undo_edit())
}

pub fn redo_edit(go: &Go) -> Button<Action> {
    let shortcuts = &[Intent::Command('Z'), Intent::Command('y')];
    command("redo-edit", Action::Edit(Edit::Redo), shortcuts).enabled(go.can_redo_edit())
}

pub fn try_again(go: &Go) -> Button<Action> {
    Button::new("try-again", Action::File(Request::TryAgain)).enabled(go.phase() == Phase::Playing)
}

pub fn details() -> Button<Action> {
    Button::new("details", Action::Ask(Question::Details))
}

fn guess(go: &Go) -> Button<Action> {
    let is_guessing = go.guess_score().is_some();
    Button::new("guess", Action::SwitchGuessing)
        .on(is_guessing)
        .enabled(is_guessing || go.can_start_guessing())
}
