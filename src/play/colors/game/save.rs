//! The color game in a save.

use super::ColorsGame;
use crate::games::Dealer;
use crate::games::colors::{Color, Duel, Game, Level, Pegs, Turn, Variant};
use crate::play::colors::mode::ColorsMode;
use crate::play::pegboard::editor::Device;
use crate::play::pegboard::save_fields::{
    RulesFields, lines_of, notes_in, partial_row_in, text_of,
};
use crate::session::saves::RunFields;
use crate::session::{GameFields, StoredGame};
use crate::store::Cause;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct ColorsFields {
    #[serde(flatten)]
    run: RunFields,
    /// A classic game stores its level, and any other game stores its rules instead.
    level: Option<u8>,
    #[serde(flatten)]
    rules: Option<RulesFields>,

    /// The two scores, and how many secrets came before this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    duel: Option<[u32; 3]>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hiding: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    gave_up: bool,
    device: Device,
    secret: String,
    notes: Vec<String>,
    guesses: Vec<String>,
    /// This field is last and required, so that a file cut short is never taken for a whole one.
    picks: String,
}

pub fn fields_of(game: &ColorsGame) -> GameFields {
    GameFields::of(&ColorsFields::of(game))
}

pub fn read(mut stored: StoredGame) -> Result<ColorsGame, Cause> {
    stored.fields::<ColorsFields>()?.game(stored)
}

impl ColorsFields {
    fn of(ColorsGame { run, device, notes, duel, .. }: &ColorsGame) -> Self {
        let game = &run.round;
        let rules = run.round.rules();
        let packed =
            game.secret().iter().rev().fold(0, |packed, color| packed << 4 | color.index() as u32);
        let level = game.variant().level().map(Level::number);
        Self {
            run: run.into(),
            level,
            rules: level.is_none().then(|| rules.into()),

            duel: duel.map(|Duel { scores: [first, second], turn, .. }| [first, second, turn]),
            hiding: duel.is_some_and(|duel| duel.is_hiding),
            gave_up: game.has_given_up(),
            device: *device,
            secret: format!("{:08x}", packed ^ veil(run.dealer)),
            notes: lines_of(notes, rules),
            guesses: game.rows().iter().map(|row| row.guess.to_string()).collect(),
            picks: text_of(&game.current_row()),
        }
    }

    fn game(self, stored: StoredGame) -> Result<ColorsGame, Cause> {
        let custom = self.rules.map(RulesFields::rules).transpose()?;
        let variant =
            self.level.and_then(Level::new).map(Variant::Classic).or(custom.map(Variant::Custom));
        let variant = variant.ok_or_else(|| Cause::damaged("level"))?;
        let packed = u32::from_str_radix(&self.secret, 16).map_err(|_| Cause::damaged("secret"))?
            ^ veil(self.run.dealer()?);
        let peg = |place: usize| Color::ALL.get((packed >> (4 * place) & 0x0F) as usize).copied();
        let secret: Pegs = (0..variant.rules().pegs()).filter_map(peg).collect();
        let game = Game::with_secret(variant, secret).ok_or_else(|| Cause::damaged("secret"))?;

        let notes = notes_in(&self.notes, variant.rules())?;
        let picks = |row: &str| {
            row.chars().map(|key| Color::from_key(key).map(Turn::Pick)).collect::<Vec<_>>()
        };
        let confirmation = variant.rules().needs_confirming().then_some(Some(Turn::Confirm));
        let last_row = if variant.rules().needs_confirming() {
            vec![Some(Turn::EditRow(partial_row_in(&self.picks, variant.rules())?))]
        } else {
            picks(&self.picks)
        };
        let turns = self
            .guesses
            .iter()
            .flat_map(|row| picks(row).into_iter().chain(confirmation))
            .chain(last_row.into_iter().filter(|_| !self.picks.is_empty()))
            .chain(self.gave_up.then_some(Some(Turn::GiveUp)));
        let mode = match (stored.mode.as_deref(), variant) {
            // Format 1 wrote a mode only for two players, where it named the phase of the turn.
            (Some("hiding" | "finding"), _) => ColorsMode::TwoPlayers,
            (Some(name), _) => ColorsMode::named(name).ok_or_else(|| Cause::damaged("mode"))?,
            (None, Variant::Classic(_)) => ColorsMode::Levels,
            (None, Variant::Custom(rules)) => ColorsMode::for_rules(rules),
        };
        let [first, second, turn] = self.duel.unwrap_or_default();
        let is_hiding = self.hiding || stored.mode.as_deref() == Some("hiding");
        let game =
            ColorsGame::new(stored.identity, mode, self.run.replay(game, turns)?, self.device);
        let duel = game.duel.map(|_| Duel { scores: [first, second], turn, is_hiding });
        Ok(ColorsGame { notes, duel, ..game })
    }
}

/// The mask that keeps a saved secret from being read at a glance. It will not stop a determined
/// reader.
fn veil(dealer: Dealer) -> u32 {
    Dealer { seed: !dealer.seed, ..dealer }.next_dice().seed() as u32
}
