//! The desktop's clipboard, on a thread of its own: another program may be slow to answer.

use std::path::Path;
use std::sync::mpsc::{self, Sender};

use tempfile::TempDir;
use winit::event_loop::EventLoopProxy;

use crate::app::{Event, ShareOutcome};
use crate::host::native::files;

enum Command {
    Copy(String),
    Paste,
}

pub struct Clipboard {
    proxy: EventLoopProxy<Event>,
    /// The thread starts when it is first needed.
    commands: Option<Sender<Command>>,
    /// A pasted picture waits here to be opened, as any other file is.
    folder: Option<TempDir>,
}

impl Clipboard {
    pub fn new(proxy: EventLoopProxy<Event>) -> Self {
        Self { proxy, commands: None, folder: None }
    }

    pub fn copy(&mut self, text: String) {
        self.command(Command::Copy(text));
    }

    pub fn paste(&mut self) {
        self.command(Command::Paste);
    }

    fn command(&mut self, command: Command) {
        let commands = self.commands.get_or_insert_with(|| {
            let (commands, inbox) = mpsc::channel();
            let proxy = self.proxy.clone();
            self.folder = TempDir::new().ok();
            let place = self.folder.as_ref().map(|folder| folder.path().join("clipboard.png"));
            std::thread::spawn(move || {
                // Under X11, what was copied lasts only as long as this does.
                let mut clipboard = arboard::Clipboard::new();
                for command in inbox {
                    let event = match (&mut clipboard, command) {
                        (clipboard, Command::Copy(text)) => {
                            let is_copied = clipboard
                                .as_mut()
                                .is_ok_and(|clipboard| clipboard.set_text(&text).is_ok());
                            Event::Shared(if is_copied {
                                ShareOutcome::Copied
                            } else {
                                ShareOutcome::Refused(text)
                            })
                        }
                        (Ok(clipboard), Command::Paste) => contents(clipboard, place.as_deref()),
                        (Err(_), Command::Paste) => Event::NoClipboard,
                    };
                    // This fails only when the game has already ended.
                    let _ = proxy.send_event(event);
                }
            });
            commands
        });
        let _ = commands.send(command);
    }
}

/// A copied file or picture often comes with its name or address as text, so text is the last resort.
fn contents(clipboard: &mut arboard::Clipboard, place: Option<&Path>) -> Event {
    let file = clipboard.get().file_list().ok().and_then(|files| files.into_iter().next());
    let file = file.or_else(|| {
        let picture = clipboard.get_image().ok()?;
        let place = place?;
        let (width, height) = (picture.width as u32, picture.height as u32);
        image::save_buffer(place, &picture.bytes, width, height, image::ColorType::Rgba8).ok()?;
        Some(place.to_owned())
    });
    file.map_or_else(
        || Event::Pasted(clipboard.get_text().unwrap_or_default()),
        |path| Event::Dropped(files::offer(path)),
    )
}
