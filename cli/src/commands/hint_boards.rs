//! `sudoku hint` on other boards.

use serde_json::{Value as Json, json};
use solver_core::boards::{Board, Hint, Position};
use solver_core::format::Drawing;
use solver_core::report::{Detail, Finding};

use crate::output::{Answer, Panel};
use crate::run::OnBoard;

pub fn on_board(detail: Detail, until_digit: bool) -> OnBoard {
    OnBoard::answer(move |reply, subject, board| {
        let budget = &mut reply.budget();
        let hints =
            if until_digit { board.hints_to_a_value(budget)? } else { vec![board.hint(budget)?] };
        let steps =
            hints.iter().filter_map(|it| if let Hint::Step(step) = it { Some(step) } else { None });
        let mut positions = board.positions(board.filled(), steps).into_iter();
        for hint in &hints {
            reply.answer(
                subject,
                Finding::Unique,
                &Shown { hint, detail, position: positions.next() },
            );
        }
        Ok(())
    })
}

struct Shown<'a> {
    hint: &'a Hint,
    detail: Detail,
    /// For a step, the position in which it is taken.
    position: Option<Position>,
}

impl Answer for Shown<'_> {
    fn line(&self) -> String {
        self.hint.words(self.detail)
    }

    fn json_fields(&self) -> Json {
        let mut fields = json!(self.hint);
        fields["hint"] = json!(self.line());
        for (key, least) in [("technique", Detail::Technique), ("step", Detail::Step)] {
            if self.detail < least {
                fields[key] = Json::Null;
            }
        }
        fields
    }

    fn csv_fields(&self) -> Json {
        let mut fields = self.json_fields();
        fields["step"] = match self.hint {
            Hint::Step(step) if self.detail == Detail::Step => json!(step.effect.to_string()),
            _ => Json::Null,
        };
        fields
    }

    fn caption(&self, _: Finding) -> String {
        "hint".to_string()
    }

    fn board_grid(&self, board: &Board) -> String {
        format!("{}\n{}", board.to_text(&board.filled()), self.line())
    }

    fn board_panels(&self, board: &Board, _caption: String) -> Vec<Panel> {
        let drawing = match (self.hint, &self.position) {
            (Hint::Step(step), Some(at)) if self.detail == Detail::Step => {
                Drawing::of_board_step(board, at, step)
            }
            _ => Drawing::of_board(board, &board.filled()),
        };
        vec![Panel::drawn(drawing, self.line())]
    }
}
