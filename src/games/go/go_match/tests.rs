//! Matches in which the player is Black.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::games::go::capture_go::Level;
use crate::games::go::engine::Decision;
use crate::games::go::engine::neural::Ranked;
use crate::games::go::record::{Collection, Field};
use crate::games::go::session::{Phase, Tool, Way};
use crate::games::go::{DeadStones, Komi, Margin, Point, Rank, Size};
use crate::practice::Rating;

fn against_computer() -> Match {
    let name_of = |engine: Option<EngineChoice>| if engine.is_some() { "Computer" } else { "You" }.to_owned();
    let terms = Terms { opponent: Some(EngineChoice::EMBEDDED), ..Terms::default().against_computer() };
    Match::start(terms, &mut StdRng::seed_from_u64(1), name_of)
}

/// Each move is made by whoever has the turn.
fn play(game: &mut Match, moves: &str) {
    for name in moves.split_whitespace() {
        let play = game.size().parse_move(name).unwrap();
        let played = if game.is_computers_turn() {
            game.computer_move(Decision::Play(play))
        } else {
            game.player_move(play)
        };
        assert_eq!(played, Ok(()), "{name}");
    }
}

fn points(game: &Match, names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| game.size().parse_point(name).unwrap()).collect()
}

#[test]
fn the_player_moves_for_the_computer_only_in_a_variation() {
    let mut game = against_computer();
    assert_eq!([Field::BlackName, Field::WhiteName].map(|field| game.detail(field)), ["You", "Computer"]);
    play(&mut game, "C3");
    assert_eq!(game.player_move(Move::Pass), Err(Refusal::ComputersTurn));
    play(&mut game, "G7");
    game.go(Way::Back(1));
    assert!(game.is_away() && game.player_move(Move::Pass).is_ok());
}

#[test]
fn each_way_of_ending_is_told_once() {
    let mut game = against_computer();
    play(&mut game, "C3");
    assert_eq!(game.take_ended(), None);
    game.computer_move(Decision::Resign).unwrap();
    let ended = game.take_ended().unwrap();
    assert_eq!(
        (ended.outcome, ended.for_player()),
        (Outcome::Win(Colour::Black, Margin::Resignation), Ordering::Greater)
    );
    assert_eq!(game.take_ended(), None);

    game.undo_turn();
    play(&mut game, "pass pass");
    assert_eq!(game.take_ended(), None);
    game.accept_count(&DeadStones::default());
    assert_eq!(game.take_ended().map(GameEnded::for_player), Some(Ordering::Less));
}

#[test]
fn nobody_moves_or_resigns_out_of_turn_or_for_the_other_side() {
    let mut game = against_computer();
    game.resign(Colour::White);
    for decision in [Decision::Play(Move::Pass), Decision::Resign] {
        game.computer_move(decision).unwrap();
    }
    assert_eq!((game.move_number(), game.is_over()), (0, false));
}

#[test]
fn a_trial_cannot_be_resigned_counted_or_taken_back() {
    let mut game = against_computer();
    play(&mut game, "C3 G7");
    game.try_again(game.node());
    play(&mut game, "pass pass");
    game.resign(Colour::Black);
    game.accept_count(&DeadStones::default());
    game.undo_turn();
    assert_eq!((game.move_number(), game.record().has_result()), (4, false));
}

#[test]
fn undoing_an_edit_takes_one_of_the_players_steps_with_any_reply() {
    let mut game = against_computer();
    play(&mut game, "C3 G7 D3");
    let point = points(&game, "D3")[0];
    game.set_label_at(game.node(), point, "A".into());
    let state = |game: &Match| (game.move_number(), game.marks().len());
    for expected in [(3, 0), (2, 0), (0, 0)] {
        game.undo_edit();
        assert_eq!(state(&game), expected);
    }
    for expected in [(2, 0), (3, 0), (3, 1)] {
        game.redo_edit();
        assert_eq!(state(&game), expected);
    }
}

#[test]
fn the_computer_objects_only_to_marks_that_are_against_it() {
    let mut game = against_computer();
    play(&mut game, "A1 J9 C3 G7 pass pass");
    let opinion: DeadStones = points(&game, "A1 J9").into_iter().collect();
    for (marked, disputed) in [("A1 J9", ""), ("A1 C3", ""), ("A1 J9 G7", "G7"), ("J9", "A1")] {
        let marked = points(&game, marked).into_iter().collect();
        game.set_dead(&marked);
        assert_eq!(game.disputed_stones(&opinion), points(&game, disputed));
    }
    game.computer = None;
    assert_eq!(game.disputed_stones(&opinion), []);
}

