//! A tour of every screen in every language, at which all text must be whole, apart, large and clear enough.

use std::time::Duration;

use bevy::prelude::*;
use parlour::internals::Language;
use parlour::internals::app::blackjack::Blackjack;
use parlour::internals::app::blackjack::train::Train;
use parlour::internals::app::go::{Go, SCENE as GO};
use parlour::internals::app::shell::core::{Options, Scene, Settings, Text};
use parlour::internals::app::shell::input::Controls;
use parlour::internals::blackjack::Rank::{self, *};
use parlour::internals::blackjack::counting::System;
use parlour::internals::go::Move;
use parlour::internals::go::lessons::{Attempt, Place};
use parlour::internals::go::review::{Deed, Reason};
use strum::IntoEnumIterator;

use crate::blackjack_together::{await_choice, stack};
use crate::devices::Written;
use crate::go::{await_marks, play, put_on_board};
use crate::go_library::{self, await_library};
use crate::player::{Hand, Player};
use crate::proofreader::Proofreader;
use crate::shell::is_moving;
use crate::{blackjack_counter, blackjack_train, tictactoe};
use parlour::internals::Theme;
use parlour::internals::app::blackjack::together::Sofa;

struct Tour {
    player: Player,
    reader: Proofreader,
}

impl Tour {
    fn look(&mut self) {
        self.player.settle();
        while is_moving(&mut self.player) {
            self.player.sleep(Duration::from_millis(400));
        }
        self.reader.read(&mut self.player);
    }

    /// Presses each button, by its name, and looks at what follows. `name+2` steps a setting.
    #[track_caller]
    fn press(&mut self, names: &str) {
        for name in names.split(' ') {
            let (name, steps) =
                name.split_once('+').map_or((name, 0), |(name, steps)| (name, steps.parse().unwrap()));
            for _ in 0..steps {
                self.player.step(name, 1);
                self.look();
            }
            if steps == 0 {
                self.player.press(name);
                self.look();
            }
        }
    }

    fn wait(&mut self) {
        (0..8).for_each(|_| self.player.sleep(Duration::from_millis(1300)));
        let working = self.player.get::<Text>().get("planner-working");
        self.player.await_thread(|rig| !rig.sees(&working));
        self.look();
    }

    fn shell(&mut self) {
        self.look();
        self.press("settings close how-to-play next-page next-page");
        self.press(
            "go next-page next-page next-page next-page blackjack next-page next-page next-page next-page",
        );
        self.press("ochko next-page next-page close one-player hint options menu-level close ultimate level");
        self.player.choose_cell(IVec2::splat(4), IVec2::splat(9));
        self.wait();
        self.press("menu two-player");
        tictactoe::play(&mut self.player, tictactoe::X_WINS);
        self.press("hint undo menu");
    }

    /// With the longest names that there can be.
    fn people(&mut self) {
        self.press("players ok");
        for (name, then) in [("Konstantin Wolff", "ok add-player"), ("Маргарита Шишова", "ok edit-player#1")]
        {
            let field = self.player.control("player-name").unwrap().rect;
            self.player.click(field.center());
            self.player.keys(name);
            self.press(then);
        }
        self.press(
            "remove-player cancel cancel close continue-two-player reset change-player match-to-three",
        );
        tictactoe::play(&mut self.player, tictactoe::X_WINS);
        self.wait();
        self.press("menu capture-go two-players head-start+1 start");
        // The computer may have had time to move in the game before.
        if self.player.can_press("discard") {
            self.press("discard");
        }
        self.press("options resign resigns#0");
        self.wait();
        self.press("options to-welcome together third-seat+2 fourth-seat+1 start");
        let sitters = self.player.get::<Sofa>().party.sitters();
        stack(&mut self.player, &sitters, &[Ten, Eight, Ten, Ten, Ten, Six, Eight, Nine, Nine, Nine]);
        let mut asked = await_choice(&mut self.player);
        while asked != "play-again" {
            let may_split = self.player.can_press("split") && self.player.get::<Sofa>().party.round() == 1;
            self.player.sleep(Duration::from_secs(1));
            self.look();
            self.player.press(if may_split { "split" } else { asked });
            if may_split {
                await_choice(&mut self.player);
                self.press("hint");
            }
            asked = await_choice(&mut self.player);
        }
        self.wait();
        self.press("options new-match cancel menu players player#1");
    }

