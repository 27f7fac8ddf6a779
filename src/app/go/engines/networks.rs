//! The Engines dialog: a network to download or to choose, which is loaded before it is kept.

use std::path::Path;

use bevy_egui::egui::{Align2, Rect, vec2};

use super::messages::{OpenEngines, SetUp};
use super::task::EngineTask;
use crate::app::go::errors;
use crate::app::shell::core::Waker;
use crate::app::shell::ui::theme::{self, BODY, CREAM, GOLD, MUTED, RAISED, RED, SMALL};
use crate::app::shell::ui::{Answer, Button, Dialog, FileBrowser, Pane, Purpose, cancel, close, cut_top};
use crate::engines::Factory;
use crate::games::go::engine::EngineId;
use crate::store::{DownloadError, EngineSetup, NetworkFileError, Offer, Progress};

pub const HEADING: &str = "engines";
const BUTTON_WIDTH: f32 = 170.0;

/// The networks on offer, and the one that is being fetched or loaded.
pub struct NetworksForm {
    factory: Factory,
    waker: Waker,
    page: Page,
}

enum Page {
    /// With why the last try failed.
    Choosing(Option<String>),
    Browsing(FileBrowser),
    Getting(Getting),
}

/// A network on its way into the set-up.
struct Getting {
    setup: EngineSetup,
    task: EngineTask<Step>,
    /// `None` while it is loaded.
    progress: Option<Progress>,
}

enum Step {
    Downloading(Progress),
    NotDownloaded(DownloadError, Offer),
    Loading,
    Loaded(Result<(), NetworkFileError>),
}

enum Choice {
    Network(&'static str),
    Browse,
    Leave(Answer),
}

impl NetworksForm {
    pub fn new(factory: Factory, waker: Waker) -> NetworksForm {
        NetworksForm { factory, waker, page: Page::Choosing(None) }
    }

    fn offer_choices(&self, pane: &mut Pane, failure: Option<&str>) -> Option<Choice> {
        match failure {
            None => pane.paragraph(pane.text.get("networks-explained"), MUTED),
            Some(failure) => {
                let rect = pane.strip(pane.height_of(failure).min(140.0));
                pane.reader("engine-failed", rect, failure, RED);
            }
        }
        let offers = self.factory.networks.offers.iter().enumerate();
        let chosen =
            offers.fold(None, |chosen, (place, offer)| self.offer_download(pane, place, offer).or(chosen));
        let chosen = self.offer_own_file(pane).or(chosen);
        pane.ui.add_space(6.0);
        let outside = Button::new("other-engines", Answer::Send(OpenEngines::Outside.into()));
        let close = close().home(self.factory.has(EngineId::Neural)).map(|()| Answer::Close);
        pane.row([outside, close]).map(Choice::Leave).or(chosen)
    }

    fn offer_download(&self, pane: &mut Pane, place: usize, offer: &Offer) -> Option<Choice> {
        let (text, networks) = (pane.text, &self.factory.networks);
        let is_here = networks.path_of(offer).is_file();
        let is_in_use = is_here && self.factory.network_path() == networks.path_of(offer);
        let verb = match is_here {
            true if is_in_use => "network-in-use",
            true => "use-network",
            false if networks.partial_path_of(offer).is_file() => "resume-download",
            false => "download",
        };
        let button =
            Button::new("get-network", Choice::Network(offer.name)).index(place).label(text.get(verb));
        let is_suggested = place == 0 && !self.factory.has(EngineId::Neural);
        let facts = [
            ("name", offer.name.into()),
            ("megabytes", offer.megabytes.into()),
            ("licence", offer.licence.into()),
        ];
        let lines = [text.get(&format!("network-{}", offer.name)), text.with("network-facts", facts)];
        offer_card(pane, lines, if is_in_use { button.on(true) } else { button.home(is_suggested) })
    }

    fn offer_own_file(&self, pane: &mut Pane) -> Option<Choice> {
        let (text, path, networks) = (pane.text, self.factory.network_path(), &self.factory.networks);
        let is_offer = networks.offers.iter().any(|offer| networks.path_of(offer) == path);
        let (heading, button) = (text.get("own-network"), Button::new("choose-file", Choice::Browse));
        match path.file_name().filter(|_| !is_offer) {
            Some(name) => offer_card(pane, [heading, name.display().to_string()], button.on(true)),
            None => offer_card(pane, [heading, text.get("own-network-explained")], button),
        }
    }

