//! What a teacher says of a move: its name, what is wrong with it, and what the better move does.

use super::{Catalogue, rank_name};
use crate::games::go::engine::neural::{AmongPeople, HumanStyle};
use crate::games::go::review::{Deed, Explanation, Moment, Note, Reason};
use crate::games::go::{Colour, Move, Point, Size};

/// A move that gains fewer points gains next to nothing.
const NEXT_TO_NOTHING: f32 = 1.5;
/// A move is natural at a rank if so many in a hundred of its players would play it.
const NATURAL: u8 = 10;

/// Speaks of the moves on one board, to one player or to an onlooker.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub text: &'a Catalogue,
    pub size: Size,
    /// The side whose stones are "yours".
    pub listener: Option<Colour>,
}

impl Voice<'_> {
    /// A few words, such as "An atari ignored".
    pub fn title(self, moment: &Moment) -> String {
        if moment.is_good { self.text.get("good-move") } else { self.name(&moment.explanation) }
    }

    pub fn name(self, found: &Explanation) -> String {
        self.text.with(&format!("{}-title", message_of(found.reason)), [("count", found.stones.len().into())])
    }

    /// Such as "Move 93". A point that was left open has "Moves 95–103".
    pub fn moves(self, moment: &Moment) -> String {
        match moment.explanation.reason {
            Reason::PointMissed => self.with_span("numbered-moves-from", moment),
            _ => self.text.with("numbered-move", [("move", moment.move_number.into())]),
        }
    }

    /// Says that other moves missed the same place, where [`Voice::moves`] does not.
    pub fn repeats(self, moment: &Moment) -> Option<String> {
        let is_unsaid = moment.first < moment.last && moment.explanation.reason != Reason::PointMissed;
        is_unsaid.then(|| self.with_span("missed-again", moment))
    }

    fn with_span(self, name: &str, moment: &Moment) -> String {
        let better = self.play(moment.explanation.better);
        self.text.with(
            name,
            [("first", moment.first.into()), ("last", moment.last.into()), ("better", better.into())],
        )
    }

    /// Such as "−13", or a fall in the chance to win from a judge that reports no lead. A good move's is what it saved.
    pub fn cost(self, moment: &Moment) -> String {
        let (loss, sign) = (moment.explanation.loss, if moment.is_good { '+' } else { '−' });
        match loss.points {
            Some(points) => format!("{sign}{}", points.round()),
            None => format!("{sign}{:.0}%", 100.0 * loss.win_rate),
        }
    }

    /// The moment's two sentences.
    pub fn tell(self, moment: &Moment) -> String {
        let found = &moment.explanation;
        if moment.is_good {
            return self.join(self.purpose(found), self.say("good-move-told", found));
        }
        self.explain(found)
    }

    /// How natural the mistake was, and who finds the better move, if a human-style network was asked.
    pub fn among_people(self, moment: &Moment) -> Option<String> {
        let (AmongPeople { alike, found_from }, found) = (moment.people?, &moment.explanation);
        let natural = alike.map(|(rank, share)| {
            let name = match share {
                NATURAL.. => "people-often",
                1.. => "people-seldom",
                0 => "people-hardly-ever",
            };
            let played = self.play(found.played).into();
            self.text.with(
                name,
                [("rank", rank_name(rank, self.text).into()), ("share", share.into()), ("played", played)],
            )
        });
        let name = match found_from {
            None => "people-never-find",
            Some(HumanStyle::WEAKEST) => "people-all-find",
            Some(_) => "people-find-from",
        };
        let rank = found_from.map(|rank| rank_name(rank, self.text)).unwrap_or_default();
        Some(self.join(
            natural,
            self.text.with(name, [("rank", rank.into()), ("better", self.play(found.better).into())]),
        ))
    }

    pub fn explain(self, found: &Explanation) -> String {
        let better = match &found.aim {
            Some(aim) => format!("aim-{}", <&str>::from(aim.deed)),
            None => format!("{}-better", message_of(found.reason)),
        };
        self.join(Some(self.fault(found)), self.say(&better, found))
    }

    /// What is wrong with the move played. It does not give the better one away.
    pub fn fault(self, found: &Explanation) -> String {
        self.say(&format!("{}-fault", message_of(found.reason)), found)
    }

    /// What the better move does, in a sentence that stands alone. `None` if only the other move is spoken of.
    pub fn purpose(self, found: &Explanation) -> Option<String> {
        use Reason::*;
        let name = match found.reason {
            AtariIgnored | CuttingStonesIgnored => "purpose-escape",
            CaptureMissed => "purpose-capture",
            LadderAllowed | StonesLost | CuttingStonesLost => "purpose-save",
            LadderMissed => "purpose-ladder",
            CatchMissed => "purpose-catch",
            WrongAtari => "purpose-right-atari",
            CutAllowed => "purpose-connect",
            CutMissed => "purpose-cut",
            GroupDies => "purpose-live",
            KillMissed => "purpose-kill",
            Race => "purpose-race",
            KoNotTaken => "purpose-take-ko",
            KoNotEnded => "purpose-end-ko",
            KoThreatTooSmall => "purpose-ko-threat",
            WeakGroup | GroupInDanger | AtariAllowed => "purpose-strengthen",
            AttackMissed => "purpose-attack",
            TerritoryLost => "purpose-guard",
            TerritoryGiven => "purpose-reduce",
            TooSmall | EarlyPass | PointMissed => "purpose-big",
            _ => return None,
        };
        Some(self.say(name, found))
    }

    /// The heading of the line after the move played, and of that after the better one.
    pub fn line_names(self, found: &Explanation) -> [String; 2] {
        ["line-played", "line-better"].map(|name| self.say(name, found))
    }

    /// The moment as a record's comments.
    pub fn note(self, moment: &Moment) -> Note {
        let (title, moves, cost) = (self.title(moment), self.moves(moment), self.cost(moment));
        let [played_line, better_line] = self.line_names(&moment.explanation);
        let people = self.among_people(moment).map(|people| format!("\n{people}")).unwrap_or_default();
        Note {
            comment: format!("{title} · {moves} · {cost}\n{}{people}", self.tell(moment)),
            played_line,
            better_line,
        }
    }

    fn join(self, first: Option<String>, second: String) -> String {
        match first {
            Some(first) => {
                self.text.with("two-sentences", [("first", first.into()), ("second", second.into())])
            }
            None => second,
        }
    }

    /// Every message about a move may use any of these facts.
    fn say(self, name: &str, found: &Explanation) -> String {
        let (text, mover) = (self.text, found.colour);
        let owner = if is_about_opponent(found.reason) { !mover } else { mover };
        let other_owner = if found.reason == Reason::Race { !owner } else { owner };
        let side = |colour: Colour| text.get(&format!("{}-in-sentence", colour.name()));
        let (played, reply) =
            (self.play(found.played), found.reply().map(|reply| self.size.point_name(reply)));
        let after = match reply {
            _ if found.played == Move::Pass => text.get("after-pass"),
            Some(reply) => {
                let facts = [
                    ("played", played.as_str().into()),
                    ("side", (!mover).name().into()),
                    ("reply", reply.into()),
                ];
                text.with("after-move-and-reply", facts)
            }
            None => text.with("after-move", [("played", played.as_str().into())]),
        };
        let aimed_at = found.aim.as_ref().map(|aim| {
            let is_own = matches!(aim.deed, Deed::Guards | Deed::Strengthens);
            self.stones(&aim.stones, if is_own { mover } else { !mover })
        });
        let place = if found.reason.is_about_points() {
            found.stones.clone()
        } else {
            Vec::from_iter(found.better.point())
        };
        let worth = found.worth.filter(|&worth| worth >= NEXT_TO_NOTHING).unwrap_or(0.0);
        let sentence = text.with(
            name,
            [
                ("stones", self.stones(&found.stones, owner).into()),
                ("count", found.stones.len().into()),
                ("others", self.stones(&found.others, other_owner).into()),
                ("aimed-at", aimed_at.unwrap_or_default().into()),
                ("reason", found.reason.name().into()),
                ("point", self.first_of(&found.stones).into()),
                ("other-point", self.first_of(&found.others).into()),
                ("played", played.into()),
                ("better", self.play(found.better).into()),
                ("after", after.into()),
                ("opponent", side(!mover).into()),
                ("area", self.area(&place).into()),
                ("loss", found.loss.in_points().round().into()),
                ("worth", worth.round().into()),
                ("better-worth", (worth.round() + found.loss.in_points().round()).into()),
            ],
        );
        let mut letters = sentence.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    fn play(self, play: Move) -> String {
        play.point().map_or_else(|| self.text.get("a-pass"), |point| self.size.point_name(point))
    }

    fn first_of(self, stones: &[Point]) -> String {
        stones.first().map(|&stone| self.size.point_name(stone)).unwrap_or_default()
    }

    /// Such as "your stone at O14" or "White's 5 stones at C3".
    fn stones(self, stones: &[Point], owner: Colour) -> String {
        let name = if self.listener == Some(owner) {
            "your-stones".into()
        } else {
            format!("{}-stones", owner.name())
        };
        self.text.with(&name, [("count", stones.len().into()), ("point", self.first_of(stones).into())])
    }

    /// The corner, the side or the centre in which these points lie.
    fn area(self, points: &[Point]) -> String {
        let third = |line: fn(&Point) -> u8, lines: u8, names: [&'static str; 3]| {
            let doubled: usize = points.iter().map(|point| 2 * usize::from(line(point)) + 1).sum();
            names[(3 * doubled / (2 * points.len().max(1) * usize::from(lines))).min(2)]
        };
        let down = third(|point| point.y, self.size.height(), ["upper", "middle", "lower"]);
        let across = third(|point| point.x, self.size.width(), ["left", "middle", "right"]);
        self.text.get(&format!("area-{down}-{across}"))
    }
}

