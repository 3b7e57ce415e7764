//! What can be clicked or pressed on the screen last drawn, and where the keyboard's focus is.

use serde::Serialize;

use super::action::AnyAction;
use crate::pc::{Key, Keystroke, Point, Rect};
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ButtonState {
    #[default]
    Normal,
    /// The button is drawn held down, because it is the current choice.
    Latched,
    /// The button is of no use now. Pressing it changes nothing, though the screen may say why.
    Dimmed,
}

impl ButtonState {
    pub fn latched_if(is_on: bool) -> Self {
        if is_on { Self::Latched } else { Self::Normal }
    }

    pub fn dimmed_unless(is_useful: bool) -> Self {
        if is_useful { Self::Normal } else { Self::Dimmed }
    }
}

/// What a host is told of a control.
#[derive(Clone, Debug, Serialize)]
pub struct ControlDescription {
    /// The number to pass to [`super::Controls::activate`].
    pub number: usize,
    pub name: String,
    pub state: ButtonState,
    pub is_focused: bool,
}

/// A control as More lists it.
#[derive(Clone)]
pub struct Command {
    pub name: String,
    pub state: ButtonState,
    pub keys: Vec<Keystroke>,
    pub price: Option<Phrase>,
}

/// Something that the player can click or press, and the action that it then gives.
#[derive(Clone, Debug)]
pub struct Control {
    /// The control's box. `None` for a control that is not drawn, such as a keyboard shortcut.
    pub(super) area: Option<Rect>,
    name: String,
    pub(super) state: ButtonState,
    /// Whether the control is listed under More.
    pub(super) is_command: bool,
    /// What using the control costs the player.
    pub(super) price: Option<Phrase>,
    /// Whether the control is in the part of the frame that a small display shows too.
    is_in_frame_part: bool,
    /// Whether the control stands for a button on a small display's page.
    is_twin: bool,
    /// The underlined letter, which also works with Alt.
    pub(super) mnemonic: Option<Key>,
    action: AnyAction,
    keys: Vec<Keystroke>,
    includes_edges: bool,
    is_focusable: bool,
    is_default: bool,
    is_cell: bool,
}

