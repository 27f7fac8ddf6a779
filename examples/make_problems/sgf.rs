//! Writes a problem as SGF, a line for each first move.

use parlour::internals::go::problems::View;
use parlour::internals::go::record::Properties;
use parlour::internals::go::{Colour, Game, Move, Point};

use crate::lines::Right;

/// `wrong` has each wrong first move with its refutation.
pub fn write(game: &Game, target: Point, view: View, right: &[Right], wrong: &[(Point, Move)]) -> String {
    let mut root = Properties::default();
    root.set_text("SZ", &game.size().width().to_string());
    root.set_text("PL", "B");
    for (name, colour) in [("AB", Colour::Black), ("AW", Colour::White)] {
        root.set_points(
            name,
            game.board().stones().filter(|&(_, own)| own == colour).map(|(point, _)| point),
        );
    }
    root.set_points("TR", game.board().group(target));
    root.set_rectangle("VW", view.top_left, view.bottom_right);
    let refuted =
        |&(point, reply)| format!("({}{})", black(point), node(&Properties::of_move(Colour::White, reply)));
    let right = right.iter().map(|right| format!("({})\n", line(right)));
    format!("({}\n{})", node(&root), right.chain(wrong.iter().map(refuted)).collect::<String>())
}

fn line(right: &Right) -> String {
    let Some(reply) = &right.reply else { return black(right.point) + "C[RIGHT]" };
    let answers = match &reply.answers[..] {
        [only] => line(only),
        answers => answers.iter().map(|answer| format!("({})", line(answer))).collect(),
    };
    black(right.point) + &node(&Properties::of_move(Colour::White, Move::Place(reply.point))) + &answers
}

fn black(point: Point) -> String {
    node(&Properties::of_move(Colour::Black, Move::Place(point)))
}

fn node(properties: &Properties) -> String {
    [";"].into_iter().chain(properties.iter().map(|(_, text)| text)).collect()
}
