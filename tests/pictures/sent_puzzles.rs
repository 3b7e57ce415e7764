//! A sent puzzle, after what chat apps and friends do to a picture.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, imageops};
use selectcolors::games::slide::{Board, Puzzle, Shuffle, Shuffling, Size};
use selectcolors::picture::{BuiltIn, DecodeError, Framing, Photo, SIDE, StoredPicture};
use selectcolors::work::{Artwork, Caption, Opened, PuzzleFile};

/// A picture that is put together again differs from the sent one by less than 2% of full scale.
const FAITHFUL: f64 = 5.0;

fn puzzle(width: usize, height: usize) -> PuzzleFile {
    let size = Size::new(width, height).unwrap();
    let is_gentle = (width + height).is_multiple_of(3);
    let shuffling = if is_gentle { Shuffling::Gentle } else { Shuffling::Full };
    let seed = u32::MAX - size.cells() as u32;
    let board: Board = Puzzle::from(Shuffle { size, shuffling, seed }).start();
    let gentle_seed = is_gentle.then_some(seed);
    PuzzleFile { board, moves: 70_001, seconds: 4321, assisted: width > 5, gentle_seed }
}

fn card(puzzle: PuzzleFile) -> Photo {
    let artwork = Artwork::of(&BuiltIn::default().photo().unwrap(), Framing::CENTERED);
    Photo::detailed(&puzzle.pack(&artwork.board, &Caption::default())).unwrap()
}

fn scaled(photo: &Photo, percent: u32) -> Photo {
    photo.fitted(photo.size().0 * percent / 100, u32::MAX)
}

fn image_of(photo: &Photo) -> RgbImage {
    RgbImage::from_raw(photo.size().0, photo.size().1, photo.pixels().concat()).unwrap()
}

fn jpeg(image: &RgbImage) -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 60).encode_image(image).unwrap();
    file
}

#[track_caller]
fn opened(file: &[u8]) -> (PuzzleFile, Photo) {
    match Opened::of(file).unwrap() {
        Opened::Puzzle(puzzle, stored) => (puzzle, Photo::from_file(&stored.png).unwrap()),
        _ => panic!("it opens as a plain picture"),
    }
}

/// The mean difference in levels, at a third of the size, where the dithering has blended.
fn difference(a: &Photo, b: &Photo) -> f64 {
    let [a, b] = [a, b].map(|photo| photo.fitted(SIDE / 3, SIDE / 3).pixels().concat());
    a.iter().zip(&b).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

#[test]
fn every_size_opens_as_it_was_sent() {
    let picture = Artwork::of(&BuiltIn::default().photo().unwrap(), Framing::CENTERED).board;
    let pixels: Vec<[u8; 3]> =
        picture.indices.iter().map(|&index| picture.colors.0[usize::from(index)]).collect();
    for (width, height) in
        Size::SIDES.flat_map(|width| Size::SIDES.map(move |height| (width, height)))
    {
        let sent = puzzle(width, height);
        let (got, photo) = opened(&sent.pack(&picture, &Caption::default()));
        assert_eq!(got, sent);
        // Only such a board covers the whole picture.
        if width == height && (SIDE as usize).is_multiple_of(width) {
            assert!(photo.pixels() == pixels, "{width}x{height}");
        }
    }
}

#[test]
fn the_deal_and_the_picture_outlast_scaling_and_jpeg() {
    let cases = [
        (2, 2, 70),
        (3, 3, 83),
        (4, 4, 100),
        (5, 5, 137),
        (10, 2, 71),
        (3, 9, 70),
        (10, 10, 70),
        (10, 10, 200),
    ];
    for (width, height, percent) in cases {
        let sent = puzzle(width, height);
        let card = card(sent);
        let (got, picture) = opened(&jpeg(&image_of(&scaled(&card, percent))));
        assert_eq!(got, sent);
        let error = difference(&picture, &opened(&card.to_png()).1);
        assert!(error < FAITHFUL, "{width}x{height} at {percent}%: {error}");
    }
}

/// A page falls back on that copy when its browser cannot be trusted to decode a picture.
#[test]
fn the_games_own_small_copy_of_a_card_opens() {
    let sent = puzzle(10, 10);
    let file = jpeg(&image_of(&scaled(&card(sent), 90)));
    assert_eq!(opened(&StoredPicture::of(&file).unwrap().png).0, sent);
}

#[test]
fn a_card_opens_when_it_is_turned_or_in_a_screenshot() {
    let sent = puzzle(4, 4);
    let card = card(sent);
    let exact = opened(&card.to_png()).1;
    for turns in 1..4 {
        assert!(opened(&card.turned(turns).to_png()) == (sent, exact.clone()), "{turns}");
    }
    let mut screen = RgbImage::from_pixel(720, 1400, Rgb([0xE0, 0xF0, 0xFF]));
    imageops::replace(&mut screen, &image_of(&scaled(&card, 77)), 101, 333);
    let (got, picture) = opened(&jpeg(&screen));
    assert_eq!(got, sent);
    assert!(difference(&picture, &exact) < FAITHFUL, "{}", difference(&picture, &exact));
}

#[test]
fn a_card_that_is_cropped_tiny_or_scribbled_on_is_refused() {
    let card = card(puzzle(5, 5));
    let whole = image_of(&card);
    let cropped = |x, y, width, height| imageops::crop_imm(&whole, x, y, width, height).to_image();
    let mut scribbled = whole.clone();
    imageops::replace(&mut scribbled, &RgbImage::new(30, 60), 150, 515);
    let spoiled = [
        cropped(0, 0, 744, 500),
        cropped(0, 40, 744, 560),
        cropped(72, 0, 600, 600),
        cropped(0, 0, 500, 520),
        image_of(&scaled(&card, 14)),
        scribbled,
    ];
    for (case, image) in spoiled.iter().enumerate() {
        assert_eq!(Opened::of(&jpeg(image)).err(), Some(DecodeError::DamagedPuzzle), "case {case}");
    }
}

#[test]
fn ordinary_pictures_are_not_taken_for_puzzles() {
    let bar = |x: u32| Rgb([2, 4, 1].map(|bit| if (x / 50) & bit == 0 { 255 } else { 0 }));
    let lattice = |x: u32, y: u32| Rgb([if x % 144 < 4 || y % 144 < 4 { 255 } else { 90 }; 3]);
    let drawn = [
        RgbImage::from_fn(800, 600, |x, _| bar(x)),
        RgbImage::from_fn(436, 436, lattice),
        RgbImage::from_pixel(436, 436, Rgb([255; 3])),
        RgbImage::new(1, 1),
    ];
    let built_in = BuiltIn::all().map(|picture| picture.file().unwrap().to_vec());
    for (case, file) in built_in.chain(drawn.iter().map(jpeg)).enumerate() {
        assert!(matches!(Opened::of(&file), Ok(Opened::Picture(_))), "case {case}");
    }
}
