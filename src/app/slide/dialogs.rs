//! What the board's screen announces and asks.

use super::action::{Action, Dialog};
use super::play::Play;
use crate::app::summary::{clock_face, offer};
use crate::games::round::Round;
use crate::games::slide::Timing;
use crate::pc::Rect;
use crate::pc::keyboard::Key;
use crate::store::saves::SavedGame;
use crate::ui::effects::Effect;
use crate::ui::{Notice, Ui};
use crate::words::Phrase;

/// Results cover only the buttons, so that the finished picture can be admired.
const RESULT: Rect = Rect::new(442, 304, 637, 459);

impl Play {
    pub(super) fn draw_dialog(&self, ui: &mut Ui<Action>, dialog: &Dialog) {
        let (run, puzzle) = (&self.game.run, &self.game.run.round);
        let close = (Phrase::Close, Action::CloseDialog);
        match dialog {
            Dialog::Solved => {
                let points = if puzzle.timing == Timing::Overtime {
                    Phrase::Unscored
                } else {
                    Phrase::Points(puzzle.worth())
                };
                let mut text = vec![Phrase::MovesInTime {
                    moves: puzzle.moves(),
                    time: clock_face(puzzle.elapsed()),
                }];
                text.extend(run.is_assisted.then_some(Phrase::Assisted));
                let go_on = (
                    if self.game.is_auto { Phrase::Continue } else { Phrase::NewGame },
                    Action::GoOn,
                );
                let notice = Notice::new("solved", Phrase::Solved, text, vec![go_on, close])
                    .headline(points);
                ui.notice_in(RESULT, notice.animated(Effect::Confetti, self.ended_at));
            }
            &Dialog::PictureComplete(opened_at) => {
                let choices = vec![(Phrase::Continue, Action::StepPicture(1)), close];
                let notice = Notice::new(
                    "complete",
                    Phrase::PictureComplete,
                    vec![Phrase::NextPictureFollows],
                    choices,
                );
                ui.notice_in(
                    RESULT,
                    notice
                        .headline(Phrase::Points(run.total()))
                        .animated(Effect::Confetti, opened_at),
                );
            }
            Dialog::TimeIsUp => {
                let choices =
                    vec![(Phrase::Retry, Action::Reset), (Phrase::Finish, Action::FinishUnscored)];
                let notice =
                    Notice::new("lost", Phrase::TimeIsUp, vec![Phrase::RetryOrFinish], choices);
                ui.notice_in(RESULT, notice.animated(Effect::Rain, self.ended_at));
            }
            Dialog::OfferToContinue => {
                ui.notice(offer(
                    &SavedGame::Slide(self.game.clone()),
                    [Action::CloseDialog, Action::NewGame, Action::Exit],
                ));
            }
            Dialog::AskToSave(_) => {
                let choices = vec![
                    (Phrase::SaveAnswer, Action::SaveAndChange),
                    (Phrase::DontSave, Action::ChangeUnsaved),
                    (Phrase::Cancel, Action::CloseDialog),
                ];
                ui.notice(Notice::new(
                    "ask",
                    Phrase::SaveFirst,
                    vec![Phrase::SaveFirstExplained],
                    choices,
                ));
            }
            Dialog::Naming(_) => {}
        }
        let review = matches!(dialog, Dialog::Solved).then(|| self.coach_key());
        ui.status_bar(
            Phrase::ChooseAnAnswer,
            [(Key::F(1), Phrase::Help, Action::Help)].into_iter().chain(review),
        );
    }
}
