//! The modes of the puzzle, and the rules of each.

use crate::games::Reason;
use crate::games::slide::Shuffling;
use crate::session::{ContinuedBy, GameName, Mode};

pub const NAME: GameName = "slide";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlideMode {
    /// The original: three sizes in turn, and then the next picture.
    Auto,
    OneBoard,
    Gentle,
    Learn,
    /// One stage of a finished game, tried again.
    Rehearsal,
}

/// Everything in which the modes differ.
#[derive(Clone, Copy)]
pub struct SlideRules {
    pub mode: Mode,
    pub goal: Goal,
    pub shuffling: Shuffling,
    /// Whether the clock is shown, points are earned, and the countdown follows its setting.
    pub is_timed: bool,
    pub after_win: AfterWin,
    /// The mode that a chosen size leads to.
    pub when_sized: SlideMode,
    /// The mode that the Auto switch leads to. `None` if this mode has no such switch.
    pub when_auto_is_switched: Option<SlideMode>,
    /// Whether the mode's name is shown beside the size.
    pub shows_name: bool,
    /// Whether the player is a small child, who gets fewer words, a ghost of the picture, a nudge
    /// after a pause and a bigger celebration.
    pub is_for_child: bool,
}

/// What the player has to put in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    WholeBoard,
    /// A few tiles in each drill, and at last a whole board, all with the teacher's help.
    Drills,
    /// The next row, or the last two rows.
    OneStage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AfterWin {
    /// After a short wait the next size follows, and after the last size the next picture.
    NextSize,
    NextPicture,
    NewShuffle,
    /// The player goes back to where they came from.
    Back,
}

impl SlideMode {
    pub const ALL: [Self; 5] =
        [Self::Auto, Self::OneBoard, Self::Gentle, Self::Learn, Self::Rehearsal];

    pub fn rules(self) -> SlideRules {
        let mode = |name| Mode::new(NAME, name);
        let one_board = SlideRules {
            mode: mode("one-board").continued_by(ContinuedBy::Card),
            goal: Goal::WholeBoard,
            shuffling: Shuffling::Full,
            is_timed: true,
            after_win: AfterWin::NewShuffle,
            when_sized: Self::OneBoard,
            when_auto_is_switched: Some(Self::Auto),
            shows_name: false,
            is_for_child: false,
        };
        let untimed = SlideRules {
            is_timed: false,
            when_auto_is_switched: None,
            shows_name: true,
            ..one_board
        };
        match self {
            Self::OneBoard => one_board,
            Self::Auto => SlideRules {
                mode: mode("auto").continued_by(ContinuedBy::Card),
                after_win: AfterWin::NextSize,
                when_auto_is_switched: Some(Self::OneBoard),
                shows_name: true,
                ..one_board
            },
            Self::Gentle => SlideRules {
                mode: mode("gentle").blocked_by(Reason::Gentle),
                shuffling: Shuffling::Gentle,
                after_win: AfterWin::NextPicture,
                when_sized: Self::Gentle,
                is_for_child: true,
                ..untimed
            },
            Self::Learn => SlideRules {
                mode: mode("learn").blocked_by(Reason::Practice),
                goal: Goal::Drills,
                ..untimed
            },
            Self::Rehearsal => SlideRules {
                mode: mode("rehearsal")
                    .blocked_by(Reason::Rehearsed)
                    .continued_by(ContinuedBy::Nothing),
                goal: Goal::OneStage,
                after_win: AfterWin::Back,
                shows_name: false,
                ..untimed
            },
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.rules().mode.name == name)
    }

    /// Whether the player can choose the size. Every other mode begins at 3x3.
    pub fn has_own_size(self) -> bool {
        self.rules().when_sized == self
    }

    /// Whether the mode goes through the sizes by itself.
    pub fn is_auto(self) -> bool {
        self.rules().after_win == AfterWin::NextSize
    }
}

impl From<SlideMode> for Mode {
    fn from(mode: SlideMode) -> Self {
        mode.rules().mode
    }
}
