//! Taking games from one device to another as text.