impl Control {
    pub(super) fn new(area: Option<Rect>, name: String, action: AnyAction) -> Self {
        Self {
            area,
            name,
            state: ButtonState::Normal,
            is_command: false,
            price: None,
            is_in_frame_part: false,
            is_twin: false,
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

    /// Lets the arrows and Tab move the focus to this control.
    pub fn focusable(&mut self) -> &mut Self {
        self.is_focusable = true;
        self
    }

    /// Marks a cell of a grid beside a game. While a cell has the focus, the arrows move the focus.
    /// Enter still goes to the game, if the game uses that key.
    pub fn cell(&mut self) -> &mut Self {
        self.is_cell = true;
        self.focusable()
    }

    pub(super) fn without_mnemonic(&mut self) -> &mut Self {
        self.mnemonic = None;
        self
    }

    /// Marks a control in the part of the frame that a small display shows too.
    pub fn in_frame_part(&mut self) -> &mut Self {
        self.is_in_frame_part = true;
        self
    }

    /// Gives this control the focus until the player moves the focus.
    pub fn default(&mut self) -> &mut Self {
        self.is_default = true;
        self.focusable()
    }

    /// Lets a click on the control's edge count. As in the original game, a button's edge does not.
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

/// The controls that take input, in the order drawn. Later controls lie on top.
#[derive(Default)]
pub struct AnyControls {
    list: Vec<Control>,
    layer: &'static str,
    /// The box of the control that the player has focused. A box is kept because the controls
    /// themselves are rebuilt for every frame.
    focus: Option<Rect>,
    first_number: usize,
}

impl AnyControls {
    /// The name of the dialog that is open; empty if none is.
    pub fn layer(&self) -> &'static str {
        self.layer
    }

    /// The box and name of each control that is drawn.
    pub fn placed(&self) -> impl Iterator<Item = (Rect, String)> {
        self.list.iter().filter_map(|control| Some((control.area?, control.name.clone())))
    }

    /// The underlined letter of each control that has one, with the control's box.
    pub fn mnemonics(&self) -> impl Iterator<Item = (Key, Rect)> {
        self.list.iter().filter_map(|control| control.mnemonic.zip(control.area))
    }

    /// Describes the controls that are drawn in the frame. For a small display, describes only the
    /// controls in the part of the frame that it shows, since its page has the others.
    pub fn describe_controls(&self, is_compact: bool) -> Vec<ControlDescription> {
        let is_wanted = |control: &Control| {
            if is_compact { control.is_in_frame_part } else { control.area.is_some() }
        };
        let focused = self.focused().and_then(|control| control.area);
        let description = |(number, control): (usize, &Control)| ControlDescription {
            number: self.first_number + number,
            name: control.name.clone(),
            state: control.state,
            is_focused: focused.is_some() && control.area == focused,
        };
        self.list
            .iter()
            .enumerate()
            .filter(|(_, control)| is_wanted(control))
            .map(description)
            .collect()
    }

    /// The commands that More lists, each with its action.
    pub(super) fn commands(&self) -> Vec<(Command, AnyAction)> {
        let command = |control: &Control| {
            (
                Command {
                    name: control.name.clone(),
                    state: control.state,
                    keys: control.keys.clone(),
                    price: control.price.clone(),
                },
                control.action.clone(),
            )
        };
        self.list.iter().filter(|control| control.is_command).map(command).collect()
    }

    /// How many commands More lists.
    pub fn command_count(&self) -> usize {
        self.list.iter().filter(|control| control.is_command).count()
    }

    /// Takes the first command off More's list, and returns its name and its action.
    pub(super) fn take_command(&mut self) -> Option<(String, AnyAction)> {
        let command = self.list.iter_mut().find(|control| control.is_command)?;
        command.is_command = false;
        Some((command.name.clone(), command.action.clone()))
    }

    /// Numbers these controls from `first_number`, so that they cannot be confused with a screen's.
    pub(super) fn numbered_from(first_number: usize) -> Self {
        Self { first_number, ..Self::default() }
    }

    /// Adds a button of a small display's page. The button has the focus if the frame's button of
    /// the same name does.
    pub(super) fn add_twin(
        &mut self,
        name: String,
        state: ButtonState,
        action: AnyAction,
    ) -> ControlDescription {
        let is_focused =
            self.focused().filter(|focused| focused.name == name).is_some_and(|focused| {
                let namesakes = || self.list.iter().filter(|control| control.name == name);
                namesakes().position(|control| control.area == focused.area)
                    == Some(namesakes().filter(|control| control.is_twin).count())
            });
        let description = ControlDescription {
            number: self.first_number + self.list.len(),
            name: name.clone(),
            state,
            is_focused,
        };
        self.list.push(Control { is_twin: true, ..Control::new(None, name, action) });
        description
    }

    pub(super) fn name_layer(&mut self, name: &'static str) {
        self.layer = name;
    }

    /// The action of the control with this number. `None` if the control's name has changed, which
    /// means that the host was showing an older frame.
    pub(super) fn activate(&self, number: usize, name: &str) -> Option<AnyAction> {
        let control = self.list.get(number.checked_sub(self.first_number)?)?;
        (control.name == name).then(|| control.action.clone())
    }

    /// The action of the control at `point`. Any click also returns the focus to the default
    /// control.
    pub(super) fn click(&mut self, point: Point) -> Option<AnyAction> {
        self.forget_focus();
        let is_hit = |control: &&Control| {
            control
                .area
                .is_some_and(|area| area.inset(i32::from(!control.includes_edges)).contains(point))
        };
        self.list.iter().rfind(is_hit).map(|control| control.action.clone())
    }

    /// Handles a key, which may give a control's action or move the focus.
    pub(super) fn press(&mut self, stroke: Keystroke) -> KeyResponse<AnyAction> {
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
            // The player used another control, so Enter must not press the control that had the
            // focus.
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

    /// Empties the list for a new frame, and returns the name of the last frame's layer.
    pub(super) fn clear(&mut self) -> &'static str {
        self.list.clear();
        std::mem::take(&mut self.layer)
    }

    pub(super) fn begin_layer(&mut self, name: &'static str) {
        self.list.clear();
        self.layer = name;
    }

    pub(super) fn add(&mut self, control: Control) -> &mut Control {
        self.list.push_mut(control)
    }

    pub(super) fn forget_focus(&mut self) {
        self.focus = None;
    }

    pub(super) fn focused(&self) -> Option<&Control> {
        let chosen =
            self.list.iter().find(|control| control.is_focusable && control.area == self.focus);
        chosen.or_else(|| self.list.iter().find(|control| control.is_default))
    }

    /// Where Tab or an arrow takes the focus.
    fn focus_after(&self, stroke: Keystroke) -> Option<Rect> {
        if stroke.key != Key::Tab && heading(stroke.key).is_none() {
            return None;
        }
        let focusable = self.list.iter().filter(|control| control.is_focusable);
        let stops: Vec<Rect> = focusable.filter_map(|control| control.area).collect();
        let Some(from) = self.focused().and_then(|control| control.area) else {
            return stops.first().copied();
        };
        let nearest = heading(stroke.key).and_then(|heading| {
            let ahead =
                stops.iter().filter_map(|&stop| Some((distance_ahead(from, stop, heading)?, stop)));
            ahead.min_by_key(|&(distance_ahead, _)| distance_ahead).map(|(_, stop)| stop)
        });
        // If no control lies that way, an arrow acts like Tab, so that the focus always moves.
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

/// The distance from `from` to `to`, with sideways distance counted three times. `None` unless `to`
/// lies in the direction of `heading`.
fn distance_ahead(from: Rect, to: Rect, heading: Point) -> Option<i32> {
    let start = from.center();
    let end = to.nearest(from.center());
    let (dx, dy) = (end.x - start.x, end.y - start.y);
    let ahead = dx * heading.x + dy * heading.y;
    let clearance = if heading.x == 0 { from.height() } else { from.width() } / 2;
    (ahead >= clearance).then(|| ahead + 3 * (dx * heading.y + dy * heading.x).abs())
}
