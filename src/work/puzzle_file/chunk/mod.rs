//! Reads the puzzles that earlier releases sent, in format 1.
//!
//! The PNG shows only the shuffled board. A text chunk holds the deal, the sender's result, and the
//! tile that is missing from the board.

mod layout;
mod lost_palette;
mod stripped;

use std::io::Cursor;

use image::ImageFormat;
use layout::Layout;
use serde::Deserialize;
pub use stripped::looks_like_stripped_puzzle;
use twox_hash::XxHash3_64;

use super::PuzzleFile;
use super::tiles::Rgb;
use crate::picture::{Colors, DecodeError, Photo, SIDE};

/// The keyword of the text chunk. `PUZZLE_MARK` in `web/site/files.js` must match.
const KEYWORD: &str = "Selectcolors puzzle";
const FORMAT: u32 = 1;
/// Room for a board that was saved again with no compression.
const MOST_BYTES: usize = 2_000_000;
/// Room for the missing tile of a 2x2.
const MOST_TEXT: usize = 60_000;

#[derive(Deserialize)]
struct Label {
    #[serde(flatten)]
    puzzle: PuzzleFile,
    /// A hexadecimal palette index for each pixel.
    missing_tile: String,
    /// The sender's palette, since a program that saves the PNG again may drop or reorder the PNG's
    /// own palette. Older files lack this field.
    palette: Option<Colors>,
    checksum: String,
}

/// Whether a PNG has a puzzle's `zTXt`, `tEXt` or `iTXt` chunk.
pub fn is_in(file: &[u8]) -> bool {
    let mark = format!("Xt{KEYWORD}\0");
    file.starts_with(b"\x89PNG")
        && file.windows(mark.len()).take(MOST_BYTES).any(|window| window == mark.as_bytes())
}

/// The puzzle, and its picture put together again. `None` if the file's pixels have been changed.
pub fn unpack(file: &[u8]) -> Result<Option<(PuzzleFile, Photo)>, DecodeError> {
    if file.len() > MOST_BYTES {
        return Err(DecodeError::OversizedPuzzle);
    }
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().map_err(damaged)?;
    // Text may come after the pixels.
    reader.finish().map_err(damaged)?;
    let info = reader.info();
    let label = label_in(info)?;
    let puzzle = label.puzzle;
    let layout = Layout::new(puzzle.board);
    let missing: Vec<u8> =
        label.missing_tile.chars().filter_map(|digit| Some(digit.to_digit(16)? as u8)).collect();
    if puzzle.board.is_solved() || missing.len() != layout.missing_pixels().count() {
        return Err(DecodeError::DamagedPuzzle);
    } else if (info.width as usize, info.height as usize) != layout::file_size(layout.tiles) {
        return Ok(None);
    }

    let image =
        image::load_from_memory_with_format(file, ImageFormat::Png).map_err(damaged)?.into_rgb8();
    let pixels: &[Rgb] = image.as_chunks().0;
    let mut whole = vec![[0; 3]; (SIDE * SIDE) as usize];
    for (in_file, in_picture) in layout.shown_pixels() {
        whole[in_picture] = pixels[in_file];
    }
    let is_right =
        |palette: &Colors| label.checksum == checksum(puzzle, &colored(&missing, *palette), pixels);
    let own_palette =
        info.palette.as_ref().and_then(|bytes| bytes.as_chunks().0.try_into().ok()).map(Colors);
    let palette = match label.palette {
        Some(palette) => Some(palette).filter(is_right),
        None => own_palette
            .filter(is_right)
            .or_else(|| lost_palette::recover(&layout, &whole, &missing, is_right)),
    };
    let Some(palette) = palette else { return Ok(None) };
    for (at, color) in layout.missing_pixels().zip(colored(&missing, palette)) {
        whole[at] = color;
    }
    Ok(Some((puzzle, layout.tiles.mirrored(&whole))))
}

/// The checksum covers colors and not indices, since recompressing a PNG may renumber its palette.
fn checksum(puzzle: PuzzleFile, missing_tile: &[Rgb], pixels: &[Rgb]) -> String {
    let PuzzleFile { board, moves, seconds, assisted, .. } = puzzle;
    let facts = format!("{board} {moves} {seconds} {assisted}");
    let all = [facts.as_bytes(), missing_tile.as_flattened(), pixels.as_flattened()].concat();
    format!("{:016x}", XxHash3_64::oneshot(&all))
}

fn colored(indices: &[u8], palette: Colors) -> Vec<Rgb> {
    indices.iter().map(|&index| palette.0[usize::from(index)]).collect()
}

fn label_in(info: &png::Info) -> Result<Label, DecodeError> {
    let table: toml::Table = text_in(info)?.parse().map_err(damaged)?;
    if table.get("format").and_then(toml::Value::as_integer) > Some(FORMAT.into()) {
        return Err(DecodeError::NewerPuzzle);
    }
    table.try_into().map_err(damaged)
}

fn text_in(info: &png::Info) -> Result<String, DecodeError> {
    let oversized = |_| DecodeError::OversizedPuzzle;
    if let Some(mut chunk) =
        info.compressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD).cloned()
    {
        chunk.decompress_text_with_limit(MOST_TEXT).map_err(oversized)?;
        chunk.get_text().map_err(damaged)
    } else if let Some(mut chunk) =
        info.utf8_text.iter().find(|chunk| chunk.keyword == KEYWORD).cloned()
    {
        chunk.decompress_text_with_limit(MOST_TEXT).map_err(oversized)?;
        chunk.get_text().map_err(damaged)
    } else {
        let chunk = info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD);
        chunk.map(|chunk| chunk.text.clone()).ok_or(DecodeError::DamagedPuzzle)
    }
}

fn damaged(_: impl std::error::Error) -> DecodeError {
    DecodeError::DamagedPuzzle
}
