//! What can be clicked or pressed on the screen last drawn, and where the keyboard's focus is.

use serde::Serialize;

use super::ButtonState;
use crate::pc::{Key, Keystroke, Palette, PaletteIndex, Point, Rect, Rgb};

/// Where a small display puts a control.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Always to hand.
    Main,
    /// An answer to what the screen asks.
    Answer,
    /// In its place among the text, or under More.
    Plain,
    /// The same, with all that is drawn on it.
    Item,
    /// Under More.
    Bar,
    /// Only where it is drawn.
    #[default]
    Surface,
}

/// What a host is told of a control.
#[derive(Clone, Debug, Default, Serialize)]
pub struct ControlGuide {
    /// Where it is; a shortcut is nowhere.
    pub area: Option<Rect>,
    pub name: String,
    pub caption: String,
    pub role: Role,
    pub state: ButtonState,
    /// Its own background and ink.
    pub paint: Option<(Rgb, Rgb)>,
    pub cost: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Control<A> {
    pub guide: ControlGuide,
    /// The underlined letter, which also works with Alt.
    pub(super) mnemonic: Option<Key>,
    action: A,
    keys: Vec<Keystroke>,
    includes_edges: bool,
    is_focusable: bool,
    is_default: bool,
    is_cell: bool,
}

impl<A> Control<A> {
    pub(super) fn new(area: Option<Rect>, name: String, action: A) -> Self {
        Self {
            guide: ControlGuide { area, caption: name.clone(), name, ..ControlGuide::default() },
            mnemonic: None,
            action,
            keys: Vec::new(),
            includes_edges: false,
            is_focusable: false,
            is_default: false,
            is_cell: false,
        }
    }

    /// Adds a key that uses this control. A letter works in either case.
    pub fn key(&mut self, key: impl Into<Keystroke>) -> &mut Self {
        self.keys.push(key.into());
        self
    }

    pub fn role(&mut self, role: Role) -> &mut Self {
        self.guide.role = role;
        self
    }

    pub fn main(&mut self) -> &mut Self {
        self.role(Role::Main)
    }

    pub fn painted(&mut self, background: PaletteIndex, ink: PaletteIndex) -> &mut Self {
        let color = |index: PaletteIndex| Palette::EGA.colors()[usize::from(index.bits())];
        self.guide.paint = Some((color(background), color(ink)));
        self
    }

    /// Lets the arrows and Tab reach it.
    pub fn focusable(&mut self) -> &mut Self {
        self.is_focusable = true;
        self
    }

    /// For a cell of a grid beside a game. While it has the focus the arrows stay in the grid, but
    /// Enter is still the game's, if the game has a use for it.
    pub fn cell(&mut self) -> &mut Self {
        self.is_cell = true;
        self.focusable()
    }

    /// Keeps the focus and plain letters away from a button, where keys have other work.
    pub fn clicks_only(&mut self) -> &mut Self {
        self.is_focusable = false;
        self.mnemonic = None;
        self
    }

    /// For a button beside a game: it has this key in every language, and never takes the focus.
    pub fn play_key(&mut self, key: char) -> &mut Self {
        self.is_focusable = false;
        self.key(Key::Char(key))
    }

    /// Gives it the focus until the player moves that.
    pub fn default(&mut self) -> &mut Self {
        self.is_default = true;
        self.focusable()
    }

    /// Lets clicks on its edges count. Those on a button's do not, as in the original.
    pub fn with_edges(&mut self) -> &mut Self {
        self.includes_edges = true;
        self
    }

    fn answers(&self, stroke: Keystroke) -> bool {
        let key = stroke.key.capital();
        let is_same =
            |own: &Keystroke| (own.key, own.ctrl, own.alt) == (key, stroke.ctrl, stroke.alt);
        self.keys.iter().any(is_same) || (self.mnemonic == Some(key) && !stroke.ctrl)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum KeyResponse<A> {
    Act(A),
    FocusMoved,
    Unused,
}

/// The live controls, in the order drawn. Later ones lie on top.
pub struct Controls<A> {
    list: Vec<Control<A>>,
    layer: &'static str,
    /// The box of the control that the player has moved to; it outlasts each redrawing.
    focus: Option<Rect>,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self { list: Vec::new(), layer: "", focus: None }
    }
}

impl<A: Clone> Controls<A> {
    /// The name of the dialog that is open; empty if none is.
    pub fn layer(&self) -> &'static str {
        self.layer
    }

    /// The box and name of each control that has a place.
    pub fn placed(&self) -> impl Iterator<Item = (Rect, String)> {
        self.list
            .iter()
            .filter_map(|control| Some((control.guide.area?, control.guide.name.clone())))
    }

    /// The underlined letter of each control that has one, with the control's box.
    pub fn mnemonics(&self) -> impl Iterator<Item = (Key, Rect)> {
        self.list.iter().filter_map(|control| control.mnemonic.zip(control.guide.area))
    }