fn message_of(reason: Reason) -> String {
    format!("why-{}", reason.name())
}

fn is_about_opponent(reason: Reason) -> bool {
    use Reason::*;
    matches!(
        reason,
        CaptureMissed
            | LadderChase
            | LadderMissed
            | CatchMissed
            | WrongAtari
            | CutMissed
            | KillMissed
            | AttackMissed
            | NeedlessAtari
            | AlreadyDead
    )
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::games::go::lessons::LESSONS;
    use crate::games::go::record::NodeId;
    use crate::store::Language;
    use crate::words::MISSING;

    fn explanation(reason: Reason, stones: &str) -> Explanation {
        let text = format!("{} black Q14,C3 N14 0.2 13.2 4.0 {stones} D4", reason.name());
        Explanation::from_text(&text, Size::FULL).unwrap()
    }

    #[test]
    fn every_reason_has_its_words_in_every_language_and_the_fault_keeps_the_better_move_back() {
        for text in &Language::ALL.map(Catalogue::new) {
            for (reason, stones) in Reason::iter().flat_map(|reason| [(reason, "O14"), (reason, "O14,O15")]) {
                let (found, voice) =
                    (explanation(reason, stones), Voice { text, size: Size::FULL, listener: None });
                let all =
                    [voice.name(&found), voice.explain(&found), voice.purpose(&found).unwrap_or_default()]
                        .concat();
                assert!(!all.contains(MISSING) && voice.explain(&found).contains("N14"), "{all}");
                assert!(!voice.fault(&found).contains("N14"), "{all}");
                let is_about_better = !reason.blames_move_itself() && reason != Reason::Other;
                assert_eq!(voice.purpose(&found).is_some(), is_about_better, "{all}");
                assert_eq!(voice.fault(&found).contains("C3"), reason.names_reply(), "{all}");
                assert!(reason.lesson().is_none_or(|name| LESSONS.iter().any(|lesson| lesson.name == name)));
            }
        }
    }

    #[test]
    fn the_better_move_is_said_to_do_what_it_is_for_and_its_gain_is_rounded_like_the_cost() {
        let tell = |text, deed: Deed| {
            let told = format!("already-safe black Q14 N14 0.2 10.5 - Q15 - {} N15,N16", <&str>::from(deed));
            let explanation = Explanation::from_text(&told, Size::FULL).unwrap();
            let (before, after) = (NodeId::ROOT, NodeId::ROOT);
            let moment = Moment {
                first: 1,
                last: 1,
                move_number: 1,
                before,
                after,
                is_good: false,
                explanation,
                people: None,
            };
            let voice = Voice { text, size: Size::FULL, listener: None };
            format!("{} {}", voice.cost(&moment), voice.tell(&moment))
        };
        let catalogues = Language::ALL.map(Catalogue::new);
        for (text, deed) in catalogues.iter().flat_map(|text| Deed::iter().map(move |one| (text, one))) {
            assert!(!tell(text, deed).contains(MISSING) && tell(text, deed).contains("N14"));
        }
        assert_eq!(
            tell(&Catalogue::default(), Deed::Attacks),
            "−11 Q14 guards Black’s stone at Q15, which was already safe. \
             N14 gains about 11 points more, by attacking White’s 2 stones at N15."
        );
    }

    #[test]
    fn the_stones_are_named_by_their_owner_and_their_number() {
        let text = &Catalogue::default();
        let tell = |listener, reason, stones| {
            Voice { text, size: Size::FULL, listener }.explain(&explanation(reason, stones))
        };
        assert_eq!(
            tell(Some(Colour::Black), Reason::AtariIgnored, "O14"),
            "Your stone at O14 was in atari, and Q14 leaves it to be captured. N14 gets it out of atari."
        );
        assert_eq!(
            tell(None, Reason::CaptureMissed, "O14,O15"),
            "White’s 2 stones at O14 were in atari, and Q14 leaves them on the board. N14 captures them at once."
        );
    }
}
