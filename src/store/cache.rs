//! The solver's tables, kept between runs. Whatever goes wrong here costs only time.

use std::sync::OnceLock;

use twox_hash::XxHash3_64;

use super::{Durability, Store};
use crate::games::slide::Size;
use crate::games::slide::coach::Solver;

const MOST_BYTES: u64 = 64_000_000;

/// A solver for each size, once it has been needed.
pub(super) type Solvers = [OnceLock<Solver>; Size::ALL.len()];

impl Store {
    /// The first call for a size reads or builds its tables, so it belongs in a background job.
    pub fn solver(&self, size: Size) -> &Solver {
        self.solvers[size.side() - 3].get_or_init(|| {
            let Some(folder) = &self.cache else { return Solver::build(size) };
            let path = folder.join(format!("slide-{size}-v{}.bin", Solver::TABLE_VERSION));
            let cached = self.disk.read(&path, MOST_BYTES).ok().and_then(verified);
            cached.and_then(|table| Solver::from_table(size, table)).unwrap_or_else(|| {
                let solver = Solver::build(size);
                let _ = self.write(
                    &path,
                    &[solver.table(), &checksum(solver.table())].concat(),
                    Durability::Quick,
                );
                solver
            })
        })
    }
}

fn checksum(table: &[u8]) -> [u8; 8] {
    XxHash3_64::oneshot(table).to_le_bytes()
}

/// The table in a file that ends with its checksum.
fn verified(mut file: Vec<u8>) -> Option<Vec<u8>> {
    let stored = file.split_off(file.len().checked_sub(8)?);
    (stored == checksum(&file)).then_some(file)
}
