//! The desktop's clipboard, on a thread of its own: another program may be slow to answer.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use winit::event_loop::EventLoopProxy;

use crate::app::{Event, FileQuery, Location, PlayerFile, ShareOutcome};
use crate::host::native::files;
use crate::host::pasting::yields_to_picture;

/// The location of a pasted picture. No path can hold a NUL, so no file is mistaken for it.
const PASTED: &str = "\0clipboard";

enum Command {
    Copy(String),
    Paste,
}

pub struct Clipboard {
    proxy: EventLoopProxy<Event>,
    /// The thread starts when it is first needed.
    commands: Option<Sender<Command>>,
    /// The last pasted picture, as a PNG. It may be private, so it is never written to a folder.
    picture: Arc<Mutex<Vec<u8>>>,
}

impl Clipboard {
    pub fn new(proxy: EventLoopProxy<Event>) -> Self {
        Self { proxy, commands: None, picture: Arc::default() }
    }

    pub fn copy(&mut self, text: String) {
        self.command(Command::Copy(text));
    }

    pub fn paste(&mut self) {
        self.command(Command::Paste);
    }

    /// The pasted picture as a PNG file. `None` if the query asks for some other file.
    pub fn answer(&self, query: &FileQuery) -> Option<Vec<u8>> {
        let (FileQuery::Picture(location) | FileQuery::Backup(location)) = query else {
            return None;
        };
        (location.0 == PASTED)
            .then(|| self.picture.lock().unwrap_or_else(PoisonError::into_inner).clone())
    }

    fn command(&mut self, command: Command) {
        let commands = self.commands.get_or_insert_with(|| {
            let (commands, inbox) = mpsc::channel();
            let proxy = self.proxy.clone();
            let picture = Arc::clone(&self.picture);
            std::thread::spawn(move || {
                // Under X11, copied text lasts only as long as this `Clipboard` value does.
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
                        (Ok(clipboard), Command::Paste) => contents(clipboard, &picture),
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

/// The event for a paste. A copied file is looked for first, because the clipboard also holds that
/// file's name as text.
fn contents(clipboard: &mut arboard::Clipboard, picture: &Mutex<Vec<u8>>) -> Event {
    if let Some(path) = clipboard.get().file_list().ok().and_then(|paths| paths.into_iter().next())
    {
        return Event::Dropped(files::offer(path));
    }
    let text = clipboard.get_text().unwrap_or_default();
    if yields_to_picture(&text)
        && let Some(png) = clipboard.get_image().ok().as_ref().and_then(to_png)
    {
        *picture.lock().unwrap_or_else(PoisonError::into_inner) = png;
        let (name, location) = ("clipboard.png".to_owned(), Location(PASTED.into()));
        return Event::Dropped(PlayerFile { name, location, is_folder: false });
    }
    Event::Pasted(text)
}

fn to_png(picture: &arboard::ImageData) -> Option<Vec<u8>> {
    let mut png = Vec::new();
    let (width, height) = (picture.width as u32, picture.height as u32);
    let encoder = PngEncoder::new(&mut png);
    encoder.write_image(&picture.bytes, width, height, ExtendedColorType::Rgba8).ok()?;
    Some(png)
}
