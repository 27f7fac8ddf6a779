//! The six rulesets, and everything in which they differ.

use super::Komi;

/// A ruleset: it decides ko, suicide, scoring and the usual komi.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    #[default]
    Japanese,
    Korean,
    Chinese,
    Aga,
    NewZealand,
    TrompTaylor,
}

/// Which repetitions of the board are forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KoRule {
    /// Only retaking a ko at once. A longer cycle ends the game with no result.
    Simple,
    /// Any earlier position.
    Positional,
    /// Any earlier position with the same player to move.
    Situational,
}

/// What a side's total counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Surrounded points and prisoners.
    Territory,
    /// Surrounded points and living stones.
    Area,
}

impl Rules {
    pub const ALL: [Rules; 6] =
        [Rules::Japanese, Rules::Korean, Rules::Chinese, Rules::Aga, Rules::NewZealand, Rules::TrompTaylor];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Rules::Japanese => "japanese",
            Rules::Korean => "korean",
            Rules::Chinese => "chinese",
            Rules::Aga => "aga",
            Rules::NewZealand => "new-zealand",
            Rules::TrompTaylor => "tromp-taylor",
        }
    }

    /// The reverse of [`Rules::name`].
    pub fn from_name(name: &str) -> Option<Rules> {
        Rules::ALL.into_iter().find(|rules| rules.name() == name)
    }

    /// The value of SGF's `RU`.
    pub fn sgf_name(self) -> &'static str {
        match self {
            Rules::Japanese => "Japanese",
            Rules::Korean => "Korean",
            Rules::Chinese => "Chinese",
            Rules::Aga => "AGA",
            Rules::NewZealand => "NZ",
            Rules::TrompTaylor => "Tromp-Taylor",
        }
    }

    /// Reads `RU` as servers and editors spell it. British and French rules are the AGA's in all but name.
    /// New Zealand's are the nearest to Ing's: both count area and allow suicide.
    pub fn from_sgf(text: &str) -> Option<Rules> {
        const LONGEST: usize = 40;
        let letters: String = text.trim().chars().take(LONGEST).filter(|c| c.is_alphabetic()).collect();
        let letters = letters.to_lowercase();
        let name = ["rules", "rule", "规则", "規則", "ルール", "룰"]
            .into_iter()
            .find_map(|suffix| letters.strip_suffix(suffix))
            .unwrap_or(&letters);
        Some(match name {
            "japanese" | "japan" | "jp" | "jpn" | "日本" | "일본" => Rules::Japanese,
            "korean" | "korea" | "kr" | "ko" | "韩国" | "韓國" | "韓国" | "한국" => Rules::Korean,
            "chinese" | "china" | "cn" | "zh" | "chineseogs" | "chinesekgs" => Rules::Chinese,
            "中国" | "中國" | "중국" => Rules::Chinese,
            "aga" | "american" | "bga" | "british" | "french" => Rules::Aga,
            "nz" | "newzealand" => Rules::NewZealand,
            "goe" | "ing" | "ings" | "inggoe" | "ingsst" | "应氏" | "應氏" | "응씨" => {
                Rules::NewZealand
            }
            "tromptaylor" | "tt" => Rules::TrompTaylor,
            _ => return None,
        })
    }

    /// The komi that a game starts with. A handicap of 1 means that Black plays first without real komi.
    pub fn usual_komi(self, handicap: u16) -> Komi {
        Komi::from_halves(match self {
            _ if handicap > 0 => 1,
            Rules::Japanese | Rules::Korean => 13,
            Rules::NewZealand => 14,
            Rules::Chinese | Rules::Aga | Rules::TrompTaylor => 15,
        })
    }

    pub fn ko_rule(self) -> KoRule {
        match self {
            Rules::Japanese | Rules::Korean => KoRule::Simple,
            Rules::Chinese | Rules::TrompTaylor => KoRule::Positional,
            Rules::Aga | Rules::NewZealand => KoRule::Situational,
        }
    }

    pub fn scoring(self) -> Scoring {
        match self {
            Rules::Japanese | Rules::Korean => Scoring::Territory,
            Rules::Chinese | Rules::Aga | Rules::NewZealand | Rules::TrompTaylor => Scoring::Area,
        }
    }

    /// Whether a move may take the last liberty of its own group of two or more stones.
    pub fn allows_suicide(self) -> bool {
        matches!(self, Rules::NewZealand | Rules::TrompTaylor)
    }

    /// Tromp-Taylor rules count the board as it stands, so dead stones have to be captured.
    pub fn removes_dead_stones(self) -> bool {
        self != Rules::TrompTaylor
    }

    /// Whether a pass hands the opponent a prisoner, and White must be the last to pass.
    pub fn has_pass_stones(self) -> bool {
        self == Rules::Aga
    }

    /// The points that White gets back for handicap stones, which area scoring counts for Black.
    pub fn compensation(self, handicap: u16) -> u16 {
        match self {
            Rules::Chinese if handicap >= 2 => handicap,
            Rules::Aga => handicap.saturating_sub(1),
            _ => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_names_read_back() {
        for rules in Rules::ALL {
            assert_eq!(Rules::from_name(rules.name()), Some(rules));
            assert_eq!(Rules::from_sgf(rules.sgf_name()), Some(rules));
        }
    }

    #[test]
    fn records_may_spell_the_rules_their_own_way() {
        assert_eq!(Rules::from_sgf(" Japanese (1989) rules"), Some(Rules::Japanese));
        assert_eq!(Rules::from_sgf("New Zealand"), Some(Rules::NewZealand));
        assert_eq!(Rules::from_sgf("中国规则"), Some(Rules::Chinese));
        assert_eq!(Rules::from_sgf("House"), None);
    }

    #[test]
    fn ing_rules_count_area_and_allow_suicide() {
        for name in ["GOE", "Ing", "Ing's rules", "应氏规则"] {
            let rules = Rules::from_sgf(name).unwrap();
            assert!(rules.scoring() == Scoring::Area && rules.allows_suicide(), "{name}");
        }
    }

    #[test]
    fn komi_depends_on_the_rules_and_the_handicap() {
        let komi = |handicap| Rules::ALL.map(|rules| rules.usual_komi(handicap).to_f64());
        assert_eq!(komi(0), [6.5, 6.5, 7.5, 7.5, 7.0, 7.5]);
        assert_eq!(komi(1), [0.5; 6]);
    }
}