    fn lessons(&mut self) {
        self.press("lessons options close all-lessons close");
        for place in Place::all() {
            let mut attempt = Attempt::new(place);
            if !attempt.is_marking() {
                self.player.keys("p");
                self.look();
                self.press("options start-again");
            }
            while let Some(answer) = attempt.hint() {
                attempt.play(answer);
                let size = attempt.game().size();
                match answer {
                    Move::Pass => self.press("pass"),
                    Move::Place(at) => self.player.choose_cell(
                        IVec2::new(at.x.into(), at.y.into()),
                        IVec2::new(size.width().into(), size.height().into()),
                    ),
                }
                self.look();
            }
            if place.ends_basics() {
                self.player.press("further-lessons");
            } else {
                self.player.press_focus();
            }
            self.look();
        }
        play(&mut self.player, "E5");
        self.press("options resign resigns#0");
        self.await_review();
        self.wait();
        self.press("see-review options new-game rank+26 more-settings teaching-game+4 engine+1");
        self.press("your-colour+2 handicap+2 rules+5 clock+4 more-settings capture-go two-players cancel");
        self.press("options to-welcome");
    }

    fn await_review(&mut self) {
        self.player.await_thread(|rig| rig.get::<Go>().review().is_finished());
        self.look();
    }

    fn await_control(&mut self, name: &str) {
        self.player.await_thread(|rig| rig.get::<Controls>().reachable().any(|one| one.name == name));
        self.look();
    }

    fn teaching_game(&mut self) {
        self.press("play-computer more-settings teaching-game+4 start");
        play(&mut self.player, "A1");
        self.await_control("show-why");
        self.press("show-why take-it-back options to-welcome");
    }

    fn review(&mut self) {
        let record = "(;SZ[9]KM[6.5]PB[Ann]BR[12k];B[ee]TE[1];W[aa]C[Why?];B[ba];W[gc];B[ia];W[gg])";
        put_on_board(&mut self.player, record);
        self.player.app.world_mut().resource_mut::<NextState<Scene>>().set(GO);
        self.look();
        self.press("review");
        self.await_review();
        self.press("share-review cancel whites-moments next-moment show-me lines#1 close-line to-lesson back-to-review");
        self.press("try-it solution");
        self.wait();
        self.press("back-to-review blacks-moments next-moment every-move next-mistake");
        self.await_control("show-me");
        self.press(
            "comment this-move+4 cancel show-me step-back close-line try-again back-to-review to-start",
        );
        let best = self.player.get::<Text>().get("candidate-best");
        self.player.await_thread(|rig| rig.get::<Written>().0.contains(&best));
        self.press("step-forward options review-again depth+2 cancel options export-diagram cancel");
        self.press("options report practise-black solution");
        self.wait();
        self.press("back-to-review options to-welcome");
    }

    /// The longest list of moments, with each reason in turn.
    fn reasons(&mut self) {
        let moves = ["C3", "D3", "E3", "F3", "G3", "H3", "J3"];
        put_on_board(
            &mut self.player,
            "(;SZ[9];B[cg];W[cc];B[dg];W[dc];B[eg];W[ec];B[fg];W[fc];B[gg];W[gc];B[hg];W[hc];B[ig])",
        );
        self.player.app.world_mut().resource_mut::<NextState<Scene>>().set(GO);
        self.look();
        self.press("review");
        self.await_review();
        let reviewed = self.player.get::<Go>().to_sgf();
        let (head, rest) = reviewed.split_once("PLRM[").unwrap();
        let (line, mut rest) = rest.split_once(']').unwrap();
        while rest.starts_with('[') {
            rest = rest.split_once(']').unwrap().1;
        }
        let aimed = Deed::iter().map(|deed| (Reason::AlreadySafe, format!("{} C7,D7", <&str>::from(deed))));
        for (reason, aim) in Reason::iter().map(|reason| (reason, String::new())).chain(aimed) {
            let reason = reason.name();
            let moment = |(index, played): (usize, &&str)| {
                let (number, facts) = (2 * index + 1, "0.2 113.0 14.0 C7,D7 E7");
                match index {
                    ..5 => format!("[costly {number} 101 129 {reason} black {played},A9 A1 {facts} {aim}]"),
                    _ => format!("[good {number} {number} {number} {reason} black A1,A9 {played} {facts}]"),
                }
            };
            let moments = String::from_iter(moves.iter().enumerate().map(moment));
            put_on_board(&mut self.player, &format!("{head}PLRM[{line}]{moments}{rest}"));
            self.press("review moment#2 good-moment#1");
        }
        self.press("options to-welcome");
    }

