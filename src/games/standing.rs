//! Whether a deal may set a record, and if not, why not.

use serde::{Deserialize, Serialize};

/// What keeps a deal out of the records. The one that a player most needs to hear of is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// The coach has made a move.
    Shown,
    /// It is being finished after the time ran out.
    Overtime,
    Gentle,
    /// It is played again from a row of its review.
    Rehearsed,
    /// A level on its own, the lesson, or a game of two players.
    Practice,
    Hinted,
    /// The shuffle has been seen, and the clock given back.
    Reset,
    /// It has been won or lost before.
    Replayed,
    /// This is an old save of a deal that was played further.
    Rewound,
    Custom,
    Seeded,
    /// The player named its secret, board, level, code or day.
    Chosen,
    Untimed,
    /// A daily puzzle has been begun again, in whatever way, and so earns one star at most. Results
    /// from before that rule lack this reason, and keep the stars that they were given.
    SecondTry,
}

impl Reason {
    /// Files and messages know each by its name, so a name must never change.
    const NAMES: [(Self, &str); 14] = [
        (Self::Shown, "shown"),
        (Self::Overtime, "overtime"),
        (Self::Gentle, "gentle"),
        (Self::Rehearsed, "rehearsed"),
        (Self::Practice, "practice"),
        (Self::Hinted, "hinted"),
        (Self::Reset, "reset"),
        (Self::Replayed, "replayed"),
        (Self::Rewound, "rewound"),
        (Self::Custom, "custom"),
        (Self::Seeded, "seeded"),
        (Self::Chosen, "chosen"),
        (Self::Untimed, "untimed"),
        (Self::SecondTry, "second-try"),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|known| known.1 == name).map(|(reason, _)| reason)
    }
}

/// The reasons that stand against one deal. They can be added to, and never taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Standing(u16);

impl Standing {
    pub const FAIR: Self = Self(0);

    #[must_use]
    pub fn and(self, more: impl Into<Self>) -> Self {
        Self(self.0 | more.into().0)
    }

    #[must_use]
    pub fn only(self, kept: impl Into<Self>) -> Self {
        Self(self.0 & kept.into().0)
    }

    #[must_use]
    pub fn without(self, dropped: impl Into<Self>) -> Self {
        Self(self.0 & !dropped.into().0)
    }

    /// The reasons that are the coach's doing.
    #[must_use]
    pub fn help(self) -> Self {
        self.only(Self::from(Reason::Hinted).and(Reason::Shown))
    }

    pub fn has(self, reason: Reason) -> bool {
        self.and(reason) == self
    }

    pub fn reasons(self) -> impl Iterator<Item = Reason> {
        Reason::NAMES.into_iter().map(|(reason, _)| reason).filter(move |&reason| self.has(reason))
    }

    /// `None` if the deal may set a record.
    pub fn why_not(self) -> Option<Reason> {
        self.reasons().next()
    }

    pub fn is_fair(self) -> bool {
        self == Self::FAIR
    }

    pub fn is_assisted(self) -> bool {
        !self.help().is_fair()
    }

    /// Whether the player had been at this deal before.
    pub fn is_repeat(self) -> bool {
        [Reason::Replayed, Reason::Reset, Reason::Rewound, Reason::Rehearsed]
            .into_iter()
            .any(|reason| self.has(reason))
    }

    /// Whether solving it earns points and a win.
    pub fn is_scored(self) -> bool {
        ![Reason::Shown, Reason::Overtime, Reason::Rehearsed]
            .into_iter()
            .any(|reason| self.has(reason))
    }

    /// Whether the statistics take any notice of it.
    pub fn is_counted(self) -> bool {
        ![Reason::Gentle, Reason::Practice, Reason::Rehearsed]
            .into_iter()
            .any(|reason| self.has(reason))
    }
}

impl From<Reason> for Standing {
    fn from(reason: Reason) -> Self {
        Self(1 << reason as u16)
    }
}

impl From<Standing> for Vec<String> {
    fn from(standing: Standing) -> Self {
        standing.reasons().map(|reason| reason.name().to_owned()).collect()
    }
}

impl TryFrom<Vec<String>> for Standing {
    type Error = &'static str;

    fn try_from(names: Vec<String>) -> Result<Self, Self::Error> {
        names.iter().map(|name| Reason::named(name).ok_or("standing")).collect()
    }
}

impl FromIterator<Reason> for Standing {
    fn from_iter<I: IntoIterator<Item = Reason>>(reasons: I) -> Self {
        reasons.into_iter().fold(Self::FAIR, Self::and)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_reason_bars_a_record_and_is_known_by_its_name() {
        assert_eq!(Standing::FAIR.why_not(), None);
        for (reason, name) in Reason::NAMES {
            assert_eq!(Standing::from(reason).why_not(), Some(reason));
            assert_eq!((reason.name(), Reason::named(name)), (name, Some(reason)));
        }
    }

    #[test]
    fn what_the_player_did_is_told_before_where_the_deal_came_from() {
        let standing = Standing::from_iter([Reason::Seeded, Reason::Hinted]);
        assert_eq!(standing.why_not(), Some(Reason::Hinted));
        assert_eq!(standing.and(Reason::Shown).why_not(), Some(Reason::Shown));
    }

    #[test]
    fn a_hint_keeps_the_points_and_being_shown_does_not() {
        let [hinted, shown] = [Reason::Hinted, Reason::Shown].map(Standing::from);
        assert!(hinted.is_assisted() && hinted.is_scored());
        assert!(shown.is_assisted() && !shown.is_scored());
    }
}
