//! The scene's keys and pad buttons, which mean the same in every tab.

use super::buttons::{GoButton, button, copy, new_game, open, paste, save, save_as};
use super::shown::Shown;
use crate::app::go::state::{Mode, SelectTab, Tab};
use crate::app::shell::input::{Direction, Intent, PadButton};
use crate::app::shell::ui::Screen;
use crate::games::go::session::Way;

const A_PAGE: usize = 10;

pub fn offer_shortcuts(mut screen: Screen, shown: Shown) {
    use Direction::{Down, Left, Right, Up};
    use Intent::{Command, End, Home, Key, Pad, PageDown, PageUp, Wheel};
    use PadButton::{LeftBumper, LeftTrigger, RightBumper, RightStick, RightTrigger, Select, West};

    let step = |name, way| shown.step(name, way).repeating();
    let switch_tab = |name, tab, mode| {
        if **shown.mode == mode { button(name, SelectTab(Tab::Play)) } else { shown.tab(name, tab) }
    };
    // In the order of the hint bar.
    let hinted: [(GoButton, &'static [Intent]); _] = [
        (shown.pass(), &[Key('p'), Pad(West)]),
        // Not on the pass key, where a press too many would settle the game.
        (shown.accept(), &[Key('a')]),
        (shown.undo(), &[Key('u'), Pad(Select)]),
        (if shown.is_counting() { shown.suggest() } else { shown.hint() }, &[Key('h')]),
        (step("back", Way::Back(1)), &[Key(','), Pad(LeftBumper), Wheel(Up), Pad(RightStick(Left))]),
        (
            step("forward", Way::Forward(1)),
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
        (shown.estimate(), &[Key('s')]),
        (shown.analyse(), &[Key('l')]),
        (shown.count(), &[Key('c')]),
        (shown.numbers(), &[Key('n')]),
        (new_game(), &[Command('n')]),
        (open(), &[Command('o')]),
        (save(), &[Command('s')]),
        (save_as(), &[Command('S')]),
        (copy(), &[Command('c')]),
        (paste(), &[Command('v')]),
        (shown.undo_edit(), &[Command('z')]),
        (shown.redo_edit(), &[Command('Z'), Command('y')]),
    ];
    let all = hinted.into_iter().chain(unhinted.map(|(button, keys)| (button.unhinted(), keys)));
    let chosen = screen.pane("tabs", |pane| {
        all.fold(None, |chosen, (button, keys)| pane.shortcut(button.shortcuts(keys)).or(chosen))
    });
    screen.send(chosen);
}
