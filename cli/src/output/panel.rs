//! One grid of an SVG picture.

use solver_core::format::{Drawing, Ink};
use solver_core::logic::{Position, Step};
use solver_core::{CandidateGrid, Cell, Grid};

/// A grid and its caption. It is drawn only at the end, since this is much smaller than a drawing.
pub struct Panel {
    picture: Picture,
    pub caption: String,
}

enum Picture {
    Classic(Grid, Content),
    /// Another kind of board is no smaller than its drawing.
    Drawn(Drawing),
}

/// What a panel shows beside the givens.
pub enum Content {
    Filled(Grid),
    /// A grid with a cell that is wrong.
    Flawed(Grid, Cell),
    Marks(Box<CandidateGrid>),
    Step(Box<(Position, Step)>),
}

impl Content {
    pub fn step(position: &Position, step: &Step) -> Content {
        Content::Step(Box::new((position.clone(), step.clone())))
    }
}

impl Panel {
    pub fn new(givens: &Grid, content: Content, caption: String) -> Panel {
        Panel { picture: Picture::Classic(*givens, content), caption }
    }

    pub fn drawn(drawing: Drawing, caption: String) -> Panel {
        Panel { picture: Picture::Drawn(drawing), caption }
    }

    pub fn drawing(&self) -> Drawing {
        let (givens, content) = match &self.picture {
            Picture::Classic(givens, content) => (givens, content),
            Picture::Drawn(drawing) => return drawing.clone(),
        };
        match content {
            Content::Filled(filled) => Drawing::of_grid(givens, filled),
            Content::Flawed(filled, cell) => {
                let mut drawing = Drawing::of_grid(givens, filled);
                drawing.shade([*cell], Ink::Red);
                drawing.with_coordinates()
            }
            Content::Marks(marks) => Drawing::of_marks(givens, givens, marks),
            Content::Step(taken) => Drawing::of_step(givens, &taken.0, &taken.1).with_coordinates(),
        }
    }
}