    /// Of each control that has a name.
    pub fn guides(&self) -> impl Iterator<Item = ControlGuide> {
        self.named().map(|control| control.guide.clone())
    }

    /// What the control with this number among the guides asks for, if it still has this name.
    pub fn activate(&self, number: usize, name: &str) -> Option<A> {
        self.named()
            .nth(number)
            .filter(|control| control.guide.name == name)
            .map(|control| control.action.clone())
    }

    fn named(&self) -> impl Iterator<Item = &Control<A>> {
        self.list.iter().filter(|control| !control.guide.name.is_empty())
    }

    /// What a click at `point` asks for. It also hands the focus back to the default.
    pub fn click(&mut self, point: Point) -> Option<A> {
        self.forget_focus();
        let is_hit = |control: &&Control<A>| {
            control
                .guide
                .area
                .is_some_and(|area| area.inset(i32::from(!control.includes_edges)).contains(point))
        };
        self.list.iter().rfind(is_hit).map(|control| control.action.clone())
    }

    pub fn press(&mut self, stroke: Keystroke) -> KeyResponse<A> {
        let is_plain = !stroke.ctrl && !stroke.alt;
        let is_in_grid = self.focused().is_some_and(|focused| focused.is_cell);
        let wanted_by = self.list.iter().find(|control| control.answers(stroke));
        let is_taken = is_in_grid && wanted_by.is_some();
        if is_plain
            && matches!(stroke.key, Key::Enter | Key::Char(' '))
            && !is_taken
            && let Some(focused) = self.focused()
        {
            return KeyResponse::Act(focused.action.clone());
        }
        if let Some(control) = wanted_by.filter(|_| !is_in_grid || heading(stroke.key).is_none()) {
            let action = control.action.clone();
            // The player's attention has moved on, and Enter must not act where it was.
            self.forget_focus();
            return KeyResponse::Act(action);
        }
        match self.focus_after(stroke).filter(|_| is_plain) {
            Some(area) => {
                self.focus = Some(area);
                KeyResponse::FocusMoved
            }
            None => KeyResponse::Unused,
        }
    }

    /// Empties the list for a new frame, and returns the layer that it had.
    pub(super) fn clear(&mut self) -> &'static str {
        self.list.clear();
        std::mem::take(&mut self.layer)
    }

    pub(super) fn begin_layer(&mut self, name: &'static str) {
        self.list.clear();
        self.layer = name;
    }

    pub(super) fn add(&mut self, control: Control<A>) -> &mut Control<A> {
        self.list.push_mut(control)
    }

    pub(super) fn forget_focus(&mut self) {
        self.focus = None;
    }

    pub(super) fn focused(&self) -> Option<&Control<A>> {
        let chosen = self
            .list
            .iter()
            .find(|control| control.is_focusable && control.guide.area == self.focus);
        chosen.or_else(|| self.list.iter().find(|control| control.is_default))
    }

    /// Where Tab or an arrow takes the focus.
    fn focus_after(&self, stroke: Keystroke) -> Option<Rect> {
        if stroke.key != Key::Tab && heading(stroke.key).is_none() {
            return None;
        }
        let focusable = self.list.iter().filter(|control| control.is_focusable);
        let stops: Vec<Rect> = focusable.filter_map(|control| control.guide.area).collect();
        let Some(from) = self.focused().and_then(|control| control.guide.area) else {
            return stops.first().copied();
        };
        let nearest = heading(stroke.key).and_then(|heading| {
            let ahead = stops.iter().filter_map(|&stop| Some((detour(from, stop, heading)?, stop)));
            ahead.min_by_key(|&(detour, _)| detour).map(|(_, stop)| stop)
        });
        // With nothing that way, an arrow does as Tab does, so that it always goes somewhere.
        let is_backward = stroke.shift || matches!(stroke.key, Key::Up | Key::Left);
        let step = if is_backward { stops.len() - 1 } else { 1 };
        nearest.or(Some(stops[(stops.iter().position(|&stop| stop == from)? + step) % stops.len()]))
    }
}

fn heading(key: Key) -> Option<Point> {
    match key {
        Key::Up => Some(Point::new(0, -1)),
        Key::Down => Some(Point::new(0, 1)),
        Key::Left => Some(Point::new(-1, 0)),
        Key::Right => Some(Point::new(1, 0)),
        _ => None,
    }
}

/// How far `to` is from `from`, if it lies ahead. Going sideways counts for more.
fn detour(from: Rect, to: Rect, heading: Point) -> Option<i32> {
    let start = from.center();
    let end = to.nearest(from.center());
    let (dx, dy) = (end.x - start.x, end.y - start.y);
    let ahead = dx * heading.x + dy * heading.y;
    let clearance = if heading.x == 0 { from.height() } else { from.width() } / 2;
    (ahead >= clearance).then(|| ahead + 3 * (dx * heading.y + dy * heading.x).abs())
}
