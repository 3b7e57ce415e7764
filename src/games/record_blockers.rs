//! Whether a deal may set a record, and if not, why not.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// One reason why a deal may not set a record. The reason that a player most needs to hear comes
/// first. Files and messages know each reason by its name, so a name must never change.
#[derive(Debug, Hash, EnumSetType, EnumString, IntoStaticStr, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// The coach has made a move.
    Shown,
    /// The deal is being finished after the time ran out.
    Overtime,
    Gentle,
    /// The deal is being tried again from a position in its review.
    Rehearsed,
    /// A level on its own, the lesson, or a game of two players.
    Practice,
    Hinted,
    /// The shuffle has been seen, and the clock given back.
    Reset,
    /// The deal has been won or lost before.
    Replayed,
    /// An old save of a deal that was played further. Only earlier versions wrote this reason.
    Rewound,
    Custom,
    Seeded,
    /// The player chose the secret, the board, the level, the code or the day.
    Chosen,
    Untimed,
    /// A daily puzzle has been begun again, in whatever way, and so earns one star at most. Results
    /// from before that rule lack this reason, and keep the stars that they were given.
    SecondTry,
}

impl Reason {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// All the reasons why one deal may not set a record. If there are none, it may.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RecordBlockers(EnumSet<Reason>);

impl RecordBlockers {
    pub const NONE: Self = Self(EnumSet::empty());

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
        Self(self.0 - dropped.into().0)
    }

    /// Only the reasons that come from the coach's help.
    #[must_use]
    pub fn help(self) -> Self {
        self.only(Self::from(Reason::Hinted).and(Reason::Shown))
    }

    pub fn has(self, reason: Reason) -> bool {
        self.0.contains(reason)
    }

    pub fn reasons(self) -> impl Iterator<Item = Reason> {
        self.0.into_iter()
    }

    /// `None` if the deal may set a record.
    pub fn why_not(self) -> Option<Reason> {
        self.reasons().next()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn is_assisted(self) -> bool {
        !self.help().is_empty()
    }

    /// Whether the player had been at this deal before.
    pub fn is_repeat(self) -> bool {
        [Reason::Replayed, Reason::Reset, Reason::Rewound, Reason::Rehearsed]
            .into_iter()
            .any(|reason| self.has(reason))
    }

    /// Whether solving the deal earns points and a win.
    pub fn is_scored(self) -> bool {
        ![Reason::Shown, Reason::Overtime, Reason::Rehearsed]
            .into_iter()
            .any(|reason| self.has(reason))
    }

    /// Whether the statistics count the deal at all.
    pub fn is_counted(self) -> bool {
        ![Reason::Gentle, Reason::Practice, Reason::Rehearsed]
            .into_iter()
            .any(|reason| self.has(reason))
    }
}

impl From<Reason> for RecordBlockers {
    fn from(reason: Reason) -> Self {
        Self(reason.into())
    }
}

impl FromIterator<Reason> for RecordBlockers {
    fn from_iter<I: IntoIterator<Item = Reason>>(reasons: I) -> Self {
        Self(reasons.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_reason_bars_a_record() {
        assert_eq!(RecordBlockers::NONE.why_not(), None);
        for reason in EnumSet::<Reason>::all() {
            assert_eq!(RecordBlockers::from(reason).why_not(), Some(reason));
        }
    }

    #[test]
    fn what_the_player_did_is_told_before_where_the_deal_came_from() {
        let blockers = RecordBlockers::from_iter([Reason::Seeded, Reason::Hinted]);
        assert_eq!(blockers.why_not(), Some(Reason::Hinted));
        assert_eq!(blockers.and(Reason::Shown).why_not(), Some(Reason::Shown));
    }

    #[test]
    fn a_hint_keeps_the_points_and_being_shown_does_not() {
        let [hinted, shown] = [Reason::Hinted, Reason::Shown].map(RecordBlockers::from);
        assert!(hinted.is_assisted() && hinted.is_scored());
        assert!(shown.is_assisted() && !shown.is_scored());
    }
}
