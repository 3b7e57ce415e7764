//! Two players who take turns to hide a secret and to find the other's.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    /// Each player's points from the earlier turns.
    pub scores: [u32; 2],
    /// How many turns have been finished.
    pub turn: u32,
    /// Whether the hider has yet to enter this turn's secret.
    pub is_hiding: bool,
}

impl Duel {
    pub const START: Self = Self { scores: [0; 2], turn: 0, is_hiding: true };

    /// The player who hides the secret in this turn: 0 or 1.
    pub fn hider(self) -> usize {
        self.turn as usize % 2
    }

    pub fn finder(self) -> usize {
        1 - self.hider()
    }

    /// The next turn, after the finder has earned `marks` points.
    #[must_use]
    pub fn after(mut self, marks: u32) -> Self {
        self.scores[self.finder()] = self.scores[self.finder()].saturating_add(marks);
        Self { turn: self.turn.saturating_add(1), is_hiding: true, ..self }
    }
}
