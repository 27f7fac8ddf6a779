//! The Engines dialog's row for where the network runs, and the notice that a graphics card has failed.

use bevy::prelude::*;

use super::messages::KeepToProcessor;
use super::pool::Engines;
use super::task::EngineTask;
use crate::app::go::errors;
use crate::app::shell::core::{Notices, Saves, Text, Waker};
use crate::app::shell::ui::{Element, caption, column, line, row, stepper};
use crate::engines::{Factory, Speed};
use crate::games::go::engine::EngineChoice;
use crate::store::NetworkFile;

/// Measures the set-up's network, or else the embedded one.
pub struct DeviceRow {
    task: EngineTask<Option<Speed>>,
    /// `Some(None)` if the network cannot be loaded.
    speed: Option<Option<Speed>>,
    is_of_download: bool,
    keeps_to_processor: bool,
}

impl DeviceRow {
    pub fn new(factory: &Factory, waker: &Waker) -> DeviceRow {
        let (keeps_to_processor, factory) = (factory.setup.keeps_to_processor, factory.clone());
        let is_of_download = factory.has(EngineChoice::NETWORK_FILE);
        let task = EngineTask::spawn(waker, move |stop, answer| {
            let file = if is_of_download { factory.network(stop).ok() } else { NetworkFile::embedded().ok() };
            stop.check()?;
            answer(file.map(|file| factory.speed(&file)));
            Ok(())
        });
        DeviceRow { task, speed: None, is_of_download, keeps_to_processor }
    }

    /// It gives whether to keep to the processor.
    pub fn element<'a>(&mut self, text: &Text) -> Element<'a, bool> {
        if let Some(Ok(speed)) = self.task.poll() {
            self.speed = Some(speed);
        }
        let (name, facts) = match &self.speed {
            None => (text.get("device-unknown"), text.get("device-measuring")),
            Some(None) => (text.get("device-untimed"), text.get("device-no-network")),
            Some(Some(Speed { card, rate })) => {
                let rate = ("rate", two_figures(*rate).into());
                let reason =
                    card.as_ref().err().and_then(Option::as_ref).map(|why| errors::card_error(why, text));
                let facts = text.with(
                    if self.is_of_download { "device-speed" } else { "device-speed-embedded" },
                    [rate, ("reason", reason.unwrap_or_default().into())],
                );
                (card.clone().unwrap_or_else(|_| text.get("device-processor")), facts.trim_end().into())
            }
        };
        let choice = stepper("device", self.keeps_to_processor, [false, true], |is_kept| {
            if is_kept { "device-processor-only" } else { "device-fastest" }
        });
        column![choice, row![line(name).strong().compact(), caption(facts)]].gap(4.0)
    }
}

/// A speed that was measured in a moment is no more exact than that.
fn two_figures(rate: f64) -> u64 {
    let step = 10_f64.powf((rate.log10().floor() - 1.0).max(0.0));
    ((rate / step).round() * step).max(1.0) as u64
}

pub fn keep_to_processor(
    mut asked: MessageReader<KeepToProcessor>,
    mut engines: ResMut<Engines>,
    mut saves: ResMut<Saves>,
) {
    for &KeepToProcessor(is_kept) in asked.read() {
        engines.factory.setup.keeps_to_processor = is_kept;
        saves.save(engines.factory.setup.clone());
    }
}

pub fn tell_of_failure(engines: Res<Engines>, mut is_told: Local<bool>, mut notices: Notices) {
    if let Some(error) = engines.factory.card_failure().filter(|_| !*is_told) {
        *is_told = true;
        notices.show(
            notices.text.with("card-failed", [("reason", errors::card_error(error, &notices.text).into())]),
        );
    }
}