    fn problems(&mut self) {
        self.press("problems difficulty+4 open-problems cancel");
        self.press("topic options pass");
        self.player.await_thread(|rig| rig.status().contains(" — "));
        self.press("lesson-try-again solution next-lesson options leave-problems options to-welcome");
    }

    fn go(&mut self) {
        self.press("new-game two-players board-size#19 more-settings clock+3 start discard");
        play(&mut self.player, "K10");
        self.press("pause options resign cancel options engines get-network");
        let getting = self.player.get::<Text>().get("getting-network");
        self.player.await_thread(|rig| !rig.sees(&getting));
        self.look();
        self.press("other-engines cancel");
        self.wait();
        self.press("close options details cancel");
        self.press("review edit play-tab options open cancel options save");
        let field = self.player.focus().rect;
        self.player.click(field.right_top() + bevy_egui::egui::vec2(-20.0, 18.0));
        self.look();
        self.press("done cancel options new-game start discard");
        let record = "(;SZ[9]KM[6.5]RU[AGA];B[ee];W[aa];B[ba];W[gc];B[ab];W[ia];B[cc])";
        put_on_board(&mut self.player, record);
        self.press("options numbers edit tool-triangle comment cancel play-tab options count options count");
        play(&mut self.player, "E5");
        self.press("options analyse");
        let thinking = self.player.get::<Text>().get("thinking");
        self.player.await_thread(|rig| !rig.sees(&thinking));
        self.press("options analyse pass pass pass");
        await_marks(&mut self.player);
        self.press("options close accept-count edit to-start play-tab guess stop-guessing review");
        self.await_review();
        self.press(
            "every-move step-forward step-forward to-end options new-game computer start options to-welcome",
        );
    }

    fn library(&mut self) {
        self.press("go-library");
        await_library(&mut self.player);
        self.press("add-games cancel my-play games-tab");
        go_library::add_club(&mut self.player);
        self.look();
        self.press(
            "sort-by#1 step-back unreadable-files close options sources close options add-book cancel",
        );
        self.press("my-play another-name cancel");
        go_library::say_name(&mut self.player);
        self.look();
        go_library::pretend_reviews(&mut self.player);
        self.look();
        self.press("weakness more-kinds more-kinds more-kinds more-kinds all-my-games positions");
        go_library::await_opinion(&mut self.player);
        self.look();
        self.player.choose_cell(IVec2::new(15, 3), IVec2::splat(19));
        go_library::await_opinion(&mut self.player);
        self.look();
        self.press("read-all close corner draw-region draw-region options clear-board#2 options to-welcome");
    }

    fn deal(&mut self, ranks: &[Rank], choices: &str) {
        self.player.app.world_mut().resource_mut::<Blackjack>().table.stack(ranks);
        for choice in choices.split(' ') {
            self.press(choice);
            self.wait();
        }
    }