#[test]
fn nobody_has_just_passed_once_play_is_resumed() {
    let mut game = against_computer();
    play(&mut game, "C3 pass");
    assert_eq!(game.game().passer(), Some(Colour::White));
    play(&mut game, "pass");
    game.resume();
    assert_eq!(game.game().passer(), None);
}

#[test]
fn the_archive_follows_a_finished_games_notes_but_no_change_to_its_play() {
    let finished = || {
        let mut game = against_computer();
        play(&mut game, "C3 G7 D3 G6");
        game.resign(Colour::Black);
        game.archive(|| "first".into());
        game
    };
    let changes: [fn(&mut Match); 4] = [
        |game| game.undo_turn(),
        |game| game.delete_branch(),
        |game| game.set_details(&[(Field::Result, "B+R")]).unwrap(),
        |game| {
            game.go(Way::Back(2));
            play(game, "E5");
            assert_eq!(game.archive_name(), Some("first"));
            game.promote_branch();
        },
    ];
    for change in changes {
        let mut game = finished();
        game.set_comment_at(game.node(), "Too slow", None);
        assert_eq!(game.archive_name(), Some("first"));
        change(&mut game);
        assert_eq!(game.archive_name(), None);
    }

    let mut game = finished();
    game.undo_turn();
    game.resign(Colour::Black);
    game.archive(|| "second".into());
    assert_eq!(game.archive_name(), Some("second"));
}

fn fair_terms(lines: u8, rating: f32) -> Terms {
    let game = NewGame { size: Size::square(lines).unwrap(), ..NewGame::default() };
    let ratings = Ratings([(RatedBoard::Nine, Rating::new(rating))].into());
    Terms { game, ..Terms::default().against_computer() }.made_fair(&ratings)
}

fn started(terms: Terms) -> Match {
    Match::start(terms, &mut StdRng::seed_from_u64(1), |_| String::new())
}

#[test]
fn a_fair_game_is_even_on_the_ladder_and_has_stones_beyond_its_ends() {
    let (weakest, strongest) = (Ranked::WEAKEST, Ranked::STRONGEST);
    for (lines, rating, rank, handicap, side, eased_by) in [
        (19, Rank::kyu(8).rating() - 0.5, Rank::kyu(9), 0, Colour::Black, 0.0),
        (19, weakest.rating() - 4.0, weakest, 4, Colour::Black, 3.5),
        (13, weakest.rating() - 4.0, weakest, 1, Colour::Black, 1.4),
        (9, weakest.rating() - 4.0, weakest, 0, Colour::Black, 0.2),
        (19, strongest.rating() + 2.0, strongest, 2, Colour::White, -1.5),
    ] {
        let terms = fair_terms(lines, rating);
        assert_eq!(
            (terms.opponent, terms.game.handicap, terms.side),
            (Some(EngineChoice::Ranked(rank)), handicap, Some(side))
        );
        let mut game = started(terms);
        game.resign(side);
        let rated = game.take_rated_game().unwrap();
        assert!((rank.rating() - eased_by - rated.opposition).abs() < 0.05, "{rated:?} against {rank}");
    }
    assert!(fair_terms(9, 0.0).are_rated() && !fair_terms(11, 0.0).are_rated());
    assert_eq!(
        Terms::default().against_computer().made_fair(&Ratings::default()).opponent,
        Some(EngineChoice::Ranked(weakest))
    );
}

#[test]
fn a_rated_result_counts_once_and_starts_another_boards_rating() {
    let mut game = started(fair_terms(9, Rank::kyu(12).rating()));
    play(&mut game, "C3 G7 D3");
    assert_eq!(game.take_rated_game(), None);
    game.computer_move(Decision::Resign).unwrap();
    let mut ratings = Ratings::default();
    let change = ratings.note(game.take_rated_game().unwrap(), 1);
    assert_eq!([change.rank_before(), change.rank_after()], [12, 8].map(Rank::kyu));
    let ranks = [game.size(), Size::FULL].map(|size| ratings.rank_on(size));
    assert_eq!((ranks, game.take_rated_game()), ([Some(Rank::kyu(8)); 2], None));
}

