//! The original's seven buttons that pick colors.

use std::time::Duration;

use super::editor::{Device, Edit};
use super::palette::Palette;
use crate::framework::drawing::pegs::{self, Paint};
use crate::pc::Rect;
use crate::pc::bgi::FillPattern;
use crate::pc::ega::*;
use crate::ui::{Ink, Ui};
use crate::words::phrase;

pub const PANEL: Rect = Rect::new(8, 92, 215, 460);
const BUTTONS: Rect = Rect::new(24, 125, 199, 452);
/// How long the word "Click" stays on a button.
const CLICK_TIME: Duration = Duration::from_millis(350);
/// Thin black lines across a color that the level's secret cannot have.
const HATCH: FillPattern = FillPattern([0xFE, 0xFD, 0xFB, 0xF7, 0xEF, 0xDF, 0xBF, 0x7F]);

const FADED: FillPattern = FillPattern([0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55]);

pub fn draw<A: Clone + 'static>(ui: &mut Ui<A>, palette: &Palette<A>) {
    let Palette { rules, offered, device, last_click, act, .. } = *palette;
    ui.panel(PANEL);
    let ink = Ink::centered(ui.theme().text);
    ui.label(PANEL.inset(2).row(6, 18), phrase!("choose-color-from"), ink);
    if palette.is_live {
        palette.declare_keys(ui);
    }
    for (place, &color) in (0..).zip(offered) {
        let area = BUTTONS.row(46 * place, 40);
        let Paint { body, highlight, ink } = pegs::paint(color);
        if !palette.is_live {
            ui.fill_pattern(area, FADED, body);
            ui.outline(area, DARK_GRAY);
            continue;
        }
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
        if device == Some(Device::Keys) {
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

        ui.region(area, name, act(Edit::Pick(color, Device::Mouse)));
    }
}