    fn blackjack(&mut self) {
        self.press("play");
        self.wait();
        self.deal(&[Ten, Ten, Six, Three, Ten], "deal stay");
        self.press("options coach-speaks+1 close");
        self.deal(&[Ten, Ten, Ten, Three], "deal stay");
        self.press("options new-sitting bankroll+1 limits+1 sit-down");
        self.wait();
        self.press("options figures+1 judge-by+1 the-count+1 close");
        self.deal(&[Ten, Eight, Six, Eight, Ace, Ten, Ten, Two], "deal split hit chart close stay stay");
        self.deal(&[Ten, Ten, Ace, Six], "deal decline-insurance");
        self.deal(&[Five, Ten, Ten, Ten], "deal surrender");
        self.deal(&[Ten, Ace, Seven, Six, Five, Ten], "deal hit hit");
        self.deal(&[Ace, Ten, Two, Nine, Seven], "deal stay");
        self.press(
            "options statistics all-time latest-hands my-errors reset-statistics keep-statistics close",
        );
        self.press("options table-rules cancel options the-count+1 close deal check check next-page check check close");
        self.press("options planner");
        self.wait();
        self.press("propose-ramp bankroll+4 take-proposal sit-out-at+1 plan-risk trip-hours+8 plan-tables");
        self.wait();
        self.press("plan-bets my-indices index-set+1 with-indices print-card cancel my-indices");
        self.player.pick("index-list", 1);
        self.press("play-from+1 done close back options statistics am-i-ready");
        self.wait();
        self.press("close two-hands");
        self.deal(&[Ten, Ten, Ten, Nine, King, Eight], "deal stay stay two-hands");
        self.deal(&[Ten, Ten, Nine, Eight], "sit-out");
        self.deal(&[Five, Ace, Ace, King], "deal insure");
        self.deal(&[Ten, Five, Six, Six, Nine, Ten], "deal double");
        self.press("options new-sitting other-players+5 sit-down");
        self.deal(&[Ten, Eight, Ten, Ten, Ten, Ten, Ten, Six, Eight, Ten, Ten, Ten, Ten, Two], "deal stay");
        self.press("options casino-mode");
        blackjack_counter::play_out_shoe(&mut self.player, |_, running| running + 1);
        self.press("next-page close options casino-mode clear-bet repeat-bet options play-ochko");
        self.deal(&[Nine, Seven, Eight, Ten], "deal menu blackjack stake stay chart close stay-at-table");
        self.press("menu");
    }

    fn train(&mut self) {
        self.press("train options close");
        for lesson in ["hard", "soft", "pairs", "surrender"] {
            self.press(&format!("train-{lesson}"));
            while self.player.can_press("next-page") {
                self.press("next-page");
            }
        }
        for lesson in ["pairs", "decks", "true-count", "indices", "betting", "rehearsal"] {
            self.press(&format!("train-{lesson}"));
            self.wait();
            self.press("start-drill");
            let mut asked = 0;
            while let Some(card) = blackjack_train::card(&self.player) {
                blackjack_train::answer(&mut self.player, &card, asked >= 4);
                self.look();
                blackjack_train::go_on(&mut self.player);
                self.look();
                asked += 1;
            }
        }
        self.player.app.world_mut().resource_mut::<Train>().progress.count_steps[System::HI_LO] = Some(4);
        for step in ["cards", "table", "shoe"] {
            self.press(&format!("train-running-count count-{step}"));
            blackjack_train::count_leg(&mut self.player);
            self.press("check check");
        }
        self.press("menu");
    }
}

fn tour(language: Language) {
    let mut faults = Vec::new();
    let looks =
        [((800, 600), 100, Theme::Dark), ((1280, 800), 90, Theme::Light), ((1280, 800), 130, Theme::Dark)];
    for ((width, height), scale, theme) in looks {
        let options = Options { scene: Scene::WELCOME, language: Some(language), ..default() };
        let mut player = Player::launch(Hand::Mouse, options, tempfile::tempdir().unwrap());
        player.resize(width, height);
        let mut settings = player.app.world_mut().resource_mut::<Settings>();
        (settings.interface_scale, settings.theme) = (scale, theme);
        player.settle();
        let mut tour = Tour { reader: Proofreader::join(&mut player), player };
        tour.shell();
        tour.blackjack();
        tour.train();
        tour.lessons();
        tour.teaching_game();
        tour.reasons();
        tour.review();
        tour.problems();
        tour.go();
        tour.library();
        tour.people();
        assert!(tour.reader.lines_read > 5_000 && tour.player.get::<Controls>().is_settled());
        faults
            .extend(tour.reader.faults.iter().map(|fault| format!("{width}×{height} at {scale}%: {fault}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn english_is_legible() {
    tour(Language::English);
}

#[test]
fn chinese_is_legible() {
    tour(Language::Chinese);
}

#[test]
fn russian_is_legible() {
    tour(Language::Russian);
}
