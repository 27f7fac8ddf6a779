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

/// `kata-set-rule FIELD VALUE`, which must lead to one of our rulesets.
pub fn set_rule(server: &mut Server, mut arguments: Arguments) -> Reply {
    let (field, value) = (arguments.word()?, arguments.word()?);
    arguments.end()?;
    let mut fields = description(server.game.rules());
    fields[field] = value.into();
    server.game.set_rules(fields.as_object().and_then(described_by).ok_or(Failure::UnknownRules)?);
    Ok(String::new())
}

/// The first ruleset that agrees with every field.
fn described_by(fields: &Map<String, Value>) -> Option<Rules> {
    let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned).to_uppercase();
    let agrees = |rules, key: &str, value: &str| match (rules, key, value) {
        // A matter of manners, which decides nothing.
        (_, "friendlyPassOk", _) => true,
        // KataGo's `chinese` leaves out superko, as Chinese tournaments do.
        (Rules::Chinese, "ko", "SIMPLE") => true,
        _ => description(rules).get(key).is_some_and(|own| word(own) == value),
    };
    Rules::ALL.into_iter().find(|&rules| fields.iter().all(|(key, value)| agrees(rules, key, &word(value))))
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
