//! The scene's keys and pad buttons, which mean the same in every tab.

use super::buttons::{
    GameButtons, GoButton, HelpButtons, copy, new_game, open, paste, save, save_as, search_position,
};
use crate::app::go::state::Mode;
use crate::app::go::tab::{SelectTab, Tab};
use crate::app::shell::input::{Direction, Intent, PadButton};
use crate::app::shell::ui::{Screen, button, exit_button};
use crate::games::go::session::Way;

const A_PAGE: usize = 10;

pub fn take_shortcuts(mut screen: Screen, game: GameButtons, help: HelpButtons) {
    use Direction::{Down, Left, Right, Up};
    use Intent::{End, Home, Key, Pad, PageDown, PageUp, Wheel};
    use PadButton::{LeftBumper, LeftTrigger, RightBumper, RightStick, RightTrigger, Select, West};

    let step = |name, way| game.step(name, way).repeating();
    // Someone who is only playing needs no hint of the record.
    let is_playing = matches!(**game.mode, Mode::Play | Mode::Count) && game.go.is_only_played();
    let single_step = |name, way| if is_playing { step(name, way).unhinted() } else { step(name, way) };
    let switch_tab = |name, tab, mode| {
        if **game.mode == mode { button(name, SelectTab(Tab::Play)) } else { game.tab(name, tab) }
    };
    // In the order of the hint bar.
    let hinted: [(GoButton, &'static [Intent]); _] = [
        (game.pass(), &[Key('p'), Pad(West)]),
        // Not on the pass key, where a press too many would settle the game.
        (game.accept(), &[Key('a')]),
        (game.undo(), &[Key('u'), Pad(Select)]),
        (if game.is_counting() { game.suggest() } else { help.hint() }, &[Key('h')]),
        (single_step("back", Way::Back(1)), &[Key(','), Pad(LeftBumper), Wheel(Up), Pad(RightStick(Left))]),
        (
            single_step("forward", Way::Forward(1)),
            &[Key('.'), Pad(RightBumper), Wheel(Down), Pad(RightStick(Right))],
        ),
    ];
    let unhinted: [(GoButton, &'static [Intent]); _] = [
        (step("back", Way::Back(A_PAGE)), &[PageUp]),
        (step("forward", Way::Forward(A_PAGE)), &[PageDown]),
        (step("to-start", Way::Start), &[Home, Pad(LeftTrigger)]),
        (step("to-end", Way::End), &[End, Pad(RightTrigger)]),
        (step("variation-above", Way::PreviousVariation), &[Key('['), Pad(RightStick(Up))]),
        // German, Italian and Spanish keyboards have + where others have ].
        (step("variation-below", Way::NextVariation), &[Key(']'), Key('+'), Pad(RightStick(Down))]),
        (switch_tab("review", Tab::Review, Mode::Review), &[Key('r')]),
        (switch_tab("edit", Tab::Edit, Mode::Edit), &[Key('e')]),
    ];
    let in_menu =
        [help.estimate(), help.analyse(), help.count(), help.numbers(), game.undo_edit(), game.redo_edit()];
    let leave = game.to_library().map_or_else(exit_button, |back| back.shortcuts(&[Intent::Back]));
    let files = [new_game(), open(), save(), save_as(), copy(), paste(), search_position(), leave];
    let all = hinted.into_iter().chain(unhinted.map(|(button, keys)| (button.unhinted(), keys)));
    let chosen =
        screen.shortcuts(all.map(|(button, keys)| button.shortcuts(keys)).chain(in_menu).chain(files));
    screen.send(chosen);
}
