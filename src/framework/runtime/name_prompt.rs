//! Asks for a winner's name as they leave the result, so that they see the win first.

use super::Context;
use super::question::TextQuestion;
use super::route::Field;
use crate::framework::client::Task;
use crate::session::GameId;
use crate::session::history::{EntryKind, Placing};
use crate::words::phrase;

/// Holds back an action of type `A` while the player is asked for a name.
pub struct NamePrompt<A> {
    /// The places that were won. Each is in its table already, under the name that was used last.
    placings: Vec<Placing>,
    asked: Option<(Task<String>, A)>,
}

impl<A> Default for NamePrompt<A> {
    fn default() -> Self {
        Self { placings: Vec::new(), asked: None }
    }
}

impl<A> NamePrompt<A> {
    pub fn add(&mut self, placing: Placing) {
        self.placings.push(placing);
    }

    /// Asks for a name if a place was won, and returns whether it asked. If so, [`Self::update`]
    /// gives `action` back later.
    pub fn ask_before(&mut self, action: A, context: &mut Context) -> bool {
        let Some(best) = self.placings.iter().min_by_key(|placing| placing.place) else {
            return false;
        };
        let suggestion =
            if best.name.is_empty() { context.say(phrase!("player")) } else { best.name.clone() };
        let field = Field::name(phrase!("place-in-best-ten", place = best.place), suggestion);
        self.asked = Some((context.ask(TextQuestion::any(field)), action));
        true
    }

    /// Returns the action that was waiting, once the player has answered or declined.
    pub fn update(&mut self, game: GameId, context: &mut Context) -> Option<A> {
        let (mut answer, action) = self.asked.take_if(|(answer, _)| !answer.is_waiting())?;
        let placings = std::mem::take(&mut self.placings);
        if let Some(name) = answer.take() {
            for Placing { table, deal, .. } in placings {
                context.record(game, 0, EntryKind::Name { table, deal, name: name.clone() });
            }
        }
        Some(action)
    }
}
