//! The plain twin of each line, dot and other clue: whether a full grid obeys it, straight from
//! the words of its rule.

use solver_core::*;

struct Filled<'a> {
    board: &'a Sudoku,
    grid: &'a Values,
}

pub fn holds(rule: &Rule, board: &Sudoku, grid: &Values) -> bool {
    let (filled, side) = (Filled { board, grid }, board.side());
    let all = || Square::all(side);
    let pairs = || all().flat_map(|a| all().map(move |b| (a, b))).filter(|(a, b)| a < b);
    match rule {
        Rule::Line(line, cells) => filled.line(*line, cells),
        Rule::Arrow { bulb, line } => {
            let number: String = filled.values(bulb).iter().map(i32::to_string).collect();
            line.len() < 2 || filled.sum(&line[1..]).to_string() == number
        }
        Rule::Dot(dot, [a, b]) => fits(*dot, filled.value(*a), filled.value(*b)),
        Rule::Negative(negative) => {
            pairs().filter(|&(a, b)| touch(a, b)).all(|(a, b)| filled.edge(*negative, a, b))
        }
        Rule::Cell(mark, cell) => filled.cell(*mark, *cell),
        Rule::Quadruple(corner, wanted) => {
            let is_near = |line: usize, first: usize| line == first || line == first + 1;
            let is_in = |cell: &Square| {
                is_near(cell.row(), corner.row()) && is_near(cell.column(), corner.column())
            };
            let found = filled.values(&all().filter(is_in).collect::<Vec<_>>());
            wanted.iter().all(|value| {
                found.iter().filter(|&&other| other == i32::from(*value)).count()
                    >= wanted.iter().filter(|&other| other == value).count()
            })
        }
        Rule::Clone(pairs) => pairs.iter().all(|&[a, b]| filled.value(a) == filled.value(b)),
        Rule::Outside(outside, margin, value) => {
            outside_value(*outside, *margin, grid) == *value as i32
        }
        Rule::DisjointGroups => pairs().all(|(a, b)| {
            filled.value(a) != filled.value(b)
                || filled.place(a).is_none()
                || filled.place(a) != filled.place(b)
        }),
        other => panic!("this twin does not know {other:?}"),
    }
}

fn touch(a: Square, b: Square) -> bool {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
}

fn fits(dot: Dot, a: i32, b: i32) -> bool {
    match dot {
        Dot::Difference(difference) => (a - b).abs() == i32::from(difference),
        Dot::Ratio(ratio) => a == b * i32::from(ratio) || b == a * i32::from(ratio),
        Dot::X => a + b == 10,
        Dot::V => a + b == 5,
        other => panic!("this twin does not know {other:?}"),
    }
}

/// The number that an outside clue has for this grid.
pub fn outside_value(outside: Outside, Margin { row, column }: Margin, grid: &Values) -> i32 {
    let (side, row, column) = (grid.side() as i32, i32::from(row), i32::from(column));
    let (down, right) = match outside {
        Outside::LittleKiller(Direction::UpLeft) => (-1, -1),
        Outside::LittleKiller(Direction::UpRight) => (-1, 1),
        Outside::LittleKiller(Direction::DownLeft) => (1, -1),
        Outside::LittleKiller(Direction::DownRight) => (1, 1),
        _ if row == 0 => (1, 0),
        _ if row > side => (-1, 0),
        _ if column == 0 => (0, 1),
        _ => (0, -1),
    };
    let name = |steps| format!("r{}c{}", row + steps * down, column + steps * right);
    let seen = (1..).map_while(|steps| grid.get(name(steps).parse::<Square>().ok()?));
    let seen: Vec<i32> = seen.map(i32::from).collect();
    let place = |wanted| seen.iter().position(|&value| value == wanted).unwrap();
    match outside {
        Outside::LittleKiller(_) => seen.iter().sum(),
        Outside::Sandwich => {
            seen[place(1).min(place(side)) + 1..place(1).max(place(side))].iter().sum()
        }
        Outside::XSum => seen[..seen[0] as usize].iter().sum(),
        Outside::Skyscraper => {
            let is_seen = |&at: &usize| seen[..at].iter().all(|&nearer| nearer < seen[at]);
            (0..seen.len()).filter(is_seen).count() as i32
        }
        other => panic!("this twin does not know {other:?}"),
    }
}

