//! From a file's bytes to sixteen colors.
//!
//! Two tests need photographs that cannot be shipped, and are ignored unless asked for:
//! `PICTURES_DIR=DIR cargo test --test pictures -- --ignored --nocapture`. DIR holds `photos/`, and
//! an `expected.tsv` whose rows begin with a file and end with its width, height and mean color.

mod sent_puzzles;

use std::io::Cursor;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage, imageops};
use selectcolors::picture::{self, BuiltIn, Colors, Detail, Dithered, Framing, PINK, Photo, SIDE};

fn file_of(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn to_image(dithered: &Dithered) -> RgbImage {
    RgbImage::from_fn(SIDE, SIDE, |x, y| {
        Rgb(dithered.colors.0[usize::from(dithered.indices[(y * SIDE + x) as usize])])
    })
}

fn image_of(photo: &Photo) -> RgbImage {
    RgbImage::from_raw(photo.size().0, photo.size().1, photo.pixels().concat()).unwrap()
}

/// Peak signal-to-noise ratio in decibels, after a Gaussian blur of one pixel, as an eye gives.
fn blurred_psnr(a: &RgbImage, b: &RgbImage) -> f64 {
    let [a, b] = [a, b].map(|picture| imageops::blur(picture, 1.0));
    let squares: f64 =
        a.iter().zip(b.iter()).map(|(&a, &b)| f64::from(a.abs_diff(b)).powi(2)).sum();
    10.0 * (255.0 * 255.0 * a.len() as f64 / squares).log10()
}

#[test]
fn each_format_is_known_by_its_contents() {
    for format in [
        ImageFormat::Jpeg,
        ImageFormat::Png,
        ImageFormat::WebP,
        ImageFormat::Gif,
        ImageFormat::Bmp,
        ImageFormat::Tiff,
    ] {
        let photo =
            Photo::from_file(&file_of(RgbImage::from_pixel(30, 20, Rgb([200, 100, 0])), format))
                .unwrap();
        assert_eq!(photo.size(), (30, 20));
        assert!(
            photo.pixels()[0].iter().zip([200, 100, 0]).all(|(a, b)| a.abs_diff(b) <= 2),
            "{format:?}"
        );
    }
}

#[test]
fn transparency_lies_over_white() {
    let picture = RgbaImage::from_fn(3, 1, |x, _| Rgba([0, 0, 255, [0, 128, 255][x as usize]]));
    assert_eq!(
        Photo::from_file(&file_of(picture, ImageFormat::Png)).unwrap().pixels(),
        [[255; 3], [127, 127, 255], [0, 0, 255]]
    );
}

#[test]
fn a_pale_drawing_lies_over_dark_gray_unless_it_has_a_dark_outline() {
    const CLEAR: [u8; 4] = [0; 4];
    const WHITE: [u8; 4] = [255; 4];
    const BLACK: [u8; 4] = [0, 0, 0, 255];
    let levels = |row: &[[u8; 4]]| {
        let picture = RgbaImage::from_raw(row.len() as u32, 1, row.concat()).unwrap();
        let photo = Photo::from_file(&file_of(picture, ImageFormat::Png)).unwrap();
        photo.pixels().iter().map(|pixel| pixel[0]).collect::<Vec<u8>>()
    };
    assert_eq!(levels(&[CLEAR, WHITE, CLEAR]), [0x55, 255, 0x55]);
    assert_eq!(levels(&[CLEAR, [255, 255, 255, 128]]), [0x55, 0xAA]);
    assert_eq!(levels(&[WHITE, CLEAR, BLACK]), [255, 0x55, 0]);
    assert_eq!(levels(&[CLEAR, BLACK, WHITE, WHITE, WHITE]), [255, 0, 255, 255, 255]);
}

#[test]
fn all_eight_exif_orientations_come_out_upright() {
    // Where the stored top left corner belongs, and whether width and height change places.
    let upright = [
        (0, 0, false),
        (1, 0, false),
        (1, 1, false),
        (0, 1, false),
        (0, 0, true),
        (1, 0, true),
        (1, 1, true),
        (0, 1, true),
    ];
    let stored =
        RgbImage::from_fn(900, 600, |x, y| Rgb([if x < 200 && y < 200 { 255 } else { 0 }; 3]));
    for (orientation, (right, bottom, is_turned)) in (1..).zip(upright) {
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new(&mut file);
        encoder
            .set_exif_metadata(
                [
                    b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".as_slice(),
                    &[orientation, 0, 0, 0, 0, 0, 0, 0],
                ]
                .concat(),
            )
            .unwrap();
        encoder.encode_image(&stored).unwrap();
        let picture = image_of(&Photo::from_file(&file).unwrap());
        assert_eq!(picture.height() > picture.width(), is_turned, "{orientation}");
        assert!(
            picture[(right * (picture.width() - 1), bottom * (picture.height() - 1))][0] > 240,
            "{orientation}"
        );
    }
}

#[test]
fn the_palette_adapts_around_its_five_fixed_entries() {
    let sunset = RgbImage::from_fn(SIDE, SIDE, |x, y| {
        Rgb([255 - (y / 3) as u8, (x / 3) as u8, (y / 2) as u8])
    });
    let photo = Photo::from_file(&file_of(sunset.clone(), ImageFormat::Bmp)).unwrap();
    let adapted = Dithered::adaptive(&photo);
    assert_eq!(
        [0, 7, 8, 13, 15].map(|entry| adapted.colors.0[entry]),
        [[0; 3], [0xAA; 3], [0x55; 3], PINK, [0xFF; 3]]
    );
    assert!(
        adapted.colors.0.as_flattened().iter().all(|level| level & 3 == level >> 6),
        "six bits a channel"
    );
    let unadapted = Dithered::with_colors(&photo, Colors::FIXED);
    assert!(
        blurred_psnr(&to_image(&adapted), &sunset)
            > blurred_psnr(&to_image(&unadapted), &sunset) + 15.0
    );
}

#[test]
fn built_in_pictures_are_shown_exactly_and_have_no_two_tiles_alike() {
    for picture in BuiltIn::all() {
        let square = picture.photo().unwrap().framed(Framing::CENTERED, SIDE);
        assert!(
            to_image(&Dithered::adaptive(&square)) == image_of(&picture.photo().unwrap()),
            "{}",
            picture.name()
        );
        let likeness = picture::Likeness::of(&square);
        assert!((3..=5).all(|side| !likeness.has_alike_tiles(side, side)), "{}", picture.name());
    }
}

#[test]
fn a_large_picture_decoded_at_a_fraction_of_its_size_looks_the_same() {
    let picture = RgbaImage::from_fn(2200, 1700, |x, y| {
        Rgba([(x / 9) as u8, (y / 7) as u8, 60, 255 - (x / 20) as u8])
    });
    let picture = DynamicImage::from(picture);
    let files = [
        file_of(picture.to_rgb8(), ImageFormat::Jpeg),
        file_of(picture.to_luma8(), ImageFormat::Jpeg),
        file_of(picture.to_luma16(), ImageFormat::Png),
        file_of(picture, ImageFormat::Png),
    ];
    for file in files {
        assert!(picture::decode(&file, Detail::Reduced).unwrap().pixels.width() <= 1100);
        let [full, reduced] = [Detail::Full, Detail::Reduced].map(|detail| {
            image_of(&Photo::read(&file, detail).unwrap().framed(Framing::CENTERED, 140))
        });
        assert!(blurred_psnr(&full, &reduced) > 40.0);
    }
}

fn everyday(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/known/everyday/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn everyday_files_come_out_upright_and_in_srgb() {
    let names = "display-p3.jpg adobe-rgb.jpg prophoto.png prophoto.tif prophoto.webp prophoto.bmp \
                 exif-after-pixels.png exif-with-prefix.webp scan.tif no-end-chunk.png";
    let quarters = [
        (1, 1, [220, 30, 30]),
        (3, 1, [30, 160, 40]),
        (1, 3, [30, 60, 210]),
        (3, 3, [240, 220, 40]),
    ];
    for name in names.split(' ').chain(cfg!(feature = "heic").then_some("display-p3.heic")) {
        let picture = image_of(&Photo::from_file(&everyday(name)).expect(name));
        assert_eq!(2 * picture.width(), 3 * picture.height(), "{name}");
        for (x, y, expected) in quarters {
            let Rgb(color) = picture[(x * picture.width() / 4, y * picture.height() / 4)];
            assert!(
                color.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 10),
                "{name}: {color:?}"
            );
        }
    }
}

#[test]
fn a_sound_file_that_is_not_read_is_named_for_what_it_is() {
    let mut twelve_bits = file_of(RgbImage::new(8, 8), ImageFormat::Jpeg);
    let png = everyday("prophoto.png");
    let frame = twelve_bits.windows(2).position(|pair| pair == b"\xFF\xC0").unwrap();
    twelve_bits[frame + 4] = 12;
    let files = [
        (everyday("arithmetic.jpg"), "arithmetic JPEG"),
        (everyday("plain.avif"), "AVIF"),
        (twelve_bits, "12-bit JPEG"),
        (b"\xFF\x0A\xFA\x7F".to_vec(), "JPEG XL"),
        (
            [&png[..8], b"\0\0\0\x04CgBI\x50\0\x20\x06\x2C\xB8\x77\x66", &png[8..]].concat(),
            "Apple CgBI PNG",
        ),
    ];
    for (file, kind) in files {
        assert_eq!(Photo::from_file(&file).err(), Some(picture::DecodeError::Unread(kind.into())));
    }
}

fn pictures_dir() -> PathBuf {
    env::var_os("PICTURES_DIR").expect("PICTURES_DIR names the folder of pictures").into()
}

#[test]
#[ignore = "needs PICTURES_DIR"]
fn real_files_open_upright_and_in_their_colors() {
    let table = fs::read_to_string(pictures_dir().join("expected.tsv")).unwrap();
    let mut worst = Vec::new();
    for row in table.lines().skip(1) {
        let [name, .., width, height, mean] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let picture::Decoded { pixels: stored, orientation, .. } =
            picture::decode(&fs::read(pictures_dir().join(name)).unwrap(), Detail::Full)
                .expect(name);
        let mut picture = DynamicImage::from(stored);
        picture.apply_orientation(orientation);
        assert_eq!(
            (picture.width(), picture.height()),
            (width.parse().unwrap(), height.parse().unwrap()),
            "{name}"
        );
        for (channel, expected) in mean.split(',').enumerate() {
            let levels = picture.as_bytes().iter().skip(channel).step_by(3);
            let mean =
                levels.clone().map(|&level| f64::from(level)).sum::<f64>() / levels.len() as f64;
            worst.push(((mean - expected.parse::<f64>().unwrap()).abs(), name));
        }
    }
    let (error, name) = worst.iter().max_by(|a, b| a.0.total_cmp(&b.0)).expect("a picture");
    println!("{} files; the worst mean is {error:.1} levels off, in {name}", worst.len() / 3);
    assert!(*error <= 6.0);
}

#[test]
#[ignore = "needs PICTURES_DIR and pngquant"]
fn photographs_come_within_a_decibel_of_pngquant() {
    let scratch = tempfile::tempdir().unwrap();
    let crop = scratch.path().join("crop.png");
    let theirs = scratch.path().join("theirs.png");
    let mut gains = Vec::new();
    for file in
        fs::read_dir(pictures_dir().join("photos")).unwrap().map(|entry| entry.unwrap().path())
    {
        let square =
            Photo::from_file(&fs::read(&file).unwrap()).unwrap().framed(Framing::CENTERED, SIDE);
        fs::write(&crop, square.to_png()).unwrap();
        assert!(
            Command::new("pngquant")
                .args(["16", "--force", "--output"])
                .args([&theirs, &crop])
                .status()
                .unwrap()
                .success()
        );
        let [ours, theirs] =
            [to_image(&Dithered::adaptive(&square)), image::open(&theirs).unwrap().into_rgb8()]
                .map(|picture| blurred_psnr(&picture, &image_of(&square)));
        println!("{}: {ours:.2} dB, pngquant {theirs:.2} dB", file.display());
        gains.push(ours - theirs);
    }
    let mean = gains.iter().sum::<f64>() / gains.len() as f64;
    println!("mean difference: {mean:+.2} dB");
    assert!(mean >= -1.0);
}

#[test]
fn a_framing_zooms_and_turns_and_a_whole_picture_leaves_no_two_tiles_the_same() {
    let halves = RgbaImage::from_fn(1600, 400, |x, _| {
        Rgba(if x < 800 { [200, 0, 0, 255] } else { [0, 0, 200, 255] })
    });
    let mut file = std::io::Cursor::new(Vec::new());
    halves.write_to(&mut file, image::ImageFormat::Png).unwrap();
    let photo = Photo::from_file(file.get_ref()).unwrap();
    let square = |text: &str| {
        let framing = Framing::parse(text).unwrap();
        assert_eq!(framing.to_string(), text);
        image_of(&photo.framed(framing, SIDE))
    };
    let reds =
        |text| [(9, 9), (410, 9), (9, 410)].map(|(x, y)| square(text).get_pixel(x, y)[0] > 100);
    assert_eq!(
        ["500", "500 500 100 1", "450 1000 300 0"].map(reds),
        [[true, false, true], [true, true, false], [true; 3]]
    );
    let whole = square("whole");
    let middles: std::collections::HashSet<_> = (0..25)
        .filter(|cell| cell / 5 != 2)
        .map(|cell| whole.get_pixel(cell % 5 * 84 + 42, cell / 5 * 84 + 42).0)
        .collect();
    assert_eq!(middles.len(), 20);
}
