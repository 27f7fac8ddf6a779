//! `parlour gtp`: speak the Go Text Protocol on standard input and output.

use std::io::{self, ErrorKind};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Outcome;
use crate::games::go::Rules;
use crate::gtp::Server;

#[derive(clap::Args)]
pub struct GtpOptions {
    /// The rules to play by
    #[arg(long, value_name = "NAME", default_value = Rules::default().name(), value_parser = rules_by_name())]
    rules: Rules,
}

pub fn rules_by_name() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::ALL.map(Rules::name))
        .try_map(|name| Rules::from_name(&name).ok_or("unknown rules"))
}

pub fn run(options: GtpOptions) -> Outcome {
    match Server::new(options.rules).serve(io::stdin().lock(), io::stdout().lock()) {
        // Controllers often hang up without waiting for the answer to `quit`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result?),
    }
}
