//! Data that comes from elsewhere or goes there: exports, imports, and the files of format 1.

mod export;
mod format_1;
mod merge;
mod migration;

pub use export::{Imported, export, import};
pub use migration::{is_migration_due, migrate};
