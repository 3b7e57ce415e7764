//! The modes of the color game, and the rules of each.

use crate::games::Reason;
use crate::games::colors::Rules;
use crate::session::{ContinuedBy, GameName, Mode};

pub const NAME: GameName = "colors";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorsMode {
    /// The original: four levels in turn.
    Levels,
    /// The one level that a code names.
    OneLevel,
    Mastermind,
    Custom,
    /// One level, with a new secret for each game.
    Practice,
    Lesson,
    /// A finished game that is tried again from one of its rows.
    Rehearsal,
    TwoPlayers,
    SendSecret,
    ComputerGuesses,
    RealBoard,
}

/// Everything in which the modes differ.
#[derive(Clone, Copy)]
pub struct ColorsRules {
    pub mode: Mode,
    pub secret: SecretFrom,
    pub rules: RulesFrom,
    pub span: Span,
    /// Whether New game starts the four levels. Otherwise it starts this mode again.
    pub leads_to_levels: bool,
    /// Whether the score panel lists the marks of the four levels.
    pub shows_levels: bool,
    /// Whether a past round is called by its mode. Otherwise it is called by its level or its
    /// rules.
    pub names_its_rounds: bool,
}

/// Who decides the secret.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SecretFrom {
    Dealer,
    /// The lesson has one fixed secret, and guides the player to it.
    Lesson,
    /// Two players hide secrets for each other in turn.
    OtherPlayer,
    /// The player hides a secret, and gets its code for a friend.
    PlayerForFriend,
    /// The secret is in the player's head, or on a real board. The computer never learns it.
    Outside {
        player_guesses: bool,
    },
}

/// Which rules a new game has, when nothing else is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RulesFrom {
    FirstLevel,
    Mastermind,
    /// The rules that the player last chose for this mode.
    Player,
}

/// How much play makes one game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Span {
    /// Every level is played, and retried until it is won. The whole game has one score.
    WholeRun,
    /// One level is retried until it is won.
    UntilWon,
    /// One round is played, and a new game follows.
    OneRound,
    /// One round is played, and then the player goes back to where they came from.
    Detour,
    /// Turns follow each other for as long as the players like.
    Turns,
}

impl ColorsMode {
    pub const ALL: [Self; 11] = [
        Self::Levels,
        Self::OneLevel,
        Self::Mastermind,
        Self::Custom,
        Self::Practice,
        Self::Lesson,
        Self::Rehearsal,
        Self::TwoPlayers,
        Self::SendSecret,
        Self::ComputerGuesses,
        Self::RealBoard,
    ];

    pub fn rules(self) -> ColorsRules {
        let mode = |name| Mode::new(NAME, name);
        let practice = |name| mode(name).blocked_by(Reason::Practice);
        let own_rules = ColorsRules {
            mode: mode("custom"),
            secret: SecretFrom::Dealer,
            rules: RulesFrom::Player,
            span: Span::WholeRun,
            leads_to_levels: false,
            shows_levels: false,
            names_its_rounds: true,
        };
        let classic = ColorsRules {
            rules: RulesFrom::FirstLevel,
            leads_to_levels: true,
            names_its_rounds: false,
            ..own_rules
        };
        match self {
            Self::Levels => ColorsRules {
                mode: mode("levels").continued_by(ContinuedBy::Card),
                shows_levels: true,
                ..classic
            },
            Self::OneLevel => ColorsRules {
                mode: mode("one-level"),
                span: Span::UntilWon,
                shows_levels: true,
                ..classic
            },
            Self::Mastermind => {
                ColorsRules { mode: mode("mastermind"), rules: RulesFrom::Mastermind, ..own_rules }
            }
            Self::Custom => own_rules,
            Self::Practice => ColorsRules {
                mode: practice("practice"),
                span: Span::OneRound,
                leads_to_levels: false,
                ..classic
            },
            Self::Lesson => ColorsRules {
                mode: practice("lesson"),
                secret: SecretFrom::Lesson,
                span: Span::OneRound,
                names_its_rounds: true,
                ..classic
            },
            Self::Rehearsal => ColorsRules {
                mode: mode("rehearsal")
                    .blocked_by(Reason::Rehearsed)
                    .continued_by(ContinuedBy::Nothing),
                span: Span::Detour,
                ..classic
            },
            Self::TwoPlayers => ColorsRules {
                mode: practice("two-players"),
                secret: SecretFrom::OtherPlayer,
                span: Span::Turns,
                ..own_rules
            },
            Self::SendSecret => ColorsRules {
                mode: practice("send-secret").continued_by(ContinuedBy::Nothing),
                secret: SecretFrom::PlayerForFriend,
                span: Span::OneRound,
                ..own_rules
            },
            Self::ComputerGuesses => ColorsRules {
                mode: practice("computer-guesses"),
                secret: SecretFrom::Outside { player_guesses: false },
                span: Span::OneRound,
                ..own_rules
            },
            Self::RealBoard => ColorsRules {
                mode: practice("real-board"),
                secret: SecretFrom::Outside { player_guesses: true },
                span: Span::OneRound,
                ..own_rules
            },
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.rules().mode.name == name)
    }

    /// The mode of a single deal that came with these rules and with no mode of its own.
    pub fn for_rules(rules: Rules) -> Self {
        if rules == Rules::MASTERMIND { Self::Mastermind } else { Self::Custom }
    }
}

impl From<ColorsMode> for Mode {
    fn from(mode: ColorsMode) -> Self {
        mode.rules().mode
    }
}