    /// Downloads the network if it is on offer and not here, and then loads it.
    fn get(&self, network: String) -> Page {
        let setup = EngineSetup { network, ..self.factory.setup.clone() };
        let factory = self.factory.with_setup(setup.clone());
        let offer =
            factory.networks.offer(&setup.network).filter(|_| !factory.network_path().is_file()).cloned();
        let progress = offer.as_ref().map(|offer| Progress { done: 0, total: 1_000_000 * offer.megabytes });
        let task = EngineTask::spawn(&self.waker, move |stop, answer| {
            if let Some(offer) = offer
                && let Err(error) = factory
                    .networks
                    .download(&offer, stop, &mut |progress| answer(Step::Downloading(progress)))
            {
                answer(Step::NotDownloaded(error, offer));
                return Ok(());
            }
            answer(Step::Loading);
            answer(Step::Loaded(factory.network(stop).map(drop)));
            Ok(())
        });
        Page::Getting(Getting { setup, task, progress })
    }
}

/// Two lines, with a button beside them.
fn offer_card(pane: &mut Pane, [heading, facts]: [String; 2], button: Button<Choice>) -> Option<Choice> {
    let card = pane.strip(52.0);
    let (mut words, place) = card.split_left_right_at_x(card.right() - BUTTON_WIDTH);
    words.max.x -= 8.0;
    let (top, bottom) = words.split_top_bottom_at_fraction(0.5);
    pane.write_fitted(top, Align2::LEFT_CENTER, &heading, theme::strong(BODY), CREAM);
    pane.write_fitted(bottom, Align2::LEFT_CENTER, &facts, theme::plain(SMALL), MUTED);
    pane.button_at(place.shrink2(vec2(0.0, 3.0)), button)
}

fn draw_progress(pane: &mut Pane, Progress { done, total }: Progress) {
    let mut rest = pane.strip(44.0);
    let bar = cut_top(&mut rest, 10.0);
    let share = (done as f32 / total.max(1) as f32).min(1.0);
    pane.ui.painter().rect_filled(bar, 5.0, RAISED);
    pane.ui.painter().rect_filled(Rect::from_min_size(bar.min, bar.size() * vec2(share, 1.0)), 5.0, GOLD);
    let megabytes = |bytes: u64| pane.text.number(format!("{:.1}", bytes as f64 / 1e6)).into();
    let line = pane.text.with("download-progress", [("done", megabytes(done)), ("all", megabytes(total))]);
    pane.write_fitted(rest, Align2::LEFT_CENTER, &line, theme::plain(BODY), MUTED);
}

fn is_network(path: &Path) -> bool {
    path.extension().is_some_and(|ending| {
        ["gz", "bin", "txt", "unverified"].iter().any(|known| ending.eq_ignore_ascii_case(known))
    })
}

impl Dialog for NetworksForm {
    fn frame(&self) -> (&'static str, f32) {
        match self.page {
            Page::Choosing(_) => (HEADING, 720.0),
            Page::Browsing(_) => ("pick-heading", 660.0),
            Page::Getting(_) => ("getting-network", 580.0),
        }
    }

    fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        self.page = match &mut self.page {
            Page::Choosing(failure) => {
                let failure = failure.clone();
                match self.offer_choices(pane, failure.as_deref())? {
                    Choice::Leave(answer) => return Some(answer),
                    Choice::Network(name) => self.get(name.into()),
                    Choice::Browse => {
                        let near = self.factory.has(EngineId::Neural).then(|| self.factory.network_path());
                        Page::Browsing(FileBrowser::new(Purpose::Choose, is_network, near.as_deref(), None))
                    }
                }
            }
            Page::Browsing(browser) => match browser.offer(pane)? {
                Some(path) => self.get(path.display().to_string()),
                None => Page::Choosing(None),
            },
            Page::Getting(Getting { setup, task, progress }) => {
                let mut failure = None;
                while let Some(Ok(step)) = task.poll() {
                    match step {
                        Step::Downloading(further) => *progress = Some(further),
                        Step::NotDownloaded(error, offer) => {
                            failure = Some(errors::download_error(&error, &offer, pane.text))
                        }
                        Step::Loading => *progress = None,
                        Step::Loaded(Ok(())) => return Some(Answer::CloseWith(SetUp(setup.clone()).into())),
                        Step::Loaded(Err(error)) => failure = Some(errors::network_error(&error, pane.text)),
                    }
                }
                match *progress {
                    Some(progress) => draw_progress(pane, progress),
                    None => pane.paragraph(pane.text.get("loading-network"), MUTED),
                }
                if pane.row([cancel()]).is_none() && failure.is_none() {
                    return None;
                }
                Page::Choosing(failure)
            }
        };
        None
    }
}
