//! Data that comes from elsewhere or goes there: exports, imports, and the files of format 1.

mod export;
mod format_1;
mod import;
mod merge;
mod migration;

pub use export::{TextExport, export, export_as_text};
pub use import::{Imported, import};
pub use migration::{is_migration_due, migrate};
