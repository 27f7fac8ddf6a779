//! The Engines dialog: a network to download or to choose, which is loaded before it is kept.

use std::path::Path;

use super::device::DeviceRow;
use super::messages::{KeepToProcessor, OpenEngines, SetUp};
use super::task::EngineTask;
use crate::app::go::errors;
use crate::app::shell::core::{Text, Waker};
use crate::app::shell::ui::theme::{GOLD, MUTED, RED};
use crate::app::shell::ui::{
    Answer, Button, Dialog, Element, FileBrowser, Picked, Purpose, Screen, Words, bar, buttons, cancel,
    caption, close, column, line, paragraph, reader, row,
};
use crate::engines::Factory;
use crate::games::go::engine::EngineChoice;
use crate::store::{DownloadError, EngineSetup, NetworkFileError, Offer, Progress};

pub const HEADING: &str = "engines";

/// The networks on offer, and the one that is being fetched or loaded.
pub struct NetworksForm {
    factory: Factory,
    device: DeviceRow,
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
    /// `None` for the human-style network, which is used without being chosen.
    setup: Option<EngineSetup>,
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
    KeepToProcessor(bool),
    Leave(Answer),
}

impl NetworksForm {
    pub fn new(factory: Factory, waker: &Waker) -> NetworksForm {
        NetworksForm { device: DeviceRow::new(&factory, waker), factory, page: Page::Choosing(None) }
    }

    /// Already on its way to this network.
    pub fn getting(factory: Factory, network: &str, waker: &Waker) -> NetworksForm {
        let form = NetworksForm::new(factory, waker);
        NetworksForm { page: form.get(network.into(), waker), ..form }
    }

    fn choices<'a>(&mut self, failure: Option<String>, text: &Text) -> Element<'a, Choice> {
        let device = self.device.element(text).map(Choice::KeepToProcessor);
        let offers = self.factory.networks.offers.iter().enumerate();
        let (human, judges): (Vec<_>, Vec<_>) =
            offers.partition(|(_, offer)| offer.name == Offer::HUMAN_STYLE);
        let rows = |offers: Vec<_>| {
            Vec::from_iter(offers.into_iter().map(|(place, offer)| self.download(place, offer, text)))
        };
        let outside = Button::new("other-engines", Answer::Send(OpenEngines::Outside.into()));
        let close = close().home(self.factory.has(EngineChoice::NETWORK_FILE)).map(|()| Answer::Close);
        column![
            match failure {
                None => paragraph("networks-explained").colour(MUTED),
                Some(failure) => reader("engine-failed", failure).colour(RED),
            },
            rows(judges),
            self.own_file(),
            rows(human),
            device,
            buttons([outside, close]).map(Choice::Leave),
        ]
        .gap(14.0)
    }

    fn download<'a>(&self, place: usize, offer: &Offer, text: &Text) -> Element<'a, Choice> {
        let networks = &self.factory.networks;
        let is_here = networks.path_of(offer).is_file();
        let is_human_style = offer.name == Offer::HUMAN_STYLE;
        let is_in_use = is_here && (is_human_style || self.factory.network_path() == networks.path_of(offer));
        let verb = match is_here {
            true if is_human_style => "downloaded",
            true if is_in_use => "network-in-use",
            true => "use-network",
            false if networks.partial_path_of(offer).is_file() => "resume-download",
            false => "download",
        };
        let button =
            Button::new("get-network", Choice::Network(offer.name)).index(place).label(text.get(verb));
        let is_suggested = place == 0 && !self.factory.has(EngineChoice::NETWORK_FILE);
        let facts = [
            ("name", offer.name.into()),
            ("megabytes", offer.megabytes.into()),
            ("licence", offer.licence.into()),
        ];
        let button = if is_in_use { button.on(true) } else { button.home(is_suggested) };
        let facts = if is_human_style && is_here {
            text.get("human-style-ready")
        } else {
            text.with("network-facts", facts)
        };
        network_row(text.get(&format!("network-{}", offer.name)), facts, button)
    }

    fn own_file<'a>(&self) -> Element<'a, Choice> {
        let (path, networks) = (self.factory.network_path(), &self.factory.networks);
        let is_offer = networks.offers.iter().any(|offer| networks.path_of(offer) == path);
        let button = Button::new("choose-file", Choice::Browse);
        match path.file_name().filter(|_| !is_offer) {
            Some(name) => network_row("own-network", name.display().to_string(), button.on(true)),
            None => network_row("own-network", "own-network-explained", button),
        }
    }

