//! Caches the slide solver's tables between runs. A missing or damaged table is simply rebuilt.

use twox_hash::XxHash3_64;

use selectcolors_games::budget::Threads;
use selectcolors_games::slide::Size;
use selectcolors_games::slide::coach::Solver;

/// A place to cache tables. A cache may lose or refuse a file without reporting an error.
pub trait TableCache {
    fn load(&self, name: &str) -> Option<Vec<u8>>;
    fn keep(&self, name: &str, file: &[u8]);
}

pub struct NoCache;

impl TableCache for NoCache {
    fn load(&self, _: &str) -> Option<Vec<u8>> {
        None
    }

    fn keep(&self, _: &str, _: &[u8]) {}
}

pub fn load_or_build(size: Size, cache: &dyn TableCache, threads: &dyn Threads) -> Solver {
    let name = format!("slide-{size}-v{}.bin", Solver::TABLE_VERSION);
    let cached = cache.load(&name).and_then(verified);
    cached.and_then(|table| Solver::from_table(size, table)).unwrap_or_else(|| {
        let solver = Solver::build(size, threads);
        if !solver.table().is_empty() {
            cache.keep(&name, &[solver.table(), &checksum(solver.table())].concat());
        }
        solver
    })
}

fn checksum(table: &[u8]) -> [u8; 8] {
    XxHash3_64::oneshot(table).to_le_bytes()
}

/// The table in a file that ends with its checksum.
fn verified(mut file: Vec<u8>) -> Option<Vec<u8>> {
    let stored = file.split_off(file.len().checked_sub(8)?);
    (stored == checksum(&file)).then_some(file)
}
