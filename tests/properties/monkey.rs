//! Random input never panics the game.

use proptest::prelude::*;
use proptest::sample::select;
use selectcolors::app::{App, Event, Launch, Route};
use selectcolors::host::script::{FIRST_DAY, Player};
use selectcolors::pc::Point;
use selectcolors::pc::keyboard::Key;
use selectcolors::pc::mouse::Button;
use selectcolors::store::Store;

fn event() -> impl Strategy<Value = Event> {
    let keys = [
        Key::Enter,
        Key::Tab,
        Key::Up,
        Key::Right,
        Key::Backspace,
        Key::F(1),
        Key::F(3),
        Key::F(11),
    ];
    prop_oneof![
        8 => select("dxgvltw1234km cr\0é".chars().collect::<Vec<_>>()).prop_map(|key| Event::Key(Key::Char(key).into())),
        2 => select(keys.to_vec()).prop_map(|key| Event::Key(key.into())),
        3 => (-20..660, -20..500).prop_map(|(x, y)| Event::PointerMoved(Point::new(x, y))),
        4 => (select(vec![Button::Left, Button::Right, Button::Middle]), any::<bool>()).prop_map(|(button, is_down)| Event::Button { button, is_down }),
        1 => prop_oneof![any::<bool>().prop_map(Event::Focus), any::<i16>().prop_map(Event::Wheel), Just(Event::PointerLeft)],
    ]
}

proptest! {
    #![proptest_config(crate::seeded(20))]

    #[test]
    fn no_sequence_of_events_panics(entropy: u64, steps in prop::collection::vec((event(), 0..30_u64), 0..400)) {
        let launch = Launch { start: Route::Menu, store: Store::in_memory(), today: FIRST_DAY, entropy, is_muted: false, is_full_screen: false };
        let mut player = Player::new(App::new(launch));
        for (event, millis) in steps {
            player.send(event);
            player.wait(std::time::Duration::from_millis(millis));
        }
        player.send(Event::Close);
        prop_assert!(!player.app.is_running());
    }
}
