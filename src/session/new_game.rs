//! A recipe for a game that is still to be dealt.

use std::sync::Arc;

use super::game::{AnyGame, Game};
use super::identity::Identity;
use super::last_used::LastUsed;
use super::mode::Mode;
use crate::games::Dealer;

/// What a recipe is given when its game is dealt.
pub struct Dealing<'a> {
    pub identity: Identity,
    /// A dealer whose deals nobody knows.
    pub fresh: Dealer,
    pub last_used: &'a LastUsed,
}

#[derive(Clone)]
pub struct NewGame {
    pub mode: Mode,
    deal: Arc<dyn Fn(Dealing) -> AnyGame + Send + Sync>,
}

impl NewGame {
    pub fn new<G: Game>(
        mode: impl Into<Mode>,
        deal: impl Fn(Dealing) -> G + Send + Sync + 'static,
    ) -> Self {
        Self { mode: mode.into(), deal: Arc::new(move |dealing| deal(dealing).into()) }
    }

    pub(super) fn deal(&self, dealing: Dealing) -> AnyGame {
        (self.deal)(dealing)
    }
}