impl Filled<'_> {
    fn value(&self, cell: Square) -> i32 {
        self.grid.get(cell).unwrap().into()
    }

    fn values(&self, cells: &[Square]) -> Vec<i32> {
        cells.iter().map(|&cell| self.value(cell)).collect()
    }

    fn sum(&self, cells: &[Square]) -> i32 {
        self.values(cells).iter().sum()
    }

    fn region(&self, cell: Square) -> Option<u8> {
        self.board.regions()[cell.index(self.board.side())]
    }

    fn region_of(&self, cell: Square) -> Vec<Square> {
        let (regions, own) = (self.board.regions(), self.region(cell));
        let all = Square::all(self.board.side()).zip(regions.iter());
        all.filter(|(_, region)| own.is_some() && **region == own).map(|(cell, _)| cell).collect()
    }

    fn place(&self, cell: Square) -> Option<usize> {
        self.region_of(cell).iter().position(|&other| other == cell)
    }

    fn line(&self, line: Line, cells: &[Square]) -> bool {
        let (values, length, side) = (self.values(cells), cells.len(), self.board.side() as i32);
        let (first, last) = (values[0], values[length - 1]);
        let inner = values.get(1..length - 1).unwrap_or_default();
        let steps = || values.windows(2).map(|pair| pair[1] - pair[0]);
        let mut once = cells.to_vec();
        once.sort_by_key(|&cell| (self.value(cell), cell));
        once.dedup();
        let gaps = || once.windows(2).map(|pair| self.value(pair[1]) - self.value(pair[0]));
        let in_bands = |band: &dyn Fn(i32) -> i32| {
            let differ =
                |apart| (apart..length).all(|at| band(values[at]) != band(values[at - apart]));
            differ(1) && differ(2)
        };
        let outer = (f64::from(side) / 3.0).round() as i32;
        let are_equal = |sums: Vec<i32>| sums.iter().all(|&sum| sum == sums[0]);
        match line {
            Line::Thermometer => steps().all(|step| step > 0),
            Line::SlowThermometer => steps().all(|step| step >= 0),
            Line::DoubleArrow => inner.is_empty() || first + last == inner.iter().sum::<i32>(),
            Line::Between => inner.iter().all(|value| (value - first) * (last - value) > 0),
            Line::Palindrome => values.iter().eq(values.iter().rev()),
            Line::Renban => gaps().all(|gap| gap == 1),
            Line::Nabner => gaps().all(|gap| gap >= 2),
            Line::Whispers(least) => steps().all(|step| step.abs() >= i32::from(least)),
            Line::RegionSum => {
                let (mut sums, mut current) = (Vec::new(), None);
                for &cell in cells.iter().filter(|&&cell| self.region(cell).is_some()) {
                    if std::mem::replace(&mut current, self.region(cell)) != current {
                        sums.push(0);
                    }
                    *sums.last_mut().unwrap() += self.value(cell);
                }
                are_equal(sums)
            }
            Line::Entropic => in_bands(&|value| match value {
                _ if value <= outer => 0,
                _ if value > side - outer => 2,
                _ => 1,
            }),
            Line::Modular => in_bands(&|value| value % 3),
            Line::Zipper => {
                let pairs = (0..length / 2).map(|at| values[at] + values[length - 1 - at]);
                are_equal(pairs.chain((length % 2 == 1).then(|| values[length / 2])).collect())
            }
            other => panic!("this twin does not know {other:?}"),
        }
    }

    fn edge(&self, negative: Negative, a: Square, b: Square) -> bool {
        let dots = self.board.rules().iter().filter_map(|rule| match rule {
            Rule::Dot(dot, cells) => Some((*dot, cells.contains(&a) && cells.contains(&b))),
            _ => None,
        });
        let has = |is_letter: bool| {
            dots.clone()
                .any(|(dot, is_here)| is_here && [Dot::X, Dot::V].contains(&dot) == is_letter)
        };
        let fit = |dot| fits(dot, self.value(a), self.value(b));
        let black = dots.clone().map(|(dot, _)| dot).filter(|dot| matches!(dot, Dot::Ratio(_)));
        match negative {
            Negative::Consecutive => has(false) || !fit(Dot::Difference(1)),
            Negative::Ratio if black.clone().count() == 0 => has(false) || !fit(Dot::Ratio(2)),
            Negative::Ratio => has(false) || !black.clone().any(fit),
            Negative::Xv => has(true) || !fit(Dot::X) && !fit(Dot::V),
            other => panic!("this twin does not know {other:?}"),
        }
    }

    fn cell(&self, mark: CellMark, cell: Square) -> bool {
        let (own, all) = (self.value(cell), Square::all(self.board.side()));
        let is_plain = |other: &Square| !self.board.rules().contains(&Rule::Cell(mark, *other));
        let mut neighbours = all.filter(|&other| touch(cell, other)).filter(is_plain);
        let index = own as usize - 1;
        let holds = |other: Option<Square>, place: usize| {
            other.is_some_and(|other| self.value(other) as usize == place + 1)
        };
        match mark {
            CellMark::Odd => own % 2 == 1,
            CellMark::Even => own % 2 == 0,
            CellMark::Minimum => neighbours.all(|other| own < self.value(other)),
            CellMark::Maximum => neighbours.all(|other| own > self.value(other)),
            CellMark::RowIndexer => holds(Square::new(index, cell.column()), cell.row()),
            CellMark::ColumnIndexer => holds(Square::new(cell.row(), index), cell.column()),
            CellMark::BoxIndexer => self
                .place(cell)
                .is_none_or(|place| holds(self.region_of(cell).get(index).copied(), place)),
            other => panic!("this twin does not know {other:?}"),
        }
    }
}
