//! The commands that read and change the search's parameters, under KataGo's names.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde_json::{Map, Value};

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::state::{Parameters, Server};

/// What KataGo gives for a count or a time that has no limit.
const NO_MOST_VISITS: f64 = (1_u64 << 50) as f64;
const NO_MOST_SECONDS: f64 = 1e20;

struct Parameter {
    name: &'static str,
    range: RangeInclusive<f64>,
    is_whole: bool,
    get: fn(&Server) -> f64,
    set: fn(&mut Parameters, f64),
}

static PARAMETERS: [Parameter; 7] = [
    Parameter {
        name: "analysisWideRootNoise",
        range: 0.0..=5.0,
        is_whole: false,
        get: |server| as_written(server.parameters.search.root_widening),
        set: |parameters, value| parameters.search.root_widening = value as f32,
    },
    Parameter {
        name: "maxPlayouts",
        range: 1.0..=NO_MOST_VISITS,
        is_whole: true,
        get: |server| visits_limit(server.parameters.search.most_new_visits),
        set: |parameters, value| parameters.search.most_new_visits = value as u32,
    },
    Parameter {
        name: "maxTime",
        range: 0.0..=NO_MOST_SECONDS,
        is_whole: false,
        get: |server| server.parameters.most_time.map_or(NO_MOST_SECONDS, |time| time.as_secs_f64()),
        set: |parameters, value| {
            parameters.most_time = (value < u32::MAX.into()).then(|| Duration::from_secs_f64(value))
        },
    },
    Parameter {
        name: "maxVisits",
        range: 1.0..=NO_MOST_VISITS,
        is_whole: true,
        get: |server| server.request.effort.visits().map_or(NO_MOST_VISITS, visits_limit),
        set: |parameters, value| parameters.most_visits = (value < u32::MAX.into()).then_some(value as u32),
    },
    Parameter {
        name: "numSearchThreads",
        range: 1.0..=1024.0,
        is_whole: true,
        get: |server| server.parameters.threads.get() as f64,
        set: |parameters, value| {
            parameters.threads = NonZeroUsize::new(value as usize).unwrap_or(NonZeroUsize::MIN)
        },
    },
    Parameter {
        name: "playoutDoublingAdvantage",
        range: -3.0..=3.0,
        is_whole: false,
        get: |server| as_written(server.parameters.search.advantage),
        set: |parameters, value| parameters.search.advantage = value as f32,
    },
    Parameter {
        name: "rootPolicyTemperature",
        range: 0.01..=100.0,
        is_whole: false,
        get: |server| as_written(server.parameters.search.root_temperature),
        set: |parameters, value| parameters.search.root_temperature = value as f32,
    },
];

fn visits_limit(visits: u32) -> f64 {
    if visits == u32::MAX { NO_MOST_VISITS } else { visits.into() }
}

/// 0.04 stays 0.04, where a plain conversion would give 0.03999999910593033.
fn as_written(value: f32) -> f64 {
    value.to_string().parse().unwrap_or(value.into())
}

fn named(name: &str) -> Result<&'static Parameter, Failure> {
    PARAMETERS.iter().find(|parameter| parameter.name == name).ok_or(Failure::UnknownParameter)
}

impl Parameter {
    fn value(&self, server: &Server) -> Value {
        let value = (self.get)(server);
        if self.is_whole { (value as u64).into() } else { value.into() }
    }
}

pub fn list_params(_: &mut Server, _: Arguments) -> Reply {
    Ok(PARAMETERS.iter().map(|parameter| parameter.name).collect::<Vec<_>>().join(" "))
}

/// `kata-get-param NAME`
pub fn get_param(server: &mut Server, mut arguments: Arguments) -> Reply {
    Ok(named(arguments.word()?)?.value(server).to_string())
}

/// `kata-get-params`, answered with JSON that `kata-set-params` takes.
pub fn get_params(server: &mut Server, _: Arguments) -> Reply {
    let values = PARAMETERS.iter().map(|parameter| (parameter.name.to_owned(), parameter.value(server)));
    Ok(Value::Object(values.collect()).to_string())
}

/// `kata-set-param NAME VALUE`
pub fn set_param(server: &mut Server, mut arguments: Arguments) -> Reply {
    let change = (named(arguments.word()?)?, arguments.number()?);
    arguments.end()?;
    set_all(server, &[change])
}

/// `kata-set-params JSON`
pub fn set_params(server: &mut Server, arguments: Arguments) -> Reply {
    let fields: Map<String, Value> = serde_json::from_str(arguments.rest()).map_err(|_| Failure::Syntax)?;
    let change = |(name, value): (&String, &Value)| {
        Ok((named(name)?, value.as_f64().or_else(|| value.as_str()?.parse().ok()).ok_or(Failure::Syntax)?))
    };
    set_all(server, &fields.iter().map(change).collect::<Result<Vec<_>, _>>()?)
}

/// Makes every change, or none.
fn set_all(server: &mut Server, changes: &[(&Parameter, f64)]) -> Reply {
    let fits = |(parameter, value): &(&Parameter, f64)| {
        parameter.range.contains(value) && (!parameter.is_whole || value.fract() == 0.0)
    };
    if !changes.iter().all(fits) {
        return Err(Failure::InvalidValue);
    }
    changes.iter().for_each(|&(parameter, value)| (parameter.set)(&mut server.parameters, value));
    server.fit_engine();
    Ok(String::new())
}
