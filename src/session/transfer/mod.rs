//! Data that comes from elsewhere or goes there: exports, imports, and stray files.

mod evidence;
mod export;

mod import;
mod merge;

mod strays;
mod unread;

pub use export::{TextExport, export, export_as_text};
pub use import::{Imported, LeftOut, import};
pub use merge::{Incoming, merge};
pub use strays::{gather_strays, has_strays};
