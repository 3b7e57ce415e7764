//! What has become of each fresh deal, a line at a time. It is how a deal is kept from setting a
//! record through an older save, once it has been hinted at, played further or played out.

use std::path::PathBuf;

use super::{Store, Trouble};
use crate::games::dealer::Dealer;

/// Room for some three million lines.
const MOST_BYTES: u64 = 100_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Hinted,
    Ended,
    /// It was left this far along.
    Reached(u64),
}

/// A name for the deal that a dealer last gave.
pub(super) fn deal_of(dealer: Dealer) -> String {
    format!("{:016x}-{}", dealer.seed, dealer.dealt)
}

impl Store {
    pub(super) fn note_fate(&self, dealer: Dealer, fate: Fate) -> Result<(), Trouble> {
        let fate = match fate {
            Fate::Hinted => "hinted".to_owned(),
            Fate::Ended => "ended".to_owned(),
            Fate::Reached(progress) => progress.to_string(),
        };
        let path = self.ledger_path();
        self.disk
            .append(&path, format!("{} {fate}\n", deal_of(dealer)).as_bytes())
            .map_err(Trouble::writing(&path))
    }

    pub(super) fn fates(&self, dealer: Dealer) -> Result<Vec<Fate>, Trouble> {
        let path = self.ledger_path();
        let bytes = match self.disk.read(&path, MOST_BYTES) {
            Err(flaw) if flaw.is_absence() => Vec::new(),
            read => read.map_err(Trouble::reading(&path))?,
        };
        let fate = |rest: &str| match rest.split_whitespace().next()? {
            "hinted" => Some(Fate::Hinted),
            "ended" => Some(Fate::Ended),
            progress => progress.parse().ok().map(Fate::Reached),
        };
        Ok(String::from_utf8_lossy(&bytes)
            .split(&format!("{} ", deal_of(dealer)))
            .skip(1)
            .filter_map(fate)
            .collect())
    }

    fn ledger_path(&self) -> PathBuf {
        self.root.join("deals.txt")
    }
}
