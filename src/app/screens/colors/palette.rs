//! The buttons that pick colors.

use std::time::Duration;

use super::editor::Edit;
use crate::app::drawing::pegs;
use crate::app::drawing::pegs::Paint;
use crate::games::colors::{Color, Draft, Rules};
use crate::pc::bgi::FillPattern;
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::session::game::Device;
use crate::ui::{ButtonState, Ink, Role, Ui};
use crate::words::phrase;

pub const PANEL: Rect = Rect::new(8, 92, 215, 460);
pub const BUTTONS: Rect = Rect::new(24, 125, 199, 452);
/// How long the word "Click" stays on a button.
const CLICK_TIME: Duration = Duration::from_millis(350);
/// The color, crossed by thin black lines.
const HATCH: FillPattern = FillPattern([0xFE, 0xFD, 0xFB, 0xF7, 0xEF, 0xDF, 0xBF, 0x7F]);

pub struct Palette<A> {
    pub rules: Rules,
    pub offered: &'static [Color],
    /// The one device that picks; with `None`, both do.
    pub device: Option<Device>,
    pub last_click: Option<(Color, Duration)>,
    /// The row, if it can be edited.
    pub draft: Option<Draft>,
    /// Whether other rows come before and after it.
    pub has_rows: bool,
    pub act: fn(Edit) -> A,
}

impl<A: Clone> Palette<A> {
    /// For a row that is edited freely.
    pub fn editing(rules: Rules, draft: Draft, act: fn(Edit) -> A) -> Self {
        Self {
            rules,
            offered: rules.colors(),
            device: None,
            last_click: None,
            draft: Some(draft),
            has_rows: false,
            act,
        }
    }

    /// Returns the room left above them.
    fn editing_buttons(&self, ui: &mut Ui<A>, draft: Draft) -> Rect {
        let act = self.act;
        let foot = BUTTONS.row(BUTTONS.height() - 30, 30);
        let if_begun = ButtonState::dimmed_unless(!draft.is_empty());
        let if_full = ButtonState::dimmed_unless(draft.whole().is_some());
        ui.button_as(if_begun, foot.share(0, 2, 4), phrase!("erase"), act(Edit::Erase))
            .clicks_only()
            .key(Key::Delete)
            .role(Role::Answer);
        ui.button_as(if_full, foot.share(1, 2, 4), phrase!("confirm"), act(Edit::Confirm))
            .clicks_only()
            .key(Key::Enter)
            .role(Role::Answer);
        if !self.has_rows {
            return Rect { bottom: foot.top - 2, ..BUTTONS };
        }
        let row = foot.row(-29, 26);
        ui.button(row.share(0, 2, 4), phrase!("copy-row"), act(Edit::CopyRow)).play_key('R');
        ui.button_as(if_begun, row.share(1, 2, 4), phrase!("hold-peg"), act(Edit::Hold))
            .play_key('K');
        Rect { bottom: row.top - 2, ..BUTTONS }
    }

    pub fn draw(&self, ui: &mut Ui<A>) {
        let Self { rules, offered, device, last_click, act, .. } = *self;
        ui.panel(PANEL);
        let ink = Ink::centered(ui.theme().text);
        ui.label(PANEL.inset(2).row(6, 18), phrase!("choose-color-from"), ink);
        ui.shortcut(Key::Backspace, act(Edit::Erase));
        let room = self.draft.map_or(BUTTONS, |draft| self.editing_buttons(ui, draft));
        // Seven buttons come out at the classic 46 pixels apart.
        let pitch = (room.height() / offered.len() as i32).min(82);
        for (place, &color) in (0..).zip(offered) {
            let area = room.row(pitch * place, pitch - (pitch / 7).min(6));
            let Paint { body, highlight, ink } = pegs::paint(color);
            let is_sunk = device != Some(Device::Keys) && ui.is_hovered(area);
            let inside = area.inset(4).shifted(is_sunk.into(), is_sunk.into());
            let letter_box = inside.column(0, 26).centered(26, 18);
            let name_box = inside.centered(96, 18);

            let pattern = if rules.colors().contains(&color) { FillPattern::SOLID } else { HATCH };
            ui.fill_pattern(area, pattern, body);
            ui.fill(name_box, body);
            ui.outline(area, BLACK);
            let shade = if ink == BLACK { DARK_GRAY } else { BLACK };
            let (upper, lower) = if is_sunk { (shade, highlight) } else { (highlight, shade) };
            for ring in 1..=2 {
                ui.edges(area.inset(ring), upper, lower);
            }

            if ui.scene.shows_shapes {
                let shape_box =
                    inside.column(inside.width() - 30, 28).centered(26, inside.height().min(26));
                ui.fill(shape_box, body);
                pegs::shape_on(ui, shape_box, color);
            }
            if device == Some(Device::Keys) || (device.is_none() && !ui.is_touch()) {
                let digit_box = inside.column(25, 10).centered(10, 18);
                ui.fill(Rect { right: digit_box.right, ..letter_box.centered(22, 18) }, body);
                ui.label(digit_box, color.digit().to_string(), Ink::centered(ink));
                ui.label(
                    letter_box.shifted(1, 1),
                    color.letter().to_string(),
                    Ink::centered(ink).size(2),
                );
            }
            let name = ui.say(pegs::name_of(color));
            match last_click
                .filter(|&(clicked, then)| clicked == color && ui.scene.now < then + CLICK_TIME)
            {
                Some((_, then)) => {
                    ui.redraw_at(then + CLICK_TIME);
                    ui.label(name_box, phrase!("click"), Ink::centered(ink).size(2));
                }
                None => _ = ui.label(name_box, name.as_str(), Ink::centered(ink)),
            }

            let button = ui
                .region(area, name, act(Edit::Pick(color, Device::Mouse)))
                .main()
                .painted(body, ink);
            button.guide.state = ButtonState::dimmed_unless(pattern == FillPattern::SOLID);
            for key in [color.letter(), color.digit()] {
                ui.shortcut(Key::Char(key), act(Edit::Pick(color, Device::Keys)));
            }
        }
    }
}
