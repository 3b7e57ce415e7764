//! Converts winit's key events to the W3C key names that all hosts use.

use winit::event::KeyEvent;
use winit::keyboard::{Key, ModifiersState, PhysicalKey};

use crate::host::keys::Press;

pub fn press(event: &KeyEvent, modifiers: ModifiersState) -> Option<Press> {
    let modifiers = with_command_as_ctrl(modifiers, cfg!(target_os = "macos"));
    if !event.state.is_pressed() || modifiers.super_key() {
        return None;
    }
    let key = name_of(&event.logical_key, event.text.as_deref());
    let code = match event.physical_key {
        PhysicalKey::Code(code) => format!("{code:?}"),
        PhysicalKey::Unidentified(_) => String::new(),
    };
    let ctrl = modifiers.control_key();
    let alt = modifiers.alt_key();
    let shift = modifiers.shift_key();
    Some(Press { key, code, ctrl, alt, shift, repeat: event.repeat })
}

/// On a Mac, Command does what Ctrl does elsewhere. Other systems reserve that key for the desktop.
fn with_command_as_ctrl(modifiers: ModifiersState, is_mac: bool) -> ModifiersState {
    if is_mac && modifiers.super_key() {
        (modifiers - ModifiersState::SUPER) | ModifiersState::CONTROL
    } else {
        modifiers
    }
}

fn name_of(key: &Key, text: Option<&str>) -> String {
    match key {
        Key::Character(text) => text.chars().take(1).collect(),
        // The names of winit's variants are the W3C's.
        Key::Named(name) => format!("{name:?}"),
        // The Vietnamese input tools Unikey and EVKey send letters as VK_PACKET, which has text but
        // no key.
        Key::Unidentified(_) => text.unwrap_or_default().to_owned(),
        Key::Dead(_) => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::NativeKey;

    use super::*;

    #[test]
    fn command_is_ctrl_on_a_mac_alone() {
        assert_eq!(with_command_as_ctrl(ModifiersState::SUPER, true), ModifiersState::CONTROL);
        assert_eq!(with_command_as_ctrl(ModifiersState::SUPER, false), ModifiersState::SUPER);
    }

    #[test]
    fn a_letter_that_comes_with_no_key_is_typed() {
        assert_eq!(name_of(&Key::Unidentified(NativeKey::Windows(0xE7)), Some("ớ")), "ớ");
    }
}
