//! The deal and the sender's result, as a punched paper tape with one byte in each column.
//!
//! The holes are large and differ from the paper in brightness, which lossy formats keep best.

use twox_hash::XxHash3_64;

use super::PuzzleFile;
use super::sheet::Sheet;
use super::tiles::{Rgb, square};
use crate::games::slide::{Board, Size};
use crate::picture::{DecodeError, Photo};

const FORMAT: u8 = 2;
const BYTES: usize = 120;
const CHECKSUM_BYTES: usize = 4;
const ASSISTED: u8 = 1;
const GENTLE: u8 = 2;

/// The distance from one hole to the next, across and down.
const PITCH: usize = 6;
const HOLE: usize = 5;
/// The width of the paper's margin around the holes.
const EDGE: usize = 4;
const PAPER: Rgb = [0xFF, 0xF3, 0xD3];
const DARK: Rgb = [0x10; 3];

pub fn draw(puzzle: PuzzleFile, sheet: &mut Sheet, (left, top): (usize, usize)) {
    sheet.fill((left - EDGE, top), (BYTES * PITCH + 2 * EDGE, 8 * PITCH + 2 * EDGE), PAPER);
    for (column, byte) in encode(puzzle).into_iter().enumerate() {
        for bit in (0..8).filter(|bit| byte >> bit & 1 == 1) {
            sheet.fill(hole_at((left, top), column, bit), (HOLE, HOLE), DARK);
        }
    }
}

/// Reads a tape that was drawn at `corner`, from a photo that has the scale it was drawn in.
pub fn read(photo: &Photo, corner: (usize, usize)) -> Result<PuzzleFile, DecodeError> {
    let (pixels, stride) = (photo.pixels(), photo.size().0 as usize);
    let is_punched = |column: usize, bit: usize| {
        // Only the middle of a hole is read, because its rim is blurred into the paper.
        let (left, top) = hole_at(corner, column, bit);
        let middle = square((left + 1, top + 1), HOLE - 2, stride);
        let sum: usize = middle.map(|at| brightness(pixels[at])).sum();
        sum / (HOLE - 2).pow(2) < (brightness(PAPER) + brightness(DARK)) / 2
    };
    decode(&std::array::from_fn(|column| {
        (0..8).map(|bit| u8::from(is_punched(column, bit)) << bit).sum()
    }))
}

fn hole_at((left, top): (usize, usize), column: usize, bit: usize) -> (usize, usize) {
    (left + column * PITCH, top + EDGE + bit * PITCH)
}

fn brightness(color: Rgb) -> usize {
    color.into_iter().map(usize::from).sum()
}

fn checksum(record: &[u8]) -> [u8; CHECKSUM_BYTES] {
    (XxHash3_64::oneshot(record) as u32).to_le_bytes()
}

fn encode(PuzzleFile { board, moves, seconds, assisted, gentle_seed }: PuzzleFile) -> Vec<u8> {
    let flags = ASSISTED * u8::from(assisted) + GENTLE * u8::from(gentle_seed.is_some());
    let mut record = vec![FORMAT, board.size().width() as u8, board.size().height() as u8, flags];
    record
        .extend([moves, seconds, gentle_seed.unwrap_or(0)].into_iter().flat_map(u32::to_le_bytes));
    record.extend(board.tiles());
    // A small board would leave most of the tape blank, so its record is repeated as a pattern.
    let record: Vec<u8> = record.into_iter().cycle().take(BYTES - CHECKSUM_BYTES).collect();
    [&checksum(&record)[..], &record].concat()
}

fn decode(bytes: &[u8; BYTES]) -> Result<PuzzleFile, DecodeError> {
    let (sum, record) = bytes.split_at(CHECKSUM_BYTES);
    let (header, tiles) = record.split_at(16);
    let &[[format, width, height, flags], moves, seconds, seed] = header.as_chunks().0 else {
        unreachable!("sixteen bytes are four groups of four");
    };
    if sum != checksum(record) {
        return Err(DecodeError::DamagedPuzzle);
    } else if format > FORMAT {
        return Err(DecodeError::NewerPuzzle);
    }
    let board = Size::new(width.into(), height.into())
        .and_then(|size| Board::sized(size, &tiles[..size.cells()]).ok())
        .filter(|board| !board.is_solved())
        .ok_or(DecodeError::DamagedPuzzle)?;
    Ok(PuzzleFile {
        board,
        moves: u32::from_le_bytes(moves),
        seconds: u32::from_le_bytes(seconds),
        assisted: flags & ASSISTED != 0,
        gentle_seed: (flags & GENTLE != 0).then_some(u32::from_le_bytes(seed)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tape_with_a_right_checksum_is_still_refused_if_it_is_newer_or_impossible() {
        let board = "1 2 / 0 3".parse().unwrap();
        let puzzle = PuzzleFile { board, moves: 1, seconds: 2, assisted: true, gentle_seed: None };
        let edited = |at: usize, values: &[u8]| {
            let mut record = encode(puzzle).split_off(CHECKSUM_BYTES);
            record[at..at + values.len()].copy_from_slice(values);
            decode(&[&checksum(&record)[..], &record].concat().try_into().unwrap())
        };
        assert_eq!(edited(0, &[FORMAT]), Ok(puzzle));
        assert_eq!(edited(0, &[FORMAT + 1]), Err(DecodeError::NewerPuzzle));
        for (at, values) in [(1, &[11, 11][..]), (16, &[2, 1]), (16, &[9]), (16, &[1, 2, 3, 0])] {
            assert_eq!(edited(at, values), Err(DecodeError::DamagedPuzzle), "{values:?}");
        }
    }
}
