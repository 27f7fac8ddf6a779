//! `parlour library report`.

use std::io::{self, Write};

use serde::Serialize;

use super::list::Listed;
use super::{load, print};
use crate::cli::Outcome;
use crate::cli::engine_options::EngineOptions;
use crate::cli::records::{printable, warn};
use crate::cli::reviewer::Reviewer;
use crate::games::go::library::{Cost, Example, GameLosses, Library, MyPlay, Names, Weakness};
use crate::games::go::record::Collection;
use crate::games::go::review::Moments;
use crate::store::{LibraryFolder, Shelf};

#[derive(clap::Args)]
pub struct ReportOptions {
    /// Their name in the records, in either case. Give it again for each other name of theirs
    #[arg(long = "player", value_name = "NAME", required = true)]
    names: Vec<String>,
    /// First review up to so many of their games that have no review, the newest first
    #[arg(long, value_name = "N", default_value_t = 0)]
    review: usize,
    #[command(flatten)]
    engine: EngineOptions,
}

/// Its fields are those of `--json`. Losses are in points.
#[derive(Serialize)]
struct Report<'a> {
    games: usize,
    reviewed: usize,
    enough_to_tell: bool,
    loss_a_move: Option<f64>,
    loss_a_move_before: Option<f64>,
    change_is_clear: bool,
    phases: Phases,
    kinds: Vec<ByKind<'a>>,
    over_time: Vec<InGame<'a>>,
}

#[derive(Serialize)]
struct Phases {
    opening: Option<f64>,
    middle_game: Option<f64>,
    endgame: Option<f64>,
}

#[derive(Serialize)]
struct ByKind<'a> {
    kind: &'static str,
    times: usize,
    loss_a_game: f64,
    examples: Vec<AtMove<'a>>,
}

#[derive(Serialize)]
struct AtMove<'a> {
    #[serde(flatten)]
    game: Listed<'a>,
    #[serde(rename = "move")]
    move_number: usize,
    loss: f64,
}

#[derive(Serialize)]
struct InGame<'a> {
    #[serde(flatten)]
    game: Listed<'a>,
    loss_a_move: f64,
}

pub fn run(folder: &LibraryFolder, options: ReportOptions, json: bool) -> Outcome {
    let (Shelf { library, mut losses, .. }, failures) = load(folder)?;
    failures.iter().for_each(warn);
    let names = Names(options.names.iter().map(|name| name.trim().into()).collect());
    let play = MyPlay::of(&library, &losses, &names);
    if play.games.is_empty() {
        let commonest = Vec::from_iter(library.commonest_names().into_iter().take(5).map(|(name, _)| name));
        let hint = if commonest.is_empty() {
            String::new()
        } else {
            format!(". Its commonest names are {}", commonest.join(", "))
        };
        return Err(printable(format!("the library has no game of {}{hint}", names.0.join(" or "))).into());
    }
    if options.review > 0 {
        let reviewer = Reviewer::new(options.engine, None, None, Moments::USUAL)?;
        for game in play.waiting().take(options.review).map(|game| &library.games()[game]) {
            let mut games = Collection::from(folder.open(game)?.0);
            reviewer.review(&mut games, 0)?;
            folder.keep_review(game.id, &games.games()[0])?;
            losses.extend(GameLosses::of(&games.games()[0]).map(|lost| (game.id, lost)));
        }
    }
    let play = MyPlay::of(&library, &losses, &names);
    if let waiting @ 1.. = play.waiting().count() {
        warn(format!("{waiting} of their games have no review yet: --review N reviews the newest N"));
    }
    let report = Report::of(&play, &library);
    print(json, &report, |out| report.write(out))
}

fn rounded(points: f32) -> f64 {
    (f64::from(points) * 100.0).round() / 100.0
}

impl<'a> Report<'a> {
    fn of(play: &MyPlay, library: &'a Library) -> Report<'a> {
        let (listed, trend) = (|game: usize| Listed::of(&library.games()[game]), play.trend());
        let [opening, middle_game, endgame] =
            play.phases().map(Cost::points_a_move).map(|loss| loss.map(rounded));
        let example = |Example { game, move_number, points, .. }| AtMove {
            game: listed(game),
            move_number,
            loss: rounded(points),
        };
        let by_kind = |Weakness { kind, points_a_game, examples }| ByKind {
            kind: kind.name(),
            times: examples.len(),
            loss_a_game: rounded(points_a_game),
            examples: examples.into_iter().map(example).collect(),
        };
        let in_game = |(game, points)| InGame { game: listed(game), loss_a_move: rounded(points) };
        Report {
            games: play.games.len(),
            reviewed: play.reviewed().count(),
            enough_to_tell: play.has_enough(),
            loss_a_move: trend.map(|trend| rounded(trend.now)),
            loss_a_move_before: trend.and_then(|trend| trend.before).map(rounded),
            change_is_clear: trend.is_some_and(|trend| trend.is_clear),
            phases: Phases { opening, middle_game, endgame },
            kinds: play.weaknesses().into_iter().map(by_kind).collect(),
            over_time: play.over_time().into_iter().map(in_game).collect(),
        }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Games: {}, of which reviewed: {}", self.games, self.reviewed)?;
        if !self.enough_to_tell {
            writeln!(out, "Too few to tell: it takes {} reviewed games.", MyPlay::ENOUGH)?;
        }
        let Some(now) = self.loss_a_move else { return Ok(()) };
        let luck = if self.change_is_clear { "" } else { "; the change may be luck" };
        let before = self.loss_a_move_before.map(|before| format!(" lately, and {before:.1} before{luck}"));
        writeln!(out, "Points lost a move: {now:.1}{}", before.unwrap_or_default())?;
        let Phases { opening, middle_game, endgame } = self.phases;
        for (phase, loss) in [("opening", opening), ("middle game", middle_game), ("endgame", endgame)] {
            loss.into_iter().try_for_each(|loss| writeln!(out, "  {phase:16} {loss:5.1}"))?;
        }
        writeln!(out, "Points lost a game, by kind:")?;
        for ByKind { kind, times, loss_a_game, .. } in &self.kinds {
            writeln!(out, "  {kind:16} {loss_a_game:5.1}  ({times}×)")?;
        }
        writeln!(out, "Points lost a move, game by game:")?;
        self.over_time
            .iter()
            .try_for_each(|one| writeln!(out, "  {:5.1}  {}", one.loss_a_move, one.game.line()))
    }
}
