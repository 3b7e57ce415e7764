//! Data that comes from elsewhere or goes there: exports, imports, and the files of format 1.

mod evidence;
mod export;
mod format_1;
mod import;
mod merge;
mod migration;
mod strays;
mod unread;

pub use export::{TextExport, export, export_as_text};
pub use import::{Imported, LeftOut, import};
pub use migration::{is_migration_due, migrate};
pub use strays::{gather_strays, has_strays};
