//! The dialog that sets a blackjack table's rules.

use super::super::charts::Charts;
use crate::app::shell::core::Text;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::{CREAM, GOLD};
use crate::app::shell::ui::{Button, Pane};
use crate::games::blackjack::{Doubling, Payout, Rules};

const PRESETS: [(&str, Rules); 3] =
    [("las-vegas", Rules::LAS_VEGAS), ("europe", Rules::EUROPE), ("simple", Rules::SIMPLE)];
/// The most hands, and whether aces can be split again.
const SPLITTING: [(u8, bool); 6] = [(1, false), (2, false), (3, false), (4, false), (3, true), (4, true)];
const YES_OR_NO: &[(bool, &str)] = &[(false, "no"), (true, "yes")];

/// Gives whether to keep the rules, once the player has said.
pub fn offer(pane: &mut Pane, rules: &mut Rules, charts: &mut Charts, may_change: bool) -> Option<bool> {
    let text = pane.text;
    pane.ui.spacing_mut().item_spacing.y = 7.0;
    let preset = |(name, preset): (&'static str, Rules)| {
        let label = text
            .with("preset", [("name", text.get(name).into()), ("edge", edge(&preset, charts, text).into())]);
        let preset = Rules { limits: rules.limits, others: rules.others, ..preset };
        Button::new(name, preset).label(label).on(preset == *rules)
    };
    let presets = PRESETS.map(preset);
    *rules = pane.row(presets).unwrap_or(*rules);

    pane.stepper("decks", &mut rules.decks, &Vec::from_iter(1..=Rules::MOST_DECKS), |decks| {
        decks.to_string()
    });
    rules.others = rules.others.min(rules.most_others());
    pane.choice("soft-17", &mut rules.hits_soft_17, &[(false, "soft-17-stands"), (true, "soft-17-hits")]);
    pane.choice(
        "natural-pays",
        &mut rules.payout,
        &[(Payout::ThreeToTwo, "three-to-two"), (Payout::SixToFive, "six-to-five")],
    );
    pane.choice("hole-card", &mut rules.hole_card, &[(true, "dealer-peeks"), (false, "no-hole-card")]);
    let doublings = [
        (Doubling::Any, "double-any"),
        (Doubling::NineToEleven, "double-9-11"),
        (Doubling::TenOrEleven, "double-10-11"),
        (Doubling::Never, "no"),
    ];
    pane.choice("double", &mut rules.doubling, &doublings);
    let mut splitting = (rules.split_hands, rules.resplit_aces);
    pane.stepper("split", &mut splitting, &SPLITTING, |(hands, aces)| {
        text.with(if aces { "resplit-aces-up-to" } else { "split-up-to" }, [("hands", hands.into())])
    });
    (rules.split_hands, rules.resplit_aces) = splitting;
    pane.choice("double-after-split", &mut rules.double_after_split, YES_OR_NO);
    pane.choice("surrender", &mut rules.surrender, YES_OR_NO);
    pane.choice("insurance", &mut rules.insurance, YES_OR_NO);
    pane.stepper("shuffle", &mut rules.penetration, &[0, 25, 50, 60, 65, 70, 75, 80, 85, 90], |dealt| {
        text.with("shuffle-after", [("percent", dealt.into())])
    });

    pane.paragraph(text.with("house-edge", [("edge", edge(rules, charts, text).into())]), CREAM);
    if !may_change {
        pane.paragraph(text.get("finish-the-round"), GOLD);
    }
    let keep = Button::new("ok", true).shortcuts(&[Intent::Menu]).enabled(may_change);
    pane.row([keep, Button::new("cancel", false).shortcuts(&[Intent::Back])])
}

fn edge(rules: &Rules, charts: &mut Charts, text: &Text) -> String {
    charts.peek(rules).map_or_else(|| "…".into(), |chart| text.percent(-chart.ev(), 2))
}