    /// Downloads the network if it is on offer and not here, and then loads it.
    fn get(&self, network: String, waker: &Waker) -> Page {
        let networks = &self.factory.networks;
        let offer = networks.offer(&network).filter(|offer| !networks.path_of(offer).is_file()).cloned();
        let setup =
            (network != Offer::HUMAN_STYLE).then(|| EngineSetup { network, ..self.factory.setup.clone() });
        let factory = setup.clone().map_or(self.factory.clone(), |setup| self.factory.with_setup(setup));
        let is_human_style = setup.is_none();
        let progress = offer.as_ref().map(|offer| Progress { done: 0, total: 1_000_000 * offer.megabytes });
        let task = EngineTask::spawn(waker, move |stop, answer| {
            if let Some(offer) = offer
                && let Err(error) = factory
                    .networks
                    .download(&offer, stop, &mut |progress| answer(Step::Downloading(progress)))
            {
                answer(Step::NotDownloaded(error, offer));
                return Ok(());
            }
            answer(Step::Loading);
            let loaded = if is_human_style {
                factory.human_network(stop).map(drop)
            } else {
                factory.network(stop).map(drop)
            };
            answer(Step::Loaded(loaded));
            Ok(())
        });
        Page::Getting(Getting { setup, task, progress })
    }
}

fn network_row<'a>(
    name: impl Into<Words>,
    facts: impl Into<Words>,
    button: Button<Choice>,
) -> Element<'a, Choice> {
    row![column![line(name).strong(), caption(facts)].gap(4.0), button.element().width(170.0)]
}

fn progress_bar<'a>(Progress { done, total }: Progress, text: &Text) -> Element<'a, Answer> {
    let share = (done as f32 / total.max(1) as f32).min(1.0);
    let megabytes = |bytes: u64| text.number(format!("{:.1}", bytes as f64 / 1e6)).into();
    let figures = text.with("download-progress", [("done", megabytes(done)), ("all", megabytes(total))]);
    column![bar(share, GOLD), line(figures).colour(MUTED)]
}

fn is_network(path: &Path) -> bool {
    path.extension().is_some_and(|ending| {
        ["gz", "bin", "txt", "unverified"].iter().any(|known| ending.eq_ignore_ascii_case(known))
    })
}

impl Dialog for NetworksForm {
    fn heading(&self) -> &'static str {
        match self.page {
            Page::Choosing(_) => HEADING,
            Page::Browsing(_) => "pick-heading",
            Page::Getting(_) => "getting-network",
        }
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let (heading, text) = (self.heading(), screen.text());
        self.page = match &mut self.page {
            Page::Choosing(failure) => {
                let failure = failure.clone();
                match screen.dialog(heading, 770.0, self.choices(failure, text))? {
                    Choice::Leave(answer) => return Some(answer),
                    Choice::Network(name) => self.get(name.into(), &screen.waker),
                    Choice::KeepToProcessor(is_kept) => {
                        self.factory.setup.keeps_to_processor = is_kept;
                        self.device = DeviceRow::new(&self.factory, &screen.waker);
                        return Some(Answer::Send(KeepToProcessor(is_kept).into()));
                    }
                    Choice::Browse => {
                        let near =
                            self.factory.has(EngineChoice::NETWORK_FILE).then(|| self.factory.network_path());
                        Page::Browsing(FileBrowser::new(Purpose::Choose, is_network, near.as_deref(), None))
                    }
                }
            }
            Page::Browsing(browser) => match browser.show::<()>(screen, heading, None)? {
                Picked::File(path) => self.get(path.display().to_string(), &screen.waker),
                Picked::Cancel | Picked::Other(()) => Page::Choosing(None),
            },
            Page::Getting(Getting { setup, task, progress }) => {
                let (mut failure, mut is_loaded) = (None, false);
                while let Some(Ok(step)) = task.poll() {
                    match step {
                        Step::Downloading(further) => *progress = Some(further),
                        Step::NotDownloaded(error, offer) => {
                            failure = Some(errors::download_error(&error, &offer, text))
                        }
                        Step::Loading => *progress = None,
                        Step::Loaded(Ok(())) => is_loaded = true,
                        Step::Loaded(Err(error)) => failure = Some(errors::network_error(&error, text)),
                    }
                }
                if let Some(setup) = setup.take_if(|_| is_loaded) {
                    return Some(Answer::CloseWith(SetUp(setup).into()));
                }
                let state = progress.map_or_else(
                    || paragraph("loading-network").colour(MUTED),
                    |so_far| progress_bar(so_far, text),
                );
                if screen.dialog(heading, 628.0, column![state, buttons([cancel()])].gap(14.0)).is_none()
                    && failure.is_none()
                    && !is_loaded
                {
                    return None;
                }
                Page::Choosing(failure)
            }
        };
        None
    }
}