#[test]
fn help_or_any_change_to_the_play_makes_a_game_unrated_but_notes_and_looking_back_do_not() {
    let is_rated_after = |change: fn(&mut Match)| {
        let mut game = started(fair_terms(9, 0.0));
        play(&mut game, "C3 G7 D3 G6");
        change(&mut game);
        game.go(Way::Game);
        play(&mut game, "E3 G5");
        game.resign(Colour::Black);
        game.take_rated_game().is_some()
    };
    assert!(
        is_rated_after(|game| game.set_comment_at(game.node(), "Solid", None))
            && is_rated_after(|game| game.go(Way::Back(3)))
    );
    let changes: [fn(&mut Match); 8] = [
        |game| game.add_line(&[Move::Pass]),
        |game| game.set_to_play(Colour::White),
        Match::stop_rating,
        Match::undo_turn,
        |game| game.undo_edit(),
        |game| game.delete_branch(),
        |game| game.use_tool(&Tool::Stone(Colour::Black), Point { x: 0, y: 0 }),
        |game| {
            game.go(Way::Back(1));
            play(game, "A1");
        },
    ];
    assert_eq!(changes.map(is_rated_after), [false; 8]);
    let mut game = started(fair_terms(9, 0.0));
    let from_here = game.new_game_from_here(&Ratings::default(), |_| String::new());
    let taught = started(Terms { teaching_margin: Some(5), ..fair_terms(9, 0.0) });
    assert!(game.is_rated() && ![from_here, taught, against_computer()].iter().any(Match::is_rated));
    game.resign(Colour::Black);
    game.set_details(&[(Field::Result, "Void")]).unwrap();
    assert_eq!(game.take_rated_game(), None);
}

#[test]
fn a_new_record_has_the_date_and_both_ranks_and_nothing_to_save() {
    let ratings = Ratings([(RatedBoard::Nine, Rating::new(-9.2))].into());
    let terms = Terms { opponent: Some(EngineChoice::Ranked(Rank::dan(1))), ..fair_terms(9, 0.0) };
    let game = started(terms).with_date_and_ranks("2026-03-01", &ratings);
    let details = [Field::Date, Field::BlackRank, Field::WhiteRank].map(|field| game.detail(field));
    assert_eq!((details, game.is_dirty()), (["2026-03-01", "10k", "1d"].map(String::from), false));
}

#[test]
fn the_computer_resigns_neither_to_a_beginner_nor_as_one() {
    let may_resign = |own: Option<i8>, rank| {
        let rating = own.map(|kyu| (RatedBoard::Nine, Rating::new(Rank::kyu(kyu).rating())));
        let game =
            started(Terms { opponent: Some(EngineChoice::Ranked(Rank::kyu(rank))), ..fair_terms(9, 0.0) });
        game.computer_may_resign(&Ratings(rating.into_iter().collect()))
    };
    let pairs = [(None, 25), (Some(20), 10), (Some(10), 20), (Some(19), 19), (None, 5)];
    assert_eq!(pairs.map(|(own, rank)| may_resign(own, rank)), [false, false, false, true, true]);
}

#[test]
fn a_teaching_game_checks_only_the_players_latest_move() {
    let mut game = started(Terms { teaching_margin: Some(5), ..fair_terms(9, 0.0) });
    assert_eq!(game.teaching_margin(), None);
    play(&mut game, "C3");
    let (before, played) = game.last_move_in_context().unwrap();
    assert!(game.teaching_margin() == Some(5) && before.board().is_empty());
    assert_eq!(game.size().move_name(played), "C3");
    play(&mut game, "G7");
    game.go(Way::Back(1));
    assert_eq!(game.teaching_margin(), None);
}

#[test]
fn a_trial_is_answered_in_a_variation_and_leaves_the_game_as_it_was() {
    let mut game = against_computer();
    play(&mut game, "C3 G7");
    let before = game.node();
    play(&mut game, "A1");
    let mistake = game.node();
    game.computer_move(Decision::Resign).unwrap();
    game.archive(|| "kept".into());
    game.try_again(before);
    assert!(!game.is_computers_turn());
    play(&mut game, "D3");
    assert!(game.is_computers_turn() && !game.can_undo_turn());
    game.computer_move(Decision::Resign).unwrap();
    assert_eq!(game.game().last_move(), Some((Colour::White, Move::Pass)));
    game.go(Way::Back(1));
    assert!(!game.is_computers_turn());
    game.end_trial();
    assert_eq!((game.node(), game.archive_name()), (mistake, Some("kept")));
    assert_eq!(game.layout().row_count(), 2);
}

