//! Points and boxes, in pixels.

/// A pixel position; `y` grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The larger of the distances along the two axes.
    pub fn reach(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

/// A box that includes all four of its edges, as BGI's do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub const fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self { left, top, right, bottom }
    }

    pub const fn sized(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self::new(left, top, left + width - 1, top + height - 1)
    }

    /// The box between two opposite corners, given in any order.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), a.x.max(b.x), a.y.max(b.y))
    }

    pub const fn width(self) -> i32 {
        self.right - self.left + 1
    }

    pub const fn height(self) -> i32 {
        self.bottom - self.top + 1
    }

    pub const fn top_left(self) -> Point {
        Point::new(self.left, self.top)
    }

    pub const fn center(self) -> Point {
        Point::new(self.left + self.width() / 2, self.top + self.height() / 2)
    }

    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self::new(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)
    }

    /// Moves each edge inward, or outward by a negative amount.
    pub const fn inset(self, by: i32) -> Self {
        self.padded(by, by)
    }

    /// Moves the left and right edges inward by `across`, and the top and bottom by `down`.
    pub const fn padded(self, across: i32, down: i32) -> Self {
        Self::new(self.left + across, self.top + down, self.right - across, self.bottom - down)
    }

    /// A box of the given size in the middle of this one.
    pub const fn centered(self, width: i32, height: i32) -> Self {
        let (dx, dy) = ((self.width() - width) / 2, (self.height() - height) / 2);
        Self::sized(self.left + dx, self.top + dy, width, height)
    }

    /// The full-width strip that starts `offset` below the top.
    pub const fn row(self, offset: i32, height: i32) -> Self {
        Self::sized(self.left, self.top + offset, self.width(), height)
    }

    /// The full-height strip that starts `offset` from the left.
    pub const fn column(self, offset: i32, width: i32) -> Self {
        Self::sized(self.left + offset, self.top, width, self.height())
    }

    /// Part `index` of `count` equal parts that stand side by side, `gap` apart.
    pub const fn share(self, index: usize, count: usize, gap: i32) -> Self {
        let index = index as i32;
        let count = count as i32;
        let span = self.width() + gap;
        let start = span * index / count;
        self.column(start, span * (index + 1) / count - start - gap)
    }

    pub const fn contains(self, point: Point) -> bool {
        self.left <= point.x
            && point.x <= self.right
            && self.top <= point.y
            && point.y <= self.bottom
    }

    pub fn encloses(self, other: Self) -> bool {
        self.intersection(other) == Some(other)
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self::new(
            self.left.max(other.left),
            self.top.max(other.top),
            self.right.min(other.right),
            self.bottom.min(other.bottom),
        );
        (shared.width() > 0 && shared.height() > 0).then_some(shared)
    }

    /// The parts of this box to the left of, right of, above and below `inner`. They overlap at the
    /// corners, and some may be empty.
    pub const fn around(self, inner: Self) -> [Self; 4] {
        [
            Self { right: inner.left - 1, ..self },
            Self { left: inner.right + 1, ..self },
            Self { bottom: inner.top - 1, ..self },
            Self { top: inner.bottom + 1, ..self },
        ]
    }

    /// The point of this box that is closest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        Point::new(point.x.clamp(self.left, self.right), point.y.clamp(self.top, self.bottom))
    }

    /// Every pixel, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.top..=self.bottom)
            .flat_map(move |y| (self.left..=self.right).map(move |x| Point::new(x, y)))
    }
}
