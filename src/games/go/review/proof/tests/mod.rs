//! Each reason in a position of its own, with an analyst that says what the test tells it to.

mod fights;
mod sizes;

use super::Comparison;
use crate::games::go::engine::{
    Analyst, Candidate, Effort, EngineError, EngineInfo, EngineName, Report, Reports, Stop,
};
use crate::games::go::review::{Deed, Explanation, Reason};
use crate::games::go::testing::{diagram, symbols};
use crate::games::go::{Colour, Game, Grid, Move, Rules};

const LOSS: f32 = 6.0;

/// Black is to play. A stone in lower case, and a point with `+`, is Black's after the better move and White's after
/// any other. A point with `b` or `w` is that side's in any case, and so is any other stone.
#[derive(Clone, Copy)]
struct Case {
    diagram: &'static str,
    /// Each move with the line that is expected after it.
    played: &'static str,
    better: &'static str,
    /// How much better than a pass the move played is.
    worth: f32,
    /// How surely what changes hands does so.
    certainty: f32,
    /// After White's answer, what changes hands goes the other way.
    changes_mind: bool,
}

fn case(diagram: &'static str, played: &'static str, better: &'static str) -> Case {
    Case { diagram, played, better, worth: 20.0, certainty: 0.9, changes_mind: false }
}

impl Case {
    fn moves(self, names: &str) -> Vec<Move> {
        names.split_whitespace().map(|name| symbols(self.diagram).0.parse_move(name).unwrap()).collect()
    }

    /// What `ask` finds by comparing the two moves. Its lines must be legal, and a record must hold it whole.
    fn compare(
        mut self,
        game: &Game,
        ask: impl Fn(Comparison) -> Result<Explanation, EngineError>,
    ) -> Explanation {
        let (moves, stop) = ([self.played, self.better].map(|line| self.moves(line)[0]), Stop::default());
        let found = ask(Comparison::new(game, moves, &mut self, Effort::Visits(1), &stop).unwrap()).unwrap();
        for line in [found.played_line(), found.better_line()] {
            let mut game = game.clone();
            line.into_iter().for_each(|play| game.play(play).unwrap());
        }
        assert_eq!(Explanation::from_text(&found.to_text(game.size()), game.size()).as_ref(), Some(&found));
        found
    }

    fn explain_in(self, game: &Game) -> Explanation {
        self.compare(game, |mut both| both.explain())
    }

    fn explain(self) -> Explanation {
        self.explain_in(&diagram(Rules::Chinese, self.diagram))
    }

    /// What the better move does, and to how many stones.
    fn aim(self) -> Option<(Deed, usize)> {
        let found = self.compare(&diagram(Rules::Chinese, self.diagram), |both| both.teach());
        found.aim.map(|aim| (aim.deed, aim.stones.len()))
    }

    fn reason(self) -> Reason {
        self.explain().reason
    }

    /// The reason, the points that it is about in order, and both lines.
    fn told(self) -> String {
        let (found, size) = (self.explain(), symbols(self.diagram).0);
        let names =
            |moves: Vec<Move>| Vec::from_iter(moves.into_iter().map(|play| size.move_name(play))).join(" ");
        let mut marked = Vec::from_iter(found.marked());
        marked.sort_unstable();
        let marked = names(marked.into_iter().map(Move::Place).collect());
        format!(
            "{} [{marked}] {} / {}",
            found.reason.name(),
            names(found.played_line()),
            names(found.better_line())
        )
    }
}

impl Analyst for Case {
    fn info(&self) -> EngineInfo {
        EngineInfo { name: EngineName::Given("Told".into()), reports: Reports::Everything }
    }

    fn analyse(
        &mut self,
        game: &Game,
        _: Effort,
        _: &Stop,
        tell: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        let ((mover, last), symbols) = (game.last_move().unwrap(), symbols(self.diagram).1);
        let (line, lead, sign) = match [self.better, self.played].map(|line| self.moves(line)) {
            // A line is being played out.
            [line, _] if mover == Colour::White => {
                let is_better = line[0].point().is_some_and(|at| game.board().get(at) == Some(Colour::Black));
                (Vec::new(), 0.0, if is_better == self.changes_mind { -1.0 } else { 1.0 })
            }
            [line, _] if line[0] == last => (line[1..].to_vec(), 0.0, 1.0),
            [_, line] if line[0] == last => (line[1..].to_vec(), -LOSS, -1.0),
            _ => (Vec::new(), -LOSS - self.worth, -1.0),
        };
        let ownership = Grid::from_fn(game.size(), |point| match symbols[game.size().index_of(point)].1 {
            'x' | 'o' | '+' => sign * self.certainty,
            'X' | 'b' => 0.9,
            'O' | 'w' => -0.9,
            _ => 0.0,
        });
        let (play, lead) = (line.first().copied().unwrap_or(Move::Pass), Some(lead));
        let candidates = vec![Candidate { play, visits: 1, win_rate: 0.5, lead, line, details: None }];
        tell(Report { candidates, win_rate: 0.5, lead, ownership: Some(ownership), visits: 1 });
        Ok(())
    }
}
