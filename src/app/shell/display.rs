//! Draws the stack of screens into the PC's frame buffer, but only when a frame is asked for.

use std::time::Duration;

use super::title_bar::{SystemAction, TitleBar};
use crate::framework::runtime::AnyScreen;
use crate::framework::runtime::{Context, Presentation};
use crate::pc::bgi::Bgi;
use crate::pc::ega::*;
use crate::pc::mouse::Mouse;
use crate::pc::{Frame, Point};
use crate::picture;
use crate::ui::{Canvas, Controls, FrameDescription, Label, Scene, Theme, Ui};

/// The title bar's controls are numbered from here, far above the numbers of any screen's controls.
const FIRST_SYSTEM_CONTROL: usize = 1_000_000;

pub struct Display {
    bgi: Bgi,
    is_current: bool,
    pub labels: Vec<Label>,
    pub description: FrameDescription,
    /// The title bar's words.
    pub title: String,

    pub system_controls: Controls<SystemAction>,
    pub next_change: Option<Duration>,
}

impl Default for Display {
    fn default() -> Self {
        Self {
            bgi: Bgi::default(),
            is_current: false,
            labels: Vec::new(),
            description: FrameDescription::default(),
            title: String::new(),
            system_controls: Controls::numbered_from(FIRST_SYSTEM_CONTROL),
            next_change: None,
        }
    }
}

impl Display {
    pub fn frame(&self) -> &Frame {
        self.bgi.frame()
    }

    pub fn invalidate(&mut self) {
        self.is_current = false;
    }

    pub fn refresh(
        &mut self,
        stack: &mut [Box<dyn AnyScreen>],
        context: &Context,
        mouse: &Mouse,
        pointer: Option<Point>,
        is_failing: bool,
    ) {
        if std::mem::replace(&mut self.is_current, true) {
            return;
        }
        self.next_change = None;
        let page = |depth: usize| match stack[depth].presentation() {
            Presentation::Page(title, theme) => Some((depth, title, theme)),
            Presentation::Floating => None,
        };
        let Some((depth, title, theme)) = (0..stack.len()).rev().find_map(page) else {
            return;
        };
        // Only the window keeps the look of the original color game.
        let is_compact = context.state.environment.is_compact;
        let theme = if is_compact && theme == Theme::ORIGINAL { Theme::NIGHT } else { theme };
        let scene = Scene {
            now: context.now(),
            language: context.state.language(),
            shows_shapes: context.settings().color_blind,
            is_still: context.is_still(),
            is_compact,
            theme,
            pointer,
            is_covered: false,
            notice: context.notice.clone(),
        };
        let mut canvas = Canvas::new(&mut self.bgi, scene);
        if theme == Theme::PHOTO {
            canvas.bgi.set_rgb_palette(PINK, picture::PINK);
        }
        canvas.backdrop();
        let top = stack.len() - 1;
        for (place, screen) in
            stack.iter_mut().enumerate().filter(|&(place, _)| place == depth || place == top)
        {
            // Only the top screen gets the pointer, so that covered controls do not react to it.
            canvas.scene.pointer = pointer.filter(|_| place == top);
            canvas.scene.is_covered = place != top;
            screen.draw(&mut canvas, context);
        }
        let words = [Some(title.clone()), stack[depth].subtitle()]
            .into_iter()
            .flatten()
            .map(|part| canvas.say(part));
        self.title = words.collect::<Vec<_>>().join(": ");
        let bar = TitleBar {
            title,
            subtitle: stack[depth].subtitle(),
            is_failing,
            has_commands: stack[depth].controls().command_count() > 0,
            is_first: depth == 0,
            offers_keeping: context.state.is_storage_temporary
                && stack[depth].game().is_some_and(|game| game.is_round_over),
            is_covered: top != depth,
        };
        Ui::draw(&mut canvas, &mut self.system_controls, |ui| bar.draw(ui, context));
        (self.labels, self.description, self.next_change) = canvas.finish();
        if !context.state.environment.is_touch {
            mouse.draw_cursor(self.bgi.frame_mut());
        }
    }
}
