//! The sixteen colors on screen, and what each of them looks like.

/// Red, green and blue, eight bits each.
pub type Rgb = [u8; 3];

/// One of the sixteen palette entries. The names are those of the EGA defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PaletteIndex(u8);

impl PaletteIndex {
    pub const BLACK: Self = Self(0);
    pub const BLUE: Self = Self(1);
    pub const GREEN: Self = Self(2);
    pub const CYAN: Self = Self(3);
    pub const RED: Self = Self(4);
    pub const MAGENTA: Self = Self(5);
    pub const BROWN: Self = Self(6);
    pub const LIGHT_GRAY: Self = Self(7);
    pub const DARK_GRAY: Self = Self(8);
    pub const LIGHT_BLUE: Self = Self(9);
    pub const LIGHT_GREEN: Self = Self(10);
    pub const LIGHT_CYAN: Self = Self(11);
    pub const LIGHT_RED: Self = Self(12);
    pub const PINK: Self = Self(13);
    pub const YELLOW: Self = Self(14);
    pub const WHITE: Self = Self(15);

    /// Keeps the low four bits, as the VGA's four planes do.
    pub const fn new(bits: u8) -> Self {
        Self(bits & 0x0F)
    }

    pub const fn bits(self) -> u8 {
        self.0
    }
}

/// The sixteen registers of the VGA's color converter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette([Rgb; 16]);

impl Palette {
    pub const EGA: Self = Self([
        [0x00, 0x00, 0x00],
        [0x00, 0x00, 0xAA],
        [0x00, 0xAA, 0x00],
        [0x00, 0xAA, 0xAA],
        [0xAA, 0x00, 0x00],
        [0xAA, 0x00, 0xAA],
        [0xAA, 0x55, 0x00],
        [0xAA, 0xAA, 0xAA],
        [0x55, 0x55, 0x55],
        [0x55, 0x55, 0xFF],
        [0x55, 0xFF, 0x55],
        [0x55, 0xFF, 0xFF],
        [0xFF, 0x55, 0x55],
        [0xFF, 0x55, 0xFF],
        [0xFF, 0xFF, 0x55],
        [0xFF, 0xFF, 0xFF],
    ]);

    /// Sets one entry. The converter keeps only the top six bits of each channel.
    pub fn set(&mut self, index: PaletteIndex, color: Rgb) {
        self.0[usize::from(index.0)] = color.map(|level| level & 0xFC | level >> 6);
    }

    pub const fn colors(&self) -> &[Rgb; 16] {
        &self.0
    }
}
