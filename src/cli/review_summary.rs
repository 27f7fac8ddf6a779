//! What `review` says of one game, to scripts and to people.

use std::collections::HashSet;
use std::fmt;
use std::path::Path;

use serde::Serialize;

use super::records::printable;
use crate::games::go::record::Record;
use crate::games::go::review::{Moment, Moments};
use crate::games::go::review::{Review, ReviewedPosition};
use crate::games::go::{Colour, Move};
use crate::words::Catalogue;
use crate::words::moments::Voice;

/// One game. Its fields are those of `--json`, and `Display` gives the text for people.
#[derive(Serialize)]
pub struct Summary {
    file: String,
    /// Its place in the file, from 1.
    game: usize,
    judge: String,
    rules: &'static str,
    komi: f64,
    warnings: Vec<String>,
    moments: Vec<ToldMoment>,
    good_moves: Vec<ToldMoment>,
    moves: Vec<JudgedMove>,
}

/// Of a good move, `played` is the move that comes to mind first, and `better` the one that the game had.
#[derive(Serialize)]
struct ToldMoment {
    colour: &'static str,
    first: usize,
    last: usize,
    #[serde(rename = "move")]
    number: usize,
    loss: f32,
    played: String,
    better: String,
    kind: &'static str,
    stones: Vec<String>,
    title: String,
    text: String,
    played_line: Vec<String>,
    better_line: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    people: Option<People>,
    #[serde(skip)]
    heading: String,
}

/// What a human-style network says of a moment.
#[derive(Serialize)]
struct People {
    rank: Option<String>,
    /// How many in a hundred of that rank play the move.
    percent: Option<u8>,
    found_from: Option<String>,
    text: String,
}

impl ToldMoment {
    fn of(moment: &Moment, voice: Voice) -> ToldMoment {
        let (found, size) = (&moment.explanation, voice.size);
        let names = |line: Vec<Move>| line.into_iter().map(|play| size.move_name(play)).collect();
        let side = voice.text.get(found.colour.name());
        ToldMoment {
            colour: found.colour.name(),
            first: moment.first,
            last: moment.last,
            number: moment.move_number,
            loss: found.loss.in_points(),
            played: size.move_name(found.played),
            better: size.move_name(found.better),
            kind: found.reason.kind().name(),
            stones: found.marked().map(|point| size.point_name(point)).collect(),
            title: voice.title(moment),
            text: voice.tell(moment),
            played_line: names(found.played_line()),
            better_line: names(found.better_line()),
            people: moment.people.zip(voice.among_people(moment)).map(|(people, text)| People {
                rank: people.alike.map(|(rank, _)| rank.to_string()),
                percent: people.alike.map(|(_, share)| share),
                found_from: people.found_from.map(|rank| rank.to_string()),
                text,
            }),
            heading: format!(
                "{side} · {} · {} · {}",
                voice.moves(moment),
                voice.title(moment),
                voice.cost(moment)
            ),
        }
    }
}

/// `best` and `loss` are missing for a move that places a handicap, or has no position of its own before it.
#[derive(Serialize)]
struct JudgedMove {
    number: usize,
    colour: &'static str,
    point: String,
    best: Option<String>,
    lead: Option<f32>,
    win_rate: Option<f32>,
    loss: Option<f32>,
    mistake: bool,
}

impl Summary {
    pub fn of(file: &Path, index: usize, record: &Record, review: &Review, text: &Catalogue) -> Summary {
        let (size, tree) = (record.size(), record.tree());
        let mistakes: HashSet<_> = review.mistakes().iter().map(|mistake| mistake.move_number).collect();
        let judged = |(before, after): (Option<&ReviewedPosition>, &ReviewedPosition)| {
            let (colour, played) = tree.properties(after.node).played(size)?;
            let before = before.filter(|before| before.to_play == colour && after.played.is_some());
            let (was, is) = (before.and_then(|before| before.evaluation), after.evaluation);
            let lead = is.and_then(|is| is.lead);
            let fall = was.and_then(|was| was.lead).zip(lead).map(|(was, is)| colour.lead(was - is));
            Some(JudgedMove {
                number: after.move_number,
                colour: colour.name(),
                point: size.move_name(played),
                best: was.and_then(|was| was.best).map(|best| size.move_name(best)),
                lead,
                win_rate: is.map(|is| is.win_rate),
                // Adding 0 turns -0 into 0.
                loss: fall.map(|fall| (fall * 10.0).round() / 10.0 + 0.0),
                mistake: mistakes.contains(&after.move_number),
            })
        };
        let earlier = [None].into_iter().chain(review.positions.iter().map(Some));
        let moves: Vec<_> = earlier.zip(&review.positions).filter_map(judged).collect();
        let played = tree.main_line().filter(|&node| tree.properties(node).played(size).is_some());
        let too_long = (played.count() > moves.len())
            .then(|| format!("only the first {} moves are reviewed", moves.len()));
        let unseen = review.positions.len() - review.progress();
        let hurried =
            (unseen > 0).then(|| format!("time ran out with {unseen} positions unseen: give more --seconds"));
        let (found, voice) = (Moments::of(record).unwrap_or_default(), Voice { text, size, listener: None });
        let told = |moment| ToldMoment::of(moment, voice);
        Summary {
            moments: Colour::BOTH.into_iter().flat_map(|side| found.ranked(side)).map(told).collect(),
            good_moves: Colour::BOTH.into_iter().flat_map(|side| found.good(side)).map(told).collect(),
            file: file.display().to_string(),
            game: index + 1,
            judge: review.judge.as_ref().map(|judge| judge.name().to_owned()).unwrap_or_default(),
            rules: record.rules().name(),
            komi: record.komi().to_f64(),
            warnings: record
                .warnings()
                .iter()
                .map(ToString::to_string)
                .chain(too_long)
                .chain(hurried)
                .collect(),
            moves,
        }
    }

    /// Each with the game that it is about.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.warnings.iter().map(|warning| format!("{}: {warning}", self.title()))
    }

    fn title(&self) -> String {
        format!("{}, game {}", printable(&self.file), self.game)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mistakes: Vec<_> = self.moves.iter().filter(|one| one.mistake).collect();
        writeln!(f, "{}\nJudge:    {}", self.title(), self.judge)?;
        writeln!(f, "Rules:    {}\nKomi:     {}", self.rules, self.komi)?;
        writeln!(f, "Moves:    {}\nMistakes: {}", self.moves.len(), mistakes.len())?;
        for ToldMoment { heading, text, people, .. } in self.moments.iter().chain(&self.good_moves) {
            writeln!(f, "\n{heading}\n{text}")?;
            people.iter().try_for_each(|people| writeln!(f, "{}", people.text))?;
        }
        if !mistakes.is_empty() {
            writeln!(f, "\nMove  Colour  Played  Better  Points lost  Black's lead  Black wins")?;
        }
        for JudgedMove { number, colour, point, best, lead, win_rate, loss, .. } in mistakes {
            let best = best.as_deref().unwrap_or_default();
            let [loss, lead, win_rate] = [loss, lead, win_rate].map(|figure| figure.unwrap_or_default());
            let percent = 100.0 * win_rate;
            writeln!(
                f,
                "{number:4}  {colour:6}  {point:6}  {best:6}  {loss:11.1}  {lead:+12.1}  {percent:9.0}%"
            )?;
        }
        Ok(())
    }
}