#[test]
fn a_trial_from_the_end_of_an_unfinished_game_does_not_go_on_with_it() {
    let mut game = against_computer();
    play(&mut game, "C3 G7");
    game.try_again(game.node());
    play(&mut game, "D3 G6 E3");
    assert!(game.is_computers_turn() && game.record().final_position().move_count() == 2);
    game.end_trial();
    assert!(game.is_at_end() && !game.is_computers_turn());
}

#[test]
fn marks_that_turn_a_loss_into_a_win_are_not_rated() {
    let is_rated = |marked: &str| {
        let mut game = started(fair_terms(9, 0.0));
        play(&mut game, "C3 G7 pass pass");
        points(&game, marked).into_iter().for_each(|point| game.toggle_dead(point));
        game.accept_count(&DeadStones::default());
        game.take_rated_game().is_some()
    };
    assert_eq!(["G7", "C3"].map(is_rated), [false, true]);
}

fn reopened(game: &Match) -> Match {
    Match::of(Session::open(Collection::from_text(&game.to_sgf()).unwrap()), Terms::default())
}

fn two_people(lines: u8, goal: Goal) -> Match {
    let game = NewGame { goal, size: Size::square(lines).unwrap(), ..NewGame::default() };
    started(Terms { game, ..Terms::default() })
}

#[test]
fn the_first_capture_ends_capture_go_and_can_be_taken_back() {
    let won = Outcome::Win(Colour::Black, Margin::Unknown);
    for against_computer in [false, true] {
        let mut game = started(Terms::default().capture_go(against_computer));
        assert!(game.game().komi() == Komi::ZERO && !game.is_rated());
        assert_eq!(game.player_move(Move::Pass), Err(Refusal::NoPassing));
        play(&mut game, "A2 A1 B1");
        assert_eq!(game.take_ended().map(|ended| ended.outcome), Some(won));
        let file = reopened(&game);
        assert_eq!((file.goal(), file.phase()), (Goal::FirstCapture, Phase::Finished(won)));
        assert_eq!(file.check(Move::Place(Point { x: 4, y: 4 })), Err(Refusal::Finished));
        assert_eq!(file.record().warnings(), []);
        game.undo_turn();
        assert_eq!((game.move_number(), game.phase(), game.is_over()), (2, Phase::Playing, false));
    }
}

#[test]
fn a_capture_in_a_variation_ends_only_that_line() {
    let mut game = started(Terms::default().capture_go(true));
    play(&mut game, "A2 A1 E5 E6");
    game.go(Way::Back(2));
    play(&mut game, "B1");
    assert!(matches!(game.phase(), Phase::Finished(_)) && game.take_ended().is_none());
    game.go(Way::Game);
    assert!(game.is_live() && game.move_number() == 4);
}

#[test]
fn a_side_with_no_legal_move_loses_capture_go() {
    let session = Session::open(Collection::from_text("(;SZ[2]PLGO[first-capture];B[aa]PL[B])").unwrap());
    let mut game = Match::of(session, Terms::default());
    play(&mut game, "B1");
    assert_eq!(game.take_ended().and_then(|ended| ended.outcome.winner()), Some(Colour::Black));
}

#[test]
fn capture_go_keeps_its_level_and_leads_back_to_ordinary_go() {
    let ratings = Ratings([(RatedBoard::Nine, Rating::new(0.0))].into());
    assert_eq!(fair_terms(19, 0.0).capture_go(true).opponent, Some(Level::Easy.engine()));
    let terms = Terms { opponent: Some(Level::Medium.engine()), ..Terms::default().capture_go(true) };
    assert_eq!(started(terms.clone()).next_terms(&ratings), terms);
    assert_eq!(terms.clone().capture_go(true), terms);
    let first_game = Terms::default().against_computer();
    assert!(terms.clone().against_computer() == first_game && terms.ordinary_go() == first_game);
    let from_here = two_people(9, Goal::FirstCapture).new_game_from_here(&ratings, |_| String::new());
    assert_eq!(
        (from_here.goal(), from_here.terms()),
        (Goal::FirstCapture, &Terms::default().capture_go(true))
    );
}

