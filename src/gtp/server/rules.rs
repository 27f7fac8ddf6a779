//! The commands that name the rules, in KataGo's terms and in KGS's.

use serde_json::{Map, Value, json};

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::state::Server;
use crate::games::go::{KoRule, Rules, Scoring};

/// `kata-set-rules NAME|JSON` and `kgs-rules NAME`. The board and komi stay as they are.
pub fn set_rules(server: &mut Server, arguments: Arguments) -> Reply {
    let rules = match arguments.rest() {
        "" => return Err(Failure::Syntax),
        text if text.starts_with('{') => {
            described_by(&serde_json::from_str(text).map_err(|_| Failure::Syntax)?)
        }
        name => Rules::from_sgf(name),
    };
    server.game.set_rules(rules.ok_or(Failure::UnknownRules)?);
    Ok(String::new())
}

/// `kata-get-rules`, answered with JSON that `kata-set-rules` takes.
pub fn get_rules(server: &mut Server, _: Arguments) -> Reply {
    Ok(description(server.game.rules()).to_string())
}

/// The first ruleset that agrees with every field. `friendlyPassOk` is a matter of manners, and decides nothing.
fn described_by(fields: &Map<String, Value>) -> Option<Rules> {
    Rules::ALL.into_iter().find(|&rules| {
        let own = description(rules);
        fields.iter().all(|(key, value)| key == "friendlyPassOk" || own.get(key) == Some(value))
    })
}

fn description(rules: Rules) -> Value {
    let is_area = rules.scoring() == Scoring::Area;
    json!({
        "friendlyPassOk": rules.removes_dead_stones(),
        "hasButton": false,
        "ko": match rules.ko_rule() {
            KoRule::Simple => "SIMPLE",
            KoRule::Positional => "POSITIONAL",
            KoRule::Situational => "SITUATIONAL",
        },
        "scoring": if is_area { "AREA" } else { "TERRITORY" },
        "suicide": rules.allows_suicide(),
        "tax": if is_area { "NONE" } else { "SEKI" },
        "whiteHandicapBonus": match rules.compensation(2) {
            0 => "0",
            1 => "N-1",
            _ => "N",
        },
    })
}
