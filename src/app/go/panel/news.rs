//! What the players most need to know just now, and the colour to write it in.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, State};

use crate::app::go::analysis::Analysis;
use crate::app::go::play::{Counting, MoveInput, Opponent, Teacher};
use crate::app::go::state::{Go, GoProgress, Mode};
use crate::app::go::view::BoardView;
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{GOLD, GREEN, MUTED, RED, Tone};
use crate::games::go::Goal;
use crate::games::go::Move;
use crate::games::go::go_match::Match;
use crate::games::go::reading::is_well_under_way;
use crate::games::go::review::Explanation;
use crate::games::go::session::Phase;
use crate::words::moments::Voice;

/// Whatever may have something to tell.
#[derive(SystemParam)]
pub struct News<'w> {
    pub go: Res<'w, Go>,
    pub mode: Res<'w, State<Mode>>,
    pub view: Res<'w, BoardView>,
    pub opponent: Res<'w, Opponent>,
    pub teacher: Res<'w, Teacher>,
    pub analysis: Res<'w, Analysis>,
    pub progress: Res<'w, GoProgress>,
    input: Res<'w, MoveInput>,
    counting: Res<'w, Counting>,
}

impl News<'_> {
    /// The answer to something that the player has just done, which every tab shows.
    pub fn urgent(&self, text: &Text) -> Option<(String, Tone)> {
        let (go, position) = (&self.go, &self.view.position);
        let news = match (self.input.refusal(go), self.input.unconfirmed) {
            (Some(refusal), _) if !self.analysis.shows_hint(position) => {
                return Some((words::why_not(refusal, text), RED));
            }
            _ if self.opponent.is_halted => return Some((text.get("engine-halted"), RED)),
            _ if let Some(found) = self.teacher.objection() => self.objection(found, text),
            (_, Some(point)) => text.with("confirm-stone", [("point", go.size().point_name(point).into())]),
            _ if !self.analysis.shows_hint(position) => return None,
            _ => match self
                .analysis
                .report(position)
                .and_then(|(_, report)| report.candidates.first())
                .map(|best| best.play)
            {
                None => text.get("thinking"),
                Some(Move::Pass) => text.get("hint-is-pass"),
                Some(Move::Place(point)) => {
                    let voice = Voice { listener: Some(position.game.to_play()), ..words::voice(go, text) };
                    let purpose = self.analysis.hint_purpose(position).and_then(|found| voice.purpose(found));
                    let hint = text.with("hint-is", [("move", go.size().point_name(point).into())]);
                    Vec::from_iter([hint].into_iter().chain(purpose)).join("\n")
                }
            },
        };
        Some((news, GOLD))
    }

    /// How the game is going on.
    pub fn ordinary(&self, text: &Text) -> Option<(String, Tone)> {
        let (go, position) = (&self.go, &self.view.position);
        let news = match **self.mode {
            Mode::Guess => return Some(verdict(go, text)),
            Mode::Count if self.counting.is_awaited(go) => text.get("finding-dead-stones"),
            Mode::Count if go.is_trying_again() => text.get("trial-counted"),
            Mode::Edit if !position.open_borders.is_empty() => return None,
            _ if !position.open_borders.is_empty() => return Some((text.get("open-borders"), RED)),
            Mode::Count => text.get("how-to-check-count"),
            _ if go.is_paused() => text.get("clocks-paused"),
            _ if go.can_play_on() => text.get("time-is-up"),
            _ if self.analysis.warns_of_atari
                && let Some((group, liberty)) = position.in_atari.first() =>
            {
                let name = |point| go.size().point_name(point).into();
                let atari =
                    [("count", group.len().into()), ("stone", name(group[0])), ("liberty", name(*liberty))];
                return Some((text.with("in-atari", atari), RED));
            }
            _ if go.is_computers_turn() && !go.is_only_played() => text.get("thinking"),
            _ if let Some(guidance) = self.guidance(text) => return Some(guidance),
            _ if go.is_away() => text.get("away-from-the-game"),
            _ if go.is_trying_again() && go.game().passer().is_none() => text.get("trying-again"),
            _ if let Some(promise) = self.teachers_promise(text) => return Some((promise, MUTED)),
            _ => words::about("passed", go.game().passer().filter(|_| go.phase() == Phase::Playing)?, text),
        };
        Some((news, GOLD))
    }

    /// What someone who is new to Go needs to hear.
    fn guidance(&self, text: &Text) -> Option<(String, Tone)> {
        let (go, position, ratings) = (&self.go, &self.view.position, &self.progress.ratings);
        let (is_guided, has_passed) = (go.needs_guidance(ratings), go.game().passer().is_some());
        let (name, tone) = match go.goal() {
            _ if go.phase() != Phase::Playing || go.is_computers_turn() && has_passed => return None,
            _ if go.is_gentle() && !position.in_atari.is_empty() => ("one-way-out", RED),
            Goal::FirstCapture => ("capture-go-goal", MUTED),
            _ if has_passed && go.is_beginner(ratings) && go.is_only_played() => ("pass-to-finish", GOLD),
            _ if position.is_time_to_pass && go.is_beginner(ratings) => ("time-to-pass", GOLD),
            _ if !is_guided || has_passed => return None,
            _ if go.was_pass_answered() => ("pass-was-answered", GOLD),
            _ if is_well_under_way(go.game()) => ("close-the-walls", MUTED),
            _ => ("go-goal", MUTED),
        };
        Some((text.get(name), tone))
    }

    /// What a teaching game says while it has no objection.
    fn teachers_promise(&self, text: &Text) -> Option<String> {
        let go = &self.go;
        let is_playing = go.phase() == Phase::Playing && go.game().passer().is_none();
        let margin = go.terms().teaching_margin.filter(|_| is_playing && go.computer().is_some())?;
        Some(text.with("teacher-is-watching", [("points", margin.into())]))
    }

    /// What a teaching game says of the last move.
    fn objection(&self, found: &Explanation, text: &Text) -> String {
        let voice = words::voice(&self.go, text);
        [
            voice.fault(found),
            text.with("take-back-question", [("loss", found.loss.in_points().round().into())]),
        ]
        .join("\n")
    }
}

fn verdict(go: &Match, text: &Text) -> (String, Tone) {
    let (mut verdict, colour) = match go.guess_score().and_then(|score| score.last) {
        None => (text.get("how-to-guess"), GOLD),
        Some(guess) if guess.is_right() => (text.get("guess-was-right"), GREEN),
        Some(guess) => {
            let played = words::play(guess.played, go.size(), text);
            (
                text.with(
                    if guess.is_near() { "guess-was-near" } else { "guess-was-wrong" },
                    [("move", played.into())],
                ),
                GOLD,
            )
        }
    };
    if go.side_to_guess().is_none() {
        verdict = format!("{verdict}\n{}", text.get("guessed-to-the-end"));
    }
    (verdict, colour)
}