#[test]
fn a_typed_name_follows_the_player_and_two_peoples_names_stay_out_of_it() {
    let mut terms = Terms::default();
    terms.game.names = ByColour { black: "Ann".into(), white: "Bo".into() };
    for seed in 0..8 {
        let terms = Terms { side: None, ..terms.clone().against_computer() };
        let name_of = |engine: Option<_>| engine.map_or("You", |_| "Computer").to_owned();
        let game = Match::start(terms, &mut StdRng::seed_from_u64(seed), name_of);
        let side = game.player().unwrap();
        assert_eq!([side, !side].map(|colour| game.detail(Field::name_of(colour))), ["You", "Computer"]);
    }
}

#[test]
fn it_is_time_to_pass_once_the_borders_are_closed() {
    for goal in [Goal::Territory, Goal::FirstCapture] {
        let mut game = two_people(5, goal);
        for name in "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5".split(' ') {
            assert!(!game.is_time_to_pass(), "before {name}");
            play(&mut game, name);
        }
        assert_eq!(game.is_time_to_pass(), goal == Goal::Territory);
    }
}

#[test]
fn the_computers_pass_means_time_to_pass_but_not_in_the_opening() {
    let mut game = against_computer();
    play(&mut game, "C3 pass");
    assert!(!game.is_time_to_pass());
    play(&mut game, "C4 G2 C5 G3 C6 G4 C7 G5 C8 G6 D8 G7 D2 G8 E2 H8 E3");
    assert!(!game.is_time_to_pass());
    play(&mut game, "pass");
    assert!(game.is_time_to_pass());
    play(&mut game, "pass");
    assert!(!game.is_time_to_pass());
}

#[test]
fn a_beginner_is_unrated_or_no_stronger_than_twenty_kyu() {
    let is_beginner = |kyu: Option<i8>| {
        let rating = kyu.map(|kyu| (RatedBoard::Nineteen, Rating::new(Rank::kyu(kyu).rating())));
        two_people(7, Goal::Territory).is_beginner(&Ratings(rating.into_iter().collect()))
    };
    assert_eq!([None, Some(20), Some(19)].map(is_beginner), [true, true, false]);
}

#[test]
fn a_side_is_praised_for_the_best_that_it_did() {
    for (moves, praise) in [
        ("", None),
        ("E5 A1 C3", None),
        ("E5 A1 A2", Some(Praise::Atari { number: 3 })),
        ("E5 A1 A2 J9 E3 J8 E4", Some(Praise::Connected { number: 7 })),
        ("A1 A2 B1 J9 C1", Some(Praise::Escaped { number: 3, stones: 1 })),
        ("A1 A2 B1 B2 J9 C1", None),
        ("A2 A1 B1 J9 H9 J8 H8 E5 J7", Some(Praise::Captured { number: 9, stones: 2 })),
    ] {
        let mut game = two_people(9, Goal::Territory);
        play(&mut game, moves);
        assert_eq!(game.praise(Colour::Black), None);
        game.resign(Colour::Black);
        game.go(Way::Start);
        assert_eq!(game.praise(Colour::Black), praise, "{moves}");
    }
}

#[test]
fn stones_that_are_counted_dead_did_not_escape() {
    let mut game = two_people(5, Goal::Territory);
    play(&mut game, "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A1 B1 A2 pass pass");
    game.toggle_dead(points(&game, "A1")[0]);
    game.accept_count(&DeadStones::default());
    for game in [&reopened(&game), &game] {
        let territories = [9, 5].map(|points| Some(Praise::Territory { points }));
        assert_eq!(Colour::BOTH.map(|side| game.praise(side)), territories);
    }
}

#[test]
fn each_loss_to_the_weakest_rank_earns_a_stone_up_to_five_and_a_win_gives_one_back() {
    let mut terms = Terms::default().against_computer();
    let handicaps = [false, false, false, false, false, true, true, true, true].map(|wins| {
        let mut game = started(terms.clone());
        game.edit(|session| session.resign(if wins { Colour::White } else { Colour::Black }));
        terms = game.next_terms(&Ratings::default());
        assert_eq!(terms.game.komi, terms.game.usual_komi());
        terms.game.handicap
    });
    assert_eq!(handicaps, [2, 3, 4, 5, 5, 4, 3, 2, 0]);
}

#[test]
fn a_pass_that_is_answered_is_noticed_once() {
    let mut game = two_people(9, Goal::Territory);
    for (name, expected) in [("C3", false), ("pass", false), ("D4", true), ("E5", false)] {
        play(&mut game, name);
        assert_eq!(game.was_pass_answered(), expected, "after {name}");
    }
}
