//! What can be shown to be wrong with a move.

/// The sort of mistake, as `review --json` names it. Each has one or more [`Reason`]s.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::EnumIter,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    AtariIgnored,
    CaptureMissed,
    SelfAtari,
    Ladder,
    StonesLost,
    CatchMissed,
    CutAllowed,
    CutMissed,
    GroupDies,
    KillMissed,
    Race,
    Ko,
    WeakGroup,
    Overplay,
    Territory,
    TooSmall,
    PointMissed,
    Other,
}

/// One thing that can be said of a move. Records hold these by name, and each has its own sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    AtariIgnored,
    /// The stones in atari kept two chains of the opponent's apart.
    CuttingStonesIgnored,
    CaptureMissed,
    SelfAtari,
    /// The move left its own chain two liberties, and it can now be chased down.
    LibertyFilled,
    LadderRun,
    LadderChase,
    /// Own stones are left to be caught in a ladder.
    LadderAllowed,
    /// The opponent's could have been.
    LadderMissed,
    /// A few own stones are lost, and a few of the opponent's get away.
    StonesLost,
    CuttingStonesLost,
    CatchMissed,
    /// The opponent's stones run out of this atari, and the better one is from the other side.
    WrongAtari,
    CutAllowed,
    CutMissed,
    GroupDies,
    KillMissed,
    Race,
    KoNotTaken,
    KoNotEnded,
    KoThreatTooSmall,
    WeakGroup,
    /// It is left so weak that it may well die.
    GroupInDanger,
    /// Own stones with two liberties are put in atari where the better move gives them more.
    AtariAllowed,
    AttackMissed,
    /// The answer on the spot gives the opponent a better hold on some points there.
    Overplay,
    /// It is an atari, and the stones just get out.
    NeedlessAtari,
    /// It is answered on the spot, and the stone is lost.
    StoneWasted,
    /// The opponent gets into points that the better move keeps.
    TerritoryLost,
    /// The opponent keeps points that the better move gets into.
    TerritoryGiven,
    /// The move adds to own stones that die anyway.
    LostCause,
    /// It goes after the opponent's stones, which die anyway.
    AlreadyDead,
    /// It guards own stones that live anyway.
    AlreadySafe,
    /// It is on the first line, away from any stone.
    OnTheEdge,
    TooSmall,
    EarlyPass,
    PointMissed,
    Other,
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Reason {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn kind(self) -> Kind {
        use Reason::*;
        match self {
            AtariIgnored | CuttingStonesIgnored => Kind::AtariIgnored,
            CaptureMissed => Kind::CaptureMissed,
            SelfAtari | LibertyFilled => Kind::SelfAtari,
            LadderRun | LadderChase => Kind::Ladder,
            LadderAllowed | StonesLost | CuttingStonesLost => Kind::StonesLost,
            LadderMissed | CatchMissed | WrongAtari => Kind::CatchMissed,
            CutAllowed => Kind::CutAllowed,
            CutMissed => Kind::CutMissed,
            GroupDies => Kind::GroupDies,
            KillMissed => Kind::KillMissed,
            Race => Kind::Race,
            KoNotTaken | KoNotEnded | KoThreatTooSmall => Kind::Ko,
            WeakGroup | GroupInDanger | AtariAllowed | AttackMissed => Kind::WeakGroup,
            Overplay | NeedlessAtari | StoneWasted => Kind::Overplay,
            TerritoryLost | TerritoryGiven => Kind::Territory,
            LostCause | AlreadyDead | AlreadySafe | OnTheEdge | TooSmall | EarlyPass => Kind::TooSmall,
            PointMissed => Kind::PointMissed,
            Other => Kind::Other,
        }
    }

    /// The name of the lesson that teaches it.
    pub fn lesson(self) -> Option<&'static str> {
        use Reason::*;
        Some(match self {
            AtariIgnored | CuttingStonesIgnored | AtariAllowed | NeedlessAtari | WrongAtari => "atari",
            CaptureMissed => "capture",
            SelfAtari | LibertyFilled => "self-atari",
            LadderRun | LadderChase | LadderAllowed | LadderMissed => "ladder",
            StonesLost | CuttingStonesLost | CatchMissed => "net",
            CutAllowed | CutMissed => "cutting",
            GroupDies => "two-eyes",
            KillMissed => "one-eye",
            Race => "race",
            KoNotTaken | KoNotEnded | KoThreatTooSmall => "ko",
            WeakGroup | GroupInDanger | AttackMissed => "weak-groups",
            TerritoryLost | TerritoryGiven | OnTheEdge => "territory",
            LostCause | AlreadyDead | AlreadySafe | TooSmall | PointMissed => "big-moves",
            EarlyPass => "passing",
            Overplay | StoneWasted | Other => return None,
        })
    }

    /// Whether the opponent's reply is part of what is said.
    pub fn names_reply(self) -> bool {
        use Reason::*;
        matches!(
            self.kind(),
            Kind::StonesLost | Kind::CutAllowed | Kind::CutMissed | Kind::Territory | Kind::Overplay
        ) || matches!(
            self,
            CatchMissed
                | WrongAtari
                | GroupDies
                | KillMissed
                | Race
                | WeakGroup
                | GroupInDanger
                | AtariAllowed
        )
    }

    /// Whether it is about empty points, and not stones.
    pub fn is_about_points(self) -> bool {
        self.kind() == Kind::Territory || self == Reason::Overplay
    }

    /// Whether the fault lies in the move itself, and not in the better one that it left.
    pub fn blames_move_itself(self) -> bool {
        use Reason::*;
        matches!(self.kind(), Kind::SelfAtari | Kind::Ladder | Kind::Overplay)
            || matches!(self, OnTheEdge | LostCause | AlreadyDead | AlreadySafe)
    }
}
